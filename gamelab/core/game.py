"""The rules of a game, as functions of a position."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, ClassVar, Generic

from gamelab.core import literals
from gamelab.core.errors import GameError, InvalidOption, InvalidPosition
from gamelab.core.identity import HasOptions
from gamelab.core.spelling import quoted
from gamelab.core.state import P, State, View
from gamelab.core.values import Outcome, Source
from gamelab.i18n import _

Bot = Callable[[View[Any], Random], Any]
MAX_POSITION = 200_000


class Game(HasOptions, ABC, Generic[P]):
    """Subclass this, set `players`, and write the five abstract methods. The rest is optional.

    A position is any hashable value, and a move is any value with a distinct `str()`.
    House rules are the fields of a frozen dataclass, or the attributes that `__init__` sets.
    `docs/architecture.md` lists what else a game may offer to boards, bots and experiments.
    """

    players: int = 2
    rules_version: ClassVar[int] = 1
    """Raise it when a change makes old records mean something else."""
    view_type: ClassVar[type[View[Any]]] = View
    """A subclass of `View` can offer bots the position in plain words."""

    @abstractmethod
    def initial(self) -> P:
        """The position before anything is dealt."""

    @abstractmethod
    def to_move(self, position: P) -> int:
        """A seat, or `CHANCE`."""

    @abstractmethod
    def moves(self, position: P) -> Iterable[Any]:
        """The legal moves, chance's too, always in the same order."""

    @abstractmethod
    def play(self, position: P, move: Any) -> P:
        """The position after a legal move."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome | None:
        """`None` until the game is over."""

    def turn(self, position: P) -> int | None:
        """How many turns are finished. With `None`, each decision counts as a turn."""
        return None

    def scores(self, position: P) -> tuple[float, ...]:
        """Each seat's score so far, if the game keeps one."""
        return ()

    # Chance

    def chances(self, position: P) -> Iterable[tuple[Any, float]]:
        """Chance's moves with their probabilities. By default they are equally likely."""
        moves = tuple(self.moves(position))
        return [(move, 1 / len(moves)) for move in moves]

    def chance_at(self, position: P, point: float) -> Any:
        """The move at `point`, from 0 to 1, with `chances` laid end to end. A game may know a shortcut."""
        chances = tuple(self.chances(position))
        for move, probability in chances:
            point -= probability
            if point < 0:
                return move
        return chances[-1][0]  # the odds were rounded to just under 1

    def source(self, position: P) -> Source:
        """Which deck, bag or die chance is about to use. Each has a random stream of its own."""
        return Source("chance")

    # Secrets

    def observe(self, position: P, seat: int | None) -> P:
        """The position without what `seat` may not know. `None` is a spectator."""
        return position

    def sample(self, observed: P, seat: int | None, rng: Random) -> P:
        """A full position that `seat` would observe as `observed`."""
        if type(self).observe is not Game.observe:
            message = _("{game} hides things in observe(), so it needs a sample() that deals them afresh.")
            raise GameError(message.format(game=self.name))
        return observed

    def seen_as(self, position: P, move: Any, seat: int | None) -> Any:
        """A move played in `position` as `seat` saw it, such as `deal ?`."""
        return move

    # Positions as text

    def write_position(self, position: P) -> str:
        """By default a Python literal, which suits tuples, named tuples and simple dataclasses."""
        return literals.write(position)

    def read_position(self, text: str) -> P:
        """The reverse of `write_position`. It raises `InvalidPosition` for what cannot be."""
        position: P = literals.read(self.start(), text)
        return position

    # What every game gets for free

    def start(self) -> State:
        """The state before the deal."""
        return State(self, self.initial())

    def setup(self, text: str) -> State:
        """The state that a text describes. `state.to_text()` writes such a text."""
        if not (isinstance(text, str) and text.strip()):
            raise InvalidPosition(_("A position is given as text, not as {value!r}.").format(value=text))
        if len(text) > MAX_POSITION:
            raise InvalidPosition(_("A position holds at most {size} characters.").format(size=MAX_POSITION))
        turn = re.search(r"\n *turn: *(\d{1,9})\s*$", text)
        if turn and self.turn(self.initial()) is None:
            return State(self, self.read_position(text[: turn.start()]), int(turn[1]))
        return State(self, self.read_position(text))


def starting_state(game_or_state: object) -> State:
    """Wherever a game is accepted, so is a state."""
    if isinstance(game_or_state, State):
        return game_or_state
    if isinstance(game_or_state, Game):
        return game_or_state.start()
    if isinstance(game_or_state, type) and issubclass(game_or_state, Game):
        message = _("{name} is a class. Call it to make a game: {name}().")
        raise InvalidOption(message.format(name=game_or_state.__name__))
    raise InvalidOption(
        _("Expected a game or a state, not {value}.").format(value=quoted(repr(game_or_state)))
    )

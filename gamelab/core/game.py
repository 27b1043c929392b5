"""The rules of a game, as functions of a position."""

from __future__ import annotations

import ast
import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self

from gamelab.core.errors import GameError, InvalidOption, InvalidPosition, NoCore
from gamelab.core.options import choice
from gamelab.core.presentation import Presentation
from gamelab.core.spelling import quoted
from gamelab.core.state import P, State, View
from gamelab.core.values import CHANCE, Outcome, Source
from gamelab.words import _

if TYPE_CHECKING:
    from gamelab.decks.layout import Layout
    from gamelab.experiments.engines import Core
    from gamelab.experiments.experiment import Experiment

Bot = Callable[[View[Any], Random], Any]
MAX_POSITION = 200_000


class Game(Presentation[P], ABC):
    """Subclass this, set `players`, and write the five abstract methods. The rest is optional.

    A position is any hashable value, and a move is any value with a distinct `str()`.
    House rules are the fields of a frozen dataclass, or the attributes that `__init__` sets.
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

    def rematch(self, outcome: Outcome) -> Self:
        """The game to play next in a series, for instance with the winner to start."""
        return self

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

    # Pieces, for experiments

    def pieces(self, position: P) -> Mapping[int | None, Sequence[str]]:
        """The names of the pieces that each seat holds, and under `None` the rest. One face down is "?".

        From it, experiments tell who gained or lost what, and how much of an observed position is hidden.
        """
        return {}

    def deck_list(self) -> Sequence[Any]:
        """The cards that can be banned or repriced."""
        return self.options.get("cards") or ()

    def with_deck(self, cards: Sequence[Any]) -> Self:
        """The same game with these in place of `deck_list()`."""
        return type(self)(**self.options | {"cards": tuple(cards)})

    def deck_layout(self) -> Layout | None:
        """How its cards go into a spreadsheet and the editor. With `None`, each field is a column."""
        return None

    # Judgement, for bots

    def evaluate(self, position: P) -> Sequence[float] | None:
        """A guess at each seat's share of the win. With `None`, a search plays random games to find out."""
        return None

    def rate_moves(self, position: P, moves: Sequence[Any]) -> Sequence[float]:
        """How good each move looks to the mover, on any scale. By default, by looking one move ahead."""
        seat = self.to_move(position)
        return [self._expected_share(self.play(position, move), seat) for move in moves]

    def _expected_share(self, position: P, seat: int, average_chance: bool = True) -> float:
        if outcome := self.outcome(position):
            return outcome.shares(self.players)[seat]
        if shares := self.evaluate(position):
            return shares[seat]
        if average_chance and self.to_move(position) == CHANCE:
            return sum(
                probability * self._expected_share(self.play(position, move), seat, average_chance=False)
                for move, probability in self.chances(position)
            )
        return 1 / self.players

    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        """The game's own bots, by name. Each value takes settings as keywords and returns the bot."""
        return {}

    def compiled_core(self, experiment: Experiment) -> Core:
        """A faster way to play the very same games in bulk. `NoCore` says why there is none."""
        raise NoCore(_("{game} has no compiled core.").format(game=self.name))

    # Positions as text

    def write_position(self, position: P) -> str:
        """By default a Python literal, which suits tuples, named tuples and simple dataclasses."""
        if dataclasses.is_dataclass(position) and not isinstance(position, type):
            return repr(dataclasses.astuple(position))
        return repr(tuple(position) if isinstance(position, tuple) else position)

    def read_position(self, text: str) -> P:
        """The reverse of `write_position`. It raises `InvalidPosition` for what cannot be."""
        kind: Any = type(self.initial())
        try:
            value = ast.literal_eval(text.strip())
            position: P = (
                kind(*value) if hasattr(kind, "_fields") or dataclasses.is_dataclass(kind) else value
            )
            hash(position)
            state = State(self, position)
            if state.outcome or (state.to_move in (CHANCE, *range(self.players)) and state.moves()):
                return position
        except Exception:  # the game's own code met a value that it was not written for
            pass
        message = _("{text} is not a position of {game}, which starts from {start}.")
        start = self.write_position(self.initial())
        raise InvalidPosition(message.format(text=quoted(text.strip()), game=self.name, start=start))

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

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def options(self) -> dict[str, Any]:
        """Every house rule and its value, defaults too."""
        if dataclasses.is_dataclass(self):
            return {field.name: getattr(self, field.name) for field in dataclasses.fields(self) if field.init}
        return {
            name: value
            for name, value in vars(self).items()
            if not name.startswith("_") and not isinstance(getattr(type(self), name, None), cached_property)
        }

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """The game that a record describes. The options are JSON data that anyone may have written."""
        if isinstance(options.get("cards"), str) and cls.deck_layout is not Game.deck_layout:
            raise InvalidOption(_("A record holds its cards itself, and cannot name a file of them."))
        return cls(**options)

    def __new__(cls, *args: Any, **options: Any) -> Self:
        if "__dataclass_fields__" in vars(cls):
            for name in options:
                choice(_("option"), name, vars(cls)["__dataclass_fields__"])
        return super().__new__(cls)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game) and (self.name, self.options) == (other.name, other.options)
        )

    def __hash__(self) -> int:
        return hash((self.name, self.players))

    def __repr__(self) -> str:
        """The call that makes this game, without the options that are at their defaults."""
        shown = [
            f"{name}={_brief(value)}"
            for name, value in self.options.items()
            if name == "players" or value != getattr(type(self), name, ...)
        ]
        return f"{self.name}({', '.join(shown)})"


def _brief(value: object) -> str:
    return (
        f"<{len(value)} items>" if isinstance(value, tuple | list) and len(repr(value)) > 80 else repr(value)
    )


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

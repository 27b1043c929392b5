"""A game being played: it deals for chance, and remembers every line that was tried."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from gamelab.core.chance import MASK, Dealer
from gamelab.core.errors import GameError, InvalidOption, InvalidRecord
from gamelab.core.game import Game, starting_state
from gamelab.core.options import whole_number
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.files import PathLike, decode, write_atomically
from gamelab.matches import json_format, transcript
from gamelab.matches.record import MAX_BYTES, Record
from gamelab.matches.tree import Node
from gamelab.words import _, naming

GivenGame = Game[Any] | type[Game[Any]] | None


class Match:
    """A game in progress, with undo, variations and comments.

    `seed` fixes the deal; without one, a seed is picked and kept in `match.seed`.
    `manual` names the sources of chance whose moves the caller plays, instead of the dealer.
    """

    aids: set[str]
    """The help that the players took: "undo", "hint". It is kept in the record."""

    def __init__(
        self,
        game: Game[Any] | State,
        seed: int | None = None,
        *,
        names: Sequence[str] | Mapping[int, str] = (),
        manual: Collection[str] = (),
    ) -> None:
        self._node = self._root = Node(starting_state(game))
        self.watchers: list[Callable[[], None]] = []
        """Called after every change. This is how a board follows moves made in a cell."""
        self.manual = frozenset([manual] if isinstance(manual, str) else manual)
        self.aids = set()
        self.names = names
        self._dealer = _dealer(seed)
        self._seed: int | None = self._dealer.seed
        self._arrive(self._root)

    @property
    def game(self) -> Game[Any]:
        return self._root.state.game

    @property
    def seed(self) -> int | None:
        """`None` for a record that was stored without its seed."""
        return self._seed

    @property
    def names(self) -> tuple[str, ...]:
        """A name for each seat. An empty one is shown as "Player 1", "Player 2" and so on."""
        return self._names

    @names.setter
    def names(self, names: Sequence[str] | Mapping[int, str]) -> None:
        players = self.game.players
        by_seat = dict(names.items() if isinstance(names, Mapping) else enumerate(names))
        if isinstance(names, str) or not all(seat in range(players) for seat in by_seat):
            raise InvalidOption(_("Give a list of at most {players} names.").format(players=players))
        self._names = tuple(str(by_seat.get(seat, "")) for seat in range(players))
        self._tell_watchers()

    @property
    def state(self) -> State:
        return self._node.state

    @property
    def states(self) -> tuple[State, ...]:
        """The starting state, then the state after each move of `history`."""
        return tuple(node.state for node in self._path())

    @property
    def history(self) -> tuple[Any, ...]:
        """The moves that lead to `state`, chance moves included."""
        return tuple(node.move for node in self._path()[1:])

    @property
    def line(self) -> tuple[State, ...]:
        """`states`, followed by the states that `redo` would go through."""
        return tuple(node.state for node in self._root.onward())

    @property
    def variations(self) -> tuple[tuple[Any, ...], ...]:
        """Every line that was played on from here. `redo` follows the first."""
        return tuple(tuple(node.move for node in child.onward()) for child in self._node.children)

    @property
    def comments(self) -> dict[int, str]:
        """The comments on the way to `state`, by how many moves come before each."""
        return {node.depth: node.comment for node in self._path() if node.comment}

    def log(self, seat: int | None) -> list[str]:
        """`history` as text, as that seat saw it. `None` is a spectator."""
        seat = self.state.view(seat).seat
        steps = pairwise(self._path())
        return [str(self.game.seen_as(before.state.position, after.move, seat)) for before, after in steps]

    def play(self, move: Any) -> None:
        """Make a move, given as itself or as text, and then any chance moves that follow."""
        with naming(self._names):
            node = self._node.child(move)
        if node is not self._node.children[0]:  # another line was tried from here, however they came back
            self.aids.add("undo")
        node.promote()
        self._arrive(node)

    def undo(self) -> None:
        """Take back the last decision. The line undone is kept as a variation."""
        decisions = [node for node in self._path()[:-1] if node.state.to_move != CHANCE]
        if not decisions:
            raise GameError(_("There is no move to undo."))
        self.aids.add("undo")
        self._arrive(decisions[-1])

    def redo(self, variation: int = 0) -> None:
        """Play again the decision that was undone, or the first of another of `variations`."""
        branches = self._node.children
        if not branches:
            raise GameError(_("There is no move to redo."))
        self.play(branches[whole_number("variation", variation, 0, len(branches) - 1)].move)

    def goto(self, moves: int) -> None:
        """Go to `line[moves]`, or to the next decision if chance is to move there."""
        line = list(self._root.onward())
        self._arrive(line[whole_number("moves", moves, 0, len(line) - 1)])

    def comment(self, text: str) -> None:
        """Set the comment on the position reached. An empty text removes it."""
        self._node.comment = "\n".join(line.strip() for line in str(text).strip().splitlines())
        self._tell_watchers()

    def _path(self) -> list[Node]:
        path = [self._node]
        while parent := path[-1].parent:
            path.append(parent)
        return path[::-1]

    def _arrive(self, node: Node) -> None:
        """Move to `node`, and on through chance. What was dealt there before is dealt again."""
        while node.state.to_move == CHANCE:
            source = self.game.source(node.state.position)
            if node.children and (source.name not in self.manual):
                node = node.children[0]
            elif source.name in self.manual:
                break
            else:
                node = node.child(self._dealer.draw(node.state, source, node.draws.get(source.name, 0)))
        self._node = node
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    # Records and transcripts

    def to_json(self) -> str:
        """The record, as `save` writes it."""
        return json_format.write(self._record())

    def to_text(self) -> str:
        """The record as a transcript that people can read and type."""
        return transcript.write(self._record(), self._root)

    def save(self, path: PathLike) -> None:
        """Write the record as JSON. An existing file is replaced whole or not at all."""
        write_atomically(path, self.to_json())

    @classmethod
    def load(cls, path: PathLike, game: GivenGame = None, *, manual: Collection[str] = ()) -> Match:
        """Open a saved record or transcript. Pass `game` for a game written in a cell."""
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        try:
            return cls.from_text(decode(data), game, manual=manual)
        except InvalidRecord as error:
            raise InvalidRecord(f"{Path(path).name}: {error}") from None

    @classmethod
    def from_text(cls, text: str, game: GivenGame = None, *, manual: Collection[str] = ()) -> Match:
        """Read a transcript, or the JSON of a record."""
        if not isinstance(text, str) or len(text) > MAX_BYTES:
            raise InvalidRecord(_("A record is text, of at most {size} MB.").format(size=MAX_BYTES // 10**6))
        text = text.lstrip("\ufeff")
        record = (json_format if text.lstrip().startswith(("{", "[")) else transcript).read(text)
        try:
            root, current = record.replay(game)
            match = cls(root.state, record.seed, names=record.names, manual=manual)
        except GameError as error:
            raise InvalidRecord(str(error)) from None
        match._root, match._seed, match.aids = root, record.seed, set(record.aids)
        match._arrive(current)
        return match

    def _record(self) -> Record:
        return Record.of(self._root, self._node, self._seed, self._names, self.aids)

    def __reduce__(self) -> tuple[Any, ...]:
        # A long line is too deep to copy node by node.
        return _reopen, (self.to_json(), self.game, self.manual)

    def __repr__(self) -> str:
        return f"<Match with seed {self._seed} of {self.state._summary()}>"

    def _repr_svg_(self) -> str:
        with naming(self._names):
            return self.state._repr_svg_()


def _dealer(seed: int | None) -> Dealer:
    return Dealer(secrets.randbelow(10**9) if seed is None else whole_number("seed", seed, -MASK, MASK))


def _reopen(text: str, game: Game[Any], manual: Collection[str]) -> Match:
    return Match.from_text(text, game, manual=manual)

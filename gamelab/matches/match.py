"""A game being played: it deals for chance, and remembers every line that was tried."""

from __future__ import annotations

import copy
import re
import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import reduce
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

from gamelab.core.chance import MASK, Dealer
from gamelab.core.errors import GameError, InvalidOption, InvalidRecord
from gamelab.core.game import Game, starting_state
from gamelab.core.options import flag, whole_number
from gamelab.core.state import State
from gamelab.core.values import CHANCE, Outcome
from gamelab.files import PathLike, decode, write_atomically
from gamelab.i18n import _, naming
from gamelab.matches import json_format, transcript
from gamelab.matches.record import MAX_BYTES, REPORTED, Identity, Record
from gamelab.matches.reporting import past_unknown
from gamelab.matches.tree import Node

_FENCE = re.compile(r"(?m)^```\w*+\r?$")
_JSON = re.compile(r'\s*+[\[{]|(?:\s++|(?://|#).*+)*+\{\s*+"')
"""Even after a remark, so that the error is about JSON."""

GivenGame = Game[Any] | type[Game[Any]] | None


class Match:
    """A game in progress, with undo, variations and comments.

    `game` is a game, or a state to start from.
    `seed` fixes the deal; without one, a seed is picked and kept in `match.seed`.
    `names` are the players' names, as a list or by seat.
    `manual` names the sources of chance whose moves the caller plays, instead of the dealer.
    With `reported`, it follows a real table: nothing is dealt, and the caller plays all of chance's moves.
    """

    aids: set[str]
    """The help that the players took: "undo", "hint". It is kept in the record."""
    id: str | None
    """Given when the game is first saved. Its copies and its records share it."""
    bots: dict[int, str] | None
    """The name of the bot in each seat that has one. `None` until a board says who sits where."""
    moved_by: dict[int, list[str]]
    """Every bot that moved in each seat, up to the first ending. "" stands for a person."""
    vacated: list[int]
    """The seats that a person left to a bot. They may have seen its cards without ever moving."""
    kind: str
    """For a real table's game "reported", for an analysis board's "analysis", and otherwise empty."""

    def __init__(
        self,
        game: Game[Any] | State,
        seed: int | None = None,
        *,
        names: Sequence[str] | Mapping[int, str] = (),
        manual: Collection[str] = (),
        reported: bool = False,
    ) -> None:
        self._node = self._root = Node(starting_state(game))
        self._line = [self._root]
        self._first_ending: tuple[Node, frozenset[str]] | None = None
        self.id, self.bots, self.moved_by, self.vacated = None, None, {}, []
        self.watchers: list[Callable[[], None]] = []
        """Called after every change. This is how a board follows moves made in a cell."""
        self.manual = frozenset([manual] if isinstance(manual, str) else manual)
        self.aids = set()
        self.names = names
        self._dealer = dealer_for(seed)
        self._seed: int | None = self._dealer.seed
        self.kind = ""
        if flag("reported", reported):
            self.kind, self.bots, self._seed = REPORTED, {}, None
        self._arrive(self._root)

    @property
    def game(self) -> Game[Any]:
        """The rules that are being played."""
        return self._root.state.game

    @property
    def seed(self) -> int | None:
        """The number that fixes the deal. `None` for a record that was stored without it."""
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
        """The state that play has reached."""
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
        return tuple(node.state for node in self._line)

    @property
    def nodes(self) -> Sequence[Node]:
        """`line` as nodes, without copying it: a board reads it at every redraw."""
        return self._line

    @property
    def node(self) -> Node:
        """The node of `state`, in the tree of all lines that were played."""
        return self._node

    @property
    def first_ending(self) -> Node | None:
        """The node at which the game first ended, or `None` if it has not."""
        return self._first_ending[0] if self._first_ending else None

    @property
    def result(self) -> Outcome | None:
        """How the game first ended. That is the ending that counts, whatever was tried afterwards."""
        return self._first_ending[0].state.outcome if self._first_ending else None

    @property
    def variations(self) -> tuple[tuple[Any, ...], ...]:
        """Every line that was played on from `state`, each as its moves. `redo` follows the first."""
        return tuple(tuple(node.move for node in child.onward()) for child in self._node.children)

    @property
    def comments(self) -> dict[int, str]:
        """The comments on the way to `state`, by how many moves come before each."""
        return {node.depth: node.comment for node in self._path() if node.comment}

    def log(self, seat: int | None) -> list[str]:
        """Return `history` as a list of texts, as `seat` saw it. `None` is a spectator."""
        seat = self.state.view(seat).seat
        steps = pairwise(self._path())
        return [str(self.game.seen_as(before.state.position, after.move, seat)) for before, after in steps]

    def play(self, move: Any, *, by: str = "") -> None:
        """Make `move`, given as itself or as text, and then any chance moves that follow.

        `by` is the name of the bot that chose it, if one did.
        Raises `IllegalMove` with the rule that the move breaks.
        """
        fork = past_unknown(self._node, move) if self.kind else self._node
        seat, known = fork.state.to_move, len(fork.children)
        with naming(self._names):
            node = fork.child(move)
        is_news = by or len(fork.children) > known
        if is_news and self.bots is not None and not self.result and seat is not None and seat != CHANCE:
            self.moved_by[seat] = [*dict.fromkeys([*self.moved_by.get(seat, ()), by])]
        if node is not fork.children[0]:  # another line was tried from here, however they came back
            self.aids.add("undo")
        for each in takewhile(lambda each: each is not self._node, node.back()):
            each.promote()
        self._arrive(node)

    def undo(self) -> None:
        """Take back the last decision. The line undone is kept as a variation."""
        decisions = [node for node in self._path()[:-1] if node.state.to_move != CHANCE]
        if not decisions:
            raise GameError(_("There is no move to undo."))
        self.aids.add("undo")
        self._arrive(decisions[-1])

    def withdraw(self, move: Any) -> None:
        """Take back `move`, one of those that the player to move has just made, and keep their later ones.

        This is for changing one part of a turn, such as one card of an offer.
        """
        seat = self.state.to_move
        run = [*takewhile(lambda node: node.parent and node.parent.state.to_move == seat, self._node.back())]
        dropped = next((node for node in run if node.move == move), None)
        if not (dropped and dropped.parent):
            raise GameError(_("There is no move to undo."))
        node, kept = dropped.parent, run[: run.index(dropped)][::-1]
        reduce(State.play, [each.move for each in kept], node.state)  # so that a refusal changes nothing
        if self._node.children or any(len(each.children) > 1 for each in (dropped, *kept)):
            self.aids.add("undo")  # they have seen what came next
        else:
            node.children.remove(dropped)
            self._line[node.depth :] = node.onward()
        for each in kept:
            node = node.child(each.move)
            node.promote()
        self._arrive(node)

    def redo(self, variation: int = 0) -> None:
        """Play again the decision that was undone. `variation` picks another of `variations`, from 0."""
        branches = self._node.children
        if not branches:
            raise GameError(_("There is no move to redo."))
        self.play(branches[whole_number("variation", variation, 0, len(branches) - 1)].move)

    def goto(self, moves: int) -> None:
        """Go to the state after that many `moves` of `line`, and on through any chance moves."""
        self._arrive(self._line[whole_number("moves", moves, 0, len(self._line) - 1)])

    def counted(self) -> Match:
        """Return a copy that stands at the first ending, with all lines and the aids taken until then."""
        other = copy.copy(self)
        if other._first_ending:
            ending, aids = other._first_ending
            ending.make_main_line()
            other.aids = set(aids)
            other._arrive(ending)
        return other

    def comment(self, text: str) -> None:
        """Make `text` the comment on the position reached. An empty text removes the comment."""
        self._node.annotate(str(text))
        self._tell_watchers()

    def retrace(self) -> None:
        """After its tree was edited: stand at the end of the main line, whose ending now counts."""
        self._line = [*self._root.onward()]
        self._first_ending = None
        self._credit_the_people()
        self._arrive(self._line[-1])

    def _credit_the_people(self) -> None:
        if self.kind == REPORTED:
            movers = sorted({node.state.to_move or 0 for node in self._line[:-1]} - {CHANCE})
            self.bots, self.moved_by = {}, {seat: [""] for seat in movers}

    def _path(self) -> list[Node]:
        return self._line[: self._node.depth + 1]

    def _arrive(self, node: Node) -> None:
        """Move to `node`, and on through chance. What was dealt there before is dealt again."""
        while node.state.to_move == CHANCE:
            source = self.game.source(node.state.position)
            if node.children and (source.name not in self.manual):
                node = node.children[0]
            elif source.name in self.manual or self.kind:
                break
            else:
                node = node.dealt(self._dealer)
        self._node = node
        fork = next(each for each in node.back() if self._line[each.depth : each.depth + 1] == [each])
        if fork is not node:
            self._line[fork.depth :] = fork.onward()
        if node.state.outcome and not self._first_ending:
            self._first_ending = node, frozenset(self.aids)
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in [*self.watchers]:
            watcher()

    # Records and transcripts

    def to_json(self) -> str:
        """Return the record as JSON text, as `save` writes it."""
        return json_format.write(self._record())

    def to_text(self) -> str:
        """Return the record as a transcript that people can read and type."""
        return transcript.write(self._record(), self._root)

    def save(self, path: PathLike) -> None:
        """Write the record to `path` as JSON. An existing file is replaced whole or not at all."""
        write_atomically(path, self.to_json())

    @classmethod
    def load(cls, path: PathLike, game: GivenGame = None, *, manual: Collection[str] = ()) -> Match:
        """Return the match in the record or transcript at `path`. The rest is as in `from_text`."""
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        try:
            return cls.from_text(decode(data), game, manual=manual)
        except InvalidRecord as error:
            raise InvalidRecord(f"{Path(path).name}: {error}") from None

    @classmethod
    def from_text(cls, text: str, game: GivenGame = None, *, manual: Collection[str] = ()) -> Match:
        """Return the match in `text`, which is a transcript or the JSON of a record.

        `game` is needed for a game that is written in a cell: the game, or its class.
        `manual` is as in `Match`.
        Raises `InvalidRecord` with the line or the move that is wrong.
        """
        record = read_record(text)
        try:
            root, current = record.replay(game)
            match = cls(root.state, record.seed, names=record.names, manual=manual)
        except GameError as error:
            raise InvalidRecord(str(error)) from None
        match._root, match._seed, match.aids = root, record.seed, set(record.aids)
        match._line = [*root.onward()]
        match._take_on(record.identity, record.first_ending(root))
        match._arrive(current)
        return match

    def _take_on(self, identity: Identity, ending: Node | None) -> None:
        seats = {*(identity.bots or ()), *identity.moved_by, *identity.vacated}
        if not seats <= set(range(self.game.players)):
            raise InvalidRecord(_("The record puts a bot in a seat that the game does not have."))
        self.id, self.bots, self.moved_by = identity.id, identity.bots, identity.moved_by
        self.vacated, self.kind = identity.vacated, identity.kind
        self._credit_the_people()
        aids = self.aids if identity.first_aids is None else identity.first_aids
        self._first_ending = (ending, frozenset(aids)) if ending else None

    def _record(self) -> Record:
        record = Record.of(self._root, self._node, self._seed, self._names, self.aids)
        record.identity = identity = Identity(self.id, self.bots, self.moved_by, self.vacated, kind=self.kind)
        if self._first_ending:
            ending, aids = self._first_ending
            if ending is not self._line[-1]:
                identity.first_ending = [str(node.move) for node in ending.back()][-2::-1]
            if aids != self.aids:
                identity.first_aids = sorted(aids)
        return record

    def __reduce__(self) -> tuple[Any, ...]:
        # A long line is too deep to copy node by node.
        return _reopen, (self.to_json(), self.game, self.manual)

    def __repr__(self) -> str:
        return f"<Match with seed {self._seed} of {self.state._summary()}>"

    def _repr_svg_(self) -> str:
        with naming(self._names):
            return self.state._repr_svg_()


def read_record(text: str) -> Record:
    """Return the `Record` in a transcript or in JSON. Its moves are not yet checked against the rules."""
    if not isinstance(text, str) or len(text) > MAX_BYTES:
        raise InvalidRecord(_("A record is text, of at most {size} MB.").format(size=MAX_BYTES // 10**6))
    text = _FENCE.sub("", text.lstrip("\ufeff"))
    return json_format.read(text) if _JSON.match(text) else transcript.read(text)


def dealer_for(seed: int | None) -> Dealer:
    return Dealer(secrets.randbelow(10**9) if seed is None else whole_number("seed", seed, -MASK, MASK))


def _reopen(text: str, game: Game[Any], manual: Collection[str]) -> Match:
    return Match.from_text(text, game, manual=manual)

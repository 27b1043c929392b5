"""Moving about in a match's tree, and editing it. Unlike play, trying a move leaves the main line alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from gamelab.core.errors import GameError
from gamelab.core.unknown import unknown_move
from gamelab.core.values import CHANCE
from gamelab.i18n import _
from gamelab.matches.correcting import Correction
from gamelab.matches.match import Match, dealer_for
from gamelab.matches.record import REPORTED
from gamelab.matches.reporting import asks_again, is_news, past_unknown
from gamelab.matches.tree import Node

REMEMBERED = 100
"""How many edits can be undone."""
SLIP = 2


class _Snapshot(NamedTuple):
    branches: list[tuple[Node, list[Node], str]]
    chosen: Node


class Cursor:
    """`chosen` is the move that is pointed at. `node` is where play goes on: past the deals that followed."""

    def __init__(self, match: Match, asks: bool, seed: int | None = None) -> None:
        """With `asks`, chance waits to be told its moves. Without, a seed deals: the match's, or this."""
        self.match, self.asks = match, asks
        self.correction: Correction | None = None
        self.notice = ""
        self._dealer, self._snapshots = (
            dealer_for(seed if match.seed is None else match.seed),
            list[_Snapshot](),
        )
        self.go(match.node)

    @property
    def root(self) -> Node:
        return self.match.nodes[0]

    @property
    def can_undo(self) -> bool:
        return bool(self._snapshots)

    @property
    def is_on_main_line(self) -> bool:
        return self.chosen in self.match.nodes[self.chosen.depth : self.chosen.depth + 1]

    # Moving about

    def go(self, node: Node) -> None:
        """A correction that is under way ends here. What was entered stays, beside the old line."""
        if self.correction and self._snapshots[-1].branches == self._snapshot().branches:
            self._snapshots.pop()
        self.correction = None
        self.chosen, self.node = next(filter(is_news, node.back())), node
        while self.node.state.to_move == CHANCE and (self.node.children or asks_again(self.node)):
            is_known = bool(self.node.children)
            self.node = self.node.children[0] if is_known else self.node.child(unknown_move(self.node.state))
            if not is_known:
                self.match.retrace()

    def follow_the_match(self) -> None:
        """It was changed elsewhere. Undoing an earlier edit now would take that change with it."""
        self.correction, self._snapshots = None, []
        self.go(self.match.node)

    def back(self) -> None:
        """To before the last decision."""
        decisions = (node for node in self.node.back() if node.parent and node.parent.state.to_move != CHANCE)
        next(decisions, None)
        self.go(next(decisions, self.root))

    def forward(self) -> None:
        self.go(self.node.children[0] if self.node.children else self.chosen)

    def to_end(self) -> None:
        self.go([*self.node.onward()][-1])

    # Editing

    def play(self, *moves: Any) -> None:
        """A move that differs from the known one starts a variation, unless it is a correction.

        In a real game that is still going on, another move in place of the last turn or two mends a slip.
        """
        with self._edit():
            node = self.node
            for move in moves:
                node = past_unknown(node, move).child(move)
            if self.correction and self.node is self.correction.fork and len(moves) == 1:
                self.correction.begin(node)
            is_recent = (
                self.match.nodes[-1].state.turn - self.node.state.turn <= SLIP and self.is_on_main_line
            )
            if self.match.kind == REPORTED and is_recent and not (self.match.result or self.correction):
                node.make_main_line()
            self.chosen = node
            self._carry_on(node)

    def deal(self) -> None:
        """Leave chance's pending moves to the dealer."""
        with self._edit():
            self._carry_on(self.node, asks=False)

    def correct(self, wrong: Node) -> None:
        """Go to before a move. Whatever is played next takes its place."""
        self.go(wrong)
        if wrong.parent:
            self._snapshots.append(self._snapshot())
            self.correction, self.node = Correction(wrong), wrong.parent

    def comment(self, node: Node, text: str) -> None:
        with self._edit():
            node.annotate(text)
        if self.correction:  # giving that up must not take the comment with it
            branches = self._snapshots[-1].branches
            branches[:] = [(each, children, each.comment) for each, children, _old in branches]

    def delete(self) -> None:
        """The chosen move, and all that follows it."""
        self.go(self.chosen)
        if parent := self.chosen.parent:
            with self._edit():
                parent.children.remove(self.chosen)
                self.go(parent)

    def promote(self) -> None:
        """Make the chosen move's line the main one."""
        self.go(self.chosen)
        with self._edit():
            self.chosen.make_main_line()

    def undo(self) -> None:
        """Take back the last edit, or give up a correction."""
        if not self._snapshots:
            raise GameError(_("There is no move to undo."))
        snapshot, self.correction, self.notice = self._snapshots.pop(), None, ""
        self._restore(snapshot)
        self.go(snapshot.chosen)
        self.match.retrace()

    def _carry_on(self, node: Node, asks: bool | None = None) -> None:
        """Play whatever needs nobody: the rest of a corrected turn, and chance's moves."""
        asks = self.asks if asks is None else asks
        while True:
            if self.correction and self.correction.is_turn_complete(node):
                stuck, self.notice = self.correction.copy_the_rest(node), self.correction.trouble
                if stuck:
                    self.chosen, self.node = next(filter(is_news, stuck.back())), stuck
                    return
                self.correction = None
            if self.correction and (reused := self.correction.reused(node)):
                node = reused
            elif node.state.to_move != CHANCE:
                break
            elif node.children and not self.correction:
                node = node.children[0]
            elif asks_again(node):
                node = node.child(unknown_move(node.state))
            elif not asks or (len(node.state.moves()) == 1 and not unknown_move(node.state)):
                node = node.dealt(self._dealer)
            else:
                break
        self.node = node

    @contextmanager
    def _edit(self) -> Iterator[None]:
        """A refusal changes nothing. A whole correction is one edit."""
        before, self.notice, is_correcting = self._snapshot(), "", bool(self.correction)
        try:
            yield
        except GameError:
            self._restore(before)
            raise
        if self._snapshot().branches != before.branches:
            if not is_correcting:
                self._snapshots = [*self._snapshots[1 - REMEMBERED :], before]
            self.match.retrace()

    def _snapshot(self) -> _Snapshot:
        return _Snapshot([(node, [*node.children], node.comment) for node in self.root.every()], self.chosen)

    def _restore(self, snapshot: _Snapshot) -> None:
        for node, children, comment in snapshot.branches:
            node.children, node.comment = [*children], comment

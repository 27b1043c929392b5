"""Everything that was played in a match, as a tree whose first branches form the main line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from gamelab.core.chance import Dealer
from gamelab.core.state import State
from gamelab.core.values import CHANCE


@dataclass(eq=False, repr=False)
class Node:
    """A state, and the move that led to it."""

    state: State
    move: Any = None
    parent: Node | None = None
    depth: int = 0
    draws: Mapping[str, int] = field(default_factory=dict)
    """How often each source of chance was drawn from on the way here."""
    decisions: int = 0
    """In how many states before this one a player was to move."""
    comment: str = ""
    children: list[Node] = field(default_factory=list)

    def child(self, move: Any) -> Node:
        """The node after `move`, which is added as the last branch if it is new."""
        state, draws = self.state, self.draws
        move = state.legal(move)
        for known in self.children:
            if known.move == move:
                return known
        if state.to_move == CHANCE:
            source = state.game.source(state.position).name
            draws = {**draws, source: draws.get(source, 0) + 1}
        decisions = self.decisions + (state.to_move != CHANCE)
        self.children.append(Node(state.play(move), move, self, self.depth + 1, draws, decisions))
        return self.children[-1]

    def dealt(self, dealer: Dealer) -> Node:
        """The node after the dealer's move, where chance is to move."""
        return self.child(dealer.deal(self.state, Counter(self.draws)))

    def promote(self) -> None:
        """Make this the first of its parent's branches."""
        if self.parent:
            self.parent.children.sort(key=lambda sibling: sibling is not self)

    def make_main_line(self) -> None:
        for node in self.back():
            node.promote()

    def annotate(self, text: str) -> None:
        self.comment = "\n".join(line.strip() for line in text.strip().splitlines())

    def back(self) -> Iterator[Node]:
        """This node, and then each one before it."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def onward(self) -> Iterator[Node]:
        """This node, and the main line that follows it."""
        node = self
        yield node
        while node.children:
            node = node.children[0]
            yield node

    def every(self) -> list[Node]:
        """This node, and all that follow it in any line."""
        nodes = [self]
        for node in nodes:
            nodes += node.children
        return nodes

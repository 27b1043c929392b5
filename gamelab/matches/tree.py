"""Everything that was played in a match, as a tree whose first branches form the main line."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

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
        self.children.append(Node(state.play(move), move, self, self.depth + 1, draws))
        return self.children[-1]

    def promote(self) -> None:
        """Make this the first of its parent's branches."""
        if self.parent:
            self.parent.children.sort(key=lambda sibling: sibling is not self)

    def onward(self) -> Iterator[Node]:
        """This node, and the main line that follows it."""
        node = self
        yield node
        while node.children:
            node = node.children[0]
            yield node

"""Putting another move in the place of a wrong one, and keeping all that came after it."""

from typing import Any

from gamelab.core.errors import IllegalMove
from gamelab.core.unknown import unknown_move
from gamelab.core.values import CHANCE
from gamelab.i18n import _
from gamelab.matches.reporting import allows, asks_again, past_unknown
from gamelab.matches.tree import Node


class Correction:
    """People enter the turn again, and any later one that no longer fits. The rest is copied.

    The old line is taken out only once all of it has a place in the new one.
    """

    def __init__(self, wrong: Node) -> None:
        assert wrong.parent, "the start is no move"
        self.wrong, self.fork = wrong, wrong.parent
        self.trouble = ""
        """Why a later move no longer fits."""
        self._renamed: dict[str, str] = {}
        self._is_whole = True
        self._enter_again(wrong, self.fork)
        self._left.remove(wrong)

    def _enter_again(self, old: Node, new: Node) -> None:
        """The turn goes on from `new`. `old` is the first move that may not be kept."""
        self._number, self._turn = new.state.turn, [old]
        self._old_number = old.parent.state.turn if old.parent else 0
        while self._turn[-1].children and self._turn[-1].state.turn == self._old_number:
            self._turn.append(self._turn[-1].children[0])
        self._left = [*self._turn]

    def begin(self, right: Node) -> None:
        """If the wrong card was dealt, a later move that names it meant the right one."""
        if self.fork.state.to_move == CHANCE:
            old, new = (str(node.move).split()[-1] for node in (self.wrong, right))
            self._renamed = {old: new}

    def is_turn_complete(self, node: Node) -> bool:
        ended_early = self._turn[-1].state.turn == self._old_number and not self._left
        return ended_early or node.state.turn != self._number or node.state.outcome is not None

    def reused(self, node: Node) -> Node | None:
        """The node after the next move of the old turn that fits here, if one does."""
        for place, old in enumerate(self._left):
            # A card that was laid face up is not the one that is now drawn face down, nor the reverse.
            is_alike = old.parent and bool(unknown_move(old.parent.state)) == bool(unknown_move(node.state))
            if is_alike and allows(node.state, move := self._meant(node, old.move)):
                self._left = self._left[place + 1 :]
                return node.child(move)
        return None

    def copy_the_rest(self, node: Node) -> Node | None:
        """Play the later turns from `node`. Returns where people must go on, or `None` if all is done."""
        path = [*node.back()]
        if said := [old.comment for old in self._turn if old.comment and old not in path]:
            node.comment = "\n".join(filter(None, [node.comment, *said]))
        self._is_whole &= all(len(old.children) < 2 for old in self._turn[:-1] if old not in path)
        self.trouble = ""
        stuck = self._copy(self._turn[-1], node)
        wrong = next((old for old in self.wrong.onward() if old not in path), None)
        right = next((new for new in path if wrong and new.parent is wrong.parent), None)
        if wrong and right and right.parent:
            branches = right.parent.children
            if branches.index(wrong) < branches.index(right):
                branches.insert(branches.index(wrong), branches.pop(branches.index(right)))
            if self._is_whole and not self.trouble:
                branches.remove(wrong)
        return stuck

    def _meant(self, node: Node, move: Any) -> Any:
        if not self._renamed or move in node.state.moves() or node.state.to_move == CHANCE:
            return move
        renamed = " ".join(self._renamed.get(word, word) for word in str(move).split())
        return renamed if renamed in map(str, node.state.moves()) else move

    def _copy(self, old: Node, new: Node) -> Node | None:
        pairs, line, stuck = [(old, new)], {*old.onward()}, None
        for source, target in pairs:
            for child in source.children:
                try:
                    copy = self._played_again(source, child, target)
                except IllegalMove as error:
                    if child in line:
                        message = _("Turn {turn} no longer fits. {reason}")
                        self.trouble = message.format(turn=source.state.turn + 1, reason=error)
                    if child in line and not target.state.outcome:
                        self._enter_again(child, stuck := target)
                    else:
                        self._is_whole = False
                else:
                    copy.comment = child.comment or copy.comment
                    pairs.append((child, copy))
        return stuck

    def _played_again(self, source: Node, child: Node, target: Node) -> Node:
        if asks_again(source) and not asks_again(target):  # the card is known by now
            return target
        ready = past_unknown(target, child.move)
        return ready.child(self._meant(ready, child.move))

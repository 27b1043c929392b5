"""What the solver says of a puzzle. A trail's `progress` is the state of its `Challenge`."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from gamelab.core.chance import Dealer
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.lessons.stage import Trail
from gamelab.puzzles.challenge import SOLVER, WON, Challenge
from gamelab.trees.graph import TreeTooLarge
from gamelab.trees.growing import best_first
from gamelab.trees.minimax import Minimax

GLANCE = 500
"""Positions for a quick look. Whatever was proved before is remembered, so a glance always finds that."""


class Proof:
    def __init__(self, root: State, seat: int, turns: int) -> None:
        self._challenge = Challenge(root, seat, turns)
        self._search = Minimax(SOLVER, _judge, counts_turns=False, max_nodes=0)
        self._dealer = Dealer(0)
        self.start = Trail((root,), progress=self._challenge.start())

    def winning(self, trail: Trail, max_nodes: int) -> list[Any]:
        """Every move that keeps the win. It raises `TreeTooLarge` past `max_nodes` in all."""
        self._allow(max_nodes)
        moves = best_first(trail.state)
        return [move for move in moves if self._search.value(self.after(trail, move).progress) == 1]

    def wins(self, trail: Trail, max_nodes: int = GLANCE) -> bool | None:
        """`None` if `max_nodes` positions do not settle it."""
        self._allow(max_nodes)
        try:
            return self._search.value(trail.progress) == 1
        except TreeTooLarge:
            return None

    def is_over(self, trail: Trail) -> bool:
        return trail.progress.outcome is not None

    def solver_decides(self, trail: Trail) -> bool:
        return bool(trail.progress.to_move == SOLVER)

    def after(self, trail: Trail, move: Any) -> Trail:
        """Make a real move, and let the solver's seat learn what it would from it."""
        known = trail.progress.play(self._challenge.seen(trail.state, move))
        state, groups = trail.state.play(move), known.position.groups
        if len(groups) > 1:
            known = known.play(next(number for number, group in enumerate(groups) if state in group))
        return Trail((*trail.states, state), (*trail.moves, move), known)

    def key(self, trail: Trail) -> Any:
        """A winning move, in a trail that was proved to be won."""
        return next(move for move in best_first(trail.state) if self.wins(self.after(trail, move)))

    def defended(self, trail: Trail) -> Trail:
        """Up to the solver's next decision, with the rivals making it as hard as they can."""
        return self._run_on(trail, self._best_defence)

    def refuted(self, trail: Trail) -> Trail:
        """One more move of a trail that was proved not to win: the solver's best try, or the answer to it."""
        moves = _in_order(trail.state)
        lines = (self.after(trail, move) for move in moves)
        return next((line for line in lines if self.wins(line) is False), self.after(trail, moves[0]))

    def _allow(self, max_nodes: int) -> None:
        self._search.nodes, self._search.max_nodes = 0, max_nodes

    def _run_on(self, trail: Trail, reply: Callable[[Trail], Any]) -> Trail:
        while not (self.is_over(trail) or self.solver_decides(trail)):
            state = trail.state
            if state.to_move == CHANCE:
                move = self._dealer.draw(state, state.game.source(state.position), len(trail.moves))
            else:
                move = reply(trail)
            trail = self.after(trail, move)
        return trail

    def _best_defence(self, trail: Trail) -> Any:
        """Every reply loses. The best leaves the fewest of the solver's threats standing."""
        lines = {
            move: self._run_on(self.after(trail, move), lambda later: best_first(later.state)[0])
            for move in best_first(trail.state)
        }
        threats = dict.fromkeys(self.key(line) for line in lines.values() if self.solver_decides(line))
        return min(lines, key=lambda move: self._standing(lines[move], threats))

    def _standing(self, trail: Trail, threats: Iterable[Any]) -> float:
        if self.is_over(trail):
            return math.inf
        possible = (threat for threat in threats if threat in trail.state.moves())
        return sum(self.wins(self.after(trail, threat)) is not False for threat in possible)


def _in_order(state: State) -> list[Any]:
    return [move for move, odds in state.chances() if odds] or best_first(state)


def _judge(state: State) -> int | None:
    return None if state.outcome is None else int(state.outcome is WON)

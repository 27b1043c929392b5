"""The general `expert`: try the likeliest moves, let greedy bots play on, and see who stands best.

Every move meets the same guesses at the secrets and the same run of cards, so little luck is left in the
comparison. The search is successive halving: after each stage, the worse half of the moves drop out.
"""

import math
import time
from dataclasses import dataclass
from random import Random
from typing import Any

from gamelab.bots.judging import rate_moves
from gamelab.bots.search import PLAYOUT_LIMIT, Node, check_seconds, judge
from gamelab.bots.simple import best
from gamelab.core.chance import Dealer, SplitMix
from gamelab.core.options import whole_number
from gamelab.core.state import State, View

INDIFFERENCE = 1e-3
"""Moves whose chances are this close after a whole stage are not worth another."""
STEP = 8
"""Playing a move costs about as much as rating this many."""


@dataclass(frozen=True)
class Playouts:
    """It plays about `iterations` playouts, of `rounds` turns for each seat, among its best `width` moves."""

    iterations: int = 120
    seconds: float | None = None
    rounds: int = 3
    width: int = 8
    __name__ = "expert"

    def __post_init__(self) -> None:
        for name in ("iterations", "rounds", "width"):
            whole_number(name, getattr(self, name), 1)
        check_seconds(self.seconds)

    def __call__(self, view: View[Any], rng: Random) -> Any:
        moves = view.moves()
        return moves[0] if len(moves) == 1 else self._contest(view, rng)[0]

    def grow(self, view: View[Any], rng: Random) -> Node:
        """The moves that were tried, each with its playouts and what they earned."""
        tried = self._contest(view, rng)[1]
        children = {(view.seat or 0, str(move)): node for move, node in tried.items() if node.visits}
        return Node(visits=sum(node.visits for node in tried.values()), children=children)

    def _contest(self, view: View[Any], rng: Random) -> tuple[Any, dict[Any, Node]]:
        game, seat, deadline = view.game, view.seat or 0, time.monotonic() + (self.seconds or math.inf)
        ratings = dict(
            zip(view.moves(), rate_moves(game, view.sample(rng).position, view.moves()), strict=True)
        )
        left = sorted(rng.sample(view.moves(), len(ratings)), key=lambda move: -ratings[move])[: self.width]
        tried, stages = {move: Node(ratings[move]) for move in left}, math.ceil(math.log2(max(2, self.width)))
        while True:
            for _guess in range(max(1, self.iterations // stages // len(left))):
                guess, dealer = view.sample(rng), Dealer(rng.getrandbits(64))
                for move in left:
                    node = tried[move]
                    node.state = node.state or guess.play(move)
                    end, _work = play_on(guess.play(move), dealer, view.turn + self.rounds * game.players)
                    node.earned += judge(end, rng)[seat]
                    node.visits += 1
                if late := time.monotonic() > deadline:
                    break
            left.sort(key=lambda move: -tried[move].earned)  # stable, so the rule of thumb breaks ties
            first, last = tried[left[0]], tried[left[-1]]
            if late or len(left) <= 2 or first.earned - last.earned < INDIFFERENCE * first.visits:
                return left[0], tried
            left = left[: (len(left) + 1) // 2]


@dataclass(frozen=True)
class Skilled(Playouts):
    """The same on a fifth of the budget."""

    iterations: int = 24
    __name__ = "skilled"


def play_on(state: State, dealer: Dealer, last_turn: int) -> tuple[State, int]:
    """Where greedy players have got by that turn, and the work that it took, in moves rated."""
    game, lots, rated = state.game, SplitMix(dealer.seed), 0

    def choose(state: State) -> Any:
        nonlocal rated
        rated += len(moves := state.moves())
        return best(moves, rate_moves(game, state.position, moves), lots) if len(moves) > 1 else moves[0]

    for played, reached in enumerate(dealer.play(state, choose, first_draw=1)):
        if reached.turn >= last_turn or played == PLAYOUT_LIMIT:
            break
    return reached, rated + played * STEP

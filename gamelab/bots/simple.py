"""The bots that do not search."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gamelab.bots.judging import rate_moves
from gamelab.core.options import whole_number
from gamelab.core.state import View

ROUNDING = 1e-9
"""Ratings this close are equal. The last digit of a `sum` depends on its order, and on Python's version."""


def random(view: View[Any], rng: Random) -> Any:
    """Any legal move, all equally likely."""
    return rng.choice(view.moves())


def greedy(view: View[Any], rng: Random) -> Any:
    """The move that looks best right now, by the game's own rule of thumb."""
    moves = view.moves()
    if len(moves) == 1:
        return moves[0]
    guess = view.game.sample(view.position, view.seat, rng)
    return best(moves, rate_moves(view.game, guess, moves), rng)


@dataclass(frozen=True)
class Beginner:
    """The greedy bot on a careless day: `slips` moves in a hundred are played at random."""

    slips: int = 50
    __name__ = "beginner"

    def __post_init__(self) -> None:
        whole_number("slips", self.slips, 1, 100)

    def __call__(self, view: View[Any], rng: Random) -> Any:
        return random(view, rng) if rng.randrange(100) < self.slips else greedy(view, rng)


def best(moves: Sequence[Any], ratings: Sequence[float], rng: Random) -> Any:
    """The move with the highest rating, drawn by lot among equals."""
    top = max(ratings) - ROUNDING
    return rng.choice([move for move, rating in zip(moves, ratings, strict=True) if rating >= top])

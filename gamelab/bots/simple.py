"""The two bots that do not search."""

from collections.abc import Sequence
from random import Random
from typing import Any

from gamelab.core.state import View


def random(view: View[Any], rng: Random) -> Any:
    """Any legal move, all equally likely."""
    return rng.choice(view.moves())


def greedy(view: View[Any], rng: Random) -> Any:
    """The move that looks best right now, by the game's own rule of thumb."""
    moves = view.moves()
    if len(moves) == 1:
        return moves[0]
    guess = view.game.sample(view.position, view.seat, rng)
    return best(moves, view.game.rate_moves(guess, moves), rng)


def best(moves: Sequence[Any], ratings: Sequence[float], rng: Random) -> Any:
    """The move with the highest rating, drawn by lot among equals."""
    top = max(ratings)
    return rng.choice([move for move, rating in zip(moves, ratings, strict=True) if rating == top])

"""Exact chances from the solver, for a small game with two players and no secrets."""

from collections.abc import Sequence

from gamelab.bots.judging import Evaluates
from gamelab.core.game import Game
from gamelab.core.state import State

NODES = 4000


def exact_chances(root: State, later: Sequence[State], seat: int) -> list[float] | None:
    """The seat's chance in each state that follows `root`, under perfect play. `None` if out of reach."""
    game = root.game
    # A game that has an evaluation function is assumed to be large.
    if game.players > 2 or type(game).observe is not Game.observe or isinstance(game, Evaluates):
        return None
    from gamelab.trees import TreeTooLarge, solve

    try:
        solution = solve(root, seat=seat, max_nodes=NODES)
        return [solution.value_of(state).low for state in later]
    except TreeTooLarge:
        return None

"""A small game, with two players and no secrets, need not be guessed at: the solver has the true odds."""

from collections.abc import Sequence

from gamelab.core.game import Game
from gamelab.core.state import State

NODES = 4000


def exact_chances(root: State, later: Sequence[State], seat: int) -> list[float] | None:
    """The seat's chance in each state that follows `root`, under perfect play. `None` if out of reach."""
    rules = type(root.game)
    # A game that took the trouble to write `evaluate` is taken to be a large one.
    if root.game.players > 2 or rules.observe is not Game.observe or rules.evaluate is not Game.evaluate:
        return None
    from gamelab.trees import TreeTooLarge, solve

    try:
        solution = solve(root, seat=seat, max_nodes=NODES)
        return [solution.value_of(state).low for state in later]
    except TreeTooLarge:
        return None

"""Whether a game has stalled. Bots keep no memory, so they tell by how few cards its turns have brought."""

from typing import Any

from splendorlib.packed.records import inlined

STUCK = 30
"""Once a game is this many turns overdue, the greedy bots give up their plans."""


@inlined
def overdue(turn: int, cards: int, players: int) -> int:
    """By how many turns a game is slower than any between players who are getting on with it."""
    return max(0, turn - 5 * cards - 10 * players)


def is_stuck(position: Any) -> bool:
    players = position.players
    return (
        position.turn > STUCK
        and overdue(position.turn, sum([p.card_count for p in players]), len(players)) > STUCK
    )

"""How far can anyone look ahead?"""

from gamelab import Match
from gems_and_runes.exercises import check
from gems_and_runes.exercises.notebook_03 import LAST_ROUND

# The cheapest card has no points, but it brings a noble. The three purchases with points
# each turn up a new card from a deck that holds something with which Player 2 could win.
match = Match(LAST_ROUND, seed=1)
match.play("buy A03")
print(check("3.1", match))


def first_player_wins(stones):
    """Leave a multiple of four. Whatever your rival takes, you can leave the next multiple."""
    return stones % 4 != 0


print(check("3.2", first_player_wins))
print(check("3.3", "In chess there are too many lines. In poker I cannot see the other hands."))

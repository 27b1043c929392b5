"""Is the first seat favoured?"""

from gems_and_runes.exercises import check

# A gold overshoots, and a card overshoots wildly. One plain gem is about right.
print(check("5.1", "player 2 tokens: 1 red"))
print(check("5.2", "Only for tournaments. At home, nobody would notice a few games in a hundred."))

"""Do all three of Duel's victories matter?"""

from gems_and_runes.exercises import check
from splendorlib import Duel

# Nine crowns are not enough by themselves. With points further off too, there is room for all three.
print(check("11.1", Duel(target=24, crown_target=9, colour_target=10)))
print(check("11.2", "Yes. If my rival must spend turns to block it, it changes the game without ending it."))

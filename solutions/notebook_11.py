"""Do all three of Duel's victories matter?"""

from gems_and_runes.exercises import check
from splendorlib import Duel

# Nine crowns leave colour behind. Bring that one step nearer too, and there is room for all three.
print(check("11.1", Duel(target=20, crown_target=9, colour_target=9)))
print(check("11.2", "Yes. If my rival must spend turns to block it, it changes the game without ending it."))

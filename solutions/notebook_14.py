"""Does skill matter?"""

from math import comb

from bifrostlib import Bifrost
from gems_and_runes.exercises import check

# Five calls can never be six gods.
print(check("14.1", Bifrost(players=10, target=6)))

print(check("14.2", comb(83, 5) / (comb(6, 5) * 8**5)))
print(check("14.3", "Better. With my little sister, luck is what lets us both try our hardest."))

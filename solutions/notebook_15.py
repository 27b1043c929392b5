"""Can I trust this result?"""

from gamelab.experiments import games_needed
from gems_and_runes.exercises import check
from splendorlib import Splendor

# The rusher needs five or more of one colour, and gets them by way of gold.
print(check("15.1", Splendor(players=2, auto_pay=True, gold=0)))

print(check("15.2", games_needed(0.03, power=0.8)))
print(check("15.3", "That seeing every hand is worth so little. I would let people try it."))

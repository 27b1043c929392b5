"""What makes a rune strong?"""

from bifrostlib import Card
from gems_and_runes.exercises import check

# Gods are what is scarce, so this card looks for them.
print(check("13.1", Card("Huginn", "reveal 5, if god then keep it", copies=4)))
print(check("13.2", "It takes nothing from me, but it is dull to watch. It could let me keep what is left."))

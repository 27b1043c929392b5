"""What makes a rune strong?"""

from bifrostlib import Card
from gems_and_runes.exercises import check

# Gods from Valhalla are often ones that you have, so digging for them wins little. Ask rivals for them.
print(check("13.1", Card("Huginn", "named trade god 3", copies=4)))
print(check("13.2", "Not very, as I must hand over a god. It could let me refuse one of the trades."))

"""Does evolving a Pokémon pay?"""

from gems_and_runes.exercises import check

# handicapped(paid, "greedy", "evolve") measures it. The contest is close, so evolving has become a dilemma.
print(check("10.1", 40))
print(check("10.2", "Free. It feels like a reward for planning, and paying feels like a second purchase."))

"""Build an engine, or rush?"""

from gamelab import sweep
from gems_and_runes.exercises import check
from splendorlib import Splendor


def crossover(game):
    swept = sweep(game, ["engine", "rusher"], {"target": range(6, 19)}, games=1000, seed=6, rotate=True)
    rates = swept.values("bot engine wins").rows(named=True)
    return min(rates, key=lambda row: abs(row["value"] - 0.5))["target"]


print(check("6.1", crossover(Splendor(auto_pay=True))))

# The rusher reserves for the sake of the gold, and the engine never reserves.
print(check("6.2", crossover(Splendor(auto_pay=True, gold=0))))

print(check("6.3", "In Monopoly, houses pay only if the game lasts long enough for rivals to land on them."))

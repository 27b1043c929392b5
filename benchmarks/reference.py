"""Games per CPU second on the reference engine: `python -m benchmarks.reference`."""

import statistics
import time

from gamelab import simulate
from splendorlib import Splendor


def games_per_second(bot: str, games: int) -> float:
    started = time.process_time()
    simulate(Splendor(players=2, auto_pay=True), bot, games=games, engine="reference")
    return games / (time.process_time() - started)


if __name__ == "__main__":
    for name, size in (("random", 600), ("greedy", 200)):
        rates = [games_per_second(name, size) for _repeat in range(5)]
        print(f"{name}: {statistics.median(rates):.0f} games per CPU second (median of 5 runs of {size})")

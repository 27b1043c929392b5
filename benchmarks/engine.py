"""The compiled core's speed, memory and start-up: `python -m benchmarks.engine [PART ...]`.

The parts are speed, workers, start and scale. Each run of the last two has a process of its own.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from benchmarks.rule_sets import CALLS, made
from gamelab import simulate
from splendorlib import Splendor

GAME = Splendor(players=2, auto_pay=True)
SCRIPT = """
import sys, time
from benchmarks.memory import peak_megabytes
from gamelab import simulate
from benchmarks.rule_sets import CALLS, made
game, bot, games = made(CALLS[sys.argv[3]], auto_pay=True), sys.argv[1].split(), int(sys.argv[2])
simulate(game, bot, games=1, engine="compiled")
ready = time.process_time()
results = simulate(game, bot, games=games)
assert results.seats.height == 2 * results.games.height == 2 * games
print(ready, time.process_time() - ready, peak_megabytes())
"""


def rate(
    bot: str,
    games: int,
    engine: str = "compiled",
    game: Any = GAME,
    workers: int = 1,
    clock: Callable[[], float] = time.process_time,
    **extras: Any,
) -> float:
    """Games in a second, result tables included."""
    started = clock()
    results = simulate(game, bot, games=games, engine=engine, workers=workers, **extras)
    assert results.seats.height == game.players * results.games.height
    return games / (clock() - started)


def speed() -> None:
    """Games in a CPU second. The trials take turns, so that a busy machine slows all alike."""
    print("| rule set | `random` | on the reference engine | `greedy` | with `turns` | with `events` |")
    for name, call in (CALLS | {"base, 4": "Splendor(4)"}).items():
        game, many = made(call, auto_pay=True), 600_000 if name == "base" else 40_000
        trials = [
            partial(rate, "random", many, game=game),
            partial(rate, "random", 40, "reference", game),
            partial(rate, "greedy", 4000, game=game),
            *(partial(rate, "random", 2000, game=game, tables=table) for table in ("turns", "events")),
        ]
        rate("greedy", 1, game=game, tables=["turns", "events"])
        rounds = [[trial() for trial in trials] for _round in range(3)]
        print(
            f"| {name} |",
            *(f"{statistics.median(rates):,.0f} |" for rates in zip(*rounds, strict=True)),
            flush=True,
        )


def workers() -> None:
    rate("random", 1)
    gains = []
    for _round in range(3):
        one, two = (rate("random", 1_000_000, workers=count, clock=time.perf_counter) for count in (1, 2))
        gains.append(two / one)
    print(f"Two workers play {statistics.median(gains):.2f} times as fast as one, by the wall clock.")


def fresh_process(bot: str, games: int, cache: str, rule_set: str = "base") -> list[float]:
    """CPU seconds until the first game is played, CPU seconds for the rest, and peak megabytes."""
    settings = os.environ | {"NUMBA_CACHE_DIR": cache, "TQDM_DISABLE": "1"}
    output = subprocess.check_output([sys.executable, "-c", SCRIPT, bot, str(games), rule_set], env=settings)
    return [*map(float, output.split())]


def start() -> None:
    print("| rule set | bots | first process, CPU seconds to its first game | later ones |")
    for name, bots in product(("base", "all four", "counterfeiters"), ("random random", "learned greedy")):
        with tempfile.TemporaryDirectory() as cache:
            first, later = (fresh_process(bots, 1, cache, name)[0] for _process in range(2))
        print(f"| {name} | {bots} | {first:.1f} | {later:.1f} |", flush=True)


def scale() -> None:
    print("| games | µs of CPU a game | peak MB | |")
    with tempfile.TemporaryDirectory() as cache:
        for games, note in [(10**6, "compiled in this process"), (10**5, ""), (10**6, ""), (10**7, "")]:
            _ready, seconds, peak = fresh_process("random random", games, cache)
            print(f"| {games:,} | {seconds / games * 1e6:.2f} | {peak:.0f} | {note} |", flush=True)


PARTS = {part.__name__: part for part in (speed, workers, start, scale)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        if name not in PARTS:
            sys.exit(f"There is no part called {name!r}. Choose from {', '.join(PARTS)}.")
        PARTS[name]()

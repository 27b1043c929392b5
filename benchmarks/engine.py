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

from gamelab import simulate
from splendorlib import Splendor

GAME = Splendor(players=2, auto_pay=True)
SCRIPT = """
import sys, time
from benchmarks.memory import peak_megabytes
from gamelab import simulate
from splendorlib import Splendor
game, bot, games = Splendor(players=2, auto_pay=True), sys.argv[1], int(sys.argv[2])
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
    game: Splendor = GAME,
    workers: int = 1,
    clock: Callable[[], float] = time.process_time,
) -> float:
    """Games in a second, result tables included."""
    started = clock()
    results = simulate(game, bot, games=games, engine=engine, workers=workers)
    assert results.seats.height == game.players * results.games.height
    return games / (clock() - started)


def speed() -> None:
    """The engines take turns, so that a busy machine slows both alike."""
    print("| game | bots | compiled, games per CPU second | reference | ratio |")
    for game, bot, many, few in [
        (GAME, "random", 1_000_000, 400),
        (Splendor(4), "random", 100_000, 100),
        (GAME, "greedy", 50_000, 150),
        (GAME, "learned", 2_000, 60),
    ]:
        rate(bot, 1, game=game), rate(bot, 1, "reference", game)
        pairs = [(rate(bot, many, game=game), rate(bot, few, "reference", game)) for _round in range(3)]
        fast, slow = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {game!r} | {bot} | {fast:,.0f} | {slow:,.0f} | {fast / slow:.0f} |", flush=True)


def workers() -> None:
    rate("random", 1)
    gains = []
    for _round in range(3):
        one, two = (rate("random", 1_000_000, workers=count, clock=time.perf_counter) for count in (1, 2))
        gains.append(two / one)
    print(f"Two workers play {statistics.median(gains):.2f} times as fast as one, by the wall clock.")


def fresh_process(bot: str, games: int, cache: str) -> list[float]:
    """CPU seconds until the first game is played, CPU seconds for the rest, and peak megabytes."""
    settings = os.environ | {"NUMBA_CACHE_DIR": cache, "TQDM_DISABLE": "1"}
    output = subprocess.check_output([sys.executable, "-c", SCRIPT, bot, str(games)], env=settings)
    return [*map(float, output.split())]


def start() -> None:
    print("| bots | first process, CPU seconds to its first game | later ones |")
    for bot in ("random", "learned"):
        with tempfile.TemporaryDirectory() as cache:
            first, *later = (fresh_process(bot, 1, cache)[0] for _process in range(4))
        print(f"| {bot} | {first:.1f} | {statistics.median(later):.1f} |", flush=True)


def scale() -> None:
    print("| games | µs of CPU a game | peak MB | |")
    with tempfile.TemporaryDirectory() as cache:
        for games, note in [(10**6, "compiled in this process"), (10**5, ""), (10**6, ""), (10**7, "")]:
            _ready, seconds, peak = fresh_process("random", games, cache)
            print(f"| {games:,} | {seconds / games * 1e6:.2f} | {peak:.0f} | {note} |", flush=True)


PARTS = {part.__name__: part for part in (speed, workers, start, scale)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        if name not in PARTS:
            sys.exit(f"There is no part called {name!r}. Choose from {', '.join(PARTS)}.")
        PARTS[name]()

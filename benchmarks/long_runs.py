"""How runs and charts grow with the number of games: `python -m benchmarks.long_runs [GAMES]`.

Each long run has a process of its own, so that its peak memory is its own.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from benchmarks.memory import peak_megabytes
from gamelab import charts, simulate
from splendorlib import Splendor

GAME = Splendor(players=2, auto_pay=True)


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def stored_run(games: int) -> tuple[float, float, float]:
    """CPU seconds and peak megabytes for a run and its summary, and megabytes on disk."""
    simulate(GAME, "random", 1, engine="compiled")
    with tempfile.TemporaryDirectory() as folder:
        seconds = cpu_seconds(lambda: repr(simulate(GAME, "random", games, out=folder)))
        size = sum(path.stat().st_size for path in Path(folder).iterdir())
    return seconds, peak_megabytes(), size / 1e6


def run_in_memory(games: int) -> tuple[float, float]:
    """The best CPU seconds of three runs, and peak megabytes."""
    simulate(GAME, "random", 1, engine="compiled")
    return min(cpu_seconds(lambda: simulate(GAME, "random", games)) for _run in range(3)), peak_megabytes()


def long_runs(games: int) -> None:
    figures = []
    for size in (1, games, 10 * games):  # the first only fills the compiler's cache
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            figures.append(pool.submit(stored_run, size).result())
        if size > 1:
            print(
                "{:,} games with out=: {:.1f} CPU s, peak {:.0f} MB, {:.1f} MB on disk".format(
                    size, *figures[-1]
                )
            )
    seconds, memory, _disk = (long / short for short, long in zip(*figures[1:], strict=True))
    print(f"ten times the games: {seconds:.1f} times the time, {memory:.2f} times the memory")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        seconds, memory = pool.submit(run_in_memory, 10 * games).result()
    print(f"{10 * games:,} games in memory: {seconds:.1f} CPU s, peak {memory:.0f} MB")


def drawing(games: int) -> None:
    def show(chart: Callable[..., Any], size: int) -> float:
        results = run.head(size)  # afresh, so that nothing is remembered from the last chart
        return cpu_seconds(lambda: chart(results)._repr_mimebundle_())

    run = simulate(GAME, "random", games, engine="compiled")
    for chart in (charts.win_rates, charts.game_length, charts.narrowing):
        few, many = (min(show(chart, size) for _repeat in range(3)) for size in (1000, games))
        print(f"{chart.__name__}: {few:.2f} CPU s for 1,000 games, {many:.2f} for {games:,}")


def optional_tables() -> None:
    run = partial(simulate, GAME, "greedy", games=150, engine="reference")
    run(games=1, tables="turns")  # loads the code behind the win chances
    plain = cpu_seconds(run)
    for table in ("turns", "events"):
        print(f'tables="{table}": {cpu_seconds(partial(run, tables=table)) / plain:.1f} times a plain run')


if __name__ == "__main__":
    long_runs(int(sys.argv[1]) if sys.argv[1:] else 300_000)
    drawing(1_000_000)
    optional_tables()

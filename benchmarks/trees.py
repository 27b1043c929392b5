"""How quickly trees grow, are solved and unfold: `python -m benchmarks.trees`.

Python is timed in CPU seconds. A click is timed in a real JupyterLab, up to the frame that shows its answer.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from benchmarks.click import STOPWATCH
from gamelab import CHANCE, Match, State, draw_tree, game_tree, simulate
from gamelab.trees import TreeTooLarge, solve, winning_moves
from splendorlib import Splendor
from tools.lab import open_lab

T = TypeVar("T")

CELL = """
from gamelab import Match, game_tree
from splendorlib import Splendor
from widgets import TreeExplorer
tree = game_tree(Match(Splendor(), seed=7).state, {depth}, chance="fold", best=22, max_nodes=20_000)
print(f"{{len(tree):,}}")
TreeExplorer(tree)
"""


def timed(work: Callable[[], T]) -> tuple[T, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def growing(folder: Path) -> None:
    opening = Match(Splendor(), seed=7).state
    prunings: list[dict[str, Any]] = [
        {},
        {"merge": True},
        {"chance": "sample"},
        {"chance": "fold", "best": 22},
    ]
    for pruning in prunings:
        tree, seconds = timed(partial(game_tree, opening, 3, max_nodes=50_000, **pruning))
        print(
            f"{pruning}: {len(tree):,} nodes in {seconds:.2f} s, {1e4 * seconds / len(tree):.2f} s per 10,000"
        )
    print(f"drawing the last: {timed(lambda: draw_tree(tree))[1]:.2f} s")
    print(f"its GraphML: {timed(lambda: tree.to_graphml(folder / 'tree.graphml'))[1]:.2f} s")


@cache
def endgames(turns: int) -> list[State]:
    """Positions that many turns before the end of games between greedy bots."""
    results = simulate(Splendor(auto_pay=True), "greedy", games=10, seed=1, engine="reference")
    played = [results.match(number).states for number in range(len(results))]
    return [
        next(s for s in states if s.turn == states[-1].turn - turns and s.to_move != CHANCE)
        for states in played
    ]


def solving(solver: Callable[[State, int], object], turns: int) -> None:
    def fits(state: State) -> bool:
        try:
            solver(state, turns)
        except TreeTooLarge:
            return False
        return True

    runs = [timed(partial(fits, state)) for state in endgames(turns)]
    done = [seconds for fitted, seconds in runs if fitted]
    pace = f", median {statistics.median(done):.2f} s, slowest {max(done):.2f} s" if done else ""
    print(f"{solver.__name__}, {turns} turns from the end: {len(done)} of {len(runs)} within max_nodes{pace}")


def clicking(folder: Path) -> None:
    """Random clicks on a small tree and on a large one."""
    with open_lab(folder) as lab, lab.notebook(CELL.format(depth=2), CELL.format(depth=3)) as notebook:
        for output in map(notebook.run, (0, 1)):
            size = output.locator("pre").first.inner_text().strip()
            explorer, rng = output.locator(".explorer"), Random(1)
            explorer.evaluate(STOPWATCH)
            for clicks in range(1, 41):
                rows = explorer.locator(".row:visible")
                rows.nth(rng.randrange(1, rows.count())).click()
                notebook.page.wait_for_function(f"delays.length >= {clicks}")
            delays = notebook.page.evaluate("delays")
            median, slow = statistics.median(delays), statistics.quantiles(delays, n=10)[-1]
            print(f"40 clicks on {size} nodes: median {median:.0f} ms, 90% within {slow:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        growing(Path(scratch))
        solving(solve, 2)
        solving(winning_moves, 2)
        solving(winning_moves, 3)
        clicking(Path(scratch))

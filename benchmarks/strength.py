"""How the bots compare with one another: `python -m benchmarks.strength [PART ...]`.

The parts are expert, styles, ladder and pace. Seats are rotated throughout.
`--scale 5` plays five times the games.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random
from typing import Any

import numpy as np

from benchmarks.rule_sets import CALLS, made
from gamelab import Game, bots, simulate
from gamelab.bots import Bot
from splendorlib import Splendor
from tools.train_chances import moments

SEED = 2024
"""Nothing was trained or tuned on it."""
options = argparse.Namespace(scale=1.0)


def match_up(game: Game[Any], name: str, rival: str, games: int) -> None:
    """One bot among copies of its rival."""
    games, started = max(1, round(games * options.scale / game.players)) * game.players, time.process_time()
    lineup = {name: name}
    lineup |= {f"{rival} {seat}": rival for seat in range(1, game.players)}
    results = simulate(game, lineup, games=games, seed=SEED, rotate=True)
    rate, low, high = results.win_rates().filter(bot=name)["rate", "low", "high"].row(0)
    print(
        f"| `{game!r}` | {name} | {rival} | {rate:.1%} | {low:.1%} to {high:.1%} | {games} "
        f"| {time.process_time() - started:.0f} s |",
        flush=True,
    )


def decision_times(game: Game[Any], bot: Bot, games: int = 1) -> Iterator[float]:
    """CPU seconds for each turn's first decision, in games that greedy bots played."""
    for number in range(games):
        views = [state.view(state.to_move) for state, _wins in moments(game, "greedy", number, SEED)]
        for view in filter(lambda view: len(view.moves()) > 1, views[::3]):
            started = time.process_time()
            bot(view, Random(0))
            yield time.process_time() - started


def expert() -> None:
    for call in CALLS.values():
        match_up(made(call), "expert", "learned", 100)


def styles() -> None:
    for target in (10, 15, 21):
        for one, other in combinations(("engine", "rusher", "nobles", "greedy"), 2):
            match_up(Splendor(target=target), one, other, 4000)


def ladder() -> None:
    rungs = ["random", *bots.strengths(Splendor())]
    for weaker, stronger in pairwise(rungs[:-1]):
        match_up(Splendor(), stronger, weaker, 40 if "skilled" in (weaker, stronger) else 4000)


def pace() -> None:
    for game in (*map(made, CALLS.values()), Splendor(4), made(CALLS["all four"], players=4)):
        _loading, *times = decision_times(game, bots.get("expert", game))
        print(f"| `{game!r}` | {statistics.mean(times):.2f} s | {max(times):.2f} s |", flush=True)


def scored(chances: Any, wins: Any) -> tuple[float, float]:
    """The Brier score, and the mean gap between chance and outcome over ten bands of chance."""
    chances, wins = np.ravel(chances), np.ravel(wins)
    gaps = np.bincount(np.minimum(chances * 10, 9).astype(int), weights=chances - wins)
    return float(np.mean((chances - wins) ** 2)), float(np.abs(gaps).sum() / len(wins))


PARTS = {part.__name__: part for part in (expert, styles, ladder, pace)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--scale", type=float, default=1.0)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"There is no part called {unknown.pop()!r}. Choose from {', '.join(PARTS)}.")
    for part in options.parts or PARTS:
        PARTS[part]()

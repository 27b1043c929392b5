"""How well the bots play, and how true their win chances are: `python -m benchmarks.strength [PART ...]`.

The parts are expert, search, learned, styles, ladder, others, bifrost, pace and calibration. Seats are
rotated throughout. `--scale 5` plays five times the games; `--iterations` sets the general expert's budget.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random
from typing import Any

import numpy as np

from bifrostlib import Bifrost
from gamelab import Game, bots, simulate
from gamelab.bots import Bot
from gamelab.bots.judging import evaluate
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES
from tools.train_chances import moments

SEED = 2024
"""Nothing was trained or tuned on it."""
OTHERS: list[Game[Any]] = [
    *(Splendor(modules=[module]) for module in MODULES),
    *(Splendor(modules=MODULES), Marvel(), Pokemon(), Duel(), Duel(counterfeiters=True)),
]
options = argparse.Namespace(scale=1.0, iterations=None)


def match_up(game: Game[Any], name: str, rival: str, games: int, **given: Bot) -> None:
    """One bot among copies of its rival. `given` supplies any bot that is not simply the one of its name."""
    games, started = max(1, round(games * options.scale / game.players)) * game.players, time.process_time()
    lineup = {name: given.get(name, name)}
    lineup |= {f"{rival} {seat}": given.get(rival, rival) for seat in range(1, game.players)}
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


def general_expert(game: Game[Any]) -> Bot:
    return bots.get("expert", game, **({"iterations": options.iterations} if options.iterations else {}))


def expert() -> None:
    match_up(Splendor(), "expert", "greedy", 200)
    match_up(Splendor(), "expert", "learned", 100)


def search() -> None:
    """`mcts` gets as many iterations as take the expert's time, so that the games can be repeated."""
    game = Splendor()
    list(decision_times(game, bots.get("learned", game)))  # compiles
    ours, theirs = (
        statistics.mean(decision_times(game, bots.get(bot, game), 2)) for bot in ("expert", "mcts")
    )
    iterations = round(300 * ours / theirs)
    print(f"The expert takes {ours:.3f} s a decision, which is {iterations} iterations of mcts.")
    match_up(game, "expert", "mcts", 200, mcts=bots.get("mcts", game, iterations=iterations))


def learned() -> None:
    for game in (
        Splendor(),
        Splendor(3),
        Splendor(4),
        Splendor(target=8),
        Splendor(target=21),
        Splendor(gems=7),
    ):
        match_up(game, "learned", "greedy", 2000)


def styles() -> None:
    for target in (10, 15, 21):
        for one, other in combinations(("engine", "rusher", "nobles", "greedy"), 2):
            match_up(Splendor(target=target), one, other, 4000)


def ladder() -> None:
    rungs = ["random", *bots.strengths(Splendor())]
    for weaker, stronger in pairwise(rungs[:-1]):
        match_up(Splendor(), stronger, weaker, 40 if "skilled" in (weaker, stronger) else 4000)


def others() -> None:
    for game in OTHERS:
        match_up(game, "expert", "greedy", 40, expert=general_expert(game))


def bifrost() -> None:
    match_up(Bifrost(players=4), "expert", "greedy", 6000, expert=general_expert(Bifrost()))


def pace() -> None:
    list(decision_times(Splendor(), bots.get("learned", Splendor())))  # compiles
    for game in (Splendor(), Splendor(4), *OTHERS, Bifrost(players=4)):
        times = list(decision_times(game, bots.get("expert", game)))
        print(f"| `{game!r}` | {statistics.mean(times):.2f} s | {max(times):.2f} s |", flush=True)


def scored(chances: Any, wins: Any) -> tuple[float, float]:
    """The Brier score, and the mean gap between chance and outcome over ten bands of chance."""
    chances, wins = np.ravel(chances), np.ravel(wins)
    gaps = np.bincount(np.minimum(chances * 10, 9).astype(int), weights=chances - wins)
    return float(np.mean((chances - wins) ** 2)), float(np.abs(gaps).sum() / len(wins))


def calibration() -> None:
    print("| game | players | Brier | of a blind guess | gap | gap of `evaluate` |")
    studies = [(Splendor(players), "learned") for players in (2, 4)]
    for game, bot in [*studies, *((game, "greedy") for game in (Splendor(), *OTHERS, Bifrost(players=4)))]:
        games = range(round(200 * options.scale))
        played = [each for number in games for each in moments(game, bot, number, SEED)[number % 5 :: 5]]
        wins = np.array([moment.wins for moment in played])
        brier, gap = scored([bots.win_chances(state) for state, _wins in played], wins)
        blind, _gap = scored(np.full(wins.shape, 1 / game.players), wins)
        _brier, raw_gap = scored([evaluate(game, state.position) for state, _wins in played], wins)
        print(f"| `{game!r}` | {bot} | {brier:.3f} | {blind:.3f} | {gap:.1%} | {raw_gap:.1%} |", flush=True)


PARTS = {
    part.__name__: part
    for part in (expert, search, learned, styles, ladder, others, bifrost, pace, calibration)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--scale", type=float, default=1.0)
    parser.add_argument("--iterations", type=int)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"There is no part called {unknown.pop()!r}. Choose from {', '.join(PARTS)}.")
    for part in options.parts or PARTS:
        PARTS[part]()

"""Bifrost's speed, lengths, bot strength and win chances: `python -m benchmarks.bifrost [PART ...]`."""

import statistics
import sys
import time
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb, prod
from random import Random

from benchmarks.strength import scored
from bifrostlib import Bifrost
from gamelab import CHANCE, bots, simulate
from gamelab.bots import Bot
from gamelab.experiments import replay, win_rate
from tools.train_chances import moments

FRESH_SEED = 7411
"""Nothing was tuned or fitted on it."""
HEADER = "| warriors | one | among | wins | 95% interval | battles | capped | CPU time |"


def odds_of_a_win_on_the_deal(game: Bifrost) -> Fraction:
    """The exact chance that some dealt hand is five different gods, by inclusion and exclusion."""
    gods = tuple(game.deck[god].copies for god in game.deck.gods)
    left = Counter({gods: 1})  # the copies left of each god -> in how many ways the hands so far all won
    total, deals = Fraction(0), 1
    for hands in range(1, game.players + 1):
        deals *= comb(len(game.deck.pile) - 5 * (hands - 1), 5)
        before, left = left, Counter()
        for copies, ways in before.items():
            for chosen in combinations([god for god, count in enumerate(copies) if count], 5):
                after = sorted(count - (god in chosen) for god, count in enumerate(copies))
                left[tuple(after)] += ways * prod(copies[god] for god in chosen)
        total += (-1) ** (hands + 1) * comb(game.players, hands) * Fraction(left.total(), deals)
    return total


def speed() -> None:
    simulate(Bifrost(), "greedy", games=10)
    rates = []
    for _repeat in range(5):
        started = time.process_time()
        simulate(Bifrost(players=4), "greedy", games=600, engine="reference")
        rates.append(600 / (time.process_time() - started))
    print(f"Four greedy warriors: {statistics.median(rates):.0f} battles a CPU second (median of 5 × 600)")


def lengths() -> None:
    print("| warriors | turns | longest | capped | won on the deal | 95% interval | exact odds |")
    for players in range(2, 11):
        game = Bifrost(players=players)
        results = simulate(game, "greedy", games=1000, seed=players)
        turns = results.games["turns"].to_list()
        dealt = win_rate([float(reason == "deal") for reason in results.games["reason"]])
        print(
            f"| {players} | {statistics.mean(turns):.1f} | {max(turns)} | {results.caps} | {dealt.value:.1%} "
            f"| {dealt.low:.1%} to {dealt.high:.1%} | {float(odds_of_a_win_on_the_deal(game)):.3%} |"
        )


def _one_among(one: str | Bot, others: str, games: int, players: int = 4, seed: int = 1) -> None:
    started = time.process_time()
    seats = [one, *[others] * (players - 1)]
    results = simulate(Bifrost(players=players), seats, games=games, rotate=True, seed=seed)
    row = results.win_rates(by="bot").filter(bot=bots.label(one)).row(0, named=True)
    print(
        f"| {players} | {bots.label(one)} | {others} | {row['rate']:.1%} "
        f"| {row['low']:.1%} to {row['high']:.1%} | {games} | {results.caps} "
        f"| {time.process_time() - started:.0f} s |",
        flush=True,
    )


def strength() -> None:
    print(HEADER)
    for one, others in (("greedy", "random"), ("hoarder", "greedy"), ("pillager", "greedy")):
        _one_among(one, others, 2000)


def search() -> None:
    for others in ("random", "greedy"):
        _one_among(bots.get("mcts", Bifrost(), iterations=50), others, 200)


def expert() -> None:
    print(HEADER)
    for players, games in ((2, 600), (3, 2400), (4, 8000), (6, 2400)):
        for one, others in (("expert", "hoarder"), ("expert", "greedy"), ("hoarder", "greedy")):
            _one_among(one, others, games, players, FRESH_SEED)


def pace() -> None:
    """The time of the expert's decisions, where it has a choice."""
    for players in (2, 4, 10):
        game, times = Bifrost(players=players), []
        bot = bots.get("expert", game)
        for number in range(30):
            for state in replay(game, bot, number, FRESH_SEED).states:
                if state.to_move not in (None, CHANCE) and len(state.moves()) > 1:
                    view, rng, started = state.view(state.to_move), Random(0), time.perf_counter()
                    bot(view, rng)
                    times.append(1000 * (time.perf_counter() - started))
        print(f"{players} warriors: {statistics.mean(times):.2f} ms a decision, and at most {max(times):.1f}")


def chances() -> None:
    """How far `win_chances` is from the outcomes of `greedy` bots, at the start of every third turn."""
    print("| warriors | gap | Brier | of a blind guess | positions |")
    for players in range(2, 11):
        game = Bifrost(players=players)
        played = [
            moment
            for number in range(1000)
            for moment in moments(game, "greedy", number, FRESH_SEED)[number % 3 :: 3]
        ]
        brier, gap = scored([bots.win_chances(each.state) for each in played], [each.wins for each in played])
        blind = (players - 1) / players**2
        print(f"| {players} | {gap:.1%} | {brier:.3f} | {blind:.3f} | {len(played)} |", flush=True)


PARTS = {part.__name__: part for part in (speed, lengths, strength, search, expert, pace, chances)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()

"""Bifrost's speed, lengths, wins on the deal and bot strength: `python -m benchmarks.bifrost [PART ...]`."""

import statistics
import sys
import time
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb, prod

from bifrostlib import Bifrost
from gamelab import bots, simulate
from gamelab.bots import Bot
from gamelab.experiments import win_rate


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


def _one_among_three(one: str | Bot, others: str, games: int) -> None:
    started = time.process_time()
    results = simulate(Bifrost(players=4), [one, others, others, others], games=games, rotate=True)
    row = results.win_rates(by="bot").filter(bot=bots.label(one)).row(0, named=True)
    print(
        f"| {bots.label(one)} | {others} | {row['rate']:.1%} | {row['low']:.1%} to {row['high']:.1%} "
        f"| {games} | {time.process_time() - started:.0f} s |"
    )


def strength() -> None:
    print("| one | among three | wins | 95% interval | battles | CPU time |")
    for one, others in (("greedy", "random"), ("hoarder", "greedy"), ("pillager", "greedy")):
        _one_among_three(one, others, 2000)


def search() -> None:
    for others in ("random", "greedy"):
        _one_among_three(bots.get("mcts", Bifrost(), iterations=50), others, 200)


PARTS = {part.__name__: part for part in (speed, lengths, strength, search)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()

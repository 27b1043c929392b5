"""Duel's speed beside the base game's, and the strength of its bots: `python -m benchmarks.duel`."""

import statistics
import time
from typing import Any

from gamelab import Game, bots, simulate
from gamelab.core.game import Bot
from splendorlib import Duel, Splendor

ROUNDS = 5


def turns_per_second(game: Game[Any], games: int, seed: int) -> float:
    started = time.process_time()
    results = simulate(game, "random", games=games, seed=seed, engine="reference")
    return float(results.games["turns"].sum()) / (time.process_time() - started)


def speed(game: Duel) -> None:
    """The two games take turns, so that a busy machine slows both alike."""
    pairs = [
        (turns_per_second(game, 60, seed), turns_per_second(Splendor(auto_pay=True), 200, seed))
        for seed in range(ROUNDS)
    ]
    rate = statistics.median(duel for duel, _base in pairs)
    share = statistics.median(duel / base for duel, base in pairs)
    print(f"  random play: {rate:,.0f} turns per CPU second, {share:.2f} of base Splendor's")


def match_up(game: Duel, name: str, bot: str | Bot, rival: str, games: int) -> None:
    results = simulate(game, {name: bot, "rival": rival}, games=games, rotate=True)
    rate, low, high = results.win_rates().filter(bot=name)["rate", "low", "high"].row(0)
    endings = ", ".join(
        f"{reason} {count}" for reason, count in results.games["reason"].value_counts().sort("reason").rows()
    )
    print(f"  {name} against {rival}: {rate:.1%} ({low:.1%} to {high:.1%}) of {games}; {endings}")


if __name__ == "__main__":
    turns_per_second(Splendor(), 2, 0)  # loads the libraries
    for duel in (Duel(), Duel(counterfeiters=True)):
        print(duel)
        speed(duel)
        match_up(duel, "greedy", "greedy", "random", 200)
        match_up(duel, "greedy", "greedy", "greedy", 300)
        for style in ("points", "crowns", "colour"):
            match_up(duel, style, style, "greedy", 100)
        match_up(duel, "mcts(50)", bots.get("mcts", duel, iterations=50), "greedy", 24)

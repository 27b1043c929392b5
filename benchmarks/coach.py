"""How long the coach takes, and how large a game's page is: `python -m benchmarks.coach [POSITIONS]`.

Hints are timed at decisions spread over one game between greedy bots, once the engine is loaded.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from bifrostlib import Bifrost
from gamelab import CHANCE, Game, Match, simulate
from gamelab.coach import hint, review
from gamelab.replay import to_html
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES

HINT_LIMIT, REVIEW_LIMIT = 2, 15
GAMES: dict[str, Game[Any]] = {
    "Splendor, 2": Splendor(),
    "Splendor, 4": Splendor(4),
    "all modules, 4": Splendor(4, modules=MODULES),
    "Marvel, 2": Marvel(),
    "Pokémon, 2": Pokemon(),
    "Duel": Duel(),
    "Counterfeiters": Duel(counterfeiters=True),
    "Bifrost, 4": Bifrost(4),
    "Bifrost, 8": Bifrost(8),
}


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def whole_review(match: Match) -> object:
    """With its chart. The first also pays for importing Altair and starting its renderer."""
    return review(match, 0).chart()._repr_mimebundle_()


def main(positions: int) -> None:
    opening = Match(Splendor(), seed=1).state.view(0)
    print(f"CPU seconds. Loading or compiling the engine: {seconds(lambda: hint(opening)):.1f}")
    print(f"{'':16}{'turns':>6}{'median hint':>13}{'slowest':>9}{'review':>8}{'page kB':>9}")
    slowest, reviews = 0.0, {}
    for name, game in GAMES.items():
        match = simulate(game, "greedy", games=1, seed=1, engine="reference").match(0)
        choices = [state for state in match.states if state.to_move != CHANCE and len(state.moves()) > 1]
        spread = choices[:: -(-len(choices) // positions)]
        hints = [seconds(partial(hint, state.view(state.to_move))) for state in spread]
        slowest, reviews[name] = max(slowest, *hints), seconds(partial(whole_review, match))
        timings = f"{statistics.median(hints):13.2f}{max(hints):9.2f}{reviews[name]:8.1f}"
        print(f"{name:16}{match.state.turn:6}{timings}{len(to_html(match).encode()) / 1000:9.0f}", flush=True)
    print(f"Every hint under {HINT_LIMIT} s: {slowest < HINT_LIMIT}.", end=" ")
    print(f"The two-player base review under {REVIEW_LIMIT} s: {reviews['Splendor, 2'] < REVIEW_LIMIT}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 12)

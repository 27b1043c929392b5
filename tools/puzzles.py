"""Find the puzzles that ship with the games: `python -m tools.puzzles [RULE_SET ...]`.

Bots play seeded games, and the solver looks near their ends. The same seed gives the same files.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from gamelab import Game, Match, State, simulate
from gamelab.core.chance import derive
from gamelab.puzzles import Puzzle, find_puzzles, save_puzzles
from splendorlib import Duel, Marvel, Pokemon, Splendor

MAX_NODES = {1: 3000, 2: 16_000}
"""By turns. A test proves every puzzle again, and a board must answer while someone waits."""


class Wanted(NamedTuple):
    game: Splendor | Marvel | Pokemon | Duel
    of_one_turn: int
    of_two_turns: int
    """Few can be proved cheaply where a turn has many follow-ups."""
    games: int = 40


RULE_SETS = {
    "base": Wanted(Splendor(), 2, 4, games=80),
    "cities": Wanted(Splendor(modules=("cities",)), 1, 2),
    "trading_posts": Wanted(Splendor(modules=("trading_posts",)), 2, 0),
    "orient": Wanted(Splendor(modules=("orient",)), 3, 0),
    "strongholds": Wanted(Splendor(modules=("strongholds",)), 2, 0),
    "marvel": Wanted(Marvel(), 2, 2),
    "pokemon": Wanted(Pokemon(), 3, 0),
    "duel": Wanted(Duel(), 3, 0, games=80),
    "counterfeiters": Wanted(Duel(counterfeiters=True), 2, 0, games=80),
}


def matches(game: Game[Any], games: int, seed: int) -> Iterator[Match]:
    """Where the round is played out, an earlier seat's win takes far longer to prove, so it is left out."""
    for number in range(games):
        match = simulate(game, "greedy", games=1, seed=derive(seed, number), engine="reference").match(0)
        outcome = match.state.outcome
        if outcome and (isinstance(game, Duel) or outcome.winners == (game.players - 1,)):
            yield match


def is_small(state: State) -> bool:
    """In Duel, each order in which the bag could refill the board is a line of its own."""
    view: Any = state.view(None)
    return not isinstance(state.game, Duel) or sum(view.bag.values()) <= 3


def search(wanted: Wanted, seed: int) -> list[Puzzle]:
    puzzles: list[Puzzle] = []
    for turns, count in ((1, wanted.of_one_turn), (2, wanted.of_two_turns)):
        played = matches(wanted.game, wanted.games, seed + turns - 1)
        puzzles += islice(find_puzzles(played, turns, max_nodes=MAX_NODES[turns], where=is_small), count)
    return sorted(puzzles, key=lambda puzzle: (puzzle.grade, puzzle.turns))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="RULE_SET", help=f"any of {', '.join(RULE_SETS)}")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(RULE_SETS):
        parser.error(f"unknown rule set: {', '.join(sorted(unknown))}")
    for name in arguments.names or RULE_SETS:
        began = time.process_time()
        if found := search(RULE_SETS[name], arguments.seed):
            save_puzzles(found, RULE_SETS[name].game.puzzle_files()[0])
        print(f"{name}: {len(found)} puzzles in {time.process_time() - began:.0f} CPU seconds", flush=True)

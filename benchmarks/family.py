"""Speed and bot strength in every rule set of the Splendor family: `python -m benchmarks.family`.

The targets: a third of the base game's turns per second, under 1% of greedy games capped, and greedy
winning 90% of two-player games against random.
"""

import argparse
import time
from itertools import combinations

from gamelab import Game, simulate
from splendorlib import Marvel, Pokemon, Splendor
from splendorlib.base.position import Position
from splendorlib.modules.options import EDITIONS
from splendorlib.splendor.game import MODULES

Rules = Game[Position]
ROUNDS = 3


def rule_sets(players: int) -> dict[str, Rules]:
    mixes = [mix for size in range(1, len(MODULES) + 1) for mix in combinations(MODULES, size)]
    return {
        **{
            f"{' + '.join(mix)} ({edition})": Splendor(players, modules=mix, edition=edition)
            for mix in mixes
            for edition in EDITIONS
        },
        "Marvel": Marvel(players),
        "Pokémon": Pokemon(players),
        "all modules, as in the article": Splendor.as_in_article(players, modules=MODULES),
        "Marvel, as in the article": Marvel.as_in_article(players),
        "Pokémon, as in the article": Pokemon.as_in_article(players),
    }


def turns_per_second(game: Rules, games: int) -> float:
    started = time.process_time()
    turns = simulate(game, "random", games=games, engine="reference").games["turns"].sum()
    return float(turns) / (time.process_time() - started)


def relative_speed(game: Rules, games: int) -> float:
    """The two games take turns, and each keeps its best run, so that a busy computer is fair to both."""
    base = Splendor(game.players)
    runs = [(turns_per_second(game, games), turns_per_second(base, games)) for _round in range(ROUNDS)]
    return max(run[0] for run in runs) / max(run[1] for run in runs)


def share_won(game: Rules, bot: str, rival: str, games: int) -> float:
    results = simulate(game, [bot, *[rival] * (game.players - 1)], games=games, rotate=True)
    return float(results.win_rates().filter(bot=bot)["rate"].item())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=120, help="for each figure of strength")
    parser.add_argument("--search", type=int, default=0, help="games of mcts against greedy, which are slow")
    parser.add_argument("--only", default="", help="the rule sets whose name holds this text")
    options = parser.parse_args()
    print(
        f"{'rule set':56} speed  capped  turns  greedy beats random"
        + ("  mcts beats greedy" if options.search else "")
    )
    for name, game in rule_sets(options.players).items():
        if options.only in name:
            greedy = simulate(game, "greedy", games=options.games)
            speed = relative_speed(game, max(4, options.games // 10))
            line = f"{name:56} {speed:5.2f} {greedy.caps / len(greedy):7.1%}"
            line += f" {greedy.mean('turns').value:6.1f}"
            line += f" {share_won(game, 'greedy', 'random', options.games):20.1%}"
            search = f" {share_won(game, 'mcts', 'greedy', options.search):18.1%}" if options.search else ""
            print(line + search, flush=True)


if __name__ == "__main__":
    main()

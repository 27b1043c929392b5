"""Today's expert against an earlier commit's: `python -m benchmarks.rivals COMMIT [RULE_SET ...]`.

The earlier one thinks in a process of its own, on its own code. In the base game today's expert gets as many
iterations as take the other's time. `--python` names another interpreter for the rival: PyPy plays the
general expert, which is plain Python, faster.
"""

import argparse
import json
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.release import checked_out
from benchmarks.rule_sets import CALLS, made
from gamelab import View, bots, simulate
from gamelab.bots import Bot

SEED = 2024
RIVAL = """
import json, random, sys, time
from gamelab import bots
from splendorlib import Duel, Marvel, Pokemon, Splendor
game = eval(sys.argv[1])
bot = bots.get("expert", game)
for line in sys.stdin:
    text, seed = json.loads(line)
    state, started = game.setup(text), time.process_time()
    move = bot(state.view(state.to_move), random.Random(seed))
    print(json.dumps([move, time.process_time() - started]), flush=True)
"""


@dataclass
class Timed:
    """A bot that notes the CPU seconds of each real decision."""

    bot: Bot
    seconds: list[float] = field(default_factory=list)

    def __call__(self, view: View[Any], rng: Random) -> Any:
        if len(view.moves()) == 1:
            return view.moves()[0]
        move, seconds = self.decide(view, rng)
        self.seconds.append(seconds)
        return move

    def decide(self, view: View[Any], rng: Random) -> tuple[Any, float]:
        started = time.process_time()
        return self.bot(view, rng), time.process_time() - started

    @property
    def mean(self) -> float:
        """Without the first decision, which may have had to compile."""
        return sum(self.seconds[1:]) / len(self.seconds[1:])


class Rival(Timed):
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process, self.seconds = process, []

    def decide(self, view: View[Any], rng: Random) -> tuple[Any, float]:
        assert self.process.stdin and self.process.stdout
        print(
            json.dumps([view.sample(rng).to_text(), rng.getrandbits(32)]), file=self.process.stdin, flush=True
        )
        move, seconds = json.loads(self.process.stdout.readline())
        return move, seconds


def contest(name: str, folder: Path, python: str, games: int) -> None:
    game, command = made(CALLS[name]), [python, "-c", RIVAL, CALLS[name]]
    with subprocess.Popen(
        command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        expert: Any = bots.get("expert", game)
        if name == "base":
            ours, theirs = Timed(expert), Rival(process)
            simulate(game, {"today": ours, "earlier": theirs}, 4, rotate=True)
            expert = expert.searching(int(expert.iterations * theirs.mean / ours.mean))
        ours, theirs = Timed(expert), Rival(process)
        results = simulate(game, {"today": ours, "earlier": theirs}, games, SEED, rotate=True)
    rate, low, high = results.win_rates().filter(bot="today")["rate", "low", "high"].row(0)
    pace = f"{expert.iterations} | {ours.mean:.3f} | {max(ours.seconds[1:]):.3f} | {theirs.mean:.3f}"
    print(f"| {name} | {rate:.1%} | {low:.1%} to {high:.1%} | {len(results)} | {pace} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("rule_sets", nargs="*", metavar="RULE_SET", help=", ".join(CALLS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--python", default=sys.executable)
    given = parser.parse_args()
    print("| rule set | wins | interval | games | iterations | s a decision | slowest | the rival's |")
    with checked_out(given.commit) as earlier:
        for rule_set in given.rule_sets or CALLS:
            contest(rule_set, earlier, given.python, given.games)

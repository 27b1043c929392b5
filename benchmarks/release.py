"""The reference engine's speed against an earlier commit's: `python -m benchmarks.release COMMIT`.

Two processes, one for each version, take turns at the same seeded games. Each keeps its best round, which
a busy computer disturbs least. A figure is the earlier CPU time divided by today's, so above 1 is faster.
"""

import argparse
import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.rule_sets import CALLS, MODULES

ROOT = Path(__file__).parent.parent
RULE_SETS = [*CALLS.values(), f"Splendor(modules={MODULES[1:]}, edition='2017')", "Bifrost()"]
GAMES = {"random": 10, "greedy": 6}
WORKER = """
import sys, time
from bifrostlib import Bifrost
from gamelab import simulate
from splendorlib import Duel, Marvel, Pokemon, Splendor
made = {}
for line in sys.stdin:
    rules, bot, games = line.split(";")
    game = made.setdefault(rules, eval(rules))
    started = time.process_time()
    simulate(game, bot, games=int(games), seed=1, engine="reference", progress=lambda *done: None)
    print(time.process_time() - started, flush=True)
"""


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


def worker(folder: Path | str) -> "subprocess.Popen[str]":
    """Python looks in its working folder first, so it plays that folder's version."""
    command = [sys.executable, "-c", WORKER]
    return subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def seconds(process: "subprocess.Popen[str]", *order: object) -> float:
    assert process.stdin and process.stdout
    print(*order, sep=";", file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--only", default="", help="the rule sets whose call holds this text")
    options = parser.parse_args()
    with checked_out(options.commit) as folder, worker(folder) as earlier, worker(ROOT) as today:
        print(*GAMES, "rule set", sep="  ")
        for rules in (each for each in RULE_SETS if options.only in each):
            for bot, games in GAMES.items():
                order = rules, bot, games
                runs = [(seconds(earlier, *order), seconds(today, *order)) for _ in range(options.rounds)]
                then, now = map(min, zip(*runs, strict=True))
                print(f"{then / now:6.2f}", end="  ")
            print(rules, flush=True)


if __name__ == "__main__":
    main()

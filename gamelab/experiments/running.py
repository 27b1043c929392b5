"""`simulate`: check the request, play it in short batches on any number of workers, and show progress."""

import os
import time
from collections.abc import Iterator
from typing import Any

from joblib import Parallel, delayed, effective_n_jobs
from tqdm.auto import tqdm

from gamelab.core.chance import MASK
from gamelab.core.game import Game, starting_state
from gamelab.core.options import flag, whole_number
from gamelab.core.state import State
from gamelab.experiments.engines import Core, choose_core
from gamelab.experiments.experiment import Ending, Experiment
from gamelab.experiments.lineup import GivenBots, lineup
from gamelab.experiments.results import Results
from gamelab.experiments.tables import Batch, pack, tabulate
from gamelab.words import _, language

BATCH_SECONDS = 0.3


def simulate(
    game: Game[Any] | State,
    bots: GivenBots,
    games: int = 1000,
    seed: int = 1,
    rotate: bool = False,
    workers: int = 1,
    max_turns: int = 500,
    engine: str = "auto",
) -> Results:
    """Let bots play `games` games, from the start of a game or from a state.

    The first bot listed sits in seat 0, and a single bot takes every seat. `rotate` plays each deal once
    in every rotation of the seats. A game still going at turn `max_turns` is stopped and counted apart.
    `workers` is a number of processes, or -1 for one on each core; it never changes the result.
    """
    return run(plan(game, bots, seed, rotate, max_turns), games, workers, engine)


def plan(
    game: Game[Any] | State, bots: GivenBots, seed: int, rotate: bool, max_turns: int, stretch: bool = False
) -> Experiment:
    start = starting_state(game)
    return Experiment(
        start,
        lineup(bots, start, stretch=stretch),
        whole_number("seed", seed, -MASK, MASK),
        flag("rotate", rotate),
        whole_number("max_turns", max_turns, start.turn + 1),
    )


def run(experiment: Experiment, games: int, workers: int, engine: str) -> Results:
    games = whole_number("games", games, 1)
    workers = effective_n_jobs(-1) if workers == -1 else whole_number("workers", workers, 1)
    batches = _batches(experiment, games, min(workers, games), choose_core(experiment, games, engine))
    return Results(experiment, *tabulate(experiment, list(batches)))


def _batches(experiment: Experiment, games: int, workers: int, core: Core | None) -> Iterator[Batch]:
    began, finished = time.monotonic(), 0

    def orders() -> Iterator[range]:
        """Each batch is sized by the pace so far, so that progress shows with fast bots and slow ones."""
        first = 0
        while first < games:
            pace = finished / max(time.monotonic() - began, 0.01)
            size = max(1, int(min(pace * BATCH_SECONDS, games - first) / workers))
            yield range(first, first + size)
            first += size

    # A core runs outside the interpreter's lock, so threads will do, and they start at once.
    pool = Parallel(n_jobs=workers, batch_size=1, return_as="generator", prefer="threads" if core else None)
    hidden = bool(os.environ.get("TQDM_DISABLE"))  # tqdm's notebook bar overlooks its own setting
    with tqdm(total=games, unit=" " + _("games"), delay=1, leave=False, disable=hidden) as progress:
        for batch in pool(delayed(_play)(experiment, core, numbers, language()) for numbers in orders()):
            finished += len(batch.turns)
            progress.update(len(batch.turns))
            yield batch


def _play(experiment: Experiment, core: Core | None, numbers: range, callers_language: str) -> Batch:
    language(callers_language)  # a worker is another process
    if core:
        return core.play(numbers)
    return pack([Ending.of(experiment.play(number)) for number in numbers])

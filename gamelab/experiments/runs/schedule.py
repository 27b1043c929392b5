"""Several runs share one pool of workers and advance together, in batches of a fraction of a second."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import cloudpickle
from joblib import Parallel, delayed
from tqdm.auto import tqdm

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted
from gamelab.experiments.engines import Core
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.runs.playing import Report, play
from gamelab.experiments.storage.folder import Keeper
from gamelab.i18n import _, language

BATCH_SECONDS = 0.3
LARGEST_BATCH = 25_000

Progress = Callable[[int, int], object]
"""Told how many games are finished, and how many were asked for."""


@dataclass
class Run:
    experiment: Experiment
    keeper: Keeper
    core: Core | None
    ordered: int = field(init=False)
    pace: float = 0
    """Games in a second, on one worker."""

    def __post_init__(self) -> None:
        self.ordered = self.keeper.finished

    def order(self, games: int, workers: int) -> range:
        """The next batch, sized by the pace so far. It ends with a deal, so that no chunk splits one."""
        first, deal = self.ordered, self.experiment.rotations
        size = min(self.pace * BATCH_SECONDS, (games - first) / workers, LARGEST_BATCH)
        self.ordered = max(first // deal + 1, int(first + size) // deal) * deal
        return range(first, self.ordered)


def play_all(
    runs: Sequence[Run],
    games: int,
    workers: int,
    progress: Progress | None,
    stop: Callable[[], object] | None,
) -> None:
    """Play until every run has `games` games, or until `stop()` is true and each has at least one."""
    stopping, total = False, sum(run.experiment.whole_deals(games) for run in runs)

    def orders() -> Iterator[Any]:
        while left := [r for r in runs if r.ordered < r.experiment.whole_deals(1 if stopping else games)]:
            run = min(left, key=lambda each: each.ordered)
            numbers = run.order(games, workers)
            yield delayed(_play)(places[id(run)], run.experiment, run.core, numbers, language())

    places = {id(run): place for place, run in enumerate(runs)}
    done = sum(min(run.experiment.whole_deals(games), run.keeper.finished) for run in runs)
    # A core runs outside the interpreter's lock, and a measure does not.
    threads = all(run.core and not run.experiment.measures for run in runs)
    if workers > 1 and not threads:
        for run in runs:
            _check_portable(run.experiment)
    pool = Parallel(workers, batch_size=1, return_as="generator", prefer="threads" if threads else None)
    hidden = bool(progress or os.environ.get("TQDM_DISABLE"))  # the notebook bar overlooks its own setting
    bar = tqdm(total=total, initial=done, unit=" " + _("games"), delay=1, leave=False, disable=hidden)
    if progress:
        progress(done, total)
    with warnings.catch_warnings(), bar, closing(pool(orders())) as reports:
        warnings.filterwarnings(
            "ignore", ".*adjusting the input task iterator", UserWarning
        )  # on leaving early
        for place, (played, seconds, error) in reports:
            if played:
                runs[place].pace = played.games / max(seconds, 1e-6)
                runs[place].keeper.add(played)
                done += played.games
                bar.update(played.games)
            if error:
                raise error
            if progress:
                progress(done, total)
            stopping = stopping or bool(stop and stop())


def _play(place: int, *order: Any) -> tuple[int, Report]:
    return place, play(*order)


def _check_portable(experiment: Experiment) -> None:
    """Name what cannot be sent to another process, which the pool's own error would not."""
    for name, part in (
        (experiment.start.game.name, experiment.start),
        *experiment.entrants,
        *experiment.measures,
    ):
        try:
            cloudpickle.dumps(part)
        except Exception as error:
            message = _("{name} cannot be sent to other workers ({error}). Use workers=1.")
            raise InvalidOption(message.format(name=quoted(name), error=error)) from None

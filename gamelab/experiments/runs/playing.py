"""A worker's job: play some games, and hand back what is finished even if one of them goes wrong."""

import time
from typing import NamedTuple

import polars as pl

from gamelab.core.errors import GameError
from gamelab.experiments.choices import GAME_OVER, Choices
from gamelab.experiments.engines import Core
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.runs.observing import Notes
from gamelab.experiments.tables import MOVES, Played, pack
from gamelab.i18n import set_language


class Report(NamedTuple):
    played: Played | None
    seconds: float
    error: GameError | None = None


def play(experiment: Experiment, core: Core | None, numbers: range, callers_language: str) -> Report:
    set_language(callers_language)  # a worker may be another process
    began = time.perf_counter()
    if core:
        played, error = _measured(experiment, numbers, core)
        return Report(played, time.perf_counter() - began, error)
    endings, moves, faults, error = [], [], [], None
    notes = Notes(experiment.tables, experiment.measures)
    for number in numbers:
        choices = Choices()
        try:
            ending, fault = experiment.finish(number, choices)
            if experiment.watched:
                notes.add(number, experiment.match(number, choices.data))
        except GameError as caught:
            error = caught
            break
        endings.append(ending)
        moves.append(choices)
        faults.append(fault)
    tables = notes.tables() | {MOVES: pl.DataFrame({"move": [each.checksum for each in moves]})}
    if any(faults):
        column = pl.Series("fault", faults, pl.String)
        tables["games"] = tables["games"].with_columns(column) if "games" in tables else column.to_frame()
    played = Played(pack(endings, [bytes(each.data) for each in moves]), tables) if endings else None
    return Report(played, time.perf_counter() - began, error)


def _measured(experiment: Experiment, numbers: range, core: Core) -> tuple[Played | None, GameError | None]:
    """The core's games. A user's measures are Python, so the rules library replays the moves for them."""
    played, notes = core.play(numbers), Notes((), experiment.measures)
    if not experiment.measures:
        return played, None
    for number, moves in zip(numbers, played.batch.moves.split(bytes([GAME_OVER])), strict=False):
        try:
            notes.add(number, experiment.match(number, moves))
        except GameError as error:
            finished = range(numbers.start, number)
            return _measured(experiment, finished, core)[0] if finished else None, error
    return played._replace(notes={**played.notes, **notes.tables()}), None

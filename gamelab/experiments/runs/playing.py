"""A worker's job: play some games, and hand back what is finished even if one of them goes wrong."""

import time
from typing import Any, NamedTuple

import polars as pl

from gamelab.core.errors import GameError
from gamelab.experiments.engines import Core
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.runs.observing import Notes
from gamelab.experiments.tables import Played, pack
from gamelab.words import language


class Report(NamedTuple):
    played: Played | None
    seconds: float
    error: GameError | None = None


def play(experiment: Experiment, core: Core | None, numbers: range, callers_language: str) -> Report:
    language(callers_language)  # a worker may be another process
    began = time.perf_counter()
    if core:
        return Report(Played(core.play(numbers), {}), time.perf_counter() - began)
    endings, faults, error = [], [], None
    notes = Notes(experiment.tables, experiment.measures)
    for number in numbers:
        decisions = list[Any]() if experiment.watched else None
        try:
            ending, fault = experiment.finish(number, decisions)
            if decisions is not None:
                notes.add(number, experiment.match(number, decisions))
        except GameError as caught:
            error = caught
            break
        endings.append(ending)
        faults.append(fault)
    tables = notes.tables()
    if any(faults):
        column = pl.Series("fault", faults, pl.String)
        tables["games"] = tables["games"].with_columns(column) if "games" in tables else column.to_frame()
    return Report(Played(pack(endings), tables) if endings else None, time.perf_counter() - began, error)

"""From finished games to the two tables of a result. An engine hands over its games as a `Batch`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from gamelab.experiments.experiment import Ending, Experiment


class Batch(NamedTuple):
    """Consecutive games, a row each. `scores` and `wins` have a column for each seat."""

    turns: NDArray[np.int64]
    reasons: pl.Series
    scores: NDArray[np.float64]
    wins: NDArray[np.float64]


def pack(endings: Sequence[Ending]) -> Batch:
    turns, reasons, scores, wins = zip(*endings, strict=True)
    return Batch(
        np.array(turns, np.int64),
        pl.Series(reasons, dtype=pl.String),
        np.array(scores, np.float64),
        np.array(wins, np.float64),
    )


def tabulate(experiment: Experiment, batches: Sequence[Batch]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """A row for each game, and a row for each game and seat."""
    turns, reasons, scores, wins = zip(*batches, strict=True)
    games = pl.DataFrame({"turns": np.concatenate(turns), "reason": pl.concat(reasons, rechunk=True)})
    seats = pl.DataFrame({"score": np.concatenate(scores).ravel(), "win": np.concatenate(wins).ravel()})
    names = [
        entrant.name for rotation in range(experiment.rotations) for entrant in experiment.seating(rotation)
    ]
    row = pl.int_range(pl.len())
    return games.select(row.alias("game"), "turns", "reason"), seats.select(
        game=row // experiment.players,
        seat=row % experiment.players,
        bot=pl.lit(pl.Series(names)).gather(row % len(names)),
        score=pl.col("score").fill_nan(None),
        win="win",
    )

"""From finished games to the tables of a result. An engine hands over its games as a `Batch`."""

from collections.abc import Mapping, Sequence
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


class Played(NamedTuple):
    batch: Batch
    notes: Mapping[str, pl.DataFrame]
    """The rows of the optional tables, and further columns for "games" and "seats"."""

    @property
    def games(self) -> int:
        return len(self.batch.turns)


class Chunk(NamedTuple):
    """The tables of consecutive games, in memory or in a file."""

    numbers: range
    tables: Mapping[str, pl.LazyFrame]

    def head(self, games: int) -> "Chunk":
        """Its part of the first `games` games of the run."""
        if games >= self.numbers.stop:
            return self
        tables = {name: table.filter(pl.col("game") < games) for name, table in self.tables.items()}
        return Chunk(range(self.numbers.start, games), tables)


def tabulate(experiment: Experiment, played: Sequence[Played], first: int = 0) -> Chunk:
    """The tables of the games from number `first` on."""
    turns, reasons, scores, wins = zip(*(each.batch for each in played), strict=True)
    games = pl.DataFrame({"turns": np.concatenate(turns), "reason": pl.concat(reasons, rechunk=True)})
    seats = pl.DataFrame({"score": np.concatenate(scores).ravel(), "win": np.concatenate(wins).ravel()})
    players, rotations = experiment.players, experiment.rotations
    names = [entrant.name for rotation in range(rotations) for entrant in experiment.seating(rotation)]
    row = pl.int_range(first * players, first * players + seats.height)
    tables = {
        "games": games.select(pl.int_range(first, first + games.height).alias("game"), "turns", "reason"),
        "seats": seats.select(
            game=row // players,
            seat=row % players,
            bot=pl.lit(pl.Series(names)).gather(row % len(names)),
            score=pl.col("score").fill_nan(None),
            win="win",
        ),
    }
    for name, rows in (("games", 1), ("seats", players)):
        if any(name in each.notes for each in played):
            blank = [pl.DataFrame({"game": np.zeros(each.games * rows)}) for each in played]
            noted = [b.hstack(each.notes.get(name, [])) for b, each in zip(blank, played, strict=True)]
            tables[name] = tables[name].hstack(pl.concat(noted, how="diagonal_relaxed").drop("game"))
    for name in experiment.tables:
        tables[name] = pl.concat(each.notes[name] for each in played)
    return Chunk(range(first, first + games.height), {name: table.lazy() for name, table in tables.items()})

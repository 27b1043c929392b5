"""From finished games to the tables of a result. An engine hands over its games as a `Batch`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from gamelab.experiments.choices import GAME_OVER
from gamelab.experiments.experiment import Ending, Experiment

MOVES = "moves"
"""The table of each game's `Choices`: `value` is their data, and `move` their checksum if one was taken.

No measure can have either name, and the tables of a file share their columns.
"""


class Batch(NamedTuple):
    """Consecutive games, a row each. `scores` and `wins` have a column for each seat."""

    turns: NDArray[np.int64]
    reasons: pl.Series
    scores: NDArray[np.float64]
    wins: NDArray[np.float64]
    moves: bytes
    """Each game's `Choices.data`, followed by `GAME_OVER`."""


def pack(endings: Sequence[Ending], moves: Sequence[bytes]) -> Batch:
    turns, reasons, scores, wins = zip(*endings, strict=True)
    return Batch(
        np.array(turns, np.int64),
        pl.Series(reasons, dtype=pl.String),
        np.array(scores, np.float64),
        np.array(wins, np.float64),
        b"".join(each + bytes([GAME_OVER]) for each in moves),
    )


class Played(NamedTuple):
    batch: Batch
    notes: Mapping[str, pl.DataFrame]
    """The rows of the optional tables, and further columns for "games", "seats" and "moves"."""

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
    turns, reasons, scores, wins, moves = zip(*(each.batch for each in played), strict=True)
    numbers, players = range(first, first + sum(map(len, turns))), experiment.players
    numbered = pl.select(game=pl.int_range(numbers.start, numbers.stop))
    tables = {
        "games": numbered.with_columns(turns=np.concatenate(turns), reason=pl.concat(reasons, rechunk=True)),
        "seats": pl.DataFrame(
            {"score": np.concatenate(scores).ravel(), "win": np.concatenate(wins).ravel()}, nan_to_null=True
        ),
        MOVES: numbered,
    }
    for name, rows in (("games", 1), ("seats", players), (MOVES, 1)):
        if any(name in each.notes for each in played):
            blank = [pl.DataFrame({"game": np.zeros(each.games * rows)}) for each in played]
            noted = [b.hstack(each.notes.get(name, [])) for b, each in zip(blank, played, strict=True)]
            tables[name] = tables[name].hstack(pl.concat(noted, how="diagonal_relaxed").drop("game"))
    for name in experiment.tables:
        tables[name] = pl.concat(each.notes[name] for each in played)
    lazy = {name: table.lazy() for name, table in tables.items()}
    lazy["seats"] = _with_seating(lazy["seats"], experiment, first)
    # Splitting the moves by game costs a twentieth of a fast run, and few runs are ever replayed.
    schema = _with_moves(tables[MOVES].clear(), ()).schema
    lazy[MOVES] = pl.defer(partial(_with_moves, tables[MOVES], moves), schema=schema)
    return Chunk(numbers, lazy)


def _with_seating(seats: pl.LazyFrame, experiment: Experiment, first: int) -> pl.LazyFrame:
    """Who sat where follows from a row's number, so it takes no memory until it is asked for."""
    players, rotations = experiment.players, experiment.rotations
    names = [entrant.name for rotation in range(rotations) for entrant in experiment.seating(rotation)]
    row = pl.col("game").cast(pl.Int64) + first * players
    return seats.with_row_index("game").select(
        (row // players).alias("game"),
        (row % players).alias("seat"),
        pl.lit(pl.Series(names)).gather(row % len(names)).alias("bot"),
        pl.exclude("game"),
    )


def _with_moves(games: pl.DataFrame, batches: Sequence[bytes]) -> pl.DataFrame:
    moves = [game for batch in batches for game in batch.split(bytes([GAME_OVER]))[:-1]]
    return games.select("game", pl.Series("value", moves, pl.Binary), pl.exclude("game"))

"""The optional tables of a batch of games, from the rows that `watching.py` notes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl

from splendorlib.compiled.games import Endings, Run
from splendorlib.compiled.machine import kernel
from splendorlib.compiled.watching import NOBODY, EventRow, Sheets, TurnRow, watch
from splendorlib.judge.judge import Judge
from splendorlib.judge.packer import Vocabulary
from splendorlib.packed.bits import amount
from splendorlib.packed.engine import WORD

NEEDS = {"turns": ("census", "judge"), "events": ("census", "spell")}
"""The functions of an `Engine` that each table calls."""


def optional_tables(
    names: Sequence[str], judge: Judge, run: Run, endings: Endings, decisions: int
) -> dict[str, pl.DataFrame]:
    """`decisions` is about how many were made in all."""
    players, weights = judge.game.players, judge.weights(None).record
    rooms = [
        ("turns" in names) * players * decisions,
        ("events" in names) * (6 * decisions + 100 * endings.games),
    ]
    while True:
        turns, events = np.empty(rooms[0], np.dtype(TurnRow)), np.empty(rooms[1], np.dtype(EventRow))
        arrays = (TurnRow * rooms[0]).from_buffer(turns.data), (EventRow * rooms[1]).from_buffer(events.data)
        sheets = Sheets(weights, rooms[0], 0, arrays[0], rooms[1], 0, arrays[1])
        kernel(watch)(run, judge.packer.box, endings, sheets)
        if sheets.turn_count <= rooms[0] and sheets.event_count <= rooms[1]:
            break
        rooms = [sheets.turn_count, sheets.event_count]
    tables = {
        "turns": _frame(turns[: sheets.turn_count], "branching"),
        "events": _in_words(_frame(events[: sheets.event_count], "seat"), judge.packer.vocabulary()),
    }
    return {name: tables[name] for name in names}


def _frame(rows: Any, optional: str) -> pl.DataFrame:
    columns = pl.DataFrame({name: np.ascontiguousarray(rows[name]) for name in rows.dtype.names})
    return columns.with_columns(pl.when(pl.col(optional) != NOBODY).then(optional))


def _in_words(events: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    codes = events["what"].unique().sort()
    texts = pl.Series([_text(code, vocabulary) for code in codes], dtype=pl.String)
    return events.with_columns(
        verb=pl.Series(["lost", "gained", *vocabulary.verbs]).gather(events["verb"]),
        what=texts.gather(np.searchsorted(codes.to_numpy(), events["what"].to_numpy())),
    )


def _text(what: int, vocabulary: Vocabulary) -> str:
    if what >= 0:
        return " ".join(name for lane, name in vocabulary.tokens for _token in range(amount(what, lane)))
    words, left = [], -what
    while left:
        left, word = divmod(left, WORD)
        words.append(vocabulary.words[word - 1])
    return " ".join(words)

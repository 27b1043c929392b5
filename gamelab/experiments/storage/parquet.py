"""One file holds consecutive games: the rows of all their tables, and their experiment as metadata."""

import io
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import polars as pl

from gamelab.core.errors import GameError, InvalidRecord
from gamelab.experiments.storage.copies import Copy, Spool
from gamelab.experiments.tables import Chunk
from gamelab.files import write_atomically
from gamelab.i18n import _

FORMAT_VERSION = 2
KEY, CHECKSUM = "gamelab.results", "gamelab.sha256"
BLANK = "0" * 64
"""What stands in the checksum's place while the file's bytes are summed."""


def write(path: Path, description: Mapping[str, Any], chunks: Sequence[Chunk]) -> None:
    """The file appears whole or not at all, so a kill or a full disk damages nothing."""
    tables = {
        name: pl.concat([each.tables[name] for each in chunks if name in each.tables], how="diagonal_relaxed")
        for name in chunks[-1].tables  # the first may be of format 1, which has no moves
    }
    header = {
        "format": FORMAT_VERSION,
        "numbers": [chunks[0].numbers.start, chunks[-1].numbers.stop],
        "columns": {name: table.collect_schema().names() for name, table in tables.items()},
        "experiment": description,
        CHECKSUM: BLANK,
    }
    stacked = [table.select(pl.lit(name).alias("table"), pl.all()) for name, table in tables.items()]
    file = io.BytesIO()
    pl.concat(stacked, how="diagonal_relaxed").sink_parquet(file, metadata={KEY: json.dumps(header)})
    place = _checksum_place(file.getvalue())
    assert place
    file.getbuffer()[place] = _checksum(file.getvalue(), place)
    write_atomically(path, file.getvalue())


def _checksum_place(data: bytes) -> slice | None:
    """It is found without Polars, which damaged bytes can bring down."""
    at = data.rfind(label := f'"{CHECKSUM}": "'.encode())
    return None if at < 0 else slice(at + len(label), at + len(label) + len(BLANK))


def _checksum(data: bytes, place: slice) -> bytes:
    total = sha256()
    for piece in (memoryview(data)[: place.start], BLANK.encode(), memoryview(data)[place.stop :]):
        total.update(piece)
    return total.hexdigest().encode()


def read(path: Path, spool: Spool | None = None) -> tuple[dict[str, Any], Chunk]:
    """The experiment's description, and its games: in memory, or in the spool until they are asked for."""
    with reading(path):
        data = path.read_bytes()
        if (place := _checksum_place(data)) and data[place] != _checksum(data, place):
            raise ValueError
        header = json.loads(pl.read_parquet_metadata(io.BytesIO(data))[KEY])
        if header["format"] > FORMAT_VERSION:
            message = _("It is in format {version}, which is newer than ours ({ours}). Update to open it.")
            raise InvalidRecord(message.format(version=header["format"], ours=FORMAT_VERSION))
        if bool(place) != (header["format"] > 1):
            raise ValueError
        numbers, columns = range(*header["numbers"]), header["columns"]
        tables = {name: _table(data, name, columns[name]) for name in columns}
        if not place:
            _check_rows({name: table.collect() for name, table in tables.items()}, numbers, header)
        if spool:
            copy = spool.keep(data)
            tables = {
                name: pl.defer(partial(_fetch, copy, name, columns[name]), schema=table.collect_schema())
                for name, table in tables.items()
            }
        else:
            tables = {name: table.collect().lazy() for name, table in tables.items()}
        return header["experiment"], Chunk(numbers, tables)


def _table(data: bytes, name: str, columns: list[str]) -> pl.LazyFrame:
    return pl.scan_parquet(io.BytesIO(data)).filter(table=name).select(columns)


def _fetch(copy: Copy, name: str, columns: list[str]) -> pl.DataFrame:
    rows = pl.read_parquet(io.BytesIO(copy.read()), columns=["table", *columns])
    return rows.filter(table=name).select(columns)


def _check_rows(tables: Mapping[str, pl.DataFrame], numbers: range, header: Mapping[str, Any]) -> None:
    """Format 1 has no checksum, so damage shows only where it breaks what is true of every run."""
    games, seats, bots = tables["games"], tables["seats"], header["experiment"]["bots"]
    row, players = pl.int_range(pl.len()), seats.height // games.height
    facts = [
        games.select(pl.col("game") == numbers.start + row, pl.col("turns") >= 0, pl.col("reason") != ""),
        seats.select(
            pl.col("game") == numbers.start + row // players,
            pl.col("seat") == row % players,
            pl.col("bot").is_in(bots),
            pl.col("win").is_between(0, 1),
        ),
        seats.group_by("game").agg(pl.col("win").sum().round(6).is_in([0.0, 1.0])).drop("game"),
        *(each.select(pl.col("game").is_between(numbers[0], numbers[-1])) for each in tables.values()),
    ]
    is_whole = (games.height, seats.height) == (len(numbers), len(numbers) * players)
    if not (is_whole and all(column.all(ignore_nulls=False) for each in facts for column in each)):
        raise ValueError


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever is wrong with a file's contents, say which file it is."""
    polars_errors = (pl.exceptions.PolarsError, pl.exceptions.PanicException)
    try:
        yield
    except GameError as error:
        raise InvalidRecord(f"{path}: {error}") from None
    except (
        *polars_errors,
        ArithmeticError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
        RecursionError,
    ):
        raise InvalidRecord(_("{path} is damaged, or is not a file of results.").format(path=path)) from None

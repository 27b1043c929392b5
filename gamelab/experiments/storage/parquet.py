"""One file holds consecutive games: the rows of all their tables, and their experiment as metadata."""

import json
import os
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import polars as pl

from gamelab.core.errors import GameError, InvalidRecord
from gamelab.experiments.tables import Chunk
from gamelab.words import _

FORMAT_VERSION = 1
KEY = "gamelab.results"
DRAFT = ".draft"


def write(path: Path, description: Mapping[str, Any], chunks: Sequence[Chunk]) -> None:
    """The file appears whole or not at all, so a kill or a full disk damages nothing."""
    tables = {
        name: pl.concat([chunk.tables[name] for chunk in chunks], how="diagonal_relaxed")
        for name in chunks[0].tables
    }
    header = {
        "format": FORMAT_VERSION,
        "numbers": [chunks[0].numbers.start, chunks[-1].numbers.stop],
        "columns": {name: table.collect_schema().names() for name, table in tables.items()},
        "experiment": description,
    }
    stacked = [table.select(pl.lit(name).alias("table"), pl.all()) for name, table in tables.items()]
    rows = pl.concat(stacked, how="diagonal_relaxed")
    draft = path.with_name(f".{uuid.uuid4().hex}{DRAFT}")
    try:
        with draft.open("xb") as file:
            sink = _Sink(file)
            try:
                rows.sink_parquet(sink, metadata={KEY: json.dumps(header)})  # type: ignore[call-overload]
            except Exception as error:
                raise sink.error or error from None
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


class _Sink:
    """Keeps the system's own error, which Polars would reword."""

    def __init__(self, file: Any) -> None:
        self.file, self.flush = file, file.flush
        self.error: OSError | None = None

    def write(self, data: bytes) -> int:
        try:
            return int(self.file.write(data))
        except OSError as error:
            self.error = error
            raise


def read(path: Path) -> tuple[dict[str, Any], Chunk]:
    """The experiment's description, and its games. Their rows stay on disk until they are asked for."""
    with reading(path):
        with path.open("rb") as file:
            header = json.loads(pl.read_parquet_metadata(file)[KEY])
        if header["format"] > FORMAT_VERSION:
            message = _("It is in format {version}, which is newer than ours ({ours}). Update to open it.")
            raise InvalidRecord(message.format(version=header["format"], ours=FORMAT_VERSION))
        rows, numbers = pl.scan_parquet(path, glob=False, hive_partitioning=False), range(*header["numbers"])
        described = header["experiment"]
        if described["rotate"] and numbers.stop % len(described["bots"]):
            rows = rows.collect().lazy()  # it stops in the middle of a deal, so a resumed run will rewrite it
        tables = {
            name: rows.filter(table=name).select(columns) for name, columns in header["columns"].items()
        }
        if not (numbers and tables["games"].collect_schema() and tables["seats"].collect_schema()):
            raise ValueError
        return described, Chunk(numbers, tables)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever is wrong with a file's contents, say which file it is."""
    try:
        yield
    except GameError as error:
        raise InvalidRecord(f"{path}: {error}") from None
    except (pl.exceptions.PolarsError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise InvalidRecord(_("{path} is damaged, or is not a file of results.").format(path=path)) from None

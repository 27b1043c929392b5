"""The tables of cards and tiles that ship with the package."""

import csv
import dataclasses
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from splendorlib.common.cards import Piece

P = TypeVar("P", bound=Piece)


def shipped(name: str) -> list[dict[str, str]]:
    """The rows of one of our own tables, whose path starts from the package."""
    with (Path(__file__).parent.parent / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@cache
def printed(kind: type[P], table: str, edition: str | None = None) -> dict[str, P]:
    """The pieces in one of our own tables, by id. If it covers several editions, name one."""
    return {row["id"]: from_row(kind, row) for row in shipped(table) if row.get("edition") == edition}


def from_row(kind: type[P], row: Mapping[str, str]) -> P:
    """A piece from a row with a column for each of its fields, and one for each colour of its cost."""
    values: dict[str, Any] = {
        field.name: int(row[field.name] or 0) if field.type is int else row[field.name]
        for field in dataclasses.fields(kind)
        if field.init and field.name in row
    }
    return kind(**values, cost={name: int(row[name]) for name in kind.palette.names})

"""Tables of cards: the ones that ship with the package, and people's own spreadsheets."""

import csv
import dataclasses
import io
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from gamelab import InvalidOption
from gamelab.core.spelling import fold, quoted
from gamelab.files import decode
from gamelab.words import _, all_of
from splendorlib.pieces.cards import Piece

P = TypeVar("P", bound=Piece)
Row = Mapping[str, str]

_HEADINGS = {"nivel": "level", "pontos": "points"}


def shipped(name: str) -> list[dict[str, str]]:
    """The rows of one of our own tables."""
    with (Path(__file__).parent.parent / "data" / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@cache
def printed(kind: type[P], table: str, edition: str | None = None) -> dict[str, P]:
    """The pieces in one of our own tables, by id. If it covers several editions, name one."""
    return {row["id"]: from_row(kind, row) for row in shipped(table) if row.get("edition") == edition}


def from_row(kind: type[P], row: Row) -> P:
    """A piece from a row with a column for each of its fields, and one for each colour of its cost."""
    values: dict[str, Any] = {"cost": {name: _number(row[name]) for name in kind.palette.names}}
    for field in dataclasses.fields(kind):
        if field.name in row and field.name != "cost":
            text = row[field.name].strip()
            values[field.name] = _number(text) if field.type is int else text
    if "bonus" in values:
        values["bonus"] = kind.palette.synonyms.get(fold(values["bonus"]), fold(values["bonus"]))
    return kind(**values)


def _number(text: str) -> int | str:
    """Spreadsheets write 3 as "3.0" or "3,0", and 0 as nothing. Other text is left for the card to refuse."""
    whole = re.fullmatch(r"(\d{1,9})(?:[.,]0{1,2})?", text.strip() or "0")
    return int(whole[1]) if whole else text


def read_deck(kind: type[P], cards: object) -> tuple[P, ...]:
    """The house rule `cards`: cards, their fields as dictionaries, or the path of a spreadsheet."""
    if isinstance(cards, str | os.PathLike):
        deck = _read_sheet(kind, Path(cards).expanduser())
    elif isinstance(cards, Iterable):
        deck = [_as_card(kind, card) for card in cards]
    else:
        raise _not_a_card(cards)
    if not deck:
        raise InvalidOption(_("The deck has no cards."))
    seen: set[str] = set()
    for card in deck:
        if fold(card.id) in seen:
            raise InvalidOption(_("Two cards have the id {id}.").format(id=quoted(card.id)))
        seen.add(fold(card.id))
    return tuple(sorted(deck, key=lambda card: card.id))


def _as_card(kind: type[P], card: object) -> P:
    if isinstance(card, kind):
        return card
    try:
        return kind(**card)  # type: ignore[arg-type]
    except TypeError:
        raise _not_a_card(card) from None


def _not_a_card(value: object) -> InvalidOption:
    message = _("cards must be a list of cards or the path of a spreadsheet, and {value} is no card.")
    return InvalidOption(message.format(value=quoted(repr(value))))


def _read_sheet(kind: type[P], path: Path) -> list[P]:
    columns = [field.name for field in dataclasses.fields(kind) if field.name != "cost"] + [
        *kind.palette.names
    ]
    headings = _HEADINGS | kind.palette.synonyms

    def heading(cell: str) -> str:
        return headings.get(fold(cell), fold(cell))

    # The heading is the row, under any separator, that names the most columns.
    found = [(rows, top) for rows in _readings(path) for top in range(min(len(rows), 20))]
    rows, top = max(found, key=lambda at: len({*map(heading, at[0][at[1]])} & {*columns}), default=([[]], 0))
    names = [heading(cell) for cell in rows[top]]
    if unclear := [quoted(column) for column in columns if names.count(column) != 1]:
        message = _("{file} needs exactly one column for each of {columns}.")
        raise InvalidOption(message.format(file=path.name, columns=all_of(unclear)))
    deck, faults = [], []
    for number, cells in enumerate(rows[top + 1 :], start=top + 2):
        row = dict.fromkeys(names, "") | dict(zip(names, cells, strict=False))
        try:
            if any(row[column].strip() for column in columns):
                deck.append(from_row(kind, row))
        except InvalidOption as error:
            faults.append(
                _("{file}, row {number}: {error}").format(file=path.name, number=number, error=error)
            )
    if faults:
        raise InvalidOption("\n".join(faults))
    return deck


def _readings(path: Path) -> list[Sequence[Sequence[str]]]:
    """The ways in which a file might divide into rows and cells."""
    try:
        data = path.read_bytes()
        if data.startswith(b"PK\x03\x04"):
            return [_workbook(data)]
        text = decode(data)
        return [list(csv.reader(io.StringIO(text, newline=None), delimiter=mark)) for mark in ",;\t"]
    except (OSError, csv.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InvalidOption(
            _("Cannot read the cards in {file}: {cause}.").format(file=path, cause=cause)
        ) from None


def _workbook(data: bytes) -> list[list[str]]:
    import fastexcel

    try:
        sheet = fastexcel.read_excel(data).load_sheet(0, header_row=None, skip_rows=0, dtypes="string")
    except fastexcel.FastExcelError as error:
        raise csv.Error(str(error).splitlines()[0]) from None
    return [[cell or "" for cell in row] for row in sheet.to_polars().rows()]

"""Rows of cells, as a file holds them, and the text files that hold them: CSV and its relatives."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from gamelab.core.errors import InvalidOption
from gamelab.decks.columns import Cell
from gamelab.i18n import _

MAX_ROWS = 10_000
MAX_LINES = 100_000
"""Rows of a text file, counting the empty ones."""
MAX_COLUMNS = 200
TOP = 50
"""The headings are among this many rows at the top, not counting empty ones."""

_FORMULA = re.compile(r"'*\s*[=+\-@]")


class Unreadable(str):
    """A cell that has no value to give. The text says why."""


class Row(NamedTuple):
    number: int
    cells: Sequence[str]


class Grid(NamedTuple):
    rows: Sequence[Row]
    """Only those that hold something."""
    separator: str = ""
    title: str = ""
    sheet: str = ""
    """The title, if the workbook has other sheets."""


def filled(rows: Iterator[Row]) -> Iterator[Row]:
    """The rows that hold something, refused as soon as there are too many."""
    for count, row in enumerate(row for row in rows if any(map(str.strip, row.cells))):
        if count == MAX_ROWS:
            raise InvalidOption(_("It has more than {limit} rows.").format(limit=MAX_ROWS))
        yield row


def read_text(text: str, likeness: Callable[[Sequence[str]], int]) -> Grid:
    """The separator is the one that makes some row most like the headings, or else the most cells."""

    def fit(separator: str) -> tuple[int, float]:
        best, cells = 0, 0.0
        try:
            for row in islice(filled(_rows(text, separator, strict=False)), TOP):
                best, cells = max(best, likeness(row.cells)), cells + len(row.cells)
        except InvalidOption:
            cells = math.inf  # so that the limit which it passed is what is reported
        return best, 0 if best else cells

    separator = max(",;\t|", key=fit)
    try:
        return Grid(list(filled(_rows(text, separator))), separator)
    except InvalidOption:  # perhaps only for spaces after a closing quote, in a table lined up by hand
        snug = re.sub(rf'" +(?=[{separator}\r\n]|$)', '"', text)
        return Grid(list(filled(_rows(snug, separator))), separator)


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if number > MAX_LINES:
                raise InvalidOption(_("It has more than {limit} rows.").format(limit=MAX_LINES))
            if any(map(str.strip, cells[MAX_COLUMNS:])):
                message = _("Row {row} has more than {limit} columns.")
                raise InvalidOption(message.format(row=number, limit=MAX_COLUMNS))
            if any(cells):
                yield Row(number, [_unguarded(cell) for cell in cells[:MAX_COLUMNS]])
    except csv.Error:
        message = _("Row {row} has a quotation mark that does not close where its cell ends, or a huge cell.")
        raise InvalidOption(message.format(row=number + 1)) from None


def write_text(rows: Sequence[Sequence[Cell]]) -> bytes:
    written = io.StringIO()
    csv.writer(written, lineterminator="\n").writerows([map(_guarded, row) for row in rows])
    text = written.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark to see UTF-8


def _guarded(cell: Cell) -> Cell:
    """An apostrophe in front keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell

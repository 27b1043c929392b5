"""From a file to cards, or to a list of all that is wrong with it."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import fold, quoted
from gamelab.decks.columns import Column, Number, bare, tidy
from gamelab.decks.faults import Fault, InvalidDeck
from gamelab.decks.grids import Grid, Row, Unreadable, read_text
from gamelab.decks.headings import Headings, missing
from gamelab.decks.layout import PIECE, Kind, Layout
from gamelab.files import PathLike, decode
from gamelab.words import _, all_of

FORMAT = 1
MAX_BYTES = 2_000_000

Source = PathLike | bytes
_TOTALS = {"total", "totals", "sum", "average", "totais", "soma", "media"}


def name_of_file(source: object) -> str:
    return os.fspath(source) if isinstance(source, str | os.PathLike) else _("this file")


def read_cards(layout: Layout, source: Source) -> list[Any]:
    """The cards in a spreadsheet, which is a path or a file's bytes."""
    headings = Headings(layout)
    try:
        sheet = _Sheet(headings, _grid(_bytes(source), headings))
    except InvalidOption as error:
        raise InvalidDeck(name_of_file(source), [Fault(str(error))]) from None
    if sheet.faults:
        raise InvalidDeck(name_of_file(source), sheet.faults)
    return sheet.cards


def read_values(kind: Kind, cells: Mapping[str, str]) -> tuple[dict[str, Any], dict[str, str]]:
    """The value of each good cell, and what is wrong with each of the others."""
    values, faults = {}, {}
    for column in kind.columns:
        try:
            values[column.name] = _read(column, cells.get(column.name, ""))
        except InvalidOption as error:
            faults[column.name] = str(error)
    return values, faults


def read_card(kind: Kind, values: dict[str, Any], faults: dict[str, str]) -> Any:
    """The card that `read_values` found, or `None`. If the cells do not go together, `faults` says so."""
    try:
        return None if faults else kind.build(values)
    except (ValueError, TypeError, AssertionError) as error:  # a student's card checks itself in its own way
        faults[getattr(error, "column", "") or kind.columns[0].name] = str(error)
        return None


def _read(column: Column, cell: str) -> Any:
    if isinstance(cell, Unreadable):
        raise InvalidOption(str(cell))
    return column.read(cell)


def _bytes(source: object) -> bytes:
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).expanduser().open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except (OSError, ValueError, RuntimeError) as error:
            raise InvalidOption(f"{getattr(error, 'strerror', None) or error}.") from None
    if not isinstance(source, bytes | bytearray | memoryview):
        raise InvalidOption(
            _("Give a path or a file's bytes, not {value}.").format(value=quoted(repr(source)))
        )
    if len(source) > MAX_BYTES:
        raise InvalidOption(_("It is larger than {limit} MB.").format(limit=MAX_BYTES // 10**6))
    return bytes(source)


def _grid(data: bytes, headings: Headings) -> Grid:
    """What a file is follows from its content, since its name is often wrong."""
    if not data.startswith(b"PK\x03\x04"):
        text = decode(data).rstrip("\0\x1a")
        if text.count("\0") > 3 or data.startswith(b"%PDF"):
            raise InvalidOption(_("It is neither CSV nor xlsx, or has a password. Save it as one of those."))
        return read_text(text, headings.likeness)
    from gamelab.decks.workbooks import read_workbook

    grids = read_workbook(data)
    fitting = [grid for grid in grids if _fits(grid, headings)]
    if len(fitting) > 1:
        message = _("The sheets {names} all hold cards. Keep one, and hide or delete the others.")
        raise InvalidOption(message.format(names=all_of(quoted(grid.sheet) for grid in fitting)))
    return max(
        fitting or grids, key=lambda grid: headings.likeness(headings.find(grid).cells), default=Grid([])
    )


def _fits(grid: Grid, headings: Headings) -> bool:
    header = headings.find(grid)
    places = headings.places(header)
    return any(not missing(kind, places) for kind in headings.layout.kinds) and grid.rows[-1] != header


class _Sheet:
    """One grid, read into `cards` and `faults`."""

    def __init__(self, headings: Headings, grid: Grid) -> None:
        self.layout, self.separator = headings.layout, grid.separator
        self.header = headings.find(grid)
        self.places = headings.places(self.header)
        self.rows = self.rows_of_cards(grid, headings)
        self.cards: list[Any] = []
        self.faults: list[Fault] = []
        self.usual_width = Counter(len(row.cells) for row in self.rows).most_common(1)[0][0]
        self.leaves_zeros_out = any(
            not tidy(row.cells[place])
            for row in self.rows
            for place in self.amounts()
            if place < len(row.cells)
        )

        usual = headings.usual_kind(self.header)
        rows = [(row, kind) for row in self.rows if (kind := self.kind_of(row, usual))]
        kinds = list(dict.fromkeys(kind for _row, kind in rows))
        self.faults += headings.faults(self.header, kinds)
        self.faults += self.strays(grid, usual)
        self.taken: dict[tuple[str, str], str] = {}
        for card in self.layout.cards:
            stays = self.layout.kind_of(card)
            if stays not in kinds:  # a kind that the file leaves out is still in the game
                self.clashes(stays, stays.cells(card), _("another piece of this game"))
        for row, kind in rows:
            self.read_row(row, kind)

    def rows_of_cards(self, grid: Grid, headings: Headings) -> list[Row]:
        for row in grid.rows:
            stated = re.fullmatch(r"deck format (\d{1,9})", fold(row.cells[0][:40]))
            if stated and int(stated[1]) > FORMAT:
                message = _(
                    "It is in deck format {version}, which is newer than this program. Please update."
                )
                raise InvalidOption(message.format(version=stated[1]))
        if not grid.rows:
            raise InvalidOption(_("It is empty."))
        if len(self.places) < min(2, len(self.layout.kinds[0].columns)):
            names = all_of(quoted(column.name) for column in self.layout.kinds[0].columns)
            raise InvalidOption(_("No row near the top has the headings {names}.").format(names=names))
        rows = [
            row
            for row in grid.rows
            if row.number > self.header.number
            and any(tidy(row.cells[place]) for place in self.places.values() if place < len(row.cells))
            and not self.is_remark(row)
            and any(headings.meaning(self.cell(row, name)) != name for name in self.places)
        ]
        if not rows:
            raise InvalidOption(_("It has headings, and no cards below them."))
        if len(rows) > self.layout.most:
            message = _("It has {count} cards, and the limit is {limit}.")
            raise InvalidOption(message.format(count=len(rows), limit=self.layout.most))
        return rows

    def is_remark(self, row: Row) -> bool:
        """A comment, a pasted code fence, or a row of totals, which lacks what every card must have."""
        first, *others = [text for text in map(tidy, row.cells) if text]
        if first.startswith(("#", "```")) and not others:
            return True
        needed = [column.name for column in self.layout.kinds[0].columns if column.default is None]
        return bare(first[:20]) in _TOTALS and not all(tidy(self.cell(row, name)) for name in needed)

    def strays(self, grid: Grid, kind: Kind) -> Iterator[Fault]:
        """Sorting a sheet together with its headings leaves cards above them, where a title may stand."""
        for row in grid.rows[: grid.rows.index(self.header)]:
            cells = {name: self.cell(row, name) for name in self.places}
            if sum(map(bool, cells.values())) > 1 and not read_values(kind, cells)[1]:
                yield Fault(_("This looks like a card, and is above the headings."), row.number)

    def cell(self, row: Row, name: str) -> str:
        place = self.places.get(name, len(row.cells))
        return row.cells[place] if place < len(row.cells) else ""

    def blame(self, row: Row, name: str, message: str) -> None:
        place = self.places.get(name, -1)
        self.faults.append(
            Fault(message, row.number, place, tidy(self.header.cells[place]) if place >= 0 else "")
        )

    def kind_of(self, row: Row, usual: Kind) -> Kind | None:
        try:
            title = (
                _read(self.layout.piece, self.cell(row, PIECE)) if PIECE in self.places else usual.title.name
            )
        except InvalidOption as error:
            self.blame(row, PIECE, str(error))
            return None
        return next(kind for kind in self.layout.kinds if kind.title.name == title)

    def read_row(self, row: Row, kind: Kind) -> None:
        if self.separator and (fault := self.misalignment(row)):
            self.faults.append(fault)
            return
        cells = {name: self.cell(row, name) for name in self.places}
        values, faults = read_values(kind, cells)
        lacking = [column.name for column in missing(kind, self.places)]  # reported once, with the headings
        if not lacking:
            self.cards.append(read_card(kind, values, faults))
        faults = self.clashes(kind, values, _("row {row}").format(row=row.number)) | faults
        for name in cells.keys() - {PIECE, *(column.name for column in kind.columns)}:
            if tidy(cells[name]) not in ("", "0", "-"):
                message = _("A piece of the kind {kind} has no such value. Leave the cell empty.")
                faults[name] = message.format(kind=quoted(kind.title.name))
        for name, message in faults.items():
            if name not in lacking:
                self.blame(row, name, message)

    def clashes(self, kind: Kind, values: Mapping[str, Any], where: str) -> dict[str, str]:
        found = {}
        for column in kind.columns:
            if column.unique and column.name in values:
                key = column.name, column.unique(values[column.name])
                if key in self.taken:
                    message = _("{value} is taken already, by {other}.")
                    found[column.name] = message.format(
                        value=quoted(values[column.name]), other=self.taken[key]
                    )
                self.taken.setdefault(key, where)
        return found

    def amounts(self) -> Iterator[int]:
        """Where an empty cell would pass for a number."""
        for column in self.layout.kinds[0].columns:
            if isinstance(column, Number) and not column.optional and column.name in self.places:
                yield self.places[column.name]

    def misalignment(self, row: Row) -> Fault | None:
        """A separator too many or too few moves every later cell, and the row may still look like a card."""
        width, wanted = len(row.cells), len(self.header.cells)
        too_many = any(map(tidy, row.cells[wanted:])) or width > max(wanted, self.usual_width)
        too_few = not self.leaves_zeros_out and any(place >= width for place in self.amounts())
        if not (too_many or too_few):
            return None
        message = _("The headings have {wanted} cells and this row {count}, so it is unclear which is which.")
        if too_many and self.separator == ",":
            message += " " + _(
                'Between commas, 3,0 is two cells: write 3, or "3,0" with its quotation marks.'
            )
        return Fault(message.format(count=width, wanted=wanted), row.number, min(width, wanted))

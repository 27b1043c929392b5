"""From a file to cards, or to a list of all that is wrong with it."""

import re
import warnings
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import count
from typing import Any

from gamelab.core.errors import GameError, InvalidOption
from gamelab.core.spelling import quoted
from gamelab.decks import doubts
from gamelab.decks.answers import Answers, ColumnMeanings, ValueMeanings
from gamelab.decks.columns import Column, Number, tidy
from gamelab.decks.faults import (
    DeckWarning,
    Fault,
    FileColumn,
    InvalidDeck,
    listed,
)
from gamelab.decks.grids import Row, Unreadable
from gamelab.decks.headings import Headings
from gamelab.decks.layout import PIECE, Kind, Layout
from gamelab.decks.opening import Source, name_of_file, open_grids
from gamelab.decks.tables import CardTable
from gamelab.decks.vocabulary import Vocabulary
from gamelab.i18n import _, all_of

_PLAIN_NUMBER = re.compile(r"#?([0-9]{1,9})(?:[.,]0+)?")


def read_cards(
    layout: Layout, source: Source, columns: ColumnMeanings | None = None, values: ValueMeanings | None = None
) -> list[Any]:
    """The cards in a spreadsheet, which is a path or a file's bytes. A warning names what is not used."""
    reading = Reading(layout, source, columns, values)
    if reading.remarks:
        opening = _("Not all of {file} was read as it stands.").format(file=name_of_file(source))
        warnings.warn("\n".join([opening, *listed(reading.remarks)]), DeckWarning, stacklevel=3)
    return reading.cards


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


class Reading:
    """A file, read into `cards`, with `remarks` on the rest of it. Any fault raises `InvalidDeck`."""

    def __init__(
        self,
        layout: Layout,
        source: Source,
        columns: ColumnMeanings | None = None,
        values: ValueMeanings | None = None,
    ) -> None:
        self.layout, self.answers = layout, Answers(layout, columns, values)
        headings = Headings(layout, self.answers)
        self.vocabulary = Vocabulary(self.answers)
        self.faults: list[Fault] = []
        self.columns: list[FileColumn] = []
        self.taken: dict[tuple[str, str], str] = {}
        try:
            grids, self.remarks = open_grids(source, headings.likeness)
            self.tables = self.of_cards([CardTable(headings, grid) for grid in grids])
            self.cards = self.read_tables() if self.can_start() else []
        except GameError as error:
            self.faults = [Fault(str(error))]
        if self.faults:
            raise InvalidDeck(name_of_file(source), self.faults, self.columns, self.vocabulary.in_doubt())

    def of_cards(self, tables: list[CardTable]) -> list[CardTable]:
        """The sheets that hold cards, or else the likeliest."""
        chosen = [*filter(CardTable.holds_cards, tables)] or [max(tables, key=lambda table: table.likeness)]
        for table in tables:
            if table in chosen:
                self.remarks += doubts.remarks(table)
            else:
                self.remarks.append(
                    table.fault(_("This sheet lacks the headings of cards, and is not used."))
                )
        self.columns = [
            *{column.key: column for table in chosen for column in doubts.file_columns(table)}.values()
        ]
        return chosen

    def can_start(self) -> bool:
        first, main = self.tables[0], self.layout.kinds[0]
        keys = {key for table in self.tables for at in range(len(table.meanings)) for key in table.keys(at)}
        if not first.likeness:
            names = [column.name for column in main.columns if not (column.optional or column.made_up)]
            message = _("No row near the top has the headings {names}.")
            self.faults.append(first.fault(message.format(names=all_of(map(quoted, names))), meant=names[0]))
        elif not first.rows:
            self.faults.append(first.fault(_("It has headings, and no cards below them.")))
        elif strangers := [quoted(key) for key in self.answers.columns if key not in keys]:
            raise InvalidOption(_("No column has the heading {names}.").format(names=all_of(strangers)))
        return not self.faults

    def read_tables(self) -> list[Any]:
        rows = {table: [*self.rows_by_kind(table)] for table in self.tables}
        kinds = [kind for table in rows for _row, kind in rows[table]]
        self.layout.check_size(kinds)
        mentioned = set(kinds)
        for card in self.layout.cards:
            stays = self.layout.kind_of(card)
            if stays not in mentioned:  # a kind that the file leaves out is still in the game
                self.clashes(stays, stays.cells(card), _("another piece of this game"))
        self.ids = _Ids(self.layout)
        parts = []
        for table in self.tables:
            self.faults += doubts.heading_faults(table, [*dict.fromkeys(kind for _row, kind in rows[table])])
            self.faults += self.strays(table)
            for row in table.left_out:
                self.vocabulary.note(table.cells(row), table.usual_kind().columns)
            cards = [self.read_row(table, row, kind) for row, kind in rows[table]]
            parts.append([card for card in cards if card is not None])
        if len(parts) > 1 and not self.are_parts(parts):
            message = _("The sheets {names} all hold cards. Keep one, and hide or delete the others.")
            raise InvalidOption(message.format(names=all_of(quoted(t.grid.sheet) for t in self.tables)))
        return [card for part in parts for card in part]

    def are_parts(self, parts: list[list[Any]]) -> bool:
        """Sheets that share no level, or no colour, make one deck. Others may be versions of it."""

        def marks(card: Any) -> tuple[Hashable, Hashable]:
            kind = self.layout.kind_of(card)
            worth = kind.worth(card)
            return (kind, kind.group(card)), (kind, worth and worth.colour)

        by_mark = ([{marks(card)[which] for card in part} for part in parts] for which in (0, 1))
        return any(sum(map(len, sets)) == len(set().union(*sets)) for sets in by_mark)

    def rows_by_kind(self, table: CardTable) -> Iterator[tuple[Row, Kind]]:
        usual, piece = table.usual_kind().title.name, self.layout.piece
        kinds = {kind.title.name: kind for kind in reversed(self.layout.kinds)}
        is_said = PIECE in table.places and all(c.name != PIECE for c in self.layout.kinds[0].columns)
        for row in table.rows:
            self.vocabulary.note(table.cells(row), [piece] if is_said else [])
            cell = table.meant(row)[PIECE] if is_said else ""
            try:
                yield row, table.apart.get(row.number) or kinds[_read(piece, cell) if tidy(cell) else usual]
            except InvalidOption as error:
                self.faults.append(table.fault(str(error), row.number, table.places[PIECE]))

    def strays(self, table: CardTable) -> Iterator[Fault]:
        """Sorting a sheet together with its headings leaves cards above them, where a title may stand."""
        kind = table.usual_kind()
        for row in table.above:
            cells = table.meant(row)
            wrong = read_values(kind, cells)[1].keys() - {c.name for c in kind.columns if c.made_up}
            if sum(bool(cells[name]) for name in table.places) > 1 and not wrong:
                yield table.fault(_("This looks like a card, and is above the headings."), row.number)

    def read_row(self, table: CardTable, row: Row, kind: Kind) -> Any:
        if fault := table.misalignment(row):
            self.faults.append(fault)
            return None
        doubled = table.doubled  # reported once, with the headings
        self.vocabulary.note(
            table.cells(row), (column for column in kind.columns if column.name not in doubled)
        )
        cells, naming = table.meant(row), kind.columns[0]
        if naming.made_up:
            sheet = f"{self.tables.index(table) + 1}-" if len(self.tables) > 1 else ""
            cells[naming.name] = self.ids.of(kind, cells, sheet)
        values, faults = read_values(kind, cells)
        lacking = [*doubled, *(column.name for column in table.missing(kind))]
        card = None if lacking else read_card(kind, values, faults)
        for column in kind.columns if card is not None else ():
            is_stated = isinstance(column, Number) and tidy(cells.get(column.name, ""))
            if is_stated and (kept := kind.value(card, column.name)) != values[column.name]:
                message = _("This is not used: such a card always has {value} here.").format(value=kept)
                self.remarks.append(table.fault(message, row.number, table.places.get(column.name, -1)))
        faults = self.clashes(kind, values, table.fault("", row.number).where) | faults
        for name in table.places.keys() - {PIECE, *(column.name for column in kind.columns)}:
            if tidy(cells[name]) not in ("", "0", "-"):
                message = _("A piece of the kind {kind} has no such value. Leave the cell empty.")
                faults[name] = message.format(kind=quoted(kind.title.name))
        for name, message in faults.items():
            if name not in lacking:
                self.faults.append(table.fault(message, row.number, table.places.get(name, -1)))
        return card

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


class _Ids:
    """Ids for rows that have none, or only a number."""

    def __init__(self, layout: Layout) -> None:
        self.known: defaultdict[Hashable, list[str]] = defaultdict(list)
        for card in layout.cards:
            kind = layout.kind_of(card)
            if kind.columns[0].made_up:
                self.known[kind, *(kind.value(card, c.name) for c in kind.columns[1:])].append(
                    kind.name(card)
                )
        self.used = {name for names in self.known.values() for name in names}
        self.numbers = count(1)

    def of(self, kind: Kind, cells: Mapping[str, str], sheet: str) -> str:
        """A card that the game has already keeps its id, so the printed deck in any order is still that."""
        if (cell := cells.get(kind.columns[0].name)) is not None:
            number = _PLAIN_NUMBER.fullmatch(tidy(cell))
            return f"{kind.title.name}{sheet}{int(number[1]):03}" if number else cell
        values = read_values(kind, cells)[0]
        if twins := self.known.get((kind, *(values.get(column.name) for column in kind.columns[1:]))):
            return twins.pop(0)
        return next(name for n in self.numbers if (name := f"{kind.title.name}{n:03}") not in self.used)

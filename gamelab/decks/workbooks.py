"""Reading and writing xlsx files. Importing this loads openpyxl."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries
from openpyxl.worksheet.datavalidation import DataValidation

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted
from gamelab.decks.columns import Cell, Choice, Column
from gamelab.decks.faults import Fault
from gamelab.decks.grids import MAX_COLUMNS, MAX_ROWS, Grid, Row, Unreadable, filled
from gamelab.i18n import _

MAX_UNPACKED = 10_000_000
MAX_PARTS = 1000
MAX_TAGS = 500_000
"""Parsing costs by the XML tag, and ten megabytes of tiny ones would take a gigabyte. A cell has four."""
MAX_SHEETS = 20
MAX_COVERED = 50_000
"""openpyxl makes an object of each cell in a range. A small range counts as ten."""
LAST_ROW, LAST_COLUMN = 2**20, 2**14
ROUNDED_FROM = 10**15
"""A spreadsheet would round a number this long, such as a seed."""


def read_workbook(data: bytes) -> tuple[list[Grid], list[Fault]]:
    """A grid for each sheet that is not hidden, and a remark on whatever else holds something."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and extensions, which are not read
            return _read(_unpacked(data))
    except InvalidOption:
        raise
    except Exception:  # a damaged archive or damaged XML can fail in any way
        raise InvalidOption(_("It is damaged, or is no xlsx file. Save it again as xlsx or CSV.")) from None


def _read(data: bytes) -> tuple[list[Grid], list[Fault]]:
    survey = _Survey(data)
    load = partial(openpyxl.load_workbook, io.BytesIO(data), keep_links=False)
    sheets = load(read_only=True, data_only=True).worksheets
    if len(sheets) > MAX_SHEETS:
        raise InvalidOption(_("It has more than {limit} sheets.").format(limit=MAX_SHEETS))
    formulas = load(read_only=True) if survey.has_formulas else None
    whole = load() if survey.has_merged_cells else None  # a sheet that is read as a stream hides them
    grids, remarks = [], survey.remarks()
    for sheet in sheets:
        if sheet.sheet_state == "visible":
            merged = whole[sheet.title].merged_cells.ranges if whole else ()
            rows = _filled_rows(sheet, formulas and formulas[sheet.title], merged)
            grids.append(Grid(rows, title=sheet.title, sheet=sheet.title if len(sheets) > 1 else ""))
        elif any(cell.value is not None for _number, cells in _rows(sheet) for _place, cell in cells):
            remarks.append(Fault(_("This sheet is hidden, and is not used."), sheet=sheet.title))
    return grids, remarks


class _Survey:
    """One pass over the XML, for what openpyxl would skip, or would fill the memory with."""

    def __init__(self, data: bytes) -> None:
        self.has_formulas = self.has_merged_cells = self.is_too_wide = False
        self._unused: list[str] = []
        self._cell, self._covered = "A1", 0
        self._box: list[str] | None = None
        """The text so far, inside a text box or another shape."""
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                parser = expat.ParserCreate()
                parser.StartElementHandler, parser.EntityDeclHandler = self._see, self._refuse
                parser.CharacterDataHandler, parser.EndElementHandler = self._hear, self._leave
                with suppress(expat.ExpatError):  # a picture, or damage that openpyxl will meet
                    parser.Parse(archive.read(name), True)

    def _refuse(self, *_declared: object) -> None:
        raise zipfile.BadZipFile  # no spreadsheet declares entities, which can unfold without bound

    def _see(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._cell = attributes.get("r", "A1")
            case "v" | "is":
                self.is_too_wide |= column_index_from_string(self._cell.rstrip("0123456789")) > MAX_COLUMNS
            case "f":
                self.has_formulas = True
            case "txBody":
                self._box = []
            case "pic" | "graphicFrame":
                self._unused.append(_("A picture or a chart is not used."))
            case "mergeCell" | "hyperlink" | "comment" as kind if "ref" in attributes:
                left, top, right, bottom = range_boundaries(attributes["ref"])
                area = ((right or LAST_COLUMN) - (left or 1) + 1) * ((bottom or LAST_ROW) - (top or 1) + 1)
                self._covered += max(10, area)
                if self._covered > MAX_COVERED:
                    message = _("Merged cells, links and comments cover more than {limit} cells.")
                    raise InvalidOption(message.format(limit=MAX_COVERED))
                self.has_merged_cells |= kind == "mergeCell"
                if kind == "comment":
                    self._unused.append(
                        _("The comment on {cell} is not used.").format(cell=attributes["ref"])
                    )
                elif kind == "hyperlink":
                    self._unused.append(_("The link on {cell} is not used.").format(cell=attributes["ref"]))

    def _hear(self, text: str) -> None:
        if self._box is not None:
            self._box.append(text)

    def _leave(self, tag: str) -> None:
        if self._box is not None and (name := tag.rpartition(":")[2]) in ("p", "txBody"):
            self._box.append(" ")
            if name == "txBody":
                if text := " ".join("".join(self._box).split()):
                    self._unused.append(_("The text box {text} is not used.").format(text=quoted(text)))
                self._box = None

    def remarks(self) -> list[Fault]:
        beyond = _("The cells after column {limit} are not used.").format(limit=MAX_COLUMNS)
        return [*map(Fault, dict.fromkeys([*self._unused, beyond] if self.is_too_wide else self._unused))]


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression. An archive can lie about its sizes, so no read is unbounded."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            message = _("It unpacks to more than {limit} MB or {parts} parts.")
            raise InvalidOption(message.format(limit=MAX_UNPACKED // 10**6, parts=MAX_PARTS))
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with packed.open(part) as source:
                plain.writestr(part.filename, source.read(part.file_size))
    if copy.getvalue().count(b"<") > MAX_TAGS:
        raise InvalidOption(_("It has too many cells, counting empty ones. Copy the cards to a new file."))
    return copy.getvalue()


def _filled_rows(sheet: Any, with_formulas: Any, merged: Iterable[Any]) -> list[Row]:
    rows = {number: {place: _text(cell) for place, cell in cells} for number, cells in _rows(sheet)}
    unknown = Unreadable(
        _("This formula has no result yet. Open the file in a spreadsheet program, and save it.")
    )
    for number, cells in _rows(with_formulas) if with_formulas else ():
        rows[number] |= {
            place: unknown for place, cell in cells if cell.data_type == "f" and rows[number][place] is None
        }
    _fill_merged(rows, merged)
    texts = (
        Row(number, [cells.get(place) or "" for place in range(max(cells) + 1)])
        for number, cells in rows.items()
        if any(cells.values())
    )
    return list(filled(texts))


def _rows(sheet: Any) -> Iterator[tuple[int, list[tuple[int, Any]]]]:
    """The rows and cells that the file mentions. The size that it claims for itself is often wrong."""
    sheet.reset_dimensions()
    count, last = 0, None
    for number, cells in enumerate(islice(sheet.iter_rows(max_col=MAX_COLUMNS), LAST_ROW), start=1):
        if cells is not last:  # the rows of a gap are all one object
            count, last = count + 1, cells
            if count > 2 * MAX_ROWS:
                raise InvalidOption(_("It has more than {limit} rows.").format(limit=MAX_ROWS))
            yield number, [(place, cell) for place, cell in enumerate(cells) if cell is not EMPTY_CELL]


def _text(cell: Any) -> str | None:
    if cell.value is None:
        return "" if cell.data_type == "str" else None  # a formula may work out to nothing
    if cell.data_type == "e":
        return Unreadable(_("The spreadsheet shows the error {text} here.").format(text=quoted(cell.value)))
    if cell.is_date:
        return Unreadable(
            _("The spreadsheet took this for a date. Format the cell as text, and type it again.")
        )
    return f"{cell.value:.15g}" if isinstance(cell.value, float) else str(cell.value)


def _fill_merged(rows: dict[int, dict[int, str | None]], ranges: Iterable[Any]) -> None:
    """A cell that is merged downwards holds for every row that it covers."""
    hidden = Unreadable(_("A merged cell hides another value here. Unmerge it, and keep one of the two."))
    for left, top, _right, bottom in (each.bounds for each in ranges):
        if value := rows.get(top, {}).get(left - 1):
            for number in range(top + 1, bottom + 1):
                if number in rows and any(rows[number].values()):
                    rows[number][left - 1] = (
                        value if rows[number].get(left - 1) in (None, "", value) else hidden
                    )


def write_workbook(columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> bytes:
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "cards"
    fill_sheet(sheet, [column.name for column in columns], rows)
    for place, column in enumerate(columns, start=1):
        letter, values = get_column_letter(place), [row[place - 1] for row in rows]
        if isinstance(column, Choice):
            names = dict.fromkeys([*(option.name for option in column.options), *map(str, values)])
            if len(listed := ",".join(filter(None, names))) < 255:  # Excel's limit for a drop-down list
                offer = DataValidation(type="list", formula1=f'"{listed}"', allow_blank=True)
                offer.add(f"{letter}2:{letter}{MAX_ROWS}")
                sheet.add_data_validation(offer)
    written = io.BytesIO()
    book.save(written)
    return written.getvalue()


def fill_sheet(sheet: Any, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """A table under a frozen header. Text never becomes a formula, now or after someone edits the cell."""
    sheet.freeze_panes = "A2"
    for place, values in enumerate(zip(header, *rows, strict=True), start=1):
        for number, value in enumerate(values, start=1):
            cell = sheet.cell(number, place)
            if isinstance(value, str) or (isinstance(value, int) and abs(value) >= ROUNDED_FROM):
                cell.value = ILLEGAL_CHARACTERS_RE.sub("\ufffd", str(value)) or None
                cell.data_type, cell.number_format = "s" if cell.value else "n", "@"
            else:
                cell.value = value
        sheet.cell(1, place).font = Font(bold=True, color="FFFFFF")
        sheet.cell(1, place).fill = PatternFill("solid", fgColor="0B6E62")
        width = 3 + max(len(str(value)) for value in values)
        sheet.column_dimensions[get_column_letter(place)].width = min(60, width)

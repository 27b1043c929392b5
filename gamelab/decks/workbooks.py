"""Reading and writing xlsx files. Importing this loads openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet.datavalidation import DataValidation

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted
from gamelab.decks.columns import Cell, Choice, Column
from gamelab.decks.grids import MAX_COLUMNS, MAX_ROWS, Grid, Row, Unreadable, filled
from gamelab.words import _

MAX_UNPACKED = 10_000_000
MAX_PARTS = 1000
MAX_TAGS = 500_000
"""Parsing costs by the XML tag, and ten megabytes of tiny ones would take a gigabyte. A cell has four."""
MAX_SHEETS = 20
LAST_ROW = 2**20
ROUNDED_FROM = 10**15
"""A spreadsheet would round a number this long, such as a seed."""

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")


def read_workbook(data: bytes) -> list[Grid]:
    """A grid for each sheet that is not hidden."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and extensions, which are not read
            unpacked = _unpacked(data)
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(unpacked), read_only=True, data_only=only, keep_links=False)
                for only in (True, False)
            )
            if len(values.worksheets) > MAX_SHEETS:
                raise InvalidOption(_("It has more than {limit} sheets.").format(limit=MAX_SHEETS))
            shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            return [_grid(sheet, formulas[sheet.title]) for sheet in shown]
    except InvalidOption:
        raise
    except Exception:  # a damaged archive or damaged XML can fail in any way
        raise InvalidOption(_("It is damaged, or is no xlsx file. Save it again as xlsx or CSV.")) from None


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


def _grid(sheet: Any, with_formulas: Any) -> Grid:
    with sheet._get_source() as source:  # a sheet read as a stream has no other way to its merged cells
        xml = source.read()
    rows = {number: {place: _text(cell) for place, cell in cells} for number, cells in _rows(sheet)}
    unknown = Unreadable(
        _("This formula has no result yet. Open the file in a spreadsheet program, and save it.")
    )
    for number, cells in _rows(with_formulas) if _FORMULA.search(xml) else ():
        rows[number] |= {
            place: unknown for place, cell in cells if cell.data_type == "f" and rows[number][place] is None
        }
    _fill_merged(rows, _MERGED.findall(xml))
    texts = (
        Row(number, [cells.get(place) or "" for place in range(max(cells) + 1)])
        for number, cells in rows.items()
        if any(cells.values())
    )
    return Grid(list(filled(texts)), sheet=sheet.title)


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


def _fill_merged(rows: dict[int, dict[int, str | None]], ranges: list[bytes]) -> None:
    """A cell that is merged downwards holds for every row that it covers."""
    room = MAX_ROWS * MAX_COLUMNS
    for text in ranges:
        left, top, _right, bottom = range_boundaries(text.decode())
        if value := rows.get(top, {}).get(left - 1):
            room -= max(0, bottom - top)
            if room < 0:
                raise InvalidOption(_("It has more than {limit} rows.").format(limit=MAX_ROWS))
            for number in range(top + 1, bottom + 1):
                if number in rows and any(rows[number].values()):
                    rows[number][left - 1] = value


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

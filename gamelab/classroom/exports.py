"""A class's tables as files. Whatever a student wrote stays text: no spreadsheet takes it for a formula."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from gamelab.classroom import report
from gamelab.core.options import choice
from gamelab.files import PathLike, write_atomically
from gamelab.words import _

if TYPE_CHECKING:
    from gamelab.classroom.work import ClassWork

TABLES = ("students", "games", "seats", "answers", "problems")
WIDEST_COLUMN = 480


def save(work: "ClassWork", path: PathLike) -> None:
    target = Path(path).expanduser()
    ending = choice(_("kind of file"), target.suffix.lower(), (".xlsx", ".csv", ".html"))
    readable = pl.selectors.datetime().dt.strftime("%Y-%m-%d %H:%M UTC")
    tables = {name: getattr(work, name).with_columns(readable) for name in TABLES}
    if ending == ".html":
        write_atomically(target, report.page(work))
    elif ending == ".xlsx":
        write_atomically(target, _workbook(tables))
    else:
        for name, table in tables.items():
            write_atomically(target.with_stem(f"{target.stem}-{name}"), _csv(table))


def _csv(table: pl.DataFrame) -> str:
    """CSV cannot say "this is text", so what looks like a formula gets an apostrophe in front.

    So does one after a semicolon, where a spreadsheet in Portuguese would start a new cell.
    """
    defused = pl.selectors.string().str.replace_all(r"(^|[;\t\n])([\s\"]*[=+\-@])", "${1}'${2}")
    return "\ufeff" + table.with_columns(defused).write_csv()


def _workbook(tables: dict[str, pl.DataFrame]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "nan_inf_to_errors": True}) as book:
        bold = book.add_format({"bold": True})
        for name, table in tables.items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, table.columns, bold)
            for row, cells in enumerate(table.rows(), start=1):
                for column, cell in enumerate(cells):
                    if isinstance(cell, str) or (isinstance(cell, int) and abs(cell) >= 10**15):
                        # write() would make a formula or a link of some texts, and round a long seed.
                        sheet.write_string(row, column, str(cell))
                    else:
                        sheet.write(row, column, cell)
            sheet.freeze_panes(1, 0)
            sheet.autofit(WIDEST_COLUMN)
    return file.getvalue()

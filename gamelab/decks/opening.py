"""From a path or a file's bytes to its grids. What a file is follows from its content, not from its name."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import fold, quoted
from gamelab.decks.faults import Fault
from gamelab.decks.grids import Grid, read_text
from gamelab.files import PathLike, decode
from gamelab.i18n import _

FORMAT = 1
MAX_BYTES = 2_000_000

Source = PathLike | bytes
_PDF_OR_OLD_OFFICE = (b"%PDF", b"\xd0\xcf\x11\xe0")
_JSON_OR_MARKUP = re.compile(r'(?i)\s*+(?:\[\s*+[\[{]|\{\s*+"|<(?:\?xml|!doctype|html|table)\b)')


def name_of_file(source: object) -> str:
    return os.fspath(source) if isinstance(source, str | os.PathLike) else _("this file")


def open_grids(source: Source, likeness: Callable[[Sequence[str]], int]) -> tuple[list[Grid], list[Fault]]:
    """The grids that hold something, and a remark on whatever else does."""
    data, remarks = _bytes(source), list[Fault]()
    if data.startswith(b"PK\x03\x04"):
        from gamelab.decks.workbooks import read_workbook

        grids, remarks = read_workbook(data)
    else:
        grids = [read_text(_text(data), likeness)]
    for row in (row for grid in grids for row in grid.rows):
        stated = re.fullmatch(r"deck format (\d{1,9})", fold(row.cells[0][:40]))
        if stated and int(stated[1]) > FORMAT:
            message = _("It is in deck format {version}, which is newer than this program. Please update.")
            raise InvalidOption(message.format(version=stated[1]))
    if not any(grid.rows for grid in grids):
        raise InvalidOption(_("It is empty."))
    return [grid for grid in grids if grid.rows], remarks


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


def _text(data: bytes) -> str:
    if data.startswith(_PDF_OR_OLD_OFFICE):
        raise InvalidOption(_("It is neither CSV nor xlsx, or has a password. Save it as one of those."))
    text = decode(data).rstrip("\0\x1a")
    if text.count("\0") > 3:
        raise InvalidOption(_("It is neither CSV nor xlsx, or its encoding is unknown. Save it as UTF-8."))
    if _JSON_OR_MARKUP.match(text):
        raise InvalidOption(_("It is JSON, XML or a web page. Save the cards as a table, in CSV or xlsx."))
    return text

"""Bring translation catalogues up to date with the source: `python -m tools.catalogues [FOLDER ...]`.

A catalogue covers the Python files of its folder and of the folders below that have none of their own.
Messages that still need a translation are listed.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
PACKAGES = ("gamelab", "splendorlib", "bifrostlib", "widgets")
FILE_NAME = "pt_BR.po"
KEYWORDS = {**DEFAULT_KEYWORDS, "NC_": DEFAULT_KEYWORDS["pgettext"]}
HEADER = """\
msgid ""
msgstr ""
"Language: pt_BR\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""


def catalogue_folders() -> list[Path]:
    return sorted(
        path.parent for package in (*PACKAGES, "gems_and_runes") for path in (ROOT / package).rglob(FILE_NAME)
    )


def sources(folder: Path) -> Iterator[Path]:
    yield from sorted(folder.glob("*.py"))
    for below in sorted(folder.iterdir()):
        if below.is_dir() and not (below / FILE_NAME).exists():
            yield from sources(below)


def stored(folder: Path) -> Catalog:
    if not (folder / FILE_NAME).exists():
        return Catalog()
    with (folder / FILE_NAME).open("rb") as file:
        return read_po(file)


def wanted(folder: Path) -> Catalog:
    """The messages that the source uses, with the translations that are stored for them."""
    known, catalogue = stored(folder), Catalog()
    for source in sources(folder):
        for _line, message, _comments, context in extract_from_file("python", source, KEYWORDS):
            old = known.get(message, context)
            catalogue.add(message, old.string if old else None, context=context).flags.clear()
    return catalogue


def untranslated(catalogue: Catalog) -> list[object]:
    return [
        message.id for message in catalogue if message.id and not (message.string and all(message.string))
    ]


def update(folder: Path) -> None:
    catalogue = wanted(folder)
    with (folder / FILE_NAME).open("wb") as file:
        file.write(HEADER.encode())
        write_po(file, catalogue, width=0, omit_header=True)
    for message in untranslated(catalogue):
        print(f"{folder / FILE_NAME}: {message!r}")


if __name__ == "__main__":
    for each in map(Path, sys.argv[1:]) if sys.argv[1:] else catalogue_folders():
        update(each)

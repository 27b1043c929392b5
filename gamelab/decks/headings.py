"""Finding a deck's headings among a file's rows, however they are spelt."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gamelab.core.spelling import fold, nearest, quoted
from gamelab.decks.columns import Column, bare
from gamelab.decks.faults import Fault
from gamelab.decks.grids import TOP, Grid, Row
from gamelab.decks.layout import PIECE, Kind, Layout
from gamelab.words import _, all_of

LONGEST = 60
_PADDING = re.compile(r"\(.*?\)|\[.*?\]|\b(?:cost|price|custo|preco|card|carta|of|in|d[aeo]|em)\b")


class Headings:
    """The headings that a layout knows."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        columns = [layout.piece, *(column for kind in layout.kinds for column in kind.columns)]
        self.names = {bare(word): column.name for column in columns for word in column.spellings.split()}
        self.names |= {bare(column.name): column.name for column in columns}

    def meaning(self, cell: str) -> str | None:
        """The column that a cell names. "Cost (red)" and "Points [0-5]" count too."""
        forms = _forms(cell) if 0 < len(cell) <= LONGEST else ()
        return next((self.names[form] for form in forms if form in self.names), None)

    def likeness(self, cells: Sequence[str]) -> int:
        return len({*map(self.meaning, cells)} - {None})

    def find(self, grid: Grid) -> Row:
        return max(grid.rows[:TOP], key=lambda row: self.likeness(row.cells), default=Row(0, ()))

    def places(self, header: Row) -> dict[str, int]:
        return {name: place for place, cell in enumerate(header.cells) if (name := self.meaning(cell))}

    def usual_kind(self, header: Row) -> Kind:
        """What a row is that does not say: the kind that the headings fit best."""
        places = self.places(header)

        def fit(kind: Kind) -> tuple[bool, int]:
            return not missing(kind, places), sum(column.name in places for column in kind.columns)

        return self.layout.kinds[0] if PIECE in places else max(self.layout.kinds, key=fit)

    def faults(self, header: Row, kinds: Sequence[Kind]) -> Iterator[Fault]:
        """Columns that are there twice, that these kinds lack, or that would be dropped for a misspelling."""
        places = self.places(header)
        absent = {c.name: c for kind in kinds for c in kind.columns if c.name not in places}
        spellings = {word: name for word, name in self.names.items() if name in absent}
        for place, cell in enumerate(header.cells):
            name = self.meaning(cell)
            if name and places[name] != place:
                message = _(
                    "This and column {other} both mean {name}. Rename the one that is not to be read."
                )
                other = Fault("", place=places[name]).letter
                yield Fault(
                    message.format(other=other, name=quoted(name)), header.number, place, cell.strip()
                )
            elif not name and (meant := _near_miss(cell, spellings)):
                message = _("Is this the column {name}? If so, call it that. If not, add that column too.")
                yield Fault(message.format(name=quoted(meant)), header.number, place, cell.strip()[:LONGEST])
                absent.pop(meant, None)
        if needed := [quoted(name) for name, column in absent.items() if not column.optional]:
            yield Fault(_("These columns are missing: {names}.").format(names=all_of(needed)), header.number)


def missing(kind: Kind, places: dict[str, int]) -> list[Column]:
    return [column for column in kind.columns if column.name not in places and not column.optional]


@lru_cache(maxsize=4096)
def _forms(cell: str) -> tuple[str, ...]:
    words = fold(cell).replace("_", " ")
    return bare(words), bare(_PADDING.sub("", words)), bare(_PADDING.sub("", re.sub(r"[][()]", " ", words)))


def _near_miss(cell: str, spellings: dict[str, str]) -> str | None:
    words = re.findall(r"[^\W_]+", fold(cell[:LONGEST]))
    near = nearest("".join(words), spellings, cutoff=0.8) or next(filter(spellings.get, words), None)
    return spellings.get(near or "")

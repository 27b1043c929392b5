"""Finding a deck's headings among a file's rows, however they are spelt."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise, zip_longest

from gamelab.core.spelling import fold, nearest
from gamelab.decks.answers import Answers
from gamelab.decks.columns import MAX_WORD, bare, tidy, words_in
from gamelab.decks.grids import TOP, Grid, Row
from gamelab.decks.layout import Layout

_PADDING = "cost price custo preco card carta of in de da do em"
_VAGUE = "gem jewel token colour color victory special need req required gema joia ficha cor vitoria especial"
"""Words that add nothing to another, as in "Black gem cost", though "Gem" may be a heading by itself."""
_PADDED = re.compile(rf"\(.*?\)|\[.*?\]|\b(?:{'|'.join(_PADDING.split())})\b")


class Headings:
    """The headings that a layout knows, and those that someone has explained."""

    def __init__(self, layout: Layout, answers: Answers) -> None:
        self.layout, self.answers, columns = layout, answers, layout.columns
        self.names = {bare(word): column.name for column in columns for word in column.spellings.split()}
        self.names |= {bare(column.name): column.name for column in columns}
        self.meaning = cache(self._meaning)

    def _meaning(self, cell: str) -> str | None:
        """The column that a cell names: in one piece, as "Cost (red)", or in words that all agree."""
        if (text := fold(cell)) in self.answers.columns:
            return self.answers.columns[text]
        if not 0 < len(text) <= MAX_WORD:
            return None
        text = text.replace("_", " ")
        for form in (text, _PADDED.sub("", text), _PADDED.sub("", re.sub(r"[][()]", " ", text))):
            if name := self._known(bare(form)):
                return name
        words = [word for word in words_in(cell) if len(word) > 1 or word.isdigit() or word in self.names]
        for ignored in (_PADDING.split(), f"{_PADDING} {_VAGUE}".split()):
            meant = {self._known(word) for word in words if _singular(word) not in ignored}
            if len(meant) == 1 and None not in meant:
                return meant.pop()
        return None

    def _known(self, word: str) -> str | None:
        return self.names.get(word) or self.names.get(_singular(word))

    def near_miss(self, cell: str, names: Sequence[str]) -> str | None:
        """The one of these columns that a heading may have been meant for."""
        spellings = {word: name for word, name in self.names.items() if name in names}
        words = words_in(cell[:MAX_WORD])
        near = nearest("".join(words), spellings, cutoff=0.8) or next(filter(spellings.get, words), None)
        return spellings.get(near or "")

    def likeness(self, cells: Sequence[str]) -> int:
        """How many columns a row names. A lone one is an accident, such as a card's colour."""
        count = len({*map(self.meaning, cells)} - {None})
        return count if count >= min(2, len(self.layout.kinds[0].columns)) else 0

    def find(self, grid: Grid) -> Sequence[Row]:
        """The row of headings, or the two that share them. Failing that, the first of the fullest rows."""
        top = grid.rows[:TOP]
        offers = [*([row] for row in top), *map(list, pairwise(top))]

        def fit(rows: Sequence[Row]) -> tuple[int, int]:
            """The most columns named, and then the fewest named twice."""
            cells = stacked(rows).cells
            return self.likeness(cells), -sum(bool(self.meaning(cell)) for cell in cells)

        best = max(offers, key=fit)
        if self.likeness(stacked(best).cells):
            return best
        return [max(top, key=lambda row: sum(map(bool, row.cells)))]


def stacked(rows: Sequence[Row]) -> Row:
    """Headings in two rows, as where "Cost" spans the colours: the lower one counts where it is filled.

    One that comes twice is told apart by what spans it: "Cost red" and "Bonus red".
    """
    pairs = [*zip_longest(map(tidy, rows[0].cells), map(tidy, rows[-1].cells), fillvalue="")]
    spans: Iterator[str] = accumulate((upper for upper, _lower in pairs), lambda left, upper: upper or left)
    times = Counter(lower for _upper, lower in pairs if lower and len(rows) > 1)
    cells = [
        f"{span} {lower}".strip() if times[lower] > 1 else lower or upper
        for (upper, lower), span in zip(pairs, spans, strict=True)
    ]
    return Row(rows[-1].number, cells)


def _singular(word: str) -> str:
    return re.sub("ies$", "y", word).removesuffix("s")

"""One sheet as a table: which rows are cards, and what each column holds."""

from collections import Counter
from collections.abc import Iterator
from itertools import filterfalse, zip_longest

from gamelab.core.spelling import fold
from gamelab.decks.columns import MAX_WORD, Choice, Column, Number, Rank, bare, tidy
from gamelab.decks.faults import Fault, letter_of
from gamelab.decks.grids import Grid, Row
from gamelab.decks.headings import Headings, stacked
from gamelab.decks.layout import PIECE, Kind
from gamelab.decks.ticks import are_ticks, is_ticked, option_in
from gamelab.i18n import _

_TOTALS = {"total", "totals", "sum", "average", "totais", "soma", "media"}


class CardTable:
    """A grid that has at least one row."""

    def __init__(self, headings: Headings, grid: Grid) -> None:
        self.headings, self.grid, self.layout = headings, grid, headings.layout
        self.answers = headings.answers
        top = headings.find(grid)
        self.header = stacked(top)
        self.likeness = headings.likeness(self.header.cells)
        self.above = [row for row in grid.rows if row.number < top[0].number]
        below = [row for row in grid.rows if row.number > self.header.number]
        across = range(max(len(row.cells) for row in (self.header, *below)))
        self._said = {self.answers.columns.get(key) for place in across for key in self.keys(place)}
        self.meanings = [*map(self._meaning, across)]
        self.places = {name: place for place, name in enumerate(self.meanings) if name}
        self.named = self.layout.apart_kind(grid.title)
        """The kind apart from the deck that the sheet is named after."""
        self.apart: dict[int, Kind] = {}
        """By number, the rows that say that they are of such a kind."""
        self.rows: list[Row] = []
        self.asides: list[tuple[Row, str]] = []
        """The rows that are no cards, each with what to call it."""
        for row in below:
            if self._repeats_headings(row):
                continue
            word = self._other_piece(row)
            if kind := self.layout.apart_kind(word):
                self.apart[row.number] = kind
                self.rows.append(self._without_kind(row, word))
            elif aside := word or (self._is_aside(row) and joined(row)):
                self.asides.append((row, aside))
            elif any(map(tidy, row.cells)):
                self.rows.append(row)
        columns = zip_longest([""] * len(self.meanings), *(row.cells for row in self.rows), fillvalue="")
        self.values = [[*filter(None, map(tidy, dict.fromkeys(cells)))] for cells in columns]
        """The different things that each column holds."""
        self.given: dict[str, str] = {}
        """What the sheet's name says of every card on it."""
        self.recognised: list[str] = []
        """The columns that are known only by what they hold."""
        for column in self.missing(self.layout.kinds[0]) if self.likeness and not self.named else ():
            self._look_for(column)
        self.ticked = {c.name: each for c in self.layout.kinds[0].columns if (each := self._ticks_of(c))}
        """For a choice that has a column for each option: the option in each of those places."""
        self.doubled = [n for n in self.places if len(self.places_of(n)) > 1 and n not in self.ticked]
        self.left_out = [*filter(self._is_left_out, self.rows)]
        self.rows = [*filterfalse(self._is_left_out, self.rows)]
        self.usual_width = Counter(len(row.cells) for row in self.rows).most_common(1)
        self.leaves_zeros_out = any(
            not tidy(row.cells[at]) for row in self.rows for at in self._amounts() if at < len(row.cells)
        )

    def heading(self, place: int) -> str:
        return _at(self.header, place)

    def cells(self, row: Row) -> dict[str, str]:
        """A row's cells as the file has them, by the deck's columns."""
        cells = self.given | {name: _at(row, place) for name, place in self.places.items()}
        for name, options in self.ticked.items():
            cells[name] = " + ".join(option for at, option in options.items() if is_ticked(_at(row, at)))
        return cells

    def meant(self, row: Row) -> dict[str, str]:
        """`cells`, with the words that someone has explained put into ours."""
        return self.answers.translate(self.cells(row))

    def fault(self, message: str, row: int = 0, place: int = -1, meant: str = "") -> Fault:
        heading = self.heading(place)[:MAX_WORD] if place >= 0 else ""
        return Fault(message, row, place, heading, self.grid.sheet, meant)

    # Rows

    def _repeats_headings(self, row: Row) -> bool:
        return all(
            tidy(_at(row, place)) == self.heading(place) or self.headings.meaning(_at(row, place)) == name
            for name, place in self.places.items()
        ) and bool(self.places)

    def _is_left_out(self, row: Row) -> bool:
        return any(self.answers.meaning(name, cell) is None for name, cell in self.cells(row).items())

    def _other_piece(self, row: Row) -> str:
        """The word for a piece that is in no deck, such as "Noble", in place of a level or a type."""
        for column in self.layout.kinds[0].columns:
            if isinstance(column, Choice) and column.name in self.places:
                cell = tidy(_at(row, self.places[column.name]))
                is_known = column.understood(cell) or (column.name, fold(cell)) in self.answers.values
                if cell and not is_known and self.layout.apart_kind(cell):
                    return cell
            if isinstance(column, Rank) and column.name in self.places:
                if column.understood(tidy(_at(row, self.places[column.name]))):
                    return ""
                for cell, name in dict.fromkeys(zip(row.cells, self.meanings, strict=False)):
                    says_so = bare(cell[:MAX_WORD]).removesuffix("s") in column.unranked.split()
                    is_explained = says_so and (name, fold(cell)) in self.answers.values
                    if says_so and name in (None, PIECE, column.name) and not is_explained:
                        return tidy(cell)
        return ""

    def _without_kind(self, row: Row, word: str) -> Row:
        """The row without that word, and without fillers such as "N/A" where a card has its level."""
        fixed = {c.name: c for c in self.layout.kinds[0].columns if isinstance(c, Choice | Rank)}
        own = {column.name for column in self.apart[row.number].columns}

        def is_filler(cell: str, name: str | None) -> bool:
            is_unknown = name in fixed and fixed[name].understood(tidy(cell)) is None
            return name not in own and (tidy(cell) == word or is_unknown)

        cells = zip(row.cells, self.meanings, strict=False)
        return row._replace(cells=["" if is_filler(cell, name) else cell for cell, name in cells])

    def _is_aside(self, row: Row) -> bool:
        """A note, a pasted code fence, or a row of totals, which lacks what every card must have."""
        first, *others = [text for text in map(tidy, row.cells) if text] or [""]
        cells = {name: tidy(_at(row, place)) for name, place in self.places.items()}
        if (self.likeness and not any(cells.values())) or (first.startswith(("#", "```")) and not others):
            return True
        needed = [c for c in self.layout.kinds[0].columns if c.default is None and c.name in cells]
        lacks = (not cells[c.name] or (cells[c.name] == first and not c.understood(first)) for c in needed)
        return bare(first[:20]) in _TOTALS and (bool(self.named) or any(lacks))

    def _amounts(self) -> Iterator[int]:
        """Where an empty cell would pass for a number."""
        for column in self.layout.kinds[0].columns:
            if isinstance(column, Number) and not column.optional and column.name in self.places:
                yield self.places[column.name]

    def misalignment(self, row: Row) -> Fault | None:
        """A separator too many or too few moves every later cell, and the row may still look like a card."""
        width, wanted = len(row.cells), len(self.header.cells)
        too_many = any(map(tidy, row.cells[wanted:])) or width > max(wanted, self.usual_width[0][0])
        too_few = not self.leaves_zeros_out and any(place >= width for place in self._amounts())
        if not (self.grid.separator and (too_many or too_few)):
            return None
        message = _("The headings have {wanted} cells and this row {count}, so it is unclear which is which.")
        if too_many and self.grid.separator == ",":
            message += " " + _(
                'Between commas, 3,0 is two cells: write 3, or "3,0" with its quotation marks.'
            )
        return Fault(message.format(count=width, wanted=wanted), row.number, min(width, wanted))

    # Columns

    def keys(self, place: int) -> tuple[str, str]:
        """The two ways in which someone may point at a column."""
        return f"column {letter_of(place).lower()}", fold(self.heading(place))

    def _meaning(self, place: int) -> str | None:
        """What someone says of a column settles it, also against another column of the same meaning."""
        chosen = self.answers.columns
        if key := next((key for key in self.keys(place) if key in chosen), None):
            return chosen[key]
        name = self.headings.meaning(self.heading(place))
        return None if name and name in self._said else name

    def unread(self) -> list[int]:
        """The columns that hold something, have no meaning, and were not left out on purpose."""
        return [
            place
            for place, name in enumerate(self.meanings)
            if not name and self.answers.columns.keys().isdisjoint(self.keys(place)) and self.values[place]
        ]

    def places_of(self, name: str) -> list[int]:
        return [place for place, meaning in enumerate(self.meanings) if meaning == name]

    def _ticks_of(self, column: Column) -> dict[int, str]:
        """Several columns of one meaning are its options if they hold only ticks."""
        places = self.places_of(column.name)
        if not (
            isinstance(column, Choice)
            and len(places) > 1
            and all(are_ticks(self.values[at]) for at in places)
        ):
            return {}
        return {at: option_in(column, self.heading(at)) or self.heading(at) or letter_of(at) for at in places}

    def _look_for(self, column: Column) -> None:
        """A column of colours or of levels in words shows what it is, and so does a sheet called "Tier 2"."""
        if not isinstance(column, Choice | Rank):
            return
        fitting = [
            place
            for place in self.unread()
            if all(any(map(str.isalpha, text)) and column.understood(text) for text in self.values[place])
        ]
        found = fitting if len(fitting) == 1 else [] if fitting else self._named_after_options(column)
        for place in found:
            self.meanings[place], self.places[column.name] = column.name, place
        self.recognised += [column.name] if found else []
        if not (fitting or found) and column.understood(self.grid.title):
            self.given[column.name] = self.grid.title

    def _named_after_options(self, column: Column) -> list[int]:
        """Unread columns such as "Red reward" and "Blue reward", if they hold only ticks."""
        if not isinstance(column, Choice):
            return []
        named = [place for place in self.unread() if option_in(column, self.heading(place))]
        return named if len(named) > 1 and all(are_ticks(self.values[place]) for place in named) else []

    def missing(self, kind: Kind) -> list[Column]:
        present = {*self.places, *self.given}
        return [c for c in kind.columns if not (c.name in present or c.optional or c.made_up)]

    def usual_kind(self) -> Kind:
        """What a row is that does not say: the sheet's kind, or the cards that the headings fit best.

        Cards that lack a column would pass for nobles, so a kind apart from the deck is never guessed.
        """

        def is_filled_in(column: Column) -> bool:
            cells = {tidy(_at(row, self.places[column.name])) for row in self.rows}
            return all(cell and column.understood(cell) for cell in cells)

        def fit(kind: Kind) -> tuple[bool, int, int]:
            """Among equals, the kind that must choose something which every row does."""
            present = [column for column in kind.columns if column.name in self.places]
            choices = (column for column in present if isinstance(column, Choice) and not column.optional)
            return not self.missing(kind), len(present), sum(map(is_filled_in, choices))

        cards = [kind for kind in self.layout.kinds if not kind.option]
        return self.named or (cards[0] if PIECE in self.places else max(cards, key=fit))

    def holds_cards(self) -> bool:
        """A slip in one of many headings must not make a sheet pass for notes."""
        lacking = len(self.missing(self.named or self.layout.kinds[0]))
        nearly = lacking == 1 and self.likeness > (1 if self.named else 4)
        says_so = self.given or self.apart or (PIECE in self.places and self.likeness > 2)
        return bool(self.rows) and (nearly or bool(says_so) or not self.missing(self.usual_kind()))


def _at(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def joined(row: Row) -> str:
    return " ".join(filter(None, map(tidy, row.cells)))

"""A deck that is being edited. Its game is always one that can be played."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from gamelab import Game, InvalidOption
from gamelab.core.spelling import quoted
from gamelab.decks import sheet_of
from gamelab.decks.answers import ColumnMeanings, ValueMeanings
from gamelab.decks.columns import Phrase
from gamelab.decks.layout import PIECE, Kind, layout_of
from gamelab.decks.pieces import with_deck
from gamelab.decks.reading import Reading, read_card, read_values
from gamelab.i18n import _
from gamelab.portfolio.drafts import Deck, DraftFile, deck_in
from gamelab.portfolio.store import Entry


class Version(NamedTuple):
    game: Game[Any]
    cards: Sequence[Any]
    """In the order in which they are shown. The game may keep another."""
    chosen: int
    keeper: DraftFile
    """A step that puts another deck in its place takes a new one, so the deck that it leaves stays kept."""


class Draft:
    """`cells` is the chosen card as it is typed. While it has `faults`, the deck keeps its last good form."""

    now: Version
    cells: dict[str, str]
    faults: dict[str, str]
    _editing: str

    def __init__(self, game: Game[Any]) -> None:
        self.original, self.layout = game, layout_of(game)
        if not self.layout.cards:
            raise InvalidOption(_("There is no card to start from."))
        self.earlier: list[Version] = []
        self._printed = {self._row(card) for card in self.layout.cards}
        self._namesakes = {self.name_of(card): card for card in self.layout.cards}
        self._go(Version(game, self.layout.cards, 0, DraftFile()))

    @property
    def card(self) -> Any:
        return self.now.cards[self.now.chosen]

    @property
    def kind(self) -> Kind:
        return self.layout.kind_of(self.card)

    def name_of(self, card: Any) -> str:
        return self.layout.kind_of(card).name(card)

    def _row(self, card: Any) -> tuple[Any, ...]:
        kind = self.layout.kind_of(card)
        return tuple(kind.value(card, column.name) for column in kind.columns)

    def standing(self, card: Any) -> str:
        """Beside the original deck, a card is "new", "changed", or "" for the same."""
        return (
            ""
            if self._row(card) in self._printed
            else "changed"
            if self.name_of(card) in self._namesakes
            else "new"
        )

    def edited(self) -> list[str]:
        """The names of the cards that are changed or new."""
        return [self.name_of(card) for card in self.now.cards if self.standing(card)]

    def removed(self) -> int:
        new = sum(self.standing(card) == "new" for card in self.now.cards)
        return max(0, len(self.layout.cards) - len(self.now.cards) + new)

    def translate(self) -> None:
        """Follow a change of language: a layout holds labels, and a form holds words."""
        self.layout = layout_of(self.original)
        self.cells = self._spoken(self.cells)
        if self.faults:
            self.edit(column := next(iter(self.faults)), self.cells[column])

    def form_of(self, card: Any) -> dict[str, str]:
        """A card as its form shows it."""
        return self._spoken({name: str(cell) for name, cell in self.kind.cells(card).items()})

    def _spoken(self, cells: dict[str, str]) -> dict[str, str]:
        phrases = (column for column in self.kind.columns if isinstance(column, Phrase))
        return cells | {column.name: column.spoken(cells[column.name]) for column in phrases}

    def namesake(self) -> Any:
        """The chosen card as it was, if it has changed."""
        return self._namesakes[self.name_of(self.card)] if self.standing(self.card) == "changed" else None

    # One card

    def choose(self, place: int) -> None:
        self._go(self.now._replace(chosen=range(len(self.now.cards))[place]))

    def edit(self, column: str, text: str) -> None:
        self.cells[column] = text
        values, self.faults = read_values(self.kind, self.cells)
        self.faults |= self._clashes(values, self._without_chosen())
        card = read_card(self.kind, values, self.faults)
        if self.faults or card == self.card:
            return
        try:
            version = self._version(self._with_chosen(card), self.now.chosen)
        except InvalidOption as error:
            self.faults[column] = str(error)
            return
        if self._editing != column:  # a word that is typed is one step to undo
            self.earlier.append(self.now)
        self.now, self._editing = version, column

    def icons(self, column: Phrase) -> list[str]:
        try:
            return list(column.split(self.cells[column.name]))
        except InvalidOption:
            return []

    def compose(self, name: str, add: str | None = None, drop: int | None = None) -> None:
        """Put an icon at the end of a phrase, or take one out."""
        column = next(each for each in self.kind.columns if each.name == name and isinstance(each, Phrase))
        icons = [icon for place, icon in enumerate(column.split(self.cells[name])) if place != drop]
        text = column.join([*icons, *filter(None, [add])])
        column.split(text)  # past its limits, say so and keep what there is
        self.edit(name, column.spoken(text))

    def _clashes(self, values: dict[str, Any], others: Sequence[Any]) -> dict[str, str]:
        found = {}
        for column in self.kind.columns:
            if (same := column.unique) and column.name in values:
                taken = {same(getattr(card, column.name)) for card in others if hasattr(card, column.name)}
                if same(values[column.name]) in taken:
                    found[column.name] = _("Another card has {value} already.").format(
                        value=quoted(values[column.name])
                    )
        return found

    def restore(self) -> None:
        if (card := self.namesake()) is not None:
            self._step(self._version(self._with_chosen(card), self.now.chosen))

    # The whole deck

    def add(self) -> None:
        """A copy of the chosen card, under a name of its own. What else must differ takes a free value."""
        cards, after = self.now.cards, self.now.chosen + 1
        if sum(not self.layout.kind_of(card).option for card in (*cards, self.card)) > self.layout.most:
            raise InvalidOption(_("A deck has at most {limit} cards.").format(limit=self.layout.most))
        cells = {name: str(cell) for name, cell in self.kind.cells(self.card).items()}
        for column in filter(lambda column: column.unique, self.kind.columns):
            numbered = (f"{cells[column.name][:24]}-{number}" for number in count(2))
            offers = [option.name for option in getattr(column, "options", ())] or numbered
            free = (offer for offer in offers if not self._clashes({column.name: offer}, cards))
            cells[column.name] = next(free, cells[column.name])
        values, faults = read_values(self.kind, cells)
        faults |= self._clashes(values, cards)
        copy = read_card(self.kind, values, faults)
        if faults:
            raise InvalidOption(" ".join(faults.values()))
        self._step(self._version([*cards[:after], copy, *cards[after:]], after))

    def remove(self) -> None:
        rest = self._without_chosen()
        if not any(self.layout.kind_of(card) is self.kind for card in rest):
            raise InvalidOption(_("The last card of its kind has to stay."))
        self._step(self._version(rest, min(self.now.chosen, len(rest) - 1)))

    def load(
        self, data: bytes, columns: ColumnMeanings | None = None, values: ValueMeanings | None = None
    ) -> Reading:
        game, layout = self.now.game, layout_of(self.now.game)
        reading = Reading(layout, data, columns, values)
        if reading.cards != list(layout.cards):
            game = with_deck(game, reading.cards)
        cards = layout_of(game).cards
        if list(cards) == list(self.now.cards) and not self.faults:  # nothing to undo, and no second draft
            return reading
        first = next((place for place, card in enumerate(cards) if self.standing(card)), 0)
        self._step(Version(game, cards, first, DraftFile()))
        return reading

    def reset(self) -> None:
        self._step(Version(self.original, self.layout.cards, 0, DraftFile()))

    def undo(self) -> None:
        """Unfinished typing goes first."""
        self._go(self.earlier.pop() if self.earlier and not self.faults else self.now)

    # Keeping it

    def _kinds_worked_on(self, with_chosen: bool) -> list[Kind]:
        now = replace(self.layout, cards=self.now.cards)
        changed = [
            kind for kind in now.kinds if kind.option and now.of_kind(kind) != self.layout.of_kind(kind)
        ]
        return [*changed, self.kind] if with_chosen else changed

    def as_file(self, form: str) -> bytes:
        """A spreadsheet of the deck. The picked piece is always in it, even a noble as printed."""
        layout = replace(self.layout, cards=layout_of(self.now.game).cards)
        return sheet_of(layout, self._kinds_worked_on(with_chosen=True), form)

    def fits(self, deck: Deck) -> bool:
        """Whether a kept draft has this game's decks, and no kind that the game lacks."""
        by_piece = deck.table[0][0] == PIECE
        listed = {str(row[0]) for row in deck.table[1:]} if by_piece else {self.layout.kinds[0].title.name}
        kinds = [kind for kind in self.layout.kinds if not kind.option or kind.title.name in listed]
        return deck.game == self.original.name and listed == {kind.title.name for kind in kinds}

    def kept(self) -> Deck:
        layout = replace(self.layout, cards=self.now.cards)
        columns, rows = layout.for_sheet(self._kinds_worked_on(with_chosen=bool(self.faults))).table()
        return Deck(
            game=self.original.name,
            rules=repr(self.original),
            table=[[column.name for column in columns], *rows],
            edited=self.edited(),
            removed=self.removed(),
            chosen=self.name_of(self.card),
            typed=dict(self.cells) if self.faults else {},
        )

    def save(self) -> None:
        """The original deck is no draft, and does not take the place of one."""
        if self.faults or self.now.game != self.original:
            self.now.keeper.save(self.kept())

    def open(self, entry: Entry) -> None:
        """Carry on with a kept draft's cards, under this editor's rules."""
        deck = deck_in(entry)
        cards = self.cards_in(deck)
        kinds = {*map(self.layout.kind_of, cards)}
        more = [card for card in self.layout.cards if self.layout.kind_of(card) not in kinds]
        cards = sorted(cards + more, key=lambda card: self.layout.kinds.index(self.layout.kind_of(card)))
        chosen = next((place for place, card in enumerate(cards) if self.name_of(card) == deck.chosen), 0)
        # With a module's cards added it is a copy, since it would no longer open where it was made.
        keeper = DraftFile(entry if self.fits(deck) else None)
        self._step(self._version(cards, chosen)._replace(keeper=keeper))
        if typed := [name for name in self.cells if name in deck.typed]:
            self.cells |= {name: deck.typed[name] for name in typed}
            self.edit(typed[0], deck.typed[typed[0]])

    def cards_in(self, deck: Deck, only: Collection[str] | None = None) -> list[Any]:
        """A kept draft's cards, or only those of some names."""
        kinds, cards = {kind.title.name: kind for kind in self.layout.kinds}, []
        for row in deck.table[1:]:
            cells = dict(zip(deck.table[0], row, strict=True))
            kind = kinds.get(str(cells.get(PIECE)) if deck.table[0][0] == PIECE else next(iter(kinds)))
            if kind is None or deck.game != self.original.name:
                message = _("That draft has cards that this game lacks. Open it in an editor of {rules}.")
                raise InvalidOption(message.format(rules=deck.rules))
            name = str(cells.get(kind.columns[0].name))
            if only is None or name in only:
                cards.append(self._card_in(kind, name, cells))
        return cards

    def _card_in(self, kind: Kind, name: str, cells: dict[str, Any]) -> Any:
        """An untouched card is not read again: a program may have made one that no form could."""
        card = self._namesakes.get(name)
        if card and kind is self.layout.kind_of(card) and kind.cells(card).items() <= cells.items():
            return card
        values, faults = read_values(kind, {column: str(cell) for column, cell in cells.items()})
        card = read_card(kind, values, faults)
        if faults:
            raise InvalidOption(f"{name}: {' '.join(faults.values())}")
        return card

    def _without_chosen(self) -> list[Any]:
        return [card for place, card in enumerate(self.now.cards) if place != self.now.chosen]

    def _with_chosen(self, new: Any) -> list[Any]:
        return [new if place == self.now.chosen else card for place, card in enumerate(self.now.cards)]

    def _version(self, cards: Sequence[Any], chosen: int) -> Version:
        is_original = list(cards) == list(self.layout.cards)
        game = self.original if is_original else with_deck(self.original, cards)
        return Version(game, cards, chosen, self.now.keeper)

    def _step(self, version: Version) -> None:
        self.earlier.append(self.now)
        self._go(version)

    def _go(self, version: Version) -> None:
        self.now, self._editing = version, ""
        self.cells, self.faults = self.form_of(self.card), {}

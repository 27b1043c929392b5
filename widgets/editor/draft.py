"""A deck that is being edited. Its game is always one that can be played."""

from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from gamelab import Game, InvalidOption, decks
from gamelab.core.spelling import quoted
from gamelab.decks.columns import Phrase
from gamelab.decks.layout import Kind, layout_of
from gamelab.decks.reading import read_card, read_values
from gamelab.words import _


class Version(NamedTuple):
    game: Game[Any]
    cards: Sequence[Any]
    """In the order in which they are shown. The game may keep another."""
    chosen: int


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
        self._go(Version(game, self.layout.cards, 0))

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
        self.edit(name, text)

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
        if len(cards) >= self.layout.most:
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

    def load(self, data: bytes) -> None:
        game = decks.load(self.now.game, data)
        cards = layout_of(game).cards
        self._step(Version(game, cards, next((n for n, card in enumerate(cards) if self.standing(card)), 0)))

    def reset(self) -> None:
        self._step(Version(self.original, self.layout.cards, 0))

    def undo(self) -> None:
        """Unfinished typing goes first."""
        self._go(self.earlier.pop() if self.earlier and not self.faults else self.now)

    def _without_chosen(self) -> list[Any]:
        return [card for place, card in enumerate(self.now.cards) if place != self.now.chosen]

    def _with_chosen(self, new: Any) -> list[Any]:
        return [new if place == self.now.chosen else card for place, card in enumerate(self.now.cards)]

    def _version(self, cards: Sequence[Any], chosen: int) -> Version:
        is_original = list(cards) == list(self.layout.cards)
        return Version(self.original if is_original else self.original.with_deck(cards), cards, chosen)

    def _step(self, version: Version) -> None:
        self.earlier.append(self.now)
        self._go(version)

    def _go(self, version: Version) -> None:
        self.now, self._editing = version, ""
        self.cells = {name: str(cell) for name, cell in self.kind.cells(self.card).items()}
        self.faults = {}

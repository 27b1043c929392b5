"""How a game describes its kinds of piece, for spreadsheets, the editor and the deck check."""

import dataclasses
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol, runtime_checkable

from gamelab import svg
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game
from gamelab.core.spelling import fold, quoted
from gamelab.decks.columns import Cell, Choice, Column, Flag, Number, Option
from gamelab.decks.pieces import deck_list
from gamelab.i18n import _

MAX_CARDS = 2000
MAX_APART = 200
"""The most pieces of a kind that stands apart from the deck."""
PIECE = "piece"
CARD = Option("card", "", "carta")


class Worth(NamedTuple):
    """What the deck check weighs of a card."""

    colour: str = ""
    cost: Mapping[str, int] | None = None
    """By colour, or `None` for a card that is not paid for."""
    points: int = 0
    merits: Mapping[Hashable, int] = {}
    """Whatever else it is better to have more of."""
    traits: Hashable = ()
    """What is neither better nor worse. Cards are compared only if these are equal."""
    copies: int = 1


@dataclass(frozen=True, eq=False)
class Kind:
    """One kind of piece. Its first column names it. As it stands, each column is a field of `card_type`."""

    card_type: type[Any]
    columns: Sequence[Column]
    title: Option = CARD
    """What the column `piece` calls it, in a deck of several kinds."""
    _keywords: KW_ONLY
    option: str = ""
    """For a kind that stands apart from the deck, as nobles do: the game's option that takes such pieces."""
    printed: Sequence[Any] = ()
    """For such a kind: the pieces that the house rules give by themselves."""
    verbs: Collection[str] = ()
    """The moves that play such a piece. Without any, it is used by owning it."""

    def holds(self, card: Any) -> bool:
        """Return whether `card` is of this kind."""
        return isinstance(card, self.card_type)

    def build(self, values: dict[str, Any]) -> Any:
        """Return a card, given its values by column name. Raise `InvalidOption` to refuse it."""
        return self.card_type(**values)

    def value(self, card: Any, column: str) -> Any:
        """Return what `card` has in the column of that name."""
        return getattr(card, column)

    def picture(self, card: Any) -> str:
        """Return a picture of `card`, as a whole SVG document."""
        if hasattr(card, "_repr_svg_"):
            return str(card._repr_svg_())
        lines = [
            f"{column.label}: {cell}"
            for column, cell in zip(self.columns, self.cells(card).values(), strict=True)
        ]
        drawn = [svg.caption(line, 50, 18 + 18 * row, 12, (88, 18)) for row, line in enumerate(lines)]
        height = max(130, 18 * len(lines) + 18)
        paper = svg.rect(1, 1, 98, height - 2, 8, fill="panel", stroke=svg.THEME["muted"])
        return svg.picture(100, height, ", ".join(lines), paper, *drawn, table=False)

    def explain(self, card: Any) -> str:
        """Return what `card` does, in sentences, for the editor. By default there are none."""
        return ""

    def group(self, card: Any) -> str:
        """Return the heading that the editor shows `card` under, such as "Level 2"."""
        return self.title.label or _("Cards")

    def worth(self, card: Any) -> Worth | None:
        """Return what the deck check weighs of `card`, or `None` to leave it out of the check."""
        return None

    def name(self, card: Any) -> str:
        """Return the id or name of `card`, which is its first column."""
        return str(self.value(card, self.columns[0].name))

    def cells(self, card: Any) -> dict[str, Cell]:
        """Return the row of `card` in a spreadsheet, by the columns' names."""
        return {column.name: column.write(self.value(card, column.name)) for column in self.columns}


@dataclass(frozen=True)
class Layout:
    """A game's pieces, and their kinds. `game.with_deck` takes such pieces; a kind left out stays."""

    kinds: Sequence[Kind]
    cards: Sequence[Any]
    most: int = MAX_CARDS
    """How many cards there may be, not counting the kinds that stand apart."""
    colours: Mapping[str, tuple[str, str]] = dataclasses.field(default_factory=dict)
    """The label and the hue of each colour whose balance matters."""
    out_of_reach: Callable[[], Mapping[str, str]] = dict
    """The cards that can never be bought, or never work, by name, each with the reason."""
    reserved: Callable[[Any], Collection[str]] = lambda position: ()
    """The pieces that players hold in a position, and do not own yet."""
    bot: str = ""
    """The bot that measures a piece, if a stronger one than a study's usual is quick enough."""

    def kind_of(self, card: Any) -> Kind:
        """Return the `Kind` of `card`. The last that fits wins, so list a subclass after its parent."""
        return next(kind for kind in reversed(self.kinds) if kind.holds(card))

    def of_kind(self, kind: Kind) -> list[Any]:
        """Return the pieces of one kind."""
        return [card for card in self.cards if self.kind_of(card) is kind]

    def check_size(self, kinds: Sequence[Kind]) -> None:
        """Raise `InvalidOption` if there may not be so many pieces. Give the kind of each."""
        if (size := sum(not kind.option for kind in kinds)) > self.most:
            message = _("It has {count} cards, and the limit is {limit}.")
            raise InvalidOption(message.format(count=size, limit=self.most))
        for kind in self.kinds:
            if kind.option and (size := kinds.count(kind)) > MAX_APART:
                message = _("{kind}: there are {count}, and the limit is {limit}.")
                raise InvalidOption(message.format(kind=kind.title.label, count=size, limit=MAX_APART))

    def for_sheet(self, wanted: Collection[Kind] = ()) -> "Layout":
        """Return what a spreadsheet lists: the deck, the kinds that are not as printed, and those `wanted`.

        The others follow the house rules, as gods follow the number of players. A sheet would fix them.
        """
        kinds = [
            kind
            for kind in self.kinds
            if not kind.option or kind in wanted or self.of_kind(kind) != list(kind.printed)
        ]
        cards = [card for card in self.cards if self.kind_of(card) in kinds]
        filled = [kind for kind in kinds if not kind.option or self.of_kind(kind)]
        return dataclasses.replace(self, kinds=filled, cards=cards)

    def apart_kind(self, word: str) -> Kind | None:
        """Return the kind apart from the deck that a word such as "Nobles" names, if there is one."""
        name = self.piece.understood(word)
        return next((kind for kind in self.kinds if kind.option and kind.title.name == name), None)

    @cached_property
    def piece(self) -> Choice:
        """The column that says which kind a row is."""
        titles = [kind.title for kind in self.kinds]
        return Choice(PIECE, _("Piece"), "peca", options=titles, default=titles[0].name, optional=True)

    @property
    def columns(self) -> list[Column]:
        """The columns of every kind, after `piece`. Those that kinds share come once for each."""
        return [self.piece, *(column for kind in self.kinds for column in kind.columns)]

    def table(self) -> tuple[list[Column], list[list[Cell]]]:
        """Return the columns of the deck's spreadsheet, and a row of cells for each card."""
        columns: dict[str, Column] = {PIECE: self.piece} if len(self.kinds) > 1 else {}
        for kind in self.kinds:
            columns |= {column.name: column for column in kind.columns if column.name not in columns}
        rows = []
        for card in self.cards:
            kind = self.kind_of(card)
            cells = {PIECE: kind.title.name, **kind.cells(card)}
            rows.append([cells.get(name, "") for name in columns])
        return list(columns.values()), rows


@runtime_checkable
class HasLayout(Protocol):
    def deck_layout(self) -> Layout | None:
        """How the game's cards go into a spreadsheet and the editor. Without it, each field is a column."""


def layout_of(game: object) -> Layout:
    """Return the `Layout` of a game: its own, or else one with a column for each field of its cards."""
    if not isinstance(game, Game):
        message = _("Expected a game, such as Splendor(), not {value}.")
        raise InvalidOption(message.format(value=quoted(repr(game))))
    if isinstance(game, HasLayout) and (layout := game.deck_layout()):
        return layout
    cards = list(deck_list(game))
    card_type = type(cards[0]) if cards else object
    names = getattr(card_type, "_fields", ())
    if dataclasses.is_dataclass(card_type):
        names = [field.name for field in dataclasses.fields(card_type) if field.init]
    if not names or any(type(card) is not card_type for card in cards):
        message = _(
            "{game} needs an option cards that holds dataclasses or named tuples, or a deck_layout()."
        )
        raise InvalidOption(message.format(game=game.name))
    columns = [_column(name, [getattr(card, name) for card in cards], name == names[0]) for name in names]
    return Layout([Kind(card_type, columns)], cards)


def _column(name: str, values: list[Any], is_first: bool) -> Column:
    label, types = name.replace("_", " ").capitalize(), set(map(type, values))
    if types == {bool}:
        return Flag(name, label)
    if types == {int}:
        reach = max(10**9, *map(abs, values))
        return Number(name, label, default=0, low=-reach, high=reach)
    if types == {str}:
        names_them = is_first and len(set(map(fold, values))) == len(values) and name in ("id", "name")
        return Column(name, label, default=None if names_them else "", unique=fold if names_them else None)
    message = _(
        "A cell holds text, a whole number, or True or False. For the field {name}, write a deck_layout()."
    )
    raise InvalidOption(message.format(name=name))

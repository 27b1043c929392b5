"""The house rule `cards`, which every game of the family has: its pieces as a designer may change them."""

import inspect
import os
from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar

from gamelab import InvalidOption
from gamelab.core.spelling import fold, quoted
from gamelab.core.steps import P, StepGame
from gamelab.decks.columns import Column, Number
from gamelab.decks.layout import MAX_CARDS, Kind, Layout, Worth
from gamelab.decks.reading import read_cards
from gamelab.i18n import _
from splendorlib.common.cards import Card, Piece, check_id
from splendorlib.common.colours import Palette
from splendorlib.common.reach import Means

AnyPiece = TypeVar("AnyPiece", bound=Piece)
Decks = dict[type[Piece], Collection[Piece]]


class PieceKind(Kind):
    """A piece keeps its cost in one field, where a spreadsheet has a column for each colour."""

    def build(self, values: dict[str, Any]) -> Any:
        colours = self.card_type.palette.names
        fields = {name: value for name, value in values.items() if name not in colours}
        return self.card_type(**fields, cost={colour: values[colour] for colour in colours})

    def value(self, card: Piece, column: str) -> Any:
        return card.cost[column] if column in card.cost else getattr(card, column)

    def explain(self, card: Piece) -> str:
        return card.describe()

    def group(self, card: Piece) -> str:
        return card.deck_label() if isinstance(card, Card) else self.title.label

    def worth(self, card: Piece) -> Worth | None:
        return card.worth()


class CustomDecks(StepGame[P]):
    """`cards` holds the kinds of piece that differ from the printed ones, and is `None` if none does.

    An option such as `nobles` is only a way in: its pieces join `cards`, which is all that a record holds.
    A kind of which there is nothing is listed there in words, as "no nobles".
    """

    cards: Any
    apart: ClassVar[Mapping[type[Piece], str]] = {}
    """The kinds that stand apart from the decks, each with the option that takes such pieces."""

    @property
    def options(self) -> dict[str, Any]:
        return {name: value for name, value in super().options.items() if name not in self.apart.values()}

    @abstractmethod
    def printed_decks(self) -> Decks:
        """The pieces that `cards` may replace, by kind. The main deck comes first."""

    @abstractmethod
    def reserved_words(self) -> set[str]:
        """What no id may be, folded."""

    @abstractmethod
    def best_means(self, owned: Sequence[Piece]) -> Means:
        """The most that the owner of these pieces could pay with."""

    def gained_free(self, owned: Sequence[Piece]) -> Iterable[Piece]:
        """What the owner of these pieces might get without buying it."""
        return ()

    def columns_of(self, kind: type[Piece]) -> list[Column]:
        """A kind's columns, with all that it costs at the end."""
        columns = [*kind.cost_columns(), *kind.columns()]
        return sorted(columns, key=lambda column: isinstance(column, Number) and bool(column.section))

    def deck_of(self, kind: type[AnyPiece]) -> dict[str, AnyPiece]:
        """This game's pieces of one kind, by id."""
        own = [piece for piece in self.cards or () if _kind_of(piece) is kind]
        printed = () if own or self._none_of(kind) in (self.cards or ()) else self.printed_decks()[kind]
        return {piece.id: piece for piece in own or printed}  # type: ignore[misc]

    def _none_of(self, kind: type[Piece]) -> str:
        return f"no {self.apart.get(kind)}"

    def with_deck(self, cards: Sequence[Any]) -> Self:
        given = set(map(_kind_of, cards))
        kept = [piece for piece in self.cards or () if cards and _kind_of(piece) not in given]
        return type(self)(**self.options | {"cards": (*cards, *kept)})

    # Reading the option

    def settle_cards(self) -> None:
        """Turn `cards` into a checked tuple, with the pieces of the options such as `nobles` in it."""
        named = {kind: name for kind, name in self.apart.items() if getattr(self, name) is not None}
        if self.cards is None and not named:
            return
        printed = self.printed_decks()
        given = self._read_cards(printed) | {kind: self._read_apart(kind, printed) for kind in named}
        decks: Decks = {
            kind: sorted(given[kind], key=lambda piece: piece.id) if kind in given else printed[kind]
            for kind in printed
        }
        self._check(decks)
        changed = [kind for kind in printed if set(decks[kind]) != set(printed[kind])]
        own = [piece for kind in changed for piece in decks[kind]]
        absent = [self._none_of(kind) for kind in changed if not decks[kind]]
        object.__setattr__(self, "cards", (*own, *absent) or None)
        for name in named.values():
            object.__setattr__(self, name, None)

    def _read_cards(self, printed: Decks) -> Decks:
        """What `cards` gives, by kind: pieces, their fields as dictionaries, or a spreadsheet."""
        if (given := self.cards) is None:
            return {}
        if isinstance(given, str | os.PathLike):
            given = read_cards(self._layout(printed), given)
        if not isinstance(given, Iterable):
            raise _not_a_card(given)
        listed, absent = list(given), {self._none_of(kind): kind for kind in self.apart}
        decks: dict[type[Piece], list[Piece]] = {}
        for each in listed:
            if isinstance(each, str) and each in absent:
                decks.setdefault(absent[each], [])
            else:
                piece = self._as_piece(each, printed)
                decks.setdefault(_kind_of(piece), []).append(piece)
        if not listed or sum(len(decks[kind]) for kind in decks if kind not in self.apart) > MAX_CARDS:
            message = _("A deck has at most {limit} cards.") if listed else _("The deck has no cards.")
            raise InvalidOption(message.format(limit=MAX_CARDS))
        return {**decks}

    def _read_apart(self, kind: type[Piece], printed: Decks) -> list[Piece]:
        given = getattr(self, self.apart[kind])
        is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
        listed = list(given) if is_list else [given]
        if strays := [each for each in listed if not (is_list and _kind_of(each) is kind)]:
            message = _("{option} takes a list of {kind}(...), not {value}. A spreadsheet goes in cards.")
            value = quoted(repr(strays[0]))
            raise InvalidOption(message.format(option=self.apart[kind], kind=kind.__name__, value=value))
        return [self._as_piece(each, printed) for each in listed]

    def _as_piece(self, given: object, kinds: Collection[type[Piece]]) -> Piece:
        if isinstance(given, Piece):
            if (own := _kind_of(given)) in kinds:
                return given
            if own in self.apart:
                message = _("These rules have no {option}, so there is no place for {id}.")
                raise InvalidOption(message.format(option=self.apart[own], id=given.id))
            message = _("This game has no deck for {id}, which is a {kind}. Is a module missing?")
            raise InvalidOption(message.format(id=given.id, kind=type(given).__name__))
        cost = given.get("cost") if isinstance(given, Mapping) else None
        colours = tuple(cost) if isinstance(cost, Mapping) else None
        # A royal has the fields of a counterfeiter. A record names every colour, which tells them apart.
        likeliest = sorted(
            kinds, key=lambda kind: colours is not None and {*kind.palette.names} != {*colours}
        )
        for kind in likeliest if isinstance(given, Mapping) else ():
            try:
                return kind(**inspect.signature(kind).bind(**given).kwargs)  # type: ignore[arg-type]
            except TypeError:  # these are another kind's fields
                continue
        raise _not_a_card(given)

    def _check(self, decks: Decks) -> None:
        seen, layout = set[tuple[str, str]](), self._layout(decks)
        layout.check_size([kind for kind in layout.kinds if kind.option for _piece in decks[kind.card_type]])
        for kind in layout.kinds:
            for column in filter(lambda column: column.unique, kind.columns):
                for value in (kind.value(piece, column.name) for piece in decks[kind.card_type]):
                    if (column.name, fold(value)) in seen:
                        message = _("Two pieces have the {field} {value}.")
                        raise InvalidOption(message.format(field=column.name, value=quoted(value)))
                    seen.add((column.name, fold(column.read(value))))

    # For spreadsheets, the editor and the deck check

    def deck_layout(self) -> Layout:
        return self._layout({kind: self.deck_of(kind).values() for kind in self.printed_decks()})

    def _layout(self, decks: Decks) -> Layout:
        reserved = self.reserved_words()

        def check(text: str) -> None:
            if fold(check_id(text)) in reserved:
                raise InvalidOption(_("The id {id} already means something else.").format(id=quoted(text)))

        naming = Column("id", _("Id"), "codigo code", made_up=True, unique=fold, check=check)
        kinds = [
            PieceKind(
                kind,
                [naming, *self.columns_of(kind)],
                kind.kind_title(),
                option=self.apart.get(kind, ""),
                printed=[*printed],
            )
            for kind, printed in self.printed_decks().items()
        ]
        pieces = [piece for deck in decks.values() for piece in deck]
        palette: Palette = next(iter(decks)).palette
        bonuses = [colour for colour in palette if colour.name in kinds[0].card_type.bonuses_allowed()]
        colours = {colour.name: (colour.word(1), colour.hue) for colour in bonuses}
        return Layout(kinds, pieces, MAX_CARDS, colours, lambda: self._out_of_reach(pieces), _reserved)

    def _out_of_reach(self, pieces: Sequence[Piece]) -> dict[str, str]:
        """One player gets all that can be got, round after round. What is left can never be bought."""
        owned: dict[str, Piece] = {}
        barred = {piece.id: (piece, "") for piece in pieces}
        while True:
            count, means = len(owned), self.best_means(list(owned.values()))
            tried = [(piece, piece.obstacle(means)) for piece, _reason in barred.values()]
            barred = {piece.id: (piece, reason) for piece, reason in tried if reason}
            owned |= {piece.id: piece for piece, reason in tried if not reason}
            owned |= {piece.id: piece for piece in self.gained_free(list(owned.values()))}
            if len(owned) == count:
                return {name: reason for name, (_piece, reason) in barred.items()}


def bonuses_of(pieces: Iterable[Piece]) -> Counter[str]:
    bonuses: Counter[str] = Counter()
    for piece in pieces:
        bonuses.update(piece.best_bonuses())
    return bonuses


def _kind_of(piece: object) -> Any:
    """The nearest of its classes that has columns of its own, so a plain subclass of `Card` is a card."""
    return next((kind for kind in type(piece).__mro__ if "columns" in vars(kind)), None)


def _reserved(position: Any) -> list[str]:
    return [card for player in position.players for card in player.reserved]


def _not_a_card(value: object) -> InvalidOption:
    message = _("cards must be a list of cards or the path of a spreadsheet, and {value} is no card.")
    return InvalidOption(message.format(value=quoted(repr(value))))

"""The cards of one battle, with the look-up tables that the rules need."""

from collections.abc import Iterable, Mapping, Sequence

from bifrostlib.cards.card import Card, card_id_of
from bifrostlib.language.icons import TYPES, InvalidCard
from gamelab.core.options import choice
from gamelab.core.spelling import quoted
from gamelab.i18n import _

MAX_KINDS = 400
MAX_GODS = 12
ANY = "any"
OTHER_NAMES = {"othila": "othala", "valquiria": "valkyrie", "valkyria": "valkyrie"}


class Deck(dict[str, Card]):
    """Each kind of card by its id, gods first."""

    def __init__(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card.id in self:
                message = _("Two cards are called {name}. Rename one, or use copies=2.")
                raise InvalidCard(message.format(name=quoted(card.id)))
            self[card.id] = card
        self.pile = tuple(sorted(card.id for card in self.values() for _copy in range(card.copies)))
        by_type = {kind: frozenset(c.id for c in self.values() if c.type == kind) for kind in TYPES.values()}
        self.gods = by_type["god"]
        self.types = tuple(kind for kind, members in by_type.items() if members)
        self.fitting = (
            {card: frozenset([card]) for card in self}
            | {any_of(kind): members for kind, members in by_type.items()}
            | {ANY: frozenset(self)}
        )
        """The cards that meet each wish, the narrow ones first: a name, a type (`any-god`), or `any`."""

    def find(self, name: object) -> str:
        """The id of the card with this name, however it is spelt. An unknown one raises `InvalidOption`."""
        card = card_id_of(str(name))
        return choice(_("call"), card if card in self else OTHER_NAMES.get(card, card), self)

    def without_gods(self) -> list[Card]:
        """The kinds of card that can be played."""
        return [card for card in self.values() if card.type != "god"]

    def in_order(self, cards: Iterable[str]) -> list[str]:
        """These ids sorted: gods first, then as the deck lists them, and unseen cards last."""
        places = {card: place for place, card in enumerate(self)}
        return sorted(cards, key=lambda card: places.get(card, len(places)))


def any_of(kind: str) -> str:
    """The wish for a card of a type, or for any card."""
    return f"{ANY}-{kind}" if kind else ANY


def type_in(wish: str) -> str:
    """The type in a wish that `any_of` made, or "" for any card."""
    return wish.removeprefix(ANY).removeprefix("-")


def read_cards(option: str, given: object) -> tuple[Card, ...]:
    """The cards given for an option: one or a list. A record holds each as a mapping of its fields."""
    items = [given] if isinstance(given, Card) else given
    if not isinstance(items, list | tuple) or len(items) > MAX_KINDS:
        message = _("{option} must be a card, or a list of at most {limit} cards.")
        raise InvalidCard(message.format(option=option, limit=MAX_KINDS))
    cards = tuple(_card(option, item) for item in items)
    if any(card.type == "god" for card in cards):
        raise InvalidCard(
            _("Gods are set by the options gods and copies, not by {option}.").format(option=option)
        )
    return cards


def read_gods(given: Sequence[object]) -> tuple[Card | str, ...]:
    """The option `gods` as a list: each is a name, or a card with its own number of copies."""
    if not 0 < len(given) <= MAX_GODS:
        raise InvalidCard(_("A battle has from 1 to {limit} different gods.").format(limit=MAX_GODS))
    gods = tuple(item if isinstance(item, str) else _card("gods", item) for item in given)
    for god in gods:
        if isinstance(god, Card) and god.type != "god":
            message = _('{name} is no god. Write one as in Card("Hel", type="god", copies=3).')
            raise InvalidCard(message.format(name=quoted(god.name)))
    return gods


def _card(option: str, item: object) -> Card:
    if isinstance(item, Mapping) and "name" in item:
        fields = ("name", "effect", "type", "copies", "silence_rest")
        item = Card(**{choice(_("field of a card"), name, fields): value for name, value in item.items()})
    if not isinstance(item, Card):
        message = _('{option} holds cards, such as Card("Huginn", "look"), not {value}.')
        raise InvalidCard(message.format(option=option, value=quoted(repr(item))))
    return item

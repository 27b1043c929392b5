"""Cards, wishes and offers in words, for the picture, the story and the refusals alike."""

from collections.abc import Iterable

from bifrostlib.cards.deck import Deck, type_in
from bifrostlib.language.explain import one_of_type, type_name
from bifrostlib.rules.bargain import wishes_in
from bifrostlib.rules.position import Position
from gamelab.i18n import _, all_of, name_of, pgettext


class Phrases:
    """Each method takes ids of one deck, and gives words in the display language."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    def card(self, card: str) -> str:
        """A card by name, or as much as was seen of it."""
        if card in self.deck:
            return self.deck[card].title
        return _("the received call") if card == "received" else one_of_type("")

    def cards(self, cards: Iterable[str]) -> str:
        """A list such as "Thor and Odin", or else "nothing"."""
        return all_of(map(self.card, cards)) or pgettext("calls", "nothing")

    def wish(self, wish: str) -> str:
        """What a wish asks for: "Thor", "a god" or "a call"."""
        return self.card(wish) if wish in self.deck else one_of_type(type_in(wish))

    def asking(self, wish: str) -> str:
        """The label of a move that names a wish."""
        return _("Ask for {what}").format(what=self.wish(wish))

    def types(self, types: Iterable[str]) -> str:
        """Types in the plural, as in "gods and runes"."""
        return all_of(type_name(kind, 2) for kind in types)

    def terms(self, position: Position) -> str:
        """The offer of the bargain that is under way, as a sentence."""
        return _("{who} offers {given} for {wanted}.").format(
            who=name_of(position.active or 0),
            given=self.cards(transfer.card for transfer in position.offered),
            wanted=all_of(map(self.wish, wishes_in(position) or ())) or pgettext("calls", "nothing"),
        )

"""Cards, wishes and offers in words, for the picture, the story and the refusals alike."""

from collections.abc import Iterable

from bifrostlib.cards.deck import type_in
from bifrostlib.language.explain import capitalised, one_of_type, type_name
from bifrostlib.rules.battle import Rules
from bifrostlib.rules.position import Position
from gamelab.words import _, all_of, name_of, pgettext


class Phrases:
    def __init__(self, game: Rules) -> None:
        self.deck = game.deck

    def card(self, card: str) -> str:
        """A card by name, or as much as was seen of it."""
        if card in self.deck:
            return self.deck[card].title
        return _("the received call") if card == "received" else one_of_type("")

    def cards(self, cards: Iterable[str]) -> str:
        return all_of(map(self.card, cards)) or pgettext("calls", "nothing")

    def wish(self, wish: str) -> str:
        return self.card(wish) if wish in self.deck else one_of_type(type_in(wish))

    def types(self, types: Iterable[str]) -> str:
        return all_of(type_name(kind, 2) for kind in types)

    def sentence(self, words: str) -> str:
        return f"{capitalised(words)}."

    def wishes(self, position: Position) -> tuple[str, ...] | None:
        """What the offer on the table asks for; `None` if nobody is bargaining."""
        match position.steps[:1]:
            case [("haggle", _, _, *wishes)] | [("reply", _, *wishes)]:
                return tuple(wishes)
        return None

    def terms(self, position: Position) -> str:
        return _("{who} offers {given} for {wanted}.").format(
            who=name_of(position.active or 0),
            given=self.cards(parcel.card for parcel in position.offered),
            wanted=all_of(map(self.wish, self.wishes(position) or ())) or pgettext("calls", "nothing"),
        )

"""Evolved cards in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.core.tabletop import Control, Slots
from gamelab.i18n import _
from splendorlib.base.position import Player, Position
from splendorlib.base.text import ModuleText, may_be_paying
from splendorlib.common.ids import Ids
from splendorlib.common.text import Lines
from splendorlib.pokemon.pieces import SPECIAL_DECKS
from splendorlib.pokemon.rules import TRAINERS, PokemonRules, Trainer, evolved


class PokemonText(ModuleText[PokemonRules]):
    def player_lines(self, player: Player) -> Lines:
        return {"evolved": " ".join(evolved(player))}

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} reserved"):
            if any(self.game.shown(card).deck in SPECIAL_DECKS for card in player.reserved):
                raise InvalidPosition(_("Rare and legendary cards can never be reserved."))
        with fields.line(f"{who} evolved") as text:
            return player.with_state(Trainer(ids.many(text, self.evolving(), _("a card that evolves"))))

    def player_controls(self, who: str, player: Player) -> list[Control]:
        return [Slots(f"{who} evolved", _("Evolved away"), self.evolving())]

    def evolving(self) -> list[str]:
        return [card.id for card in self.rules.pokemon.values() if card.evolves_to]

    def if_unnamed(self) -> str:
        return _("Only a card that is named under Cards bought can evolve.")

    def follow_ups(self, position: Position, steps: list[Pending]) -> list[Pending]:
        return [] if ("evolution",) in position.steps else [("evolve",)]

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        match steps:
            case [("pay", card), ("retire", lower)] if card in self.game.card:
                fits = (
                    self.rules.paid_evolution
                    and self.rules.ready(position.me).get(self.rules.pokemon[card].name) == lower
                )
                return fits and may_be_paying(self.game, position, card)
            case [*power, ("retire", lower)] if power and lower in position.me.cards:
                owned = (self.game.card[card].steps() for card in position.me.cards)
                is_left_of_one = any(power == [*steps[-len(power) :]] for steps in owned)
                return is_left_of_one and bool(self.rules.pokemon[lower].evolves_to)
        return False

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        cards = tuple(self.game.card[card] for card in evolved(position.players[seat]))
        return {"trainer": TRAINERS[seat], "evolved": cards}

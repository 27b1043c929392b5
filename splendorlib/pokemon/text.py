"""Evolved cards in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.i18n import _
from splendorlib.base.position import Player, Position
from splendorlib.base.text import ModuleText, may_be_paying
from splendorlib.common.notation import Ids
from splendorlib.common.text import Lines
from splendorlib.pokemon.rules import TRAINERS, PokemonRules, Trainer, evolved


class PokemonText(ModuleText[PokemonRules]):
    def player_lines(self, player: Player) -> Lines:
        return {"evolved": " ".join(evolved(player))}

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} reserved"):
            if self.rules.special.intersection(player.reserved):
                raise InvalidPosition(_("Rare and legendary cards can never be reserved."))
        with fields.line(f"{who} evolved") as text:
            evolving = [card.id for card in self.rules.pokemon.values() if card.evolves_to]
            return player.with_state(Trainer(ids.many(text, evolving, _("a card that evolves"))))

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
        return False

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        cards = tuple(self.game.card[card] for card in evolved(position.players[seat]))
        return {"trainer": TRAINERS[seat], "evolved": cards}

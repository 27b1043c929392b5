"""Evolved cards in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.words import _
from splendorlib.base.position import Player, Position
from splendorlib.pieces.notation import Ids
from splendorlib.pokemon.rules import TRAINERS, PokemonRules


class PokemonText(PokemonRules):
    def lines(self, position: Position) -> dict[str, object]:
        return super().lines(position) | {"nobles": ""}

    def player_lines(self, player: Player) -> dict[str, object]:
        return super().player_lines(player) | {"evolved": " ".join(player.pile("evolved"))}

    def placed(self, position: Position) -> set[str]:
        return super().placed(position).union(*(player.pile("evolved") for player in position.players))

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        player = super().read_player(fields, ids, who, player)
        with fields.line(f"{who} reserved"):
            if self.special.intersection(player.reserved):
                raise InvalidPosition(_("Rare and legendary cards can never be reserved."))
        with fields.line(f"{who} evolved") as text:
            evolving = [card.id for card in self.pokemon.values() if card.evolves_to]
            return player.with_pile("evolved", ids.many(text, evolving, _("a card that evolves")))

    def follow_ups(self, position: Position) -> list[Pending]:
        return [] if ("evolution",) in position.steps else [("evolve",)]

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        match steps:
            case [("pay", card) as paying, ("retire", lower)] if card in self.card:
                fits = self.paid_evolution and self.ready(position.me).get(self.pokemon[card].name) == lower
                return fits and super().may_lead(position, (paying,))
        return super().may_lead(position, steps)

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        evolved = tuple(self.card[card] for card in position.players[seat].pile("evolved"))
        return {"trainer": TRAINERS[seat], "evolved": evolved}

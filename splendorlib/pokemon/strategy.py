"""The bots catch what can evolve, and collect the bonuses that evolving takes."""

from collections.abc import Sequence

from gamelab import Move
from splendorlib.base.position import Player, Position
from splendorlib.base.strategy import POINT, Plan
from splendorlib.pokemon.rules import PokemonRules
from splendorlib.variants import SKIP

EVOLUTION = 2 * POINT
"""What nearly every evolution gains."""


class PokemonStrategy(PokemonRules):
    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        if position.steps[0] != ("evolve",):
            return super().rate_moves(position, moves)
        return [0 if move == SKIP else self.evolution_gain(position.me, move.args[0]) for move in moves]

    def evolution_gain(self, me: Player, card: str) -> int:
        """Among equal gains, take the card that a rival could otherwise have."""
        lower = self.card[self.ready(me)[self.pokemon[card].name]]
        return POINT * (self.card[card].points - lower.points) + (card not in me.reserved)

    def bonus_appeal(self, position: Position) -> list[int]:
        me, appeal = position.me, super().bonus_appeal(position)
        in_reach = self.species_in_reach(position, me)
        for species, card in self.next_forms(me).items():
            if short := self.bonuses_short(me, card):
                colour = self.palette.number[self.pokemon[card].evolve_colour]
                appeal[colour] += EVOLUTION // short // (1 if species in in_reach else 4)
        return appeal

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        me, pokemon = position.me, self.pokemon[card]
        appeal = pokemon.bonus_count * super().engine_appeal(position, card, bonus_appeal)
        if pokemon.evolves_to:
            in_reach = pokemon.evolves_to in self.species_in_reach(position, me)
            appeal += EVOLUTION // (1 + self.bonuses_short(me, card)) // (1 if in_reach else 4)
        return appeal

    def rate_action(self, position: Position, plan: Plan, move: Move) -> int:
        me, card = position.me, self.pokemon.get(move.args[0] if move.args else "")
        if card and not self.paid_evolution and (lower := self.next_forms(me).get(card.name)):
            if (
                move.verb == "buy"
                and not self.bonuses_short(me, lower)
                and not self.wins_with(position, card.id)
            ):
                return -1  # it comes free at the end of the turn
            if move.verb == "reserve" and self.bonuses_short(me, lower) == 1 and position.bank[-1]:
                return super().rate_action(position, plan, move) + 20 * EVOLUTION
        if move.verb == "reserve" and card and position.bank[-1] and not me.tokens[-1]:
            needing_a_ball = [desire for other, desire in plan.desire.items() if other in self.special]
            return (
                super().rate_action(position, plan, move)
                + 2 * max(needing_a_ball, default=0)
                + plan.desire[card.id]
            )
        return super().rate_action(position, plan, move)

    def prospects(self, position: Position, seat: int) -> float:
        player = position.players[seat]
        in_reach = self.species_in_reach(position, player)
        evolutions = (
            (1.2 if species in in_reach else 0.5) * 0.55 ** self.bonuses_short(player, card)
            for species, card in self.next_forms(player).items()
        )
        return super().prospects(position, seat) + sum(evolutions)

"""The bots catch what can evolve, and collect the bonuses that evolving takes."""

from collections.abc import Sequence

from gamelab import Move
from splendorlib.base.position import Player, Position
from splendorlib.base.strategy import POINT, ModuleStrategy, Plan, Rating
from splendorlib.common.position import SKIP
from splendorlib.pokemon.rules import PokemonRules

EVOLUTION = 2 * POINT
"""What nearly every evolution gains."""


class PokemonStrategy(ModuleStrategy[PokemonRules]):
    def ratings(self) -> dict[str, Rating]:
        return {"evolve": self.rate_evolutions}

    def rate_evolutions(self, position: Position, moves: Sequence[Move]) -> list[int]:
        return [0 if move == SKIP else self.evolution_gain(position.me, move.args[0]) for move in moves]

    def evolution_gain(self, me: Player, card: str) -> int:
        """Among equal gains, take the card that a rival could otherwise have."""
        lower = self.game.card[self.rules.ready(me)[self.rules.pokemon[card].name]]
        return POINT * (self.game.card[card].points - lower.points) + (card not in me.reserved)

    def bonus_appeal(self, position: Position, appeal: list[int]) -> list[int]:
        me = position.me
        in_reach = self.rules.species_in_reach(position, me)
        for species, card in self.rules.next_forms(me).items():
            if short := self.rules.bonuses_short(me, card):
                colour = self.game.palette.number[self.rules.pokemon[card].evolve_colour]
                appeal[colour] += EVOLUTION // short // (1 if species in in_reach else 4)
        return appeal

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        me, pokemon = position.me, self.rules.pokemon[card]
        if pokemon.evolves_to:
            in_reach = pokemon.evolves_to in self.rules.species_in_reach(position, me)
            appeal += EVOLUTION // (1 + self.rules.bonuses_short(me, card)) // (1 if in_reach else 4)
        return appeal

    def rate_action(self, position: Position, plan: Plan, move: Move, rating: int) -> int:
        game, me = self.rules, position.me
        if move.verb == "take" or not (card := game.pokemon.get(move.args[0] if move.args else "")):
            return rating
        if not game.paid_evolution and (lower := game.next_forms(me).get(card.name)):
            short = game.bonuses_short(me, lower)
            if move.verb == "buy" and not short and not self.strategy.wins_with(position, card.id):
                return -1  # it comes free at the end of the turn
            if move.verb == "reserve" and short == 1 and position.bank[-1]:
                return rating + 20 * EVOLUTION
        if move.verb == "reserve" and position.bank[-1] and not me.tokens[-1]:
            needing_a_ball = [desire for other, desire in plan.desire.items() if other in game.special]
            return rating + 2 * max(needing_a_ball, default=0) + plan.desire[card.id]
        return rating

    def prospects(self, position: Position, seat: int, points: float) -> float:
        player = position.players[seat]
        in_reach = self.rules.species_in_reach(position, player)
        evolutions = (
            (1.2 if species in in_reach else 0.5) * 0.55 ** self.rules.bonuses_short(player, card)
            for species, card in self.rules.next_forms(player).items()
        )
        return points + sum(evolutions)

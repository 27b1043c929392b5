"""Splendor Pokémon: rare and legendary cards in place of nobles, and evolution.

A player's pile "evolved" holds the cards under their trainer.
"""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import ClassVar, cast

from gamelab import Move
from gamelab.core.steps import Step, first
from splendorlib.base.position import Player, Position, move
from splendorlib.pieces.cards import Card, Noble, Piece
from splendorlib.pieces.colours import Amounts, Palette
from splendorlib.pieces.tables import printed
from splendorlib.pokemon.colours import BALLS, MASTER_BALL
from splendorlib.pokemon.pieces import SPECIAL_DECKS, PokemonCard
from splendorlib.variants import SKIP, Variant

TRAINERS = ("Ash", "Misty", "Brock", "Team Rocket")
"""By seat. A trainer has no power: it only covers the cards that have evolved."""


@dataclass(frozen=True, eq=False, repr=False)
class PokemonRules(Variant):
    _: KW_ONLY
    target: int = 18
    paid_evolution: bool = False
    unlimited_evolution: bool = False
    keep_master_ball: bool = False

    palette: ClassVar[Palette] = Palette([*BALLS, MASTER_BALL])
    card_type: ClassVar[type[Card]] = PokemonCard
    readings: ClassVar[tuple[str, ...]] = ("paid_evolution", "unlimited_evolution", "keep_master_ball")

    def printed_cards(self) -> tuple[PokemonCard, ...]:
        return (*printed(PokemonCard, "pokemon_cards").values(),)

    @cached_property
    def pokemon(self) -> dict[str, PokemonCard]:
        return cast("dict[str, PokemonCard]", self.card)

    def printed_nobles(self) -> tuple[Noble, ...]:
        return ()

    def nobles_dealt(self) -> int:
        return 0

    def row_sizes(self) -> dict[str, int]:
        return super().row_sizes() | dict.fromkeys(SPECIAL_DECKS, 1)

    def turn_steps(self) -> tuple[str, ...]:
        return ("action", "refill", "return", "evolution", "refill", "end")

    def step_kinds(self) -> dict[str, Step]:
        return super().step_kinds() | {
            "evolution": Step(self.offer_evolution),
            "evolve": Step(self.evolve, self.evolutions, explicit=True),
            "retire": Step(self.retire),
        }

    # Rare and legendary cards: a double bonus, for a Master Ball. They cannot be reserved.

    @cached_property
    def special(self) -> frozenset[str]:
        """Their ids, and the names of their decks."""
        return frozenset(
            [*SPECIAL_DECKS, *(card.id for card in self.card.values() if card.deck in SPECIAL_DECKS)]
        )

    def bonus_of(self, player: Player, card: str) -> tuple[int, int]:
        return self.palette.number[self.card[card].bonus], self.pokemon[card].bonus_count

    def reservations(self, position: Position) -> list[Move]:
        return [found for found in super().reservations(position) if found.args[-1] not in self.special]

    def affordable(self, me: Player, cards: Iterable[str]) -> list[str]:
        found = super().affordable(me, cards)
        return [card for card in found if not self.pokemon[card].purple or self.ways(me, card, thrifty=True)]

    def master_balls_spent(self, card: str) -> int:
        return 0 if self.keep_master_ball else self.pokemon[card].purple

    def after_master_balls(self, me: Player, card: str) -> Player:
        """The player with what is left for the coloured part of the cost."""
        return me._replace(tokens=(*me.tokens[:-1], me.tokens[-1] - self.master_balls_spent(card)))

    def ways(self, me: Player, card: str, thrifty: bool) -> list[Amounts]:
        if me.tokens[-1] < self.pokemon[card].purple:
            return []
        ways = super().ways(self.after_master_balls(me, card), card, thrifty)
        return [(*way[:-1], way[-1] + self.master_balls_spent(card)) for way in ways]

    # Evolution

    def gained_free(self, owned: Sequence[Piece]) -> Iterable[Piece]:
        species = {self.pokemon[card.id].evolves_to for card in owned}
        return [card for card in self.pokemon.values() if card.name in species]

    def bonuses_short(self, player: Player, card: str) -> int:
        """How many more bonuses a card asks of its owner before it may evolve."""
        lower = self.pokemon[card]
        if self.paid_evolution:
            return 0
        return max(0, lower.evolve_count - player.bonuses[self.palette.number[lower.evolve_colour]])

    def next_forms(self, player: Player) -> dict[str, str]:
        """For each species that a player's cards lead to, the card that would evolve: the oldest copy."""
        return {
            species: card for card in reversed(player.cards) if (species := self.pokemon[card].evolves_to)
        }

    def ready(self, player: Player) -> dict[str, str]:
        """Those of `next_forms` that the player has the bonuses for."""
        forms = self.next_forms(player).items()
        return {species: card for species, card in forms if not self.bonuses_short(player, card)}

    def species_in_reach(self, position: Position, player: Player) -> set[str]:
        return {
            self.pokemon[card].name for card in (*position.face_up(), *player.reserved) if card in self.card
        }

    def evolutions(self, position: Position) -> list[Move]:
        me, ready = position.me, self.ready(position.me)
        cards = [card for card in (*position.face_up(), *me.reserved) if self.pokemon[card].name in ready]
        return [
            *(
                move("evolve", card)
                for card in (self.affordable(me, cards) if self.paid_evolution else cards)
            ),
            SKIP,
        ]

    @cached_property
    def _species_in_row(self) -> list[set[str]]:
        return [
            {card.name for card in self.pokemon.values() if card.deck == deck} for deck in self.deck_names
        ]

    def offer_evolution(self, position: Position) -> Position:
        """Not asking would tell the others something about an unseen reserve, so then we ask anyway."""
        ready = self.ready(position.me)
        unseen = (self._species_in_row[self.row_of[card]] for card in position.me.secret)
        if ready and (
            any(species & ready.keys() for species in unseen) or len(self.evolutions(position)) > 1
        ):
            return first(position, ("evolve",))
        return position

    def evolve(self, position: Position, choice: Move) -> Position:
        if choice == SKIP:
            return position
        card = choice.args[0]
        rest = self.whole_turn[1:] if self.unlimited_evolution else position.steps
        lower = self.ready(position.me)[self.pokemon[card].name]
        position = position._replace(steps=(("retire", lower), *rest), passes=0)
        return self.buy(position, card) if self.paid_evolution else self.paid_for(position, card)

    def retire(self, position: Position, card: str) -> Position:
        return position.with_me(self.losing(position.me, card).adding("evolved", card))

    def rank(self, position: Position, seat: int) -> tuple[int, ...]:
        """Most points, then most evolutions, then most cards."""
        player = position.players[seat]
        return player.points, len(player.pile("evolved")), len(player.cards)

"""Splendor Pokémon: rare and legendary cards in place of nobles, and evolution."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, NamedTuple, cast

from gamelab import Move
from gamelab.core.options import option
from gamelab.core.steps import Step, first
from gamelab.i18n import N_
from splendorlib.base.game import BaseGame
from splendorlib.base.position import Player, Position
from splendorlib.common.cards import Noble, Piece
from splendorlib.common.colours import Amounts, Palette
from splendorlib.common.market import Row
from splendorlib.common.position import SKIP, move
from splendorlib.pokemon.colours import BALLS, MASTER_BALL
from splendorlib.pokemon.pieces import SPECIAL_DECKS, PokemonCard, UnseenPokemon

TRAINERS = ("Ash", "Misty", "Brock", "Team Rocket")
"""By seat. A trainer has no power: it only covers the cards that have evolved."""


class Trainer(NamedTuple):
    """What lies under a player's trainer."""

    evolved: tuple[str, ...] = ()


def evolved(player: Player) -> tuple[str, ...]:
    return player.state(Trainer).evolved


@dataclass(frozen=True, eq=False, repr=False)
class PokemonRules(BaseGame):
    _: KW_ONLY
    target: int = 18
    paid_evolution: bool = option(False, label=N_("Evolution is paid for"))
    unlimited_evolution: bool = option(False, label=N_("Any number of evolutions in a turn"))
    keep_master_ball: bool = option(False, label=N_("A rare card does not spend the Master Ball"))

    palette = Palette([*BALLS, MASTER_BALL])
    card_type = PokemonCard
    card_table = "pokemon/cards.csv"
    card_back = UnseenPokemon

    def article_readings(self) -> dict[str, Any]:
        readings = ("paid_evolution", "unlimited_evolution", "keep_master_ball")
        return super().article_readings() | dict.fromkeys(readings, True)

    def initial(self) -> Position:
        return super().initial().with_each(Trainer())

    @cached_property
    def pokemon(self) -> dict[str, PokemonCard]:
        return cast("dict[str, PokemonCard]", self.card)

    def printed_nobles(self) -> tuple[Noble, ...]:
        return ()

    def rows(self) -> Sequence[Row]:
        special = (Row(UnseenPokemon(deck, level), 1) for level, deck in enumerate(SPECIAL_DECKS, start=4))
        return [*super().rows(), *special]

    def turn_steps(self) -> tuple[str, ...]:
        """A Pokémon's power may bring tokens as it evolves, or take away room for them."""
        return "action", "refill", "return", "evolution", "refill", *["return"] * bool(self.powered), "end"

    @property
    def counts_cards(self) -> bool:
        return False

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
        return [
            *super().gained_free(owned),
            *(card for card in self.pokemon.values() if card.name in species),
        ]

    @cached_property
    def _evolution(self) -> dict[str, tuple[str, int, int]]:
        """For each card that evolves: the species, and the colour and number of the bonuses that it takes."""
        number, paid = self.palette.number, self.paid_evolution
        evolving = (card for card in self.pokemon.values() if card.evolves_to)
        return {
            c.id: (c.evolves_to, number[c.evolve_colour], 0 if paid else c.evolve_count) for c in evolving
        }

    def bonuses_short(self, player: Player, card: str) -> int:
        """How many more bonuses a card asks of its owner before it may evolve."""
        _species, colour, count = self._evolution[card]
        owned = (self.counted(player) if self.in_play else player.bonuses)[colour]
        return count - owned if count > owned else 0

    def next_forms(self, player: Player) -> dict[str, str]:
        """For each species that a player's cards lead to, the card that would evolve: the oldest copy."""
        evolution = self._evolution
        return {evolution[card][0]: card for card in reversed(player.cards) if card in evolution}

    def ready(self, player: Player) -> dict[str, str]:
        """Those of `next_forms` that the player has the bonuses for."""
        forms = self.next_forms(player).items()
        return {species: card for species, card in forms if not self.bonuses_short(player, card)}

    def species_in_reach(self, position: Position, player: Player) -> set[str]:
        pokemon = self.pokemon
        return {pokemon[card].name for card in (*position.face_up(), *player.reserved) if card in pokemon}

    def evolutions(self, position: Position) -> list[Move]:
        me, ready = position.me, self.ready(position.me)
        cards = [
            card for card in (*position.face_up(), *me.known_reserve) if self.pokemon[card].name in ready
        ]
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
        """Ask if the mover can evolve, or might into an unseen card: not asking would give that away."""
        if not (ready := self.ready(position.me)):
            return position
        unseen = (self._species_in_row[self.row_of[card]] for card in position.me.secret)
        if any(species & ready.keys() for species in unseen) or len(self.evolutions(position)) > 1:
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
        me = position.me
        return position.with_me(self.without_card(me, card).with_state(Trainer((*evolved(me), card))))

    def rank(self, position: Position, seat: int) -> tuple[int, ...]:
        """Most points, then most evolutions, then most cards."""
        player = position.players[seat]
        return player.points, len(evolved(player)), player.card_count

"""Cities: three of them replace the nobles, and only a player who meets one can win."""

from collections.abc import Sequence
from functools import cached_property

from gamelab import InvalidOption, Move, Source
from gamelab.core.steps import Step
from gamelab.words import N_, _
from splendorlib.base.components import Components
from splendorlib.base.position import Player, Position, move, without
from splendorlib.modules.cities.pieces import City
from splendorlib.modules.options import Module, before_the_end
from splendorlib.pieces.cards import Noble, Tile
from splendorlib.pieces.decks import Decks
from splendorlib.pieces.tables import printed
from splendorlib.variants import Quest
from splendorlib.variants.tiles import sides_to_deal

CITIES_DEALT = 3


class CityRules(Module, Quest):
    goal = N_("city")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.extra_nobles:
            raise InvalidOption(_("Cities replace the nobles. Choose either cities or extra_nobles."))
        if self.target != Components.target:
            raise InvalidOption(_("Each city sets its own score to reach. Choose either cities or target."))
        if len({city.tile for city in self.city.values()}) < CITIES_DEALT:
            raise InvalidOption(
                _("The deal needs cities on {count} different tiles.").format(count=CITIES_DEALT)
            )

    def printed_decks(self) -> Decks:
        return super().printed_decks() | {City: printed(City, "cities", self.edition).values()}

    @cached_property
    def city(self) -> dict[str, City]:
        return self.deck_of(City)

    @cached_property
    def tile(self) -> dict[str, Tile]:
        return super().tile | self.city

    @property
    def cities_are_taken(self) -> bool:
        """Otherwise a city stays on the table, and several players may meet it."""
        return self.take_city or self.edition == "2017"

    def turn_steps(self) -> tuple[str, ...]:
        turn = without(super().turn_steps(), "noble")
        return before_the_end(turn, "city") if self.cities_are_taken else turn

    def step_kinds(self) -> dict[str, Step]:
        return super().step_kinds() | {
            "invite": Step(self.lay_city, self.city_deals, source=lambda position: Source("cities", True)),
            "city": Step(self.enter_city, self.open_cities),
        }

    # Setting up

    def printed_nobles(self) -> tuple[Noble, ...]:
        return ()

    def nobles_dealt(self) -> int:
        return 0

    def initial(self) -> Position:
        return (
            super().initial()._replace(steps=(("refill",), *[("invite",)] * CITIES_DEALT, *self.whole_turn))
        )

    def cities_in_play(self, position: Position) -> tuple[str, ...]:
        return sum((player.pile("city") for player in position.players), position.pile("cities"))

    def city_deals(self, position: Position) -> list[Move]:
        return sides_to_deal(self.city.values(), self.cities_in_play(position))

    def lay_city(self, position: Position, deal: Move) -> Position:
        return position.with_pile("cities", position.pile("cities") + deal.args)

    # Meeting a city

    def cities_met(self, position: Position, player: Player) -> list[str]:
        return [
            city
            for city in position.pile("cities")
            if player.points >= self.city[city].points
            and not any(self.city[city].lacking(self.counted(player)))
        ]

    def open_cities(self, position: Position) -> list[Move]:
        if position.me.pile("city"):
            return []
        return [move("city", city) for city in self.cities_met(position, position.me)]

    def enter_city(self, position: Position, choice: Move) -> Position:
        position = position.with_me(position.me.with_pile("city", choice.args))
        return position.with_pile("cities", without(position.pile("cities"), choice.args[0]))

    def meets_goal(self, position: Position, seat: int) -> bool:
        return bool(self.cities_met(position, position.players[seat]))

    def cities_of(self, position: Position, seat: int) -> Sequence[str]:
        player = position.players[seat]
        return player.pile("city") if self.cities_are_taken else self.cities_met(position, player)

    def qualifies(self, position: Position, seat: int) -> bool:
        return bool(self.cities_of(position, seat))

    # How far there is to go

    def distance(self, player: Player, city: str) -> int:
        """In points, where a missing card counts as two."""
        asks = self.city[city]
        return max(0, asks.points - player.points) + 2 * sum(asks.lacking(self.counted(player)))

    def nearest_city(self, position: Position, seat: int) -> City | None:
        player = position.players[seat]
        cities = player.pile("city") or position.pile("cities")
        return self.city[min(cities, key=lambda city: self.distance(player, city))] if cities else None

    def cards_short(self, position: Position, seat: int) -> int:
        city = self.nearest_city(position, seat)
        return sum(city.lacking(self.counted(position.players[seat]))) if city else 0

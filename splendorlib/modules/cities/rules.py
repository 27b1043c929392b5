"""Cities: three of them replace the nobles, and only a player who meets one can win."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from gamelab import InvalidOption, Move, Source
from gamelab.core.steps import Step
from gamelab.i18n import N_, _
from splendorlib.base.hooks import Goal, ModuleRules, before_the_end
from splendorlib.base.position import Player, Position
from splendorlib.common.cards import Noble
from splendorlib.common.decks import Decks
from splendorlib.common.position import move, without
from splendorlib.common.tables import printed
from splendorlib.common.tiles import sides_to_deal
from splendorlib.modules.cities.pieces import City
from splendorlib.modules.options import Options

CITIES_DEALT = 3


class Cities(NamedTuple):
    """Those on the table, or the one that a player has taken."""

    tiles: tuple[str, ...] = ()


class CityRules(ModuleRules[Options], Goal):
    goal_name = N_("city")
    goal_verdict = N_("Nobody else reached a city.")

    def check(self) -> None:
        if self.game.extra_nobles:
            raise InvalidOption(_("Cities replace the nobles. Choose either cities or extra_nobles."))
        if self.game.target != Options.target:
            raise InvalidOption(_("Each city sets its own score to reach. Choose either cities or target."))
        if len({city.tile for city in self.city.values()}) < CITIES_DEALT:
            raise InvalidOption(
                _("The deal needs cities on {count} different tiles.").format(count=CITIES_DEALT)
            )

    def decks(self) -> Decks:
        return {City: printed(City, "modules/cities/cities.csv", self.game.edition).values()}

    def nobles(self, nobles: tuple[Noble, ...]) -> tuple[Noble, ...]:
        return ()

    @cached_property
    def city(self) -> dict[str, City]:
        return self.game.deck_of(City)

    @cached_property
    def cities_are_taken(self) -> bool:
        """Otherwise a city stays on the table, and several players may meet it."""
        return self.game.take_city or self.game.edition == "2017"

    def turn_steps(self, steps: tuple[str, ...]) -> tuple[str, ...]:
        steps = without(steps, "noble")
        return before_the_end(steps, "city") if self.cities_are_taken else steps

    def steps(self) -> dict[str, Step]:
        return {
            "invite": Step(self.deal_city, self.city_deals, source=lambda position: Source("cities", True)),
            "city": Step(self.take_city, self.city_choices),
        }

    # Setting up

    def set_up(self, position: Position) -> Position:
        refill, *rest = position.steps
        steps = (refill, *[("invite",)] * CITIES_DEALT, *rest)
        return position._replace(steps=steps).with_state(Cities()).with_each(Cities())

    def cities_in_play(self, position: Position) -> list[str]:
        taken = [city for player in position.players for city in player.state(Cities).tiles]
        return [*position.state(Cities).tiles, *taken]

    def city_deals(self, position: Position) -> list[Move]:
        return sides_to_deal(self.city.values(), self.cities_in_play(position))

    def deal_city(self, position: Position, deal: Move) -> Position:
        return position.with_state(Cities(position.state(Cities).tiles + deal.args))

    # Meeting a city

    def cities_met(self, position: Position, player: Player) -> list[str]:
        return [
            city
            for city in position.state(Cities).tiles
            if player.points >= self.city[city].points
            and not any(self.city[city].lacking(self.game.counted(player)))
        ]

    def city_choices(self, position: Position) -> list[Move]:
        if position.me.state(Cities).tiles:
            return []
        return [move("city", city) for city in self.cities_met(position, position.me)]

    def take_city(self, position: Position, choice: Move) -> Position:
        position = position.with_me(position.me.with_state(Cities(choice.args)))
        return position.with_state(Cities(without(position.state(Cities).tiles, choice.args[0])))

    def cities_of(self, position: Position, seat: int) -> Sequence[str]:
        player = position.players[seat]
        return player.state(Cities).tiles if self.cities_are_taken else self.cities_met(position, player)

    def meets_goal(self, position: Position, seat: int) -> bool:
        return bool(self.cities_of(position, seat))

    # How far there is to go

    def meets_goal_with(self, position: Position, card: str) -> bool:
        return bool(self.cities_met(position, self.game.with_card(position.me, card)))

    def distance(self, player: Player, city: str) -> int:
        """In points, where a missing card counts as two."""
        asks = self.city[city]
        return max(0, asks.points - player.points) + 2 * sum(asks.lacking(self.game.counted(player)))

    def nearest_city(self, position: Position, seat: int) -> City | None:
        player = position.players[seat]
        cities = player.state(Cities).tiles or position.state(Cities).tiles
        return self.city[min(cities, key=lambda city: self.distance(player, city))] if cities else None

    def cards_short(self, position: Position, seat: int) -> int:
        city = self.nearest_city(position, seat)
        return sum(city.lacking(self.game.counted(position.players[seat]))) if city else 0

"""Cities in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.words import _
from splendorlib.base.position import Player, Position
from splendorlib.modules.cities.rules import CITIES_DEALT, CityRules
from splendorlib.pieces.notation import Ids
from splendorlib.variants.tiles import check_sides


class CityText(CityRules):
    def lines(self, position: Position) -> dict[str, object]:
        return super().lines(position) | {"nobles": "", "cities": " ".join(position.pile("cities")) or "none"}

    def player_lines(self, player: Player) -> dict[str, object]:
        taken = {"city": " ".join(player.pile("city"))} if self.cities_are_taken else {}
        return {**super().player_lines(player), **taken}

    def read_table(self, fields: Fields, ids: Ids) -> Position:
        position = super().read_table(fields, ids)
        with fields.line("cities") as text:
            position = position.with_pile("cities", ids.many(text, self.city, _("a city")))
            check_sides(self.city[city] for city in self.cities_in_play(position))
        return position

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} city") as text:
            if len(cities := ids.many(text, self.city, _("a city"))) > 1:
                raise InvalidPosition(_("A player takes one city at most."))
        return super().read_player(fields, ids, who, player).with_pile("city", cities)

    def still_to_invite(self, position: Position, fields: Fields) -> int:
        return 0 if "cities" in fields else CITIES_DEALT - len(self.cities_in_play(position))

    def table_extras(self, position: Position) -> dict[str, Any]:
        cities = tuple(self.city[city] for city in position.pile("cities"))
        return super().table_extras(position) | {"cities": cities}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        cities = tuple(self.city[city] for city in self.cities_of(position, seat))
        return super().player_extras(position, seat) | {"cities": cities}

"""Cities in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.tabletop import Control, Slots
from gamelab.i18n import _
from splendorlib.base.position import Player, Position
from splendorlib.base.text import ModuleText
from splendorlib.common.ids import Ids
from splendorlib.common.text import Lines
from splendorlib.common.tiles import check_sides
from splendorlib.modules.cities.rules import CITIES_DEALT, Cities, CityRules


class CityText(ModuleText[CityRules]):
    def table_lines(self, position: Position) -> Lines:
        return {"cities": " ".join(position.state(Cities).tiles) or "none"}

    def player_lines(self, player: Player) -> Lines:
        return {"city": " ".join(player.state(Cities).tiles)} if self.rules.cities_are_taken else {}

    def read_table(self, fields: Fields, ids: Ids, position: Position) -> Position:
        with fields.line("cities") as text:
            position = position.with_state(Cities(ids.many(text, self.rules.city, _("a city"))))
            check_sides(self.rules.city[city] for city in self.rules.cities_in_play(position))
        return position

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} city") as text:
            if len(cities := ids.many(text, self.rules.city, _("a city"))) > 1:
                raise InvalidPosition(_("A player takes one city at most."))
        return player.with_state(Cities(cities))

    def table_controls(self, position: Position) -> list[Control]:
        return [Slots("cities", _("Cities"), [*self.rules.city])]

    def still_to_deal(self, position: Position, fields: Fields) -> int:
        return 0 if "cities" in fields else CITIES_DEALT - len(self.rules.cities_in_play(position))

    def table_extras(self, position: Position) -> dict[str, Any]:
        return {"cities": tuple(self.rules.city[city] for city in position.state(Cities).tiles)}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        return {"cities": tuple(self.rules.city[city] for city in self.rules.cities_of(position, seat))}

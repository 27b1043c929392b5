"""Cities lie where the nobles would."""

from collections.abc import Sequence

from splendorlib.base.position import Position
from splendorlib.modules.cities.rules import CITIES_DEALT, CityRules


class CityPicture(CityRules):
    def draw_tile_columns(self, position: Position) -> list[list[str]]:
        return [self.draw_tiles(position.pile("cities"), CITIES_DEALT), *super().draw_tile_columns(position)]

    def trophies(self, position: Position, seat: int) -> Sequence[str]:
        return self.cities_of(position, seat)

    def target_for(self, position: Position, seat: int) -> int:
        city = self.nearest_city(position, seat)
        return city.points if city else self.target

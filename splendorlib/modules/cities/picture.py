"""Cities lie where the nobles would."""

from splendorlib.base.picture import ModulePicture
from splendorlib.base.position import Position
from splendorlib.common.art import faces
from splendorlib.modules.cities.rules import CITIES_DEALT, Cities, CityRules


class CityPicture(ModulePicture[CityRules]):
    def tile_columns(self, position: Position, columns: list[list[str]]) -> list[list[str]]:
        in_play = self.rules.cities_in_play(position)
        return [self.artist.draw_tiles(position.state(Cities).tiles, CITIES_DEALT, in_play), *columns]

    def trophies(self, position: Position, seat: int, tiles: list[str]) -> list[str]:
        return tiles + [faces.keepsake("✓", "#17495a") for _city in self.rules.cities_of(position, seat)]

    def target(self, position: Position, seat: int, points: int) -> int:
        city = self.rules.nearest_city(position, seat)
        return city.points if city else points

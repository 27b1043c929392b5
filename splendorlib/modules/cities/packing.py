"""Cities, for the judge and the compiled core. They take the nobles' place as the tiles."""

from splendorlib.base.packing import ModulePacking
from splendorlib.base.position import Player, Position
from splendorlib.modules.cities.rules import Cities, CityRules
from splendorlib.packed import family


class CityPacking(ModulePacking[CityRules]):
    def box(self, box: family.Box) -> None:
        box.rules |= family.CITIES | family.TAKE_CITY * self.rules.cities_are_taken
        self.packer.tile_source = "cities"
        self.packer.tiles = {city: number for number, city in enumerate(self.rules.city)}
        for city, number in self.packer.tiles.items():
            self.packer.add_tile(city)
            box.tile_other[number] = self.rules.city[city].any_other

    def player(self, player: Player, packed: family.Player) -> None:
        for city in player.state(Cities).tiles:
            packed.city = self.packer.tiles[city] + 1

    def table(self, position: Position, table: family.Table) -> None:
        self.packer.show_tiles(position.state(Cities).tiles, table)

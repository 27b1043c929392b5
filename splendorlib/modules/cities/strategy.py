"""The bots collect the cards of the city that they are nearest to meeting."""

from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT, ModuleStrategy
from splendorlib.modules.cities.rules import CityRules


class CityStrategy(ModuleStrategy[CityRules]):
    def bonus_appeal(self, position: Position, appeal: list[int]) -> list[int]:
        city = self.rules.nearest_city(position, position.seat)
        lacking = city.lacking(self.game.counted(position.me)) if city else ()
        urgency = 3 + position.me.points // 3
        for colour, count in enumerate(lacking):
            if count:
                appeal[colour] += 3 + POINT * urgency // sum(lacking)
        return appeal

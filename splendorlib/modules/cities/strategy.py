"""The bots make for the nearest city."""

from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT
from splendorlib.modules.cities.rules import CityRules


class CityStrategy(CityRules):
    def bonus_appeal(self, position: Position) -> list[int]:
        appeal, city = super().bonus_appeal(position), self.nearest_city(position, position.seat)
        lacking = city.lacking(self.counted(position.me)) if city else ()
        urgency = 3 + position.me.points // 3
        for colour, count in enumerate(lacking):
            if count:
                appeal[colour] += 3 + POINT * urgency // sum(lacking)
        return appeal

"""The bots collect the cards of the city that they are nearest to meeting."""

from collections.abc import Sequence

from gamelab import Move
from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT, ModuleStrategy, Rating
from splendorlib.modules.cities.rules import CityRules


class CityStrategy(ModuleStrategy[CityRules]):
    def ratings(self) -> dict[str, Rating]:
        return {"city": self.rate_cities}

    def rate_cities(self, position: Position, moves: Sequence[Move]) -> list[int]:
        """Take the one that a rival is nearest to."""
        rivals = [player for seat, player in enumerate(position.players) if seat != position.seat]
        return [-min(self.rules.distance(rival, move.args[0]) for rival in rivals) for move in moves]

    def bonus_appeal(self, position: Position, appeal: list[int]) -> list[int]:
        city = self.rules.nearest_city(position, position.seat)
        lacking = city.lacking(self.game.counted(position.me)) if city else ()
        urgency = 3 + position.me.points // 3
        for colour, count in enumerate(lacking):
            if count:
                appeal[colour] += 3 + POINT * urgency // sum(lacking)
        return appeal

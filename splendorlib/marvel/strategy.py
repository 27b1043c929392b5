"""The bots collect all six stones, and fight for the Avengers tile."""

from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT, ModuleStrategy
from splendorlib.marvel.rules import AVENGERS_POINTS, MarvelRules


class MarvelStrategy(ModuleStrategy[MarvelRules]):
    def urgency(self, position: Position) -> int:
        """The appeal of a missing stone, which grows with the score."""
        return 2 * self.rules.points(position.me)

    def bonus_appeal(self, position: Position, appeal: list[int]) -> list[int]:
        appeals = zip(appeal, self.game.counted(position.me), strict=True)
        return [worth + (0 if owned else self.urgency(position)) for worth, owned in appeals]

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        me, character = position.me, self.rules.character[card]
        if character.level == 3 and not self.rules.has_time(me):
            appeal += 3 * self.urgency(position)
        if character.avengers:
            lacking = (
                4
                if self.rules.has_avengers(me)
                else self.rules.symbols_to_win(position) - self.rules.symbols(me)
            )
            appeal += POINT * AVENGERS_POINTS * character.avengers // max(lacking, character.avengers)
        return appeal

    def prospects(self, position: Position, seat: int, points: float) -> float:
        player = position.players[seat]
        lacking = self.rules.symbols_to_win(position) - self.rules.symbols(player)
        unscored = 1 if self.rules.avengers_at_end else 0
        tile = unscored if self.rules.has_avengers(player) else 0.5 ** max(1, lacking)
        return points + 0.7 * AVENGERS_POINTS * tile

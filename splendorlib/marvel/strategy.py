"""The bots collect all six stones, and fight for the Avengers tile."""

from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT
from splendorlib.marvel.rules import AVENGERS_POINTS, MarvelRules


class MarvelStrategy(MarvelRules):
    def urgency(self, position: Position) -> int:
        """The appeal of a missing stone, which grows with the score."""
        return 2 * self.points(position.me)

    def bonus_appeal(self, position: Position) -> list[int]:
        appeals = zip(super().bonus_appeal(position), position.me.bonuses, strict=True)
        return [appeal + (0 if owned else self.urgency(position)) for appeal, owned in appeals]

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        me, character = position.me, self.character[card]
        appeal = super().engine_appeal(position, card, bonus_appeal)
        if character.level == 3 and not self.has_time(me):
            appeal += 3 * self.urgency(position)
        if character.avengers:
            lacking = 4 if self.has_avengers(me) else self.symbols_to_win(position) - self.symbols(me)
            appeal += POINT * AVENGERS_POINTS * character.avengers // max(lacking, character.avengers)
        return appeal

    def wins_with(self, position: Position, card: str) -> bool:
        if self.points(position.me) + self.card[card].points + AVENGERS_POINTS < self.target:
            return False
        return self.meets_goal(self.assemble(self.gain(position, card)), position.seat)

    def prospects(self, position: Position, seat: int) -> float:
        player = position.players[seat]
        lacking = self.symbols_to_win(position) - self.symbols(player)
        tile = self.avengers_at_end if self.has_avengers(player) else 0.5 ** max(1, lacking)
        return super().prospects(position, seat) + 0.7 * AVENGERS_POINTS * tile

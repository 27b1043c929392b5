"""A game that is won by meeting a condition, where points only rank those who have met it."""

from abc import abstractmethod
from typing import ClassVar

from splendorlib.base.position import Position
from splendorlib.variants.variant import Variant


class Quest(Variant):
    goal: ClassVar[str]
    """The reason that an outcome gives."""

    @abstractmethod
    def meets_goal(self, position: Position, seat: int) -> bool:
        """Whether a seat has all that the goal asks for."""

    @abstractmethod
    def cards_short(self, position: Position, seat: int) -> int:
        """About how many more cards the goal asks of a seat."""

    def qualifies(self, position: Position, seat: int) -> bool:
        """Whether a seat could win if the game stopped here."""
        return self.meets_goal(position, seat)

    def last_round(self, position: Position) -> bool:
        return any(self.qualifies(position, seat) for seat in range(self.players))

    def ending(self, position: Position) -> str | None:
        reason = super().ending(position)
        return self.goal if reason == "points" else reason

    def rank(self, position: Position, seat: int) -> tuple[int, ...]:
        return self.qualifies(position, seat), *super().rank(position, seat)

    # For the bots

    def wins_with(self, position: Position, card: str) -> bool:
        return self.meets_goal(position.with_me(self.owning(position.me, card)), position.seat)

    def standing(self, position: Position, seat: int) -> float:
        """What is missing matters little at first, and more than any point in the last round."""
        if self.qualifies(position, seat):
            return super().standing(position, seat) + 4
        urgency = 0.3 + 0.1 * min(max(self.scores(position)), self.target)
        too_late = seat < position.seat and self.last_round(position)
        return super().standing(position, seat) - urgency * self.cards_short(position, seat) - 20 * too_late

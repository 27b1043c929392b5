"""The bots gather their strongholds on a card that they want, and then conquer it."""

from collections.abc import Sequence

from gamelab import Move
from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT, ModuleStrategy, Plan, Rating
from splendorlib.common.position import SKIP
from splendorlib.modules.strongholds.rules import StrongholdRules, conquerable, placed

GAIN = (2, 3, 4)
"""What a first, a second and a third stronghold on one card each add, in units of the desire for it."""


class StrongholdStrategy(ModuleStrategy[StrongholdRules]):
    def ratings(self) -> dict[str, Rating]:
        return {"stronghold": self.rate_strongholds, "conquest": self.rate_conquests}

    def rate_strongholds(self, position: Position, moves: Sequence[Move]) -> list[int]:
        desire, mine = self.strategy.plan(position).desire, placed(position.me)

        def rate(move: Move) -> int:
            card = move.args[-1]
            if move.verb == "remove":
                return 5 * POINT * (1 + self.game.card[card].points)
            given_up = desire[move.args[0]] * GAIN[mine.count(move.args[0]) - 1] if move.verb == "move" else 0
            return desire[card] * GAIN[mine.count(card)] - given_up

        return [0 if move == SKIP else rate(move) for move in moves]

    def rate_conquests(self, position: Position, moves: Sequence[Move]) -> list[int]:
        desire = self.strategy.plan(position).desire
        return [0 if move == SKIP else desire[move.args[0]] for move in moves]

    def appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        """A conquest saves a whole turn."""
        return appeal + POINT if card in conquerable(position.me) else appeal

    def rate_action(self, position: Position, plan: Plan, move: Move, rating: int) -> int:
        mine = len(move.args) == 1 and move.args == conquerable(position.me)
        if mine and not self.strategy.wins_with(position, move.args[0]):
            return -1  # it can be conquered after another action
        return rating

    def prospects(self, position: Position, seat: int, points: float) -> float:
        cards = placed(position.players[seat])
        return points + 0.04 * sum(map(cards.count, cards))

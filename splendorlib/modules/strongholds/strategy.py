"""The bots gather their strongholds on a card that they want, and then conquer it."""

from collections.abc import Sequence

from gamelab import Move
from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT, Plan
from splendorlib.modules.strongholds.rules import StrongholdRules
from splendorlib.variants import SKIP

GAIN = (2, 3, 4)
"""What a first, a second and a third stronghold on one card each add, in units of the desire for it."""


class StrongholdStrategy(StrongholdRules):
    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        match position.steps[0][0]:
            case "stronghold":
                desire = self.plan(position).desire
                return [self.rate_campaign(position, desire, move) for move in moves]
            case "conquest":
                desire = self.plan(position).desire
                return [0 if move == SKIP else desire[move.args[0]] for move in moves]
        return super().rate_moves(position, moves)

    def rate_campaign(self, position: Position, desire: dict[str, int], move: Move) -> int:
        if move == SKIP:
            return 0
        mine, card = position.me.pile("strongholds"), move.args[-1]
        if move.verb == "remove":
            return 5 * POINT * (1 + self.card[card].points)
        given_up = desire[move.args[0]] * GAIN[mine.count(move.args[0]) - 1] if move.verb == "move" else 0
        return desire[card] * GAIN[mine.count(card)] - given_up

    def appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        """A conquest saves a whole turn."""
        return super().appeal(position, card, bonus_appeal) + POINT * (card in self.besieged(position.me))

    def rate_action(self, position: Position, plan: Plan, move: Move) -> int:
        if (
            move.args
            and move.args == self.besieged(position.me)
            and not self.wins_with(position, move.args[0])
        ):
            return -1  # it can be conquered after another action
        return super().rate_action(position, plan, move)

    def prospects(self, position: Position, seat: int) -> float:
        cards = position.players[seat].pile("strongholds")
        return super().prospects(position, seat) + 0.04 * sum(map(cards.count, cards))

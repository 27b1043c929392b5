"""What the bots make of each ability."""

from collections.abc import Iterable, Sequence

from gamelab import Move
from splendorlib.base.position import Position
from splendorlib.base.strategy import POINT, Plan
from splendorlib.modules.orient.rules import GOLD_CARD, OrientRules
from splendorlib.pieces.payment import beyond

ABILITY = {"double_gold": 5, "copy_free_level1": 12, "free_level2": 30, "reserve_noble": 6}
"""What an ability adds to a card's appeal, on the scale where a point is 10."""


class OrientStrategy(OrientRules):
    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        match position.steps[0][0]:
            case "pay":
                ratings = zip(moves, super().rate_moves(position, moves), strict=True)
                return [rating - 3 * move.args.count(GOLD_CARD) for move, rating in ratings]
            case "copy":
                appeal = self.bonus_appeal(position)
                return [appeal[self.palette.number[move.args[0]]] for move in moves]
            case "free":
                appeal = self.bonus_appeal(position)
                return [self.appeal(position, move.args[0], appeal) for move in moves]
            case "discard":
                return [-self.loss(position, move.args) for move in moves]
            case "claim":
                return [-sum(beyond(self.cost[move.args[0]], self.counted(position.me))) for move in moves]
        return super().rate_moves(position, moves)

    def loss(self, position: Position, cards: Iterable[str]) -> int:
        """What the mover would miss these cards for."""
        return sum(POINT * self.card[card].points + 8 * self.bonus_of(position.me, card)[1] for card in cards)

    def cheapest_discard(self, position: Position, card: str) -> tuple[str, ...]:
        offers = [move.args for move in self.discards(position, card)]
        return min(offers, key=lambda cards: self.loss(position, cards), default=())

    def bonus_appeal(self, position: Position) -> list[int]:
        return super().bonus_appeal(self.open_to_me(position))

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        if card not in self.orient:
            return super().engine_appeal(position, card, bonus_appeal)
        special, appeal = self.orient[card], 0
        if special.has_colour:
            appeal = special.bonus_count * bonus_appeal[self.palette.number[special.bonus]]
        elif special.bonus == "copy":
            owned = zip(bonus_appeal, position.me.bonuses, strict=True)
            appeal = max((worth for worth, count in owned if count), default=0)
        return appeal + ABILITY.get(special.ability, 0)

    def appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        if card not in self.with_ability["discard_cost"]:
            return super().appeal(position, card, bonus_appeal)
        cards = self.cheapest_discard(position, card)
        after = self.discarding(position, cards)
        colour = self.palette.number[self.orient[card].discard_colour]
        missed = self.loss(position, cards) + self.bonus_appeal(after)[colour]
        return super().appeal(after, card, bonus_appeal) - missed if cards else 0

    def plan(self, position: Position) -> Plan:
        return super().plan(position.with_me(self.cashing(position.me)))

    def rate_action(self, position: Position, plan: Plan, move: Move) -> int:
        if move.verb == "buy" and move.args[0] in self.orient and plan.desire[move.args[0]] <= 0:
            return -1
        if move.verb == "buy" and move.args[0] in self.with_ability["double_gold"]:
            return 2 * plan.desire[move.args[0]]  # it builds nothing, so it competes with taking gems
        return super().rate_action(position, plan, move)

    def prospects(self, position: Position, seat: int) -> float:
        player = position.players[seat]
        ahead = super().prospects(position._replace(nobles=position.nobles + player.pile("claimed")), seat)
        return ahead + 0.5 * len(self.gold_cards(player))

"""How the bots rate each power."""

from collections.abc import Iterable, Sequence

from gamelab import Move
from splendorlib.base.position import Position
from splendorlib.base.powers.rules import GOLD_CARD, PowerRules
from splendorlib.base.strategy import POINT, ModuleStrategy, Plan, Rating
from splendorlib.common.payment import beyond


class PowerStrategy(ModuleStrategy[PowerRules]):
    def ratings(self) -> dict[str, Rating]:
        ratings: dict[str, Rating] = {
            "pay": self.rate_payments,
            "copy": self.rate_copies,
            "free": self.rate_free_cards,
            "discard": lambda position, moves: [-self.loss(position, move.args) for move in moves],
            "claim": self.rate_claims,
            "take_token": self.strategy.rate_actions,
            "steal_token": self.rate_thefts,
        }
        return {step: rating for step, rating in ratings.items() if step in self.rules.steps_brought}

    def rate_thefts(self, position: Position, moves: Sequence[Move]) -> list[int]:
        """The token that is wanted most, from the rival who has most points."""
        wants, number = self.strategy.plan(position).wants, self.game.palette.number
        rivals = (position.players[self.rules.victim(position, move)] for move in moves)
        return [
            100 * wants[number[move.args[0]]][0] + rival.points
            for move, rival in zip(moves, rivals, strict=True)
        ]

    def rate_payments(self, position: Position, moves: Sequence[Move]) -> list[int]:
        ratings = zip(moves, self.strategy.rate_payments(position, moves), strict=True)
        return [rating - 3 * move.args.count(GOLD_CARD) for move, rating in ratings]

    def rate_copies(self, position: Position, moves: Sequence[Move]) -> list[int]:
        appeal = self.strategy.bonus_appeal(position)
        return [appeal[self.game.palette.number[move.args[0]]] for move in moves]

    def rate_free_cards(self, position: Position, moves: Sequence[Move]) -> list[int]:
        appeal = self.strategy.bonus_appeal(position)
        return [self.strategy.appeal(position, move.args[0], appeal) for move in moves]

    def rate_claims(self, position: Position, moves: Sequence[Move]) -> list[int]:
        owned = self.game.counted(position.me)
        return [-sum(beyond(self.game.cost[move.args[0]], owned)) for move in moves]

    def loss(self, position: Position, cards: Iterable[str]) -> int:
        """How much appeal the mover would lose by discarding these cards."""
        me = position.me
        return sum(
            POINT * self.game.card[card].points + 8 * self.rules.bonus_of(me, card)[1] for card in cards
        )

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        if self.rules.lasting_ids:
            appeal += POINT * (self.game.points_gained(position.me, card) - self.game.card[card].points)
        if card not in self.rules.card:
            return appeal
        if card in self.rules.copy_card_ids:
            owned = zip(bonus_appeal, self.game.counted(position.me), strict=True)
            appeal += max((worth for worth, count in owned if count), default=0)
        power = self.rules.card[card].power
        return (
            appeal
            + power.appeal
            + (power.discount and power.discount * bonus_appeal[self.rules.colour_of(card)])
        )

    def appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        """A card that is paid for in cards is worth what it adds once the cheapest of them are gone."""
        if card not in self.rules.paid_in_cards:
            return appeal
        offers = [move.args for move in self.rules.discards(position, card)]
        if not offers:
            return 0
        cards = min(offers, key=lambda cards: self.loss(position, cards))
        after = self.rules.without_cards(position, cards)
        colour = self.rules.colour_of(card)
        missed = self.loss(position, cards) + self.strategy.bonus_appeal(after)[colour]
        return self.strategy.printed_appeal(after, card, bonus_appeal) - missed

    def rate_action(self, position: Position, plan: Plan, move: Move, rating: int) -> int:
        if move.verb != "buy" or (card := move.args[0]) not in self.rules.card:
            return rating
        if plan.desire[card] <= 0:
            return -1
        # A gold card builds nothing, so it competes with taking gems.
        return 2 * plan.desire[card] if card in self.rules.gold_card_ids else rating

    def prospects(self, position: Position, seat: int, points: float) -> float:
        return points + 0.5 * len(self.rules.gold_cards(position.players[seat]))

"""Rules of thumb for the bots: how good a move looks, and who seems to be winning.

Ratings are whole numbers, so that every computer agrees on which move is best.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gamelab import Move
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.pieces.payment import beyond

POINT = 10
"""What one point adds to a card's appeal."""
BUYING = 10_000
"""Added to the rating of a purchase: the greedy bot buys whenever it can."""
AIMS = (4, 2, 1)
"""How much the best, second and third card to save for each count."""


class Plan(NamedTuple):
    """What the mover is after."""

    desire: dict[str, int]
    """For each card in reach, its appeal for the effort that it takes."""
    aims: list[str]
    """The cards worth saving for, best first."""
    wants: list[list[int]]
    """For each colour, what a first and a second token of it would be worth."""


class Strategy(Rules):
    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        match position.steps[0][0]:
            case "action":
                plan = self.plan(position)
                return [self.rate_action(position, plan, move) for move in moves]
            case "pay":
                return [-move.args.count(self.palette.names[-1]) for move in moves]
            case "return":
                return self.rate_returns(position, moves)
        return super().rate_moves(position, moves)

    def bonus_appeal(self, position: Position) -> list[int]:
        """What one more bonus of each colour is worth: less as the engine grows, more near a noble."""
        me = position.me
        appeal = [max(3, 14 - len(me.cards)) - bonus for bonus in me.bonuses]
        for noble in position.nobles:
            lacking = beyond(self.cost[noble], self.counted(me))
            for colour, count in enumerate(lacking):
                if count:
                    appeal[colour] += POINT * self.noble[noble].points // sum(lacking)
        return appeal

    def appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        """How much the mover would like to own a card, whatever it costs."""
        points = self.card[card].points + 10 * self.wins_with(position, card)
        return POINT * points + max(1, self.engine_appeal(position, card, bonus_appeal))

    def wins_with(self, position: Position, card: str) -> bool:
        return position.me.points + self.card[card].points >= self.target

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        """What a card is worth apart from its points."""
        return bonus_appeal[self.palette.number[self.card[card].bonus]]

    def plan(self, position: Position) -> Plan:
        me, bank, bonus_appeal = position.me, position.bank, self.bonus_appeal(position)
        desire, saving_for = {}, {}
        for card in (*self.on_offer(position), *me.reserved):
            price = lacking = slowest = scarce = 0
            for colour, amount in self.needs[card]:
                due = amount - me.bonuses[colour]
                if due > 0:
                    price += due
                    if (short := due - me.tokens[colour]) > 0:
                        lacking += short
                        slowest = max(slowest, short)
                        scarce += max(0, short - bank[colour])
            gold = me.tokens[-1]
            turns = max((lacking - gold + 2) // 3, slowest - gold) + 2 * max(0, scarce - gold)
            turns = max(0, turns) + 4 * max(0, price - self.token_limit)
            desire[card] = 100 * self.appeal(position, card, bonus_appeal) // (4 + price + 5 * turns)
            if lacking > gold:
                saving_for[card] = desire[card]
        aims = sorted(saving_for, key=saving_for.__getitem__, reverse=True)[: len(AIMS)]
        wants = [[1, 0] for _colour in me.bonuses]
        for card, weight in zip(aims, AIMS, strict=False):
            for colour, amount in self.needs[card]:
                for token in range(min(2, amount - me.bonuses[colour] - me.tokens[colour])):
                    wants[colour][token] += weight * desire[card]
        return Plan(desire, aims, wants)

    def rate_action(self, position: Position, plan: Plan, move: Move) -> int:
        number, args = self.palette.number, move.args
        if move.verb == "take":
            if len(args) == 2 and args[0] == args[1]:
                return sum(plan.wants[number[args[0]]])
            return sum([plan.wants[number[colour]][0] for colour in args])
        if move.verb == "buy":
            return BUYING + plan.desire[args[0]]
        if move.verb == "reserve" and args[0] in plan.aims and position.bank[-1]:
            return plan.desire[args[0]] * (6 - len(position.me.reserved))
        return 0

    def rate_returns(self, position: Position, moves: Sequence[Move]) -> list[int]:
        """Part with the gem that the best cards in reach need least, and with gold last of all."""
        me, desire = position.me, self.plan(position).desire
        missed = [-count for count in me.tokens[:-1]] + [BUYING]
        for card, weight in zip(sorted(desire, key=desire.__getitem__, reverse=True), AIMS, strict=False):
            for colour, due in enumerate(self.due(me, card)):
                if due >= me.tokens[colour]:
                    missed[colour] += weight * desire[card]
        return [-missed[self.palette.number[move.args[0]]] for move in moves]

    def evaluate(self, position: Position) -> Sequence[float]:
        standings = [self.standing(position, seat) for seat in range(self.players)]
        left = max(0.0, 1 - max(self.scores(position)) / self.target)
        sharpness = 0.55 - 0.3 * left  # a lead means more when little of the game is left
        top = max(standings)
        weights = [math.exp(sharpness * (standing - top)) for standing in standings]
        return [weight / sum(weights) for weight in weights]

    def standing(self, position: Position, seat: int) -> float:
        """A seat's points, plus what its engine, its tokens and its prospects promise."""
        player, scores = position.players[seat], self.scores(position)
        left = max(0.0, 1 - max(scores) / self.target)
        acted = seat < position.seat or (seat == position.seat and ("action",) not in position.steps)
        if acted and self.last_round(position):
            return scores[seat] - 0.01 * len(player.cards)
        engine = sum(player.bonuses) * (0.25 + 0.85 * left)
        tokens = min(sum(player.tokens), self.token_limit) + 0.5 * player.tokens[-1]
        purse = tokens * (0.1 + 0.1 * left) - 0.15 * len(player.reserved)
        promise = engine + purse + self.prospects(position, seat)
        return scores[seat] + promise * min(1.0, 0.35 + 3 * left) + (0.0 if acted else 0.8)

    def prospects(self, position: Position, seat: int) -> float:
        """Points that are nearly in hand: the best card within reach, and the nobles on their way."""
        player = position.players[seat]
        means = [tokens + bonus for tokens, bonus in zip(player.tokens, player.bonuses, strict=False)]
        best = 0.0
        for card in (*position.face_up(), *player.reserved):
            if points := self.card[card].points:
                lacking = -player.tokens[-1]
                for colour, amount in self.needs[card]:
                    if amount > means[colour]:
                        lacking += amount - means[colour]
                best = max(best, points * 0.6 * 0.7 ** max(0, lacking))
        owned = self.counted(player)
        nobles = (self.noble[n].points * 0.6 ** sum(beyond(self.cost[n], owned)) for n in position.nobles)
        return best + 0.7 * sum(nobles)

"""Rules of thumb for the bots: how good a move looks, and who seems to be winning.

Ratings are whole numbers, so that every computer agrees on which move is best.
"""

import math
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, NamedTuple

from gamelab import Move
from gamelab.bots.judging import look_ahead
from splendorlib.base.hooks import Goal
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.common.module import Part, R, parts
from splendorlib.common.payment import beyond
from splendorlib.packed.pace import is_stuck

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


Rating = Callable[[Position, Sequence[Move]], Sequence[float]]
"""From a position and its legal moves to how good each looks."""


class ModuleStrategy(Part[R]):
    """What a module, or a variant, adds to the rules of thumb. Each hook gets the figure so far, last."""

    game: Rules
    strategy: "Strategy"

    def ratings(self) -> dict[str, Rating]:
        """How to rate the answers to each of its steps. One that is left out is rated by looking ahead."""
        return {}

    def bonus_appeal(self, position: Position, appeal: list[int]) -> list[int]:
        """What one more bonus of each colour is worth to the mover."""
        return appeal

    def engine_appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        """What a card is worth to the mover, apart from its points."""
        return appeal

    def appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        """What a card is worth to the mover in all, whatever it costs."""
        return appeal

    def rate_action(self, position: Position, plan: Plan, move: Move, rating: int) -> int:
        """How good a main action looks, given its `rating` so far. A module's own action starts at 0."""
        return rating

    def prospects(self, position: Position, seat: int, points: float) -> float:
        """The points that a seat can soon expect, given those so far. `evaluate` adds them to its score."""
        return points


class Strategy:
    def __init__(
        self, game: Rules, *own: ModuleStrategy[Any], last: Sequence[ModuleStrategy[Any]] = ()
    ) -> None:
        """`own` is what a variant adds, before the modules do. `last` comes after them."""
        self.game, self.own = game, own
        self.parts: list[ModuleStrategy[Any]] = [*map(copy, own), *parts(game.in_play, "strategy"), *last]
        self.ratings: dict[str, Rating] = {
            "action": self.rate_actions,
            "pay": self.rate_payments,
            "return": self.rate_returns,
            "noble": self.rate_nobles,
        }
        for part in self.parts:
            part.strategy = self
            self.ratings |= part.ratings()

    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        if is_stuck(position):  # buy whatever it can, and otherwise try anything
            return [int(move.verb == "buy") for move in moves]
        rate = self.ratings.get(position.steps[0][0])
        return rate(position, moves) if rate else look_ahead(self.game, position, moves)

    def rate_actions(self, position: Position, moves: Sequence[Move]) -> list[int]:
        plan = self.plan(position)
        ratings = [self.rate_action(position, plan, move) for move in moves]
        for part in self.parts:
            ratings = [part.rate_action(position, plan, *rated) for rated in zip(moves, ratings, strict=True)]
        return ratings

    def rate_nobles(self, position: Position, moves: Sequence[Move]) -> list[int]:
        """The most points, and among equals the noble whom a rival is nearest to."""
        game, ratings = self.game, []
        rivals = [
            game.counted(player) for seat, player in enumerate(position.players) if seat != position.seat
        ]
        for noble in (move.args[0] for move in moves):
            shared = rivals if noble in position.nobles else []
            nearest = min((sum(beyond(game.cost[noble], owned)) for owned in shared), default=99)
            ratings.append(100 * game.noble[noble].points - nearest)
        return ratings

    def rate_payments(self, position: Position, moves: Sequence[Move]) -> list[int]:
        return [-move.args.count(self.game.palette.names[-1]) for move in moves]

    def bonus_appeal(self, position: Position) -> list[int]:
        """What one more bonus of each colour is worth: less as the engine grows, more near a noble."""
        game, me = self.game, position.me
        appeal, owned = [max(3, 14 - me.card_count) - bonus for bonus in me.bonuses], game.counted(me)
        for noble in game.nobles_open(position, me):
            lacking = beyond(game.cost[noble], owned)
            for colour, count in enumerate(lacking):
                if count:
                    appeal[colour] += POINT * game.noble[noble].points // sum(lacking)
        for part in self.parts:
            appeal = part.bonus_appeal(position, appeal)
        return appeal

    def appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        """How much the mover would like to own a card, whatever it costs."""
        appeal = self.printed_appeal(position, card, bonus_appeal)
        for part in self.parts:
            appeal = part.appeal(position, card, bonus_appeal, appeal)
        return appeal

    def printed_appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        """What a card is worth for its points, its bonus and its power alone."""
        colour, count = self.game.bonus[card]
        engine = count * bonus_appeal[colour]
        for part in self.parts:
            engine = part.engine_appeal(position, card, bonus_appeal, engine)
        points = self.game.card[card].points + (10 if self.wins_with(position, card) else 0)
        return POINT * points + (engine if engine > 1 else 1)

    def wins_with(self, position: Position, card: str) -> bool:
        game = self.game
        if game.goal:
            return game.goal.meets_goal_with(position, card)
        me = position.me
        return (
            me.points + (game.points_gained(me, card) if game.in_play else game.card[card].points)
            >= game.target
        )

    def plan(self, position: Position) -> Plan:
        me, bank, bonus_appeal = self.game.purse(position.me), position.bank, self.bonus_appeal(position)
        desire, saving_for, needs = {}, {}, self.game.needs
        bonuses, tokens, gold, limit = me.bonuses, me.tokens, me.tokens[-1], self.game.limit_for(me)
        for card in (*self.game.on_offer(position), *me.known_reserve):  # hot, so it calls little
            price = lacking = slowest = scarce = 0
            for colour, amount in needs[card]:
                if (due := amount - bonuses[colour]) > 0:
                    price += due
                    if (short := due - tokens[colour]) > 0:
                        lacking += short
                        if short > slowest:
                            slowest = short
                        if short > bank[colour]:
                            scarce += short - bank[colour]
            turns = max((lacking - gold + 2) // 3, slowest - gold) if lacking > gold else 0
            if scarce > gold:
                turns += 2 * (scarce - gold)
            if price > limit:
                turns += 4 * (price - limit)
            desire[card] = 100 * self.appeal(position, card, bonus_appeal) // (4 + price + 5 * turns)
            if lacking > gold:
                saving_for[card] = desire[card]
        aims = sorted(saving_for, key=saving_for.__getitem__, reverse=True)[: len(AIMS)]
        wants = [[1, 0] for _colour in me.bonuses]
        for card, weight in zip(aims, AIMS, strict=False):
            for colour, amount in self.game.needs[card]:
                for token in range(min(2, amount - me.bonuses[colour] - me.tokens[colour])):
                    wants[colour][token] += weight * desire[card]
        return Plan(desire, aims, wants)

    def rate_action(self, position: Position, plan: Plan, move: Move) -> int:
        number, args = self.game.palette.number, move.args
        if move.verb == "take":
            if len(args) == 2 and args[0] == args[1]:
                return sum(plan.wants[number[args[0]]])
            rating = 0
            for colour in args:
                rating += plan.wants[number[colour]][0]
            return rating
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
            for colour, due in enumerate(self.game.due(me, card)):
                if due >= me.tokens[colour]:
                    missed[colour] += weight * desire[card]
        return [-missed[self.game.palette.number[move.args[0]]] for move in moves]

    def evaluate(self, position: Position) -> Sequence[float]:
        standings = [self.standing(position, seat) for seat in range(self.game.players)]
        if goal := self.game.goal:
            standings = [self.towards(goal, position, *standing) for standing in enumerate(standings)]
        left = max(0.0, 1 - max(self.game.scores(position)) / self.game.target)
        sharpness = 0.55 - 0.3 * left  # a lead means more when little of the game is left
        top = max(standings)
        weights = [math.exp(sharpness * (standing - top)) for standing in standings]
        return [weight / sum(weights) for weight in weights]

    def standing(self, position: Position, seat: int) -> float:
        """A seat's points, plus what its engine, its tokens and its prospects promise."""
        player, scores = position.players[seat], self.game.scores(position)
        left = max(0.0, 1 - max(scores) / self.game.target)
        acted = seat < position.seat or (seat == position.seat and ("action",) not in position.steps)
        if acted and self.game.last_round(position):
            return scores[seat] - 0.01 * player.card_count
        engine = sum(player.bonuses) * (0.25 + 0.85 * left)
        tokens = min(sum(player.tokens), self.game.limit_for(player)) + 0.5 * player.tokens[-1]
        purse = tokens * (0.1 + 0.1 * left) - 0.15 * len(player.reserved)
        promise = engine + purse + self.prospects(position, seat)
        return scores[seat] + promise * min(1.0, 0.35 + 3 * left) + (0.0 if acted else 0.8)

    def towards(self, goal: Goal, position: Position, seat: int, standing: float) -> float:
        """What a goal still asks matters little at first, and more than any point in the last round."""
        if goal.qualifies(position, seat):
            return standing + 4
        urgency = 0.3 + 0.1 * min(max(self.game.scores(position)), self.game.target)
        too_late = seat < position.seat and self.game.last_round(position)
        return standing - urgency * goal.cards_short(position, seat) - (20 if too_late else 0)

    def prospects(self, position: Position, seat: int) -> float:
        """Points that are nearly in hand: the best card within reach, and the nobles on their way."""
        player = position.players[seat]
        means = [tokens + bonus for tokens, bonus in zip(player.tokens, player.bonuses, strict=False)]
        best = 0.0
        for card in (*position.face_up(), *player.known_reserve):
            if points := self.game.card[card].points:
                lacking = -player.tokens[-1]
                for colour, amount in self.game.needs[card]:
                    if amount > means[colour]:
                        lacking += amount - means[colour]
                best = max(best, points * 0.6 * 0.7 ** max(0, lacking))
        game, owned = self.game, self.game.counted(player)
        nobles = game.nobles_open(position, player)
        ahead = best + 0.7 * sum(
            game.noble[n].points * 0.6 ** sum(beyond(game.cost[n], owned)) for n in nobles
        )
        for part in self.parts:
            ahead = part.prospects(position, seat, ahead)
        return ahead

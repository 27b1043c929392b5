"""Rules of thumb for the bots: how good a move looks, and who seems to be winning.

Everything rests on `promise`, which weighs all three victories at once. A point is worth about 10.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from operator import add
from random import Random
from typing import Any, NamedTuple, cast

from gamelab import Move, View
from gamelab.bots.simple import best
from gamelab.core.game import Bot
from splendorlib.duel.cards import JOKER
from splendorlib.duel.grid import LINES, NUMBER
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import BLOCKS_A_LINE, VICTORIES, Rules, earns_a_privilege, progress, royal_steps
from splendorlib.pieces.colours import GEMS, plus


class Taste(NamedTuple):
    """What it is worth to go all the way to each victory."""

    points: int = 200
    crowns: int = 220
    colour: int = 80


BALANCED = Taste()
TASTES = {"points": Taste(330, 0, 0), "crowns": Taste(60, 480, 0), "colour": Taste(40, 20, 600)}

WINNING = 5000
BUYING = 1000
"""Added to the rating of a purchase, which beats any take."""
PRIVILEGE = 1.1
"""What a privilege is worth, in tokens that are wanted."""
ROYAL = 22
ABILITY = {"extra_turn": 12, "take_matching": 4, "privilege": 4, "steal": 7}
AIMS = (1.0, 0.55, 0.3, 0.15)
"""How much the best few cards to save for each count."""


class Plan(NamedTuple):
    """What the mover is after."""

    desire: dict[str, float]
    """For each card in reach, its appeal for the effort that it takes. The best has 1."""
    short: dict[str, int]
    """How many tokens each of those cards still needs."""
    wants: dict[str, list[float]]
    """For each colour, what a first, a second and a third token more would be worth."""
    threats: list[str]

    def worth(self, tokens: Sequence[str]) -> float:
        return sum([self.wants[colour][tokens[:place].count(colour)] for place, colour in enumerate(tokens)])


@dataclass(frozen=True)
class Specialist:
    """A greedy bot that cares for one victory above the others."""

    victory: str

    def __call__(self, view: View[Position], rng: Random) -> Any:
        game, moves = cast("Strategy", view.game), view.moves()
        guess = game.sample(view.position, view.seat, rng)
        return best(moves, game.rate_moves(guess, moves, TASTES[self.victory]), rng)


class Strategy(Rules):
    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        return {victory: partial(Specialist, victory) for victory in VICTORIES}

    # What things are worth

    def promise(self, player: Player, taste: Taste) -> float:
        """Progress counts for more the nearer it is to a victory, since only a finished race pays."""
        total = 0.0
        for weight, reached, goal in zip(taste, progress(player), self.goals(player), strict=True):
            if reached >= goal:
                return WINNING
            total += weight * (reached / goal) * (0.5 + 0.5 * reached / goal)
        return total

    def appeal(self, player: Player, card: str, taste: Taste) -> float:
        """The `promise` of a player who also owns this card, plus what its bonus and its ability bring."""
        printed, points = self.card[card], player.colour_points
        colour = points.index(max(points)) if printed.bonus == JOKER else GEMS.number.get(printed.bonus)
        owner = player._replace(
            points=player.points + printed.points,
            crowns=player.crowns + printed.crowns,
            colour_points=points if colour is None else plus(points, colour, printed.points),
        )
        worth = self.promise(owner, taste) + ABILITY.get(printed.ability, 0)
        if colour is not None:
            worth += printed.bonus_count * max(2, 15 - len(player.cards) - player.bonuses[colour])
        return worth + (ROYAL * len(royal_steps(player, owner)) if printed.crowns else 0)

    @cached_property
    def _appeals(self) -> Callable[[Player, Taste], Callable[[str], float]]:
        return lru_cache(512)(lambda player, taste: cache(lambda card: self.appeal(player, card, taste)))

    def appeals(self, player: Player, taste: Taste) -> Callable[[str], float]:
        """`appeal` by card. It changes only with a purchase, so it is remembered from turn to turn."""
        return self._appeals(player._replace(tokens=(), privileges=0, reserved=(), secret=()), taste)

    def plan(self, position: Position, taste: Taste) -> Plan:
        me, now, appeal = position.me, self.promise(position.me, taste), self.appeals(position.me, taste)
        stock = [*map(position.grid.count, self.palette.names)]
        desire, short = {}, {}
        for card in self.for_sale(position):
            price, lacking, effort = 0, 0, 0.0
            for colour, amount in self.needs[card]:
                due = amount - me.bonuses[colour]
                if due > 0:
                    price += due
                    if (missing := due - me.tokens[colour]) > 0:
                        lacking += missing
                        effort += missing
                        if (elsewhere := missing - stock[colour]) > 0:  # in the bag, or worse, with the rival
                            effort += elsewhere + 3 * max(0, elsewhere - position.bag[colour])
            short[card] = lacking - me.tokens[-1]
            effort = effort * short[card] / lacking if short[card] > 0 else 0
            effort += 5 * max(0, price - self.token_limit)
            desire[card] = max(1, min(300, appeal(card) - now)) / (3 + 0.5 * price + 1.8 * effort)
        top = max(desire.values(), default=1)
        desire = {card: value / top for card, value in desire.items()}
        return Plan(desire, short, self.wants(position, desire, short), self.threats(position))

    def wants(
        self, position: Position, desire: dict[str, float], short: dict[str, int]
    ) -> dict[str, list[float]]:
        me, names = position.me, self.palette.names
        wants = {name: [0.5 if name == "pearl" else 0.35] * 3 for name in names} | {"gold": [1.2] * 3}
        aims = sorted((card for card in desire if short[card] > 0), key=desire.__getitem__, reverse=True)
        for card, weight in zip(aims, AIMS, strict=False):
            for colour, amount in self.needs[card]:
                for token in range(min(3, amount - me.bonuses[colour] - me.tokens[colour])):
                    wants[names[colour]][token] += weight * desire[card] / desire[aims[0]] * 0.7
        return wants

    def threats(self, position: Position) -> list[str]:
        """The pyramid cards with which the rival could win next turn."""
        rival, appeal = position.rival, self.appeals(position.rival, BALANCED)
        means, spare = [*map(add, rival.tokens, rival.bonuses)], rival.tokens[-1] + rival.privileges
        return [c for c in position.face_up() if appeal(c) >= WINNING and self.shortfall(c, means) <= spare]

    # How good a move looks

    def rate_moves(
        self, position: Position, moves: Sequence[Move], taste: Taste = BALANCED
    ) -> Sequence[float]:
        plan = self.plan(position, taste)
        if position.steps[0][0] == "action":
            return self.rate_actions(position, plan, moves, taste)
        return [self.rate_answer(position, plan, move, taste) for move in moves]

    def rate_actions(
        self, position: Position, plan: Plan, moves: Sequence[Move], taste: Taste
    ) -> list[float]:
        me, grid = position.me, position.grid
        room, takes = self.token_limit - sum(me.tokens), dict[tuple[str, ...], float]()
        reserving = max((self.rate_reserving(plan, card) for card in position.face_up()), default=0)
        ratings = {}
        for move in moves:
            if move.verb == "take":
                tokens = tuple([grid[cell] for cell in LINES[move]])
                if tokens not in takes:
                    spilt = 0.2 * max(0, len(tokens) - room)
                    takes[tokens] = plan.worth(tokens) - spilt - PRIVILEGE * earns_a_privilege(tokens)
                ratings[move] = takes[tokens]
            elif move.verb == "buy":
                ratings[move] = self.rate_purchase(position, plan, move.args[0], taste)
            elif move.verb == "gold":
                ratings[move] = reserving + 0.8 - 0.45 * len(me.reserved)
        main = max(ratings.values(), default=0)
        return [
            ratings[m] if m in ratings else self.rate_optional(position, plan, m, main, taste) for m in moves
        ]

    def rate_purchase(self, position: Position, plan: Plan, card: str, taste: Taste) -> float:
        if self.appeals(position.me, taste)(card) >= WINNING:
            return WINNING
        if card in plan.threats:
            return 3 * BUYING
        crowded = sum(position.me.tokens) >= self.token_limit - 1
        worthwhile = plan.desire[card] >= (0.5 if crowded else 0.85)
        return (BUYING if worthwhile else 0) + 2 * plan.desire[card]

    def rate_reserving(self, plan: Plan, card: str) -> float:
        if card in plan.threats:
            return 2 * BUYING + plan.desire.get(card, 0)
        return plan.desire.get(card, 0) * (0.9 + 0.1 * self.card[card].points) if card in self.card else 0

    def rate_optional(self, position: Position, plan: Plan, move: Move, main: float, taste: Taste) -> float:
        """Above `main`, the rating of the best main action, if this is worth doing first."""
        me = position.me
        if move.verb == "replenish":
            tokens = self.palette.tokens(position.bag[:-1])
            fresh = 2.7 * sum(plan.wants[colour][0] for colour in tokens) / max(3, len(tokens))
            return fresh * min(1, len(tokens) / 8) + 0.03 * len(tokens) - PRIVILEGE
        if move.verb != "privilege":
            return 0
        colour = position.grid[NUMBER[move.args[0]]]
        for card, short in plan.short.items():
            if 0 < short <= me.privileges and colour in (lacking := self.within_reach(position, card)):
                rating = self.rate_purchase(position, plan, card, taste)
                if len(lacking) >= short and rating > max(main, BUYING):
                    return rating
        spare = (
            me.privileges + position.rival.privileges == 3
            or sum(c not in BLOCKS_A_LINE for c in position.grid) < 6
        )
        useful = spare and main < BUYING and sum(me.tokens) < self.token_limit - 2
        return main + plan.wants[colour][0] - 0.8 if useful else -1

    def within_reach(self, position: Position, card: str) -> list[str]:
        """The tokens that the mover lacks for a card, as far as the board has them."""
        me, names = position.me, self.palette.names
        lacking = ((names[c], amount - me.bonuses[c] - me.tokens[c]) for c, amount in self.needs[card])
        return [name for name, count in lacking for _ in range(min(count, position.grid.count(name)))]

    def rate_answer(self, position: Position, plan: Plan, move: Move, taste: Taste) -> float:
        me = position.me
        match move.verb, move.args:
            case "reserve", (card, *_):
                return self.rate_reserving(plan, card)
            case "pay", tokens:
                return -tokens.count("gold") - 0.1 * tokens.count("pearl")
            case "copy", (colour,):
                owner = self.colouring(me, me.cards[-1], colour)
                return (
                    self.promise(owner, taste)
                    + plan.wants[colour][0]
                    + 0.2 * owner.colour_points[GEMS.number[colour]]
                )
            case "lift", (cell,):
                return plan.wants[position.grid[NUMBER[cell]]][0]
            case "steal", (colour,):
                return plan.wants[colour][0] + 0.1 * position.rival.tokens[self.palette.number[colour]]
            case "royal", (royal,):
                return self.promise(self.hosting(me, royal), taste) + self.royal_appeal(position, royal)
            case "return", (colour,):
                return -self.missed(position, plan, colour)
        return 0 if move.verb == "done" else -1

    def royal_appeal(self, position: Position, royal: str) -> float:
        """What a royal's ability is worth."""
        return 1.3 * ABILITY.get(self.royal[royal].ability, 0)

    def missed(self, position: Position, plan: Plan, colour: str) -> float:
        """How much it would hurt to give back a token."""
        me, number = position.me, self.palette.number[colour]
        if colour == "gold":
            return BUYING
        aims = zip(sorted(plan.desire, key=plan.desire.__getitem__, reverse=True), AIMS, strict=False)
        needed = sum(
            w for card, w in aims if self.cost[card][number] - me.bonuses[number] >= me.tokens[number]
        )
        return needed + 0.3 * (colour == "pearl") - 0.02 * me.tokens[number]

    # Who seems to be winning

    def evaluate(self, position: Position) -> Sequence[float]:
        lead = self.standing(position, 0) - self.standing(position, 1)
        certainty = 1 if abs(lead) > WINNING / 2 else 0.92  # so that a search prefers a win now to one soon
        share = 0.5 + 0.5 * certainty * math.tanh(lead / 100)
        return share, 1 - share

    def standing(self, position: Position, seat: int) -> float:
        """A seat's `promise`, plus what its engine, its tokens and its best prospect add."""
        player = position.players[seat]
        now = self.promise(player, BALANCED)
        if now == WINNING:
            return now
        acting = ("action",) in position.steps or position.again
        next_to_act = acting == (seat == position.seat)
        means, prospect = [*map(add, player.tokens, player.bonuses)], 0.0
        appeal = self.appeals(player, BALANCED)
        for card in (*position.face_up(), *player.reserved):
            short = max(0, self.shortfall(card, means) - player.tokens[-1])
            if short < 4:
                gain = min(appeal(card) - now, 400 if next_to_act else 150)
                prospect = max(prospect, gain * 0.6 ** max(short - 0.8 * player.privileges, 0.2 * short))
        early = max(0.2, 1 - max(self.scores(position)) / self.target)
        purse = min(sum(player.tokens), self.token_limit) + 0.7 * player.tokens[-1] + 1.1 * player.privileges
        engine = sum(player.bonuses) * (4 + 13 * early) + 3 * player.crowns * (player.crowns < 6)
        return now + engine + 3 * purse - 2 * len(player.reserved) + 0.4 * prospect + 8 * next_to_act

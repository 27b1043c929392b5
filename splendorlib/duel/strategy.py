"""Rules of thumb for the bots: how good a move looks, and who seems to be winning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from random import Random
from typing import Any, cast

from gamelab import Move, View
from gamelab.bots.simple import best
from gamelab.i18n import NC_
from splendorlib.common.colours import GEMS
from splendorlib.duel.grid import BLOCKS_A_LINE, LINES, NUMBER
from splendorlib.duel.plan import AIMS, BALANCED, WINNING, Plan, Planner, Taste
from splendorlib.duel.position import Position
from splendorlib.duel.powers import POWERS
from splendorlib.duel.rules import earns_a_privilege
from splendorlib.packed.pace import is_stuck

TASTES = {
    NC_("bot", "points"): Taste(330, 0, 0),
    NC_("bot", "crowns"): Taste(60, 480, 0),
    NC_("bot", "colour"): Taste(40, 20, 600),
}

BUYING = 1000
"""Added to the rating of a purchase, which beats any take."""
PRIVILEGE = 1.1
"""What a privilege is worth, in tokens that are wanted."""


@dataclass(frozen=True)
class Specialist:
    """A greedy bot that cares for one victory above the others."""

    victory: str

    def __call__(self, view: View[Position], rng: Random) -> Any:
        game, moves = cast("Any", view.game), view.moves()
        guess = game.sample(view.position, view.seat, rng)
        return best(moves, game.strategy.rate_moves(guess, moves, TASTES[self.victory]), rng)


class Strategy(Planner):
    # How good a move looks

    def rate_moves(
        self, position: Position, moves: Sequence[Move], taste: Taste = BALANCED
    ) -> Sequence[float]:
        """A number for each of these legal moves: the higher, the better for a mover of this taste."""
        if is_stuck(position):  # buy whatever it can, and otherwise try anything
            return [int(move.verb == "buy") for move in moves]
        plan = self.plan(position, taste)
        if position.steps[0][0] == "action":
            return self.rate_actions(position, plan, moves, taste)
        ratings = [self.rate_answer(position, plan, move, taste) for move in moves]
        for part in self.parts:
            ratings = [
                part.rate(position, m, taste, so_far) for m, so_far in zip(moves, ratings, strict=True)
            ]
        return ratings

    def rate_actions(
        self, position: Position, plan: Plan, moves: Sequence[Move], taste: Taste
    ) -> list[float]:
        me, grid = position.me, position.grid
        room, takes = self.game.token_limit - sum(me.tokens), dict[tuple[str, ...], float]()
        reserving = max((self.rate_reserving(plan, card) for card in position.face_up()), default=0)
        ratings = {}
        for move in moves:
            if move.verb == "take":
                tokens = tuple([grid[cell] for cell in LINES[move]])
                if tokens not in takes:
                    spilt = 0.2 * max(0, len(tokens) - room)
                    given = PRIVILEGE if earns_a_privilege(tokens) else 0
                    takes[tokens] = plan.worth(tokens) - spilt - given
                ratings[move] = takes[tokens]
            elif move.verb == "buy":
                ratings[move] = self.rate_purchase(position, plan, move.args[0], taste)
            elif move.verb == "gold":
                ratings[move] = reserving + 0.8 - 0.45 * len(me.reserved)
        main = max(ratings.values(), default=0)
        optional: dict[str, float] = {}  # by what it brings, since one cell of a colour is as good as another
        for move in moves:
            if move not in ratings:
                brings = grid[NUMBER[move.args[0]]] if move.verb == "privilege" else move.verb
                if brings not in optional:
                    optional[brings] = self.rate_optional(position, plan, move, main, taste)
                ratings[move] = optional[brings]
        return [ratings[move] for move in moves]

    def rate_purchase(self, position: Position, plan: Plan, card: str, taste: Taste) -> float:
        if self.appeals(position.me, taste)(card) >= WINNING:
            return WINNING
        if card in plan.threats:
            return 3 * BUYING
        crowded = sum(position.me.tokens) >= self.game.token_limit - 1
        worthwhile = plan.desire[card] >= (0.5 if crowded else 0.85)
        return (BUYING if worthwhile else 0) + 2 * plan.desire[card]

    def rate_reserving(self, plan: Plan, card: str) -> float:
        if card in plan.threats:
            return 2 * BUYING + plan.desire.get(card, 0)
        return (
            plan.desire.get(card, 0) * (0.9 + 0.1 * self.game.card[card].points)
            if card in self.game.card
            else 0
        )

    def rate_optional(self, position: Position, plan: Plan, move: Move, main: float, taste: Taste) -> float:
        """Above `main`, the rating of the best main action, if this is worth doing first."""
        me = position.me
        if move.verb == "replenish":
            tokens = self.game.palette.tokens(position.bag[:-1])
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
        useful = spare and main < BUYING and sum(me.tokens) < self.game.token_limit - 2
        return main + plan.wants[colour][0] - 0.8 if useful else -1

    def within_reach(self, position: Position, card: str) -> list[str]:
        """The tokens that the mover lacks for a card, as far as the board has them."""
        me, names = position.me, self.game.palette.names
        lacking = ((names[c], amount - me.bonuses[c] - me.tokens[c]) for c, amount in self.game.needs[card])
        return [name for name, count in lacking for _ in range(min(count, position.grid.count(name)))]

    def rate_answer(self, position: Position, plan: Plan, move: Move, taste: Taste) -> float:
        me = position.me
        match move.verb, move.args:
            case "reserve", (card, *_):
                return self.rate_reserving(plan, card)
            case "pay", tokens:
                return -tokens.count("gold") - 0.1 * tokens.count("pearl")
            case "copy", (colour,):
                owner = self.game.with_bonus(me, me.cards[-1], colour)
                return (
                    self.race_value(owner, taste)
                    + plan.wants[colour][0]
                    + 0.2 * owner.colour_points[GEMS.number[colour]]
                )
            case "lift", (cell,):
                return plan.wants[position.grid[NUMBER[cell]]][0]
            case "steal", (colour,):
                return plan.wants[colour][0] + 0.1 * position.rival.tokens[self.game.palette.number[colour]]
            case "royal", (royal,):
                return self.race_value(self.game.with_royal(me, royal), taste) + self.royal_appeal(royal)
            case "return", (colour,):
                return -self.missed(position, plan, colour)
        return 0 if move.verb == "done" else -1

    def royal_appeal(self, royal: str) -> float:
        """What a royal's power is worth. One that is rated for jewel cards counts for more here."""
        power = self.game.royal[royal].power
        return 1.3 * power.appeal if power.name in POWERS else power.appeal

    def missed(self, position: Position, plan: Plan, colour: str) -> float:
        """How much it would hurt to give back a token."""
        me, number = position.me, self.game.palette.number[colour]
        if colour == "gold":
            return BUYING
        aims = zip(sorted(plan.desire, key=plan.desire.__getitem__, reverse=True), AIMS, strict=False)
        needed = sum(
            w for card, w in aims if self.game.cost[card][number] - me.bonuses[number] >= me.tokens[number]
        )
        return needed + (0.3 if colour == "pearl" else 0) - 0.02 * me.tokens[number]

    # Who seems to be winning

    def evaluate(self, position: Position) -> Sequence[float]:
        """A guess at each seat's share of the win."""
        standings = [self.standing(position, 0), self.standing(position, 1)]
        for part in self.parts:
            standings = [*map(part.standing, position.players, standings)]
        lead = standings[0] - standings[1]
        certainty = 1 if abs(lead) > WINNING / 2 else 0.92  # so that a search prefers a win now to one soon
        share = 0.5 + 0.5 * certainty * math.tanh(lead / 100)
        return share, 1 - share

    def standing(self, position: Position, seat: int) -> float:
        """A seat's `race_value`, plus what its engine, its tokens and its best prospect add."""
        player = position.players[seat]
        now = self.race_value(player, BALANCED)
        if now == WINNING:
            return now
        acting = ("action",) in position.steps or position.extra_turn
        next_to_act = acting == (seat == position.seat)
        means, prospect = [*map(add, player.tokens, player.bonuses)], 0.0
        appeal = self.appeals(player, BALANCED)
        for card in (*position.face_up(), *player.known_reserve):
            short = max(0, self.shortfall(card, means) - player.tokens[-1])
            if short < 4:
                gain = min(appeal(card) - now, 400 if next_to_act else 150)
                prospect = max(prospect, gain * 0.6 ** max(short - 0.8 * player.privileges, 0.2 * short))
        early = max(0.2, 1 - max(self.game.scores(position)) / self.game.target)
        purse = (
            min(sum(player.tokens), self.game.token_limit) + 0.7 * player.tokens[-1] + 1.1 * player.privileges
        )
        engine = sum(player.bonuses) * (4 + 13 * early) + (3 * player.crowns if player.crowns < 6 else 0)
        tempo = 8 if next_to_act else 0
        return now + engine + 3 * purse - 2 * len(player.reserved) + 0.4 * prospect + tempo

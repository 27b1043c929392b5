"""What the bots are after: what each card is worth to a player, and which tokens that makes them want.

Everything rests on `race_value`, which weighs all three victories at once. A point is worth about 10.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import add
from typing import Any, NamedTuple

from gamelab import Move
from splendorlib.common.colours import GEMS, plus
from splendorlib.common.module import Part, R, parts
from splendorlib.duel.cards import JOKER
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import Rules, royal_steps


class Taste(NamedTuple):
    """What it is worth to go all the way to each victory."""

    points: int = 200
    crowns: int = 220
    colour: int = 80


BALANCED = Taste()
WINNING = 5000
ROYAL = 22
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
        """What it is worth to take these tokens together."""
        return sum([self.wants[colour][tokens[:place].count(colour)] for place, colour in enumerate(tokens)])


class ModuleStrategy(Part[R]):
    """What a module adds to the bots' judgement. A hook's last argument is the answer so far."""

    game: Rules
    planner: "Planner"

    def appeal(self, player: Player, card: str, taste: Taste, appeal: float) -> float:
        """For a module's card, what `Planner.appeal` gives for a jewel card."""
        return appeal

    def wants(self, player: Player, wants: dict[str, list[float]]) -> dict[str, list[float]]:
        """For each colour, what a first, a second and a third token more would be worth to the player."""
        return wants

    def rate(self, position: Position, move: Move, taste: Taste, rating: float) -> float:
        """How good a legal answer to any step but the action looks. `done` is rated 0."""
        return rating

    def standing(self, player: Player, standing: float) -> float:
        """How well the player is doing."""
        return standing


class Planner:
    def __init__(self, game: Rules) -> None:
        self.game = game
        self.parts: list[ModuleStrategy[Any]] = parts(game.in_play, "strategy")
        for part in self.parts:
            part.planner = self
        self._appeals: Callable[[Player, Taste], Callable[[str], float]] = lru_cache(512)(
            lambda player, taste: cache(lambda card: self.appeal(player, card, taste))
        )

    def race_value(self, player: Player, taste: Taste) -> float:
        """Progress counts for more the nearer it is to a victory, since only a finished race pays."""
        total = 0.0
        for weight, reached, goal in zip(taste, player.progress(), self.game.goals(player), strict=True):
            if reached >= goal:
                return WINNING
            total += weight * (reached / goal) * (0.5 + 0.5 * reached / goal)
        return total

    def appeal(self, player: Player, card: str, taste: Taste) -> float:
        """The `race_value` of a player who also owns this card, plus what its bonus and its power bring."""
        if card not in self.game.card:
            appeal = self.race_value(player, taste)
            for part in self.parts:
                appeal = part.appeal(player, card, taste, appeal)
            return appeal
        printed, points = self.game.card[card], player.colour_points
        colour = points.index(max(points)) if printed.bonus == JOKER else GEMS.number.get(printed.bonus)
        owner = player._replace(
            points=player.points + printed.points,
            crowns=player.crowns + printed.crowns,
            colour_points=points if colour is None else plus(points, colour, printed.points),
        )
        worth = self.race_value(owner, taste) + printed.power.appeal
        if colour is not None:
            worth += printed.bonus_count * max(2, 15 - player.card_count - player.bonuses[colour])
        return worth + (ROYAL * len(royal_steps(player, owner)) if printed.crowns else 0)

    def appeals(self, player: Player, taste: Taste) -> Callable[[str], float]:
        """`appeal` by card. It changes only with a purchase, so it is remembered from turn to turn."""
        return self._appeals(player._replace(tokens=(), privileges=0, reserved=(), secret=()), taste)

    def plan(self, position: Position, taste: Taste) -> Plan:
        """What a mover of this taste is after."""
        me, now, appeal = position.me, self.race_value(position.me, taste), self.appeals(position.me, taste)
        stock = [*map(position.grid.count, self.game.palette.names)]
        desire, short = {}, {}
        for card in self.game.for_sale(position):
            price, lacking, effort = 0, 0, 0.0
            for colour, amount in self.game.needs[card]:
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
            effort += 5 * max(0, price - self.game.token_limit)
            desire[card] = max(1, min(300, appeal(card) - now)) / (3 + 0.5 * price + 1.8 * effort)
        top = max(desire.values(), default=1)
        desire = {card: value / top for card, value in desire.items()}
        return Plan(desire, short, self.wants(position, desire, short), self.threats(position))

    def wants(
        self, position: Position, desire: dict[str, float], short: dict[str, int]
    ) -> dict[str, list[float]]:
        me, names = position.me, self.game.palette.names
        wants = {name: [0.5 if name == "pearl" else 0.35] * 3 for name in names} | {"gold": [1.2] * 3}
        aims = sorted((card for card in desire if short[card] > 0), key=desire.__getitem__, reverse=True)
        for card, weight in zip(aims, AIMS, strict=False):
            for colour, amount in self.game.needs[card]:
                for token in range(min(3, amount - me.bonuses[colour] - me.tokens[colour])):
                    wants[names[colour]][token] += weight * desire[card] / desire[aims[0]] * 0.7
        for part in self.parts:
            wants = part.wants(me, wants)
        return wants

    def shortfall(self, card: str, means: Sequence[int]) -> int:
        """How many tokens a card costs beyond these tokens and bonuses."""
        short = 0
        for colour, amount in self.game.needs[card]:
            if amount > means[colour]:
                short += amount - means[colour]
        return short

    def threats(self, position: Position) -> list[str]:
        """The pyramid cards with which the rival could win next turn."""
        rival, appeal = position.rival, self.appeals(position.rival, BALANCED)
        means, spare = [*map(add, rival.tokens, rival.bonuses)], rival.tokens[-1] + rival.privileges
        return [c for c in position.face_up() if appeal(c) >= WINNING and self.shortfall(c, means) <= spare]

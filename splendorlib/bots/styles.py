"""Ways of playing: the greedy bot's rules of thumb, each bent by a few percentages."""

from dataclasses import dataclass, fields
from functools import cache
from random import Random
from typing import Any

from gamelab import Move, View
from gamelab.bots.simple import best
from gamelab.core.options import whole_number
from splendorlib.base.position import Position
from splendorlib.base.strategy import BUYING, POINT, Plan, Strategy


@dataclass(frozen=True)
class Taste:
    """How much a bot cares for each thing, as a percentage of what the greedy bot does."""

    points: int = 100
    bonuses: int = 100
    nobles: int = 100
    reserving: int = 100
    patience: int = 0
    """It hurries to buy only a card that it desires this much, as a percentage of its favourite in reach."""

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, whole_number(field.name, getattr(self, field.name), 0, 1000))


TASTES = {
    "engine": Taste(points=60, bonuses=300, nobles=30, reserving=0, patience=40),
    "rusher": Taste(points=200, bonuses=50, nobles=0, patience=60),
    "nobles": Taste(points=60, bonuses=30, nobles=300, reserving=50, patience=30),
}


@dataclass(frozen=True)
class Style:
    """A bot with a taste."""

    name: str = "greedy"
    taste: Taste = Taste()

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(self, view: View[Any], rng: Random) -> Any:
        moves, game = view.moves(), view.game
        if len(moves) == 1:
            return moves[0]
        judge = object.__new__(_with_taste(type(game)))
        vars(judge).update(vars(game), taste=self.taste)
        return best(moves, judge.rate_moves(game.sample(view.position, view.seat, rng), moves), rng)


class _Tasteful(Strategy):
    """Goes in front of a game's own strategy, whichever rule set that is, and rescales its ratings."""

    taste: Taste

    def bonus_appeal(self, position: Position) -> list[int]:
        with_nobles, alone = (
            super().bonus_appeal(position),
            super().bonus_appeal(position._replace(nobles=())),
        )
        return [
            (engine * self.taste.bonuses + (both - engine) * self.taste.nobles) // 100
            for both, engine in zip(with_nobles, alone, strict=True)
        ]

    def appeal(self, position: Position, card: str, bonus_appeal: list[int]) -> int:
        usual = POINT * self.card[card].points
        return super().appeal(position, card, bonus_appeal) - usual + usual * self.taste.points // 100

    def rate_action(self, position: Position, plan: Plan, move: Move) -> int:
        rating = super().rate_action(position, plan, move)
        if move.verb == "reserve":
            return rating * self.taste.reserving // 100
        if move.verb == "buy" and 100 * plan.desire[move.args[0]] < self.taste.patience * max(
            plan.desire.values()
        ):
            return rating - BUYING
        return rating


@cache
def _with_taste(rules: type[Strategy]) -> type[_Tasteful]:
    return type(rules.__name__, (_Tasteful, rules), {})

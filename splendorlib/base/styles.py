"""Ways of playing: the greedy bot's rules of thumb, each rescaled by a few percentages."""

from collections.abc import Callable
from copy import copy
from dataclasses import asdict, dataclass, fields
from functools import partial
from random import Random
from typing import Any

from gamelab import Move, View
from gamelab.bots.judging import rate_moves
from gamelab.bots.simple import best
from gamelab.core.options import whole_number
from gamelab.i18n import NC_
from splendorlib.base.position import Position
from splendorlib.base.strategy import BUYING, POINT, ModuleStrategy, Plan, Strategy


@dataclass(frozen=True)
class Taste:
    """How much a bot cares for each thing, as a percentage of what the greedy bot does."""

    points: int = 100
    bonuses: int = 100
    nobles: int = 100
    reserving: int = 100
    patience: int = 0
    """It prefers to buy only a card that it rates at least this percentage of the best one on offer."""

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, whole_number(field.name, getattr(self, field.name), 0, 1000))


TASTES = {
    NC_("bot", "engine"): Taste(points=60, bonuses=300, nobles=30, reserving=0, patience=40),
    NC_("bot", "rusher"): Taste(points=200, bonuses=50, nobles=0, patience=60),
    NC_("bot", "nobles"): Taste(points=60, bonuses=30, nobles=300, reserving=50, patience=30),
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
        guess = game.sample(view.position, view.seat, rng)
        return best(moves, rate_moves(_with_taste(game, self.taste), guess, moves), rng)


def style_makers() -> dict[str, Callable[..., Style]]:
    """For each style, a function from its percentages, as keywords, to the bot."""
    return {name: partial(_style, name, **asdict(taste)) for name, taste in TASTES.items()}


def _style(name: str, *, points: int, bonuses: int, nobles: int, reserving: int, patience: int) -> Style:
    return Style(name, Taste(points, bonuses, nobles, reserving, patience))


def _with_taste(game: Any, taste: Taste) -> Any:
    """A copy of the game with a rescaled strategy, so that a subclass's own `rate_moves` is still called."""
    twins = game.twins
    if taste not in twins:
        twins[taste] = copy(game)
        rescaled = Strategy(game, *game.strategy.own, last=[_Tasteful(game, taste)])
        vars(twins[taste]).update(vars(game), strategy=rescaled)
    return twins[taste]


class _Tasteful(ModuleStrategy[Any]):
    """Rescales the figures of any rule set, after all its modules have added theirs."""

    def __init__(self, game: Any, taste: Taste) -> None:
        super().__init__(game)
        self.taste, self.plain = taste, game.strategy

    def bonus_appeal(self, position: Position, appeal: list[int]) -> list[int]:
        alone = self.plain.bonus_appeal(position._replace(nobles=()))
        return [
            (engine * self.taste.bonuses + (both - engine) * self.taste.nobles) // 100
            for both, engine in zip(appeal, alone, strict=True)
        ]

    def appeal(self, position: Position, card: str, bonus_appeal: list[int], appeal: int) -> int:
        usual = POINT * self.game.card[card].points
        return appeal - usual + usual * self.taste.points // 100

    def rate_action(self, position: Position, plan: Plan, move: Move, rating: int) -> int:
        if move.verb == "reserve":
            return rating * self.taste.reserving // 100
        if move.verb != "buy":
            return rating
        waits = 100 * plan.desire[move.args[0]] < self.taste.patience * max(plan.desire.values())
        return rating - BUYING if waits else rating

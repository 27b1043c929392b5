"""Bifrost's rules, and the objects beside them that speak, draw, judge and advise."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from bifrostlib.advice import Advice
from bifrostlib.bots.strategy import Strategy
from bifrostlib.cards.card import Card
from bifrostlib.lessons.first_battle import lesson
from bifrostlib.pictures.artist import BifrostArtist
from bifrostlib.pictures.tabletop import Tabletop
from bifrostlib.printing import bifrost_kit
from bifrostlib.rules import race, reading, secrets, steps, writing
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import Position, observer, pieces
from bifrostlib.rules.turn import opening
from bifrostlib.view import BifrostView
from bifrostlib.words import BifrostWords
from gamelab import Move, Outcome, View
from gamelab.core.game import Bot
from gamelab.core.steps import Step, StepGame
from gamelab.decks.layout import Layout
from gamelab.lessons import Lesson
from gamelab.printing import Kit


@dataclass(frozen=True, eq=False, repr=False)
class Bifrost(HouseRules):
    """Bifrost for 2 to 10 warriors. House rules are keyword arguments: see `docs/bifrost.md`.

    >>> from bifrostlib import Card
    >>> Bifrost(players=3, add=Card("Huginn", "look and invoke"), remove="isa").deck["huginn"].explain()
    'Look at the hand of any warrior and invoke 1 call.'
    """

    view_type = BifrostView

    def initial(self) -> Position:
        seats = [(self.first + place) % self.players for place in range(self.players)]
        return Position(((),) * self.players, self.deck.pile, opening(seats, self.hand_size, self.first))

    def step_kinds(self) -> dict[str, Step]:
        return {name: rule.step for name, rule in steps.RULES.items()}

    def decider(self, position: Position) -> int:
        seat: int = position.steps[0][1]
        return seat

    # Steps work on a `Battle`, not on positions: a copy for each move costs less than one for each step.

    def moves(self, position: Position) -> Sequence[Move]:
        battle: Any = Battle(self, position)
        return self.answers(battle, position.steps[0])

    def play(self, position: Position, move: Move) -> Position:
        battle: Any = Battle(self, position)
        StepGame.play(self, battle, move)
        return Battle.position(battle)

    def outcome(self, position: Position) -> Outcome | None:
        return None if position.steps else race.outcome(position)

    def turn(self, position: Position) -> int:
        return position.turn

    # Chance, secrets and text

    def chances(self, position: Position) -> Sequence[tuple[Move, float]]:
        return steps.odds_in(Battle(self, position)).chances()

    def chance_at(self, position: Position, point: float) -> Any:
        odds = steps.odds_in(Battle(self, position))
        return super().chance_at(position, point) if odds.weights else odds.at(point)

    def observe(self, position: Position, seat: int | None) -> Position:
        return secrets.hide(position, observer(seat))

    def sample(self, observed: Position, seat: int | None, rng: Random) -> Position:
        return secrets.redeal(self, observed, observer(seat), rng)

    def seen_as(self, position: Position, move: Move, seat: int | None) -> Move:
        return secrets.seen_as(Battle(self, position), move, observer(seat))

    def write_position(self, position: Position) -> str:
        return writing.write(self.deck, position)

    def read_position(self, text: str) -> Position:
        battle: Any = reading.read(self, text)
        self.settle(battle)
        return Battle.position(battle)

    # The objects beside the rules

    @cached_property
    def words(self) -> BifrostWords:
        return BifrostWords(self)

    @cached_property
    def artist(self) -> BifrostArtist:
        return BifrostArtist(self)

    @cached_property
    def tabletop(self) -> Tabletop:
        return Tabletop(self)

    @cached_property
    def strategy(self) -> Strategy:
        return Strategy(self)

    @cached_property
    def advice(self) -> Advice:
        return Advice(self)

    # What bots, the coach, boards and experiments ask of a game. Each has its protocol in gamelab.

    def evaluate(self, position: Position) -> Sequence[float]:
        return self.strategy.evaluate(position)

    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        return self.strategy.rate_moves(position, moves)

    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        return self.strategy.styles()

    def reasons(self, view: View[Position], move: Move) -> Sequence[str]:
        return self.advice.reasons(view, move)

    def phrase(self, view: View[Position], move: Move) -> str:
        return self.advice.phrase(view, move)

    def kit(self) -> Kit:
        return bifrost_kit(self)

    def lessons(self) -> list[Lesson]:
        return [lesson(Bifrost(players=3))]

    def pieces(self, position: Position) -> Mapping[int | None, Sequence[str]]:
        return pieces(position)

    def deck_list(self) -> Sequence[Card]:
        return self.deck.without_gods()

    def with_deck(self, cards: Sequence[Card]) -> Self:
        calls, gods = self._split(cards)
        if cards and calls in ([], self.deck_list()):
            return replace(self, gods=gods)
        return replace(self, cards=calls, add=(), remove=(), gods=gods)

    def deck_layout(self) -> Layout:
        return self._layout(self.deck_list())

    def rematch(self, outcome: Outcome) -> Self:
        """The next battle of a series, which the winner of `outcome` starts."""
        return replace(self, first=outcome.winners[0])

    @property
    def timed_source(self) -> str | None:
        return race.RACE if self.players > 2 else None  # of two warriors, the other one simply loses

    def reaction(self, view: View[Position], seat: int) -> Move:
        return race.lay_down(seat)

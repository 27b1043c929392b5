"""What a lesson's step and a puzzle have in common: a task on a board, which judges the learner's moves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal, NamedTuple

from gamelab.core.state import State


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


class Answer(NamedTuple):
    """What a try came to. After "wrong" or "illegal", the position is as it was."""

    verdict: Literal["solved", "right", "wrong", "illegal"]
    """A move is "right" when the task has more to come."""
    text: str


@dataclass(frozen=True)
class Trail:
    """The moves made in a stage so far, everybody's, and the states between them."""

    states: tuple[State, ...]
    moves: tuple[Any, ...] = ()
    progress: Any = 0
    """The stage's own note of how far the task has come."""

    @property
    def state(self) -> State:
        return self.states[-1]

    def after(self, move: Any, progress: Any) -> Trail:
        return Trail((*self.states, self.state.play(move)), (*self.moves, move), progress)

    def since(self, earlier: Trail) -> Trail:
        count = len(earlier.moves)
        return replace(self, states=self.states[count:], moves=self.moves[count:])

    def story(self, seat: int) -> str:
        """In the game's own words, as that seat saw it."""
        game = self.state.game
        told = [
            (was.turn, game.narrate(was.view(seat), game.seen_as(was.position, move, seat), now.view(seat)))
            for was, move, now in zip(self.states, self.moves, self.states[1:], strict=False)
        ]
        turns = groupby((event for event in told if event[1]), key=lambda event: event[0])
        return " ".join(game.retell([words for _turn, words in events]) for _number, events in turns)


class Stage(ABC):
    title: str
    say: str
    task: str
    seat: int
    look: tuple[str, ...] = ()
    """The parts of the picture that the sentence is about."""
    point: bool = False
    """Whether to point at what to click from the start."""
    points_after_a_miss: bool = False

    @abstractmethod
    def begin(self, previous: State | None) -> Trail:
        """Up to the learner's first decision. `previous` is where they left the stage before, if solved."""

    @abstractmethod
    def solved(self, trail: Trail) -> bool: ...

    @abstractmethod
    def suggestion(self, trail: Trail) -> Any:
        """A right move, in a trail that is not yet solved."""

    @abstractmethod
    def judge(self, trail: Trail, move: Any) -> tuple[Trail, Answer]:
        """A legal move's answer, with the trail up to the learner's next decision."""

    def choices(self, trail: Trail) -> tuple[Any, ...]:
        """The moves that the learner may try."""
        return () if self.solved(trail) else trail.state.moves()

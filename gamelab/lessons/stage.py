"""What a lesson's step and a puzzle have in common: a task on a board, which judges the learner's moves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal, NamedTuple

from gamelab.core.presentation import Words
from gamelab.core.state import State


def sentences(*parts: str) -> str:
    """Join the parts that are not empty, with spaces."""
    return " ".join(filter(None, parts))


class Answer(NamedTuple):
    """What a try came to. After "wrong" or "illegal", the position is as it was."""

    verdict: Literal["solved", "right", "wrong", "illegal"]
    """A move is "right" when the task has more to come."""
    text: str


@dataclass(frozen=True)
class History:
    """The moves made in a stage so far, everybody's, and the states between them."""

    states: tuple[State, ...]
    moves: tuple[Any, ...] = ()
    progress: Any = 0
    """The stage's own note of how far the task has come."""

    @property
    def state(self) -> State:
        """The latest state."""
        return self.states[-1]

    def after(self, move: Any, progress: Any) -> History:
        """This history with one more move, and the new `progress`."""
        return History((*self.states, self.state.play(move)), (*self.moves, move), progress)

    def since(self, earlier: History) -> History:
        """The part of this history that came after `earlier`."""
        count = len(earlier.moves)
        return replace(self, states=self.states[count:], moves=self.moves[count:])

    def story(self, seat: int) -> str:
        """The moves in the game's own words, as `seat` saw them."""
        game = self.state.game
        told = [
            (
                was.turn,
                Words.of(game).narrate(
                    was.view(seat), game.seen_as(was.position, move, seat), now.view(seat)
                ),
            )
            for was, move, now in zip(self.states, self.moves, self.states[1:], strict=False)
        ]
        turns = groupby((event for event in told if event[1]), key=lambda event: event[0])
        return " ".join(
            Words.of(game).retell([words for _turn, words in events]) for _number, events in turns
        )


class Stage(ABC):
    """A task for the learner in `seat`: a lesson's step, or a puzzle."""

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
    def begin(self, previous: State | None) -> History:
        """The history up to the learner's first decision.

        `previous` is the state in which they solved the stage before, if they did.
        """

    @abstractmethod
    def solved(self, history: History) -> bool:
        """Whether the task is done in that history."""

    @abstractmethod
    def suggestion(self, history: History) -> Any:
        """A right move, in a history that is not yet solved."""

    @abstractmethod
    def judge(self, history: History, move: Any) -> tuple[History, Answer]:
        """For a legal move, the history up to the learner's next decision, and the answer to give."""

    def choices(self, history: History) -> tuple[Any, ...]:
        """The moves that the learner may try."""
        return () if self.solved(history) else history.state.moves()

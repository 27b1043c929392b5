"""One learner's way through lessons or puzzles. A board only shows it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Literal, Protocol, runtime_checkable

from gamelab.core.errors import GameError, IllegalMove, InvalidOption
from gamelab.core.options import whole_number
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.i18n import _, name_of, naming
from gamelab.lessons.stage import Answer, History, Stage
from gamelab.matches.match import Match

Result = Literal["open", "solved", "shown"]


@runtime_checkable
class Material(Protocol):
    """A lesson or a puzzle."""

    @property
    def stages(self) -> tuple[Stage, ...]:
        """Its steps, in order. A puzzle has one."""


class Attempt:
    """Plays a lesson or a puzzle, or a list of them as one. Steps count from 0."""

    step: int
    answer: Answer | None
    """What the latest try in this step came to."""
    story: str
    """What has just happened on the board, in the game's words."""
    _history: History
    _opening: History

    def __init__(self, material: Material | Sequence[Material]) -> None:
        pieces: Sequence[Any] = material if isinstance(material, list | tuple) else [material]
        if not pieces or not all(isinstance(piece, Material) for piece in pieces):
            message = _("Expected a lesson, a puzzle or a list of them, not {value}.")
            raise InvalidOption(message.format(value=quoted(repr(material))))
        self.stages: tuple[Stage, ...] = tuple(stage for piece in pieces for stage in piece.stages)
        self.results: list[Result] = ["open"] * len(self.stages)
        """For each step: "solved" by the learner, "shown" to them, or still "open"."""
        self.wrong_tries = 0
        self.watchers: list[Callable[[], None]] = []
        """Called after every change. This is how a board follows what is done in a cell."""
        self._ends: dict[int, State] = {}
        self.goto(0)

    @property
    def stage(self) -> Stage:
        """The current step's `title`, `say`, `task` and `seat`."""
        return self.stages[self.step]

    @property
    def state(self) -> State:
        """The state on the board."""
        return self._history.state

    @property
    def solved(self) -> bool:
        """Whether the current step has nothing left to do."""
        return self.stage.solved(self._history)

    @property
    def finished(self) -> bool:
        """Whether every step has been solved or shown."""
        return "open" not in self.results

    def moves(self) -> tuple[Any, ...]:
        """The legal moves that the learner may try."""
        return self.stage.choices(self._history)

    def suggestion(self) -> Any:
        """A move that does the task, or `None` once it is done."""
        return None if self.solved else self.stage.suggestion(self._history)

    def pointed(self) -> Any:
        """The move to mark with arrows now, or `None`."""
        missed = self.answer is not None and self.answer.verdict == "wrong"
        return self.suggestion() if self.stage.point or (missed and self.stage.points_after_a_miss) else None

    def looked_at(self) -> tuple[str, ...]:
        """The parts of the picture that the sentence is about, until the learner has changed them."""
        return self.stage.look if self._history is self._opening else ()

    def play(self, move: Any) -> Answer:
        """Try a move, given as itself or as text. A right one is played, with the replies to it."""
        before = self._history
        with self._naming():
            try:
                self._history, self.answer = self.stage.judge(before, self._legal(move))
            except IllegalMove as refusal:
                self.answer = Answer("illegal", str(refusal))
        self.wrong_tries += self.answer.verdict == "wrong"
        if self._history is not before:
            self._update(self._history.since(before))
        self._tell_watchers()
        return self.answer

    def show(self) -> Answer:
        """Make the next right move for the learner, and return the answer to it."""
        if self.solved:
            raise GameError(_("This step is done. Go on to the next."))
        move = self.suggestion()
        self._shown = True
        return self.play(move)

    def goto(self, step: int) -> None:
        """Begin a step afresh."""
        step = whole_number("step", step, 0, len(self.stages) - 1)
        self._history = self._opening = self.stages[step].begin(self._ends.get(step - 1))
        self.step, self.answer, self._shown = step, None, False
        self._update(self._history)
        self._tell_watchers()

    def next(self) -> None:
        """Go on, even from a step that is not solved. The last step stays as it is."""
        if self.step + 1 < len(self.stages):
            self.goto(self.step + 1)

    def back(self) -> None:
        """Begin the step before afresh."""
        self.goto(max(self.step - 1, 0))

    def to_match(self) -> Match:
        """The current step's moves so far, as a match."""
        history, game = self._history, self.state.game
        sources = {game.source(state.position).name for state in history.states if state.to_move == CHANCE}
        match = Match(history.states[0], seed=0, names=self._names(), manual=sources)
        for move in history.moves:
            match.play(move)
        return match

    def _legal(self, move: Any) -> Any:
        if self.solved:
            raise IllegalMove(_("This step is done. Go on to the next."))
        if (move := self.state.legal(move)) not in self.moves():
            raise IllegalMove(_("That move is not yours to make."))
        return move

    def _update(self, latest: History) -> None:
        with self._naming():
            self.story = latest.story(self.stage.seat)
        if self.solved:
            self._ends[self.step] = self.state
            if self.results[self.step] != "solved":
                self.results[self.step] = "shown" if self._shown else "solved"

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _names(self) -> list[str]:
        with naming(()):
            return [*[""] * self.stage.seat, _("{who} (you)").format(who=name_of(self.stage.seat))]

    def _naming(self) -> AbstractContextManager[None]:
        return naming(self._names())

    def __repr__(self) -> str:
        done = len(self.results) - self.results.count("open")
        return f"<Attempt at {self.stage.title!r}: {done} of {len(self.stages)} done>"

    def _repr_svg_(self) -> str:
        with self._naming():
            return self.state.view(self.stage.seat)._repr_svg_()

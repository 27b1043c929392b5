"""A board whose moves go to an `Attempt`, with the lesson's words above the picture."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gamelab import Game, InvalidOption, State, language
from gamelab.i18n import _
from gamelab.lessons import Answer, Attempt, lessons_for
from gamelab.lessons.attempt import Material
from widgets.board import Board
from widgets.bridge import Reply, Request
from widgets.lesson.guide import guided, still_picture


class LessonBoard(Board):
    """A lesson or a puzzle to play by clicking. It also takes a list of them, or a game for its lessons.

    `lesson` is a `Lesson`, a `Puzzle`, a list of either, or a game. `board.attempt` is the learner's
    `gamelab.lessons.Attempt`: it tells later cells which steps were solved.
    """

    view_name = "lesson"
    sheets = (*Board.sheets, Path(__file__).with_name("guide.css"))

    def __init__(self, lesson: Material | Sequence[Material] | Game[Any] | State) -> None:
        self._lesson = lesson
        self.attempt = self._new_attempt()
        super().__init__(self.attempt.to_match(), viewer=self.attempt.stage.seat, timed=False, hints=False)
        self.attempt.watchers.append(self._follow)
        self._follow()

    def _new_attempt(self) -> Attempt:
        lesson = self._lesson
        if isinstance(lesson, Game | State | type) and not (lesson := lessons_for(lesson)):
            raise InvalidOption(_("This game has no lesson yet. Write one with gamelab.lessons.Lesson."))
        return Attempt(lesson)

    def play(self, move: Any) -> Answer:
        """Try a move, given as itself or as text, as if it had been clicked. Returns the lesson's answer."""
        return self.attempt.play(move)

    def _completed(self, scene: dict[str, Any]) -> dict[str, Any]:
        return guided(super()._completed(scene), self.attempt)

    def _follow(self) -> None:
        self._host.open(self.attempt.to_match(), {}, self.attempt.stage.seat)
        self._host.sitting.real.is_own = False  # a lesson is not one of My games
        self._draw()

    def _changed(self) -> None:
        """A move made on `match` is a try like any other."""
        beyond = self.match.history[len(self.attempt.to_match().history) :]
        if beyond:
            self.attempt.play(beyond[0])
        else:
            self._follow()

    def _carry_out(self, request: Request) -> Reply:
        attempt = self.attempt
        if request["type"] == "refresh":
            if self.scene["language"] != language():
                attempt.stages = self._new_attempt().stages  # the same steps, in the new language
                self._follow()
            return {}
        if request.get("serial") != self.scene["serial"]:
            return {}  # a double click must not skip a step
        match request["type"]:
            case "clicks" if attempt.solved:
                return {"note": _("There is nothing to do on the board now. Use the buttons above it.")}
            case "clicks":
                return super()._carry_out(request)
            case "move":
                attempt.play(request["move"])
            case "react":
                attempt.play(attempt.suggestion())
            case "show":
                attempt.show()
            case "step":
                attempt.goto(request["step"])
        return {}

    def close(self) -> None:
        if self._follow in self.attempt.watchers:
            self.attempt.watchers.remove(self._follow)
        super().close()

    def __repr__(self) -> str:
        attempt = self.attempt
        return f"<LessonBoard {attempt.stage.title!r}: step {attempt.step + 1} of {len(attempt.stages)}>"

    def _repr_svg_(self) -> str:
        return still_picture(self.scene)

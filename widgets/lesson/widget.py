"""A board whose moves go to an `Attempt`, with the lesson's words above the picture."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import traitlets

from gamelab import Game, InvalidOption, State
from gamelab.lessons import Answer, Attempt, lessons_for
from gamelab.lessons.attempt import Material
from gamelab.words import _
from widgets.board import Board
from widgets.lesson.guide import guided, still_picture

HERE = Path(__file__).parent
SCRIPT = str(Board._esm).replace("export default", "const plainBoard =")
SHEET = Board.class_traits()["_sheet"].default()


class LessonBoard(Board):
    """A lesson or a puzzle to play by clicking. It also takes a list of them, or a game for its lessons.

    `board.attempt` is live: it tells later cells which steps were solved.
    """

    _esm = SCRIPT + (HERE / "guide.js").read_text(encoding="utf-8")
    _sheet = traitlets.Unicode(f"{SHEET}{(HERE / 'guide.css').read_text(encoding='utf-8')}").tag(sync=True)

    def __init__(self, lesson: Material | Sequence[Material] | Game[Any] | State) -> None:
        if isinstance(lesson, Game | State | type) and not (lesson := lessons_for(lesson)):
            raise InvalidOption(_("This game has no lesson yet. Write one with gamelab.lessons.Lesson."))
        self.attempt = Attempt(lesson)
        super().__init__(self.attempt.to_match(), viewer=self.attempt.stage.seat, timed=False, hints=False)
        self.attempt.watchers.append(self._follow)

    def play(self, move: Any) -> Answer:
        """Try a move from a cell, as if it had been clicked."""
        return self.attempt.play(move)

    @traitlets.validate("scene")
    def _add_the_guide(self, proposal: Any) -> dict[str, Any]:
        return guided(proposal["value"], self.attempt)

    def _follow(self) -> None:
        self._viewer = self.attempt.stage.seat
        self._open(self.attempt.to_match())
        self._draw()

    def _changed(self) -> None:
        """A move made on `match` is a try like any other."""
        beyond = self.match.history[len(self.attempt.to_match().history) :]
        if beyond:
            self.attempt.play(beyond[0])
        else:
            self._follow()

    def _carry_out(self, request: dict[str, Any], buffers: list[memoryview]) -> dict[str, Any]:
        attempt = self.attempt
        if request.get("serial") != self.scene["serial"]:
            return {}  # a double click must not skip a step
        match request["type"]:
            case "clicks" if attempt.solved:
                return {"note": _("There is nothing to do on the board now. Use the buttons above it.")}
            case "clicks":
                return super()._carry_out(request, buffers)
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
        if hasattr(self, "attempt") and self._follow in self.attempt.watchers:
            self.attempt.watchers.remove(self._follow)
        super().close()

    def __repr__(self) -> str:
        attempt = self.attempt
        return f"<LessonBoard {attempt.stage.title!r}: step {attempt.step + 1} of {len(attempt.stages)}>"

    def _repr_svg_(self) -> str:
        return still_picture(self.scene)

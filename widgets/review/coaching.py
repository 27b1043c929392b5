"""What a board knows of the coach: the hints on show, the open review, and the game put aside for a retry."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gamelab import Match, View, coach, language
from gamelab.words import _, naming
from widgets.review.report import build_report
from widgets.table import Table

Patience = Callable[[str], None]
"""Tells the person why the answer is slow."""


class Aside(NamedTuple):
    table: Table
    review: coach.Review


class Coaching:
    def __init__(self, gives_hints: bool) -> None:
        self.gives_hints = gives_hints
        self.forget()

    def forget(self) -> None:
        self.review: coach.Review | None = None
        self._aside: Aside | None = None
        self._hinted: View[Any] | None = None
        self._hints: tuple[coach.Hint, ...] = ()
        self._revealed = False
        self._reported: tuple[object, dict[str, Any]] = None, {}

    def original(self, table: Table) -> Table:
        """The table that is not a retry."""
        return self._aside.table if self._aside else table

    def carry_out(self, request: dict[str, Any], table: Table, patience: Patience) -> Table:
        """Returns the table that the board should show."""
        match request.get("do", "hint"):
            case "hint" if self.gives_hints and table.viewer_to_move():
                self._toggle_hints(table, patience)
            case "review" if self.gives_hints and table.match.line[-1].outcome:
                viewer = table.viewer()
                self.open_review(
                    table.match, min(table.people, default=0) if viewer is None else viewer, patience
                )
            case "seat" if self.review:
                self.open_review(self.review.match, request["seat"], patience)
            case "reveal":
                self._revealed = not self._revealed
            case "retry" if self.review:
                return self._retry(table, self.review, self.review.mistakes[request["number"]])
            case "back" | "close" as way:
                if self._aside:
                    (table, self.review), self._aside = self._aside, None
                if way == "close":
                    self.forget()
        return table

    def _toggle_hints(self, table: Table, patience: Patience) -> None:
        view = table.match.state.view(table.viewer())
        if view == self._hinted:
            self._hinted = None
            return
        patience(view.game.warming_up() or _("The coach is thinking…"))
        self._hints, self._hinted = coach.hint(view), view
        table.match.aids.add("hint")

    def open_review(self, match: Match, seat: int, patience: Patience) -> None:
        review = coach.review(match, seat)
        patience(review.match.game.warming_up() or _("The coach is going through the game…"))
        report = build_report(review, revealed=False)  # first, so that a failure changes nothing
        self.review, self._revealed, self._reported = review, False, ((review, False, language()), report)

    def _retry(self, table: Table, review: coach.Review, mistake: coach.Mistake) -> Table:
        self._aside = self._aside or Aside(table, review)
        again = review.retry(mistake)
        again.aids.add("hint")  # the better move is pointed at
        self._hints, self._hinted = (mistake.better,), again.state.view(review.seat)
        others = {seat: bot for seat, bot in self._aside.table.seating.items() if seat != review.seat}
        retry = Table(again, others, "mover", table.timed)
        retry.hand_over()
        return retry

    # For the browser

    def scene(self, table: Table) -> dict[str, Any]:
        state, to_move = table.match.state, table.viewer_to_move()
        view = state.view(table.viewer())
        hints = [
            {
                "move": str(hint.move),
                "chance": f"{hint.chance:.0%}",
                "phrase": hint.phrase,
                "reason": hint.reason,
            }
            for hint in (self._hints if to_move and view == self._hinted else ())
        ]
        shown: dict[str, Any] = {
            "canHint": to_move if self.gives_hints and table.people and not state.outcome else None,
            "canReview": self.gives_hints and state.outcome is not None,
            "hints": hints,
            "retrying": self._aside is not None,
        }
        if self.review and self._revealed and state in self.review.match.states:
            with naming(table.names()):
                shown["picture"] = state.game.picture(state.face_up(view.seat))
        return shown

    def report(self) -> dict[str, Any]:
        asked = self.review, self._revealed, language()
        if asked != self._reported[0]:
            self._reported = asked, build_report(self.review, self._revealed) if self.review else {}
        return self._reported[1]

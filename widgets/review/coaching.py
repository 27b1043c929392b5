"""What a board knows of the coach: the hints on show, and the review that is open."""

from collections.abc import Callable
from typing import Any

from gamelab import Match, View, coach, language
from gamelab.coach.advice import warming_up
from gamelab.i18n import _, naming, percent
from widgets.gate import Gate
from widgets.review.report import build_report, heading
from widgets.seating import SeatedMatch

Patience = Callable[[str], None]
"""Tells the person why the answer is slow."""


class Coaching:
    def __init__(self, gives_hints: bool) -> None:
        self.gives_hints = gives_hints
        self.forget()

    def forget(self) -> None:
        self.review: coach.Review | None = None
        self.revealed = False
        self._hinted: View[Any] | None = None
        self._hints: tuple[coach.Hint, ...] = ()
        self._reported: tuple[object, dict[str, Any]] = None, {}

    def toggle_hints(self, match: Match, patience: Patience, marks_the_game: bool) -> None:
        """For the seat to move."""
        view = match.state.view(match.state.to_move)
        if view == self._hinted:
            self._hinted = None
            return
        patience(warming_up(view.game) or _("The coach is thinking…"))
        self._hints, self._hinted = coach.hint(view), view
        if marks_the_game:
            match.aids.add("hint")

    def open_review(self, match: Match, seat: int, patience: Patience) -> None:
        review = coach.review(match, seat)
        patience(warming_up(review.match.game) or _("The coach is going through the game…"))
        report = build_report(review, revealed=False)  # first, so that a failure changes nothing
        self.review, self.revealed, self._reported = review, False, ((review, False, language()), report)

    def retry(self, review: coach.Review, number: int) -> Match:
        mistake = review.mistakes[number]
        again = review.retry(mistake)
        again.aids.add("hint")  # the better move is pointed at
        self._hints, self._hinted = (mistake.better,), again.state.view(review.seat)
        return again

    # For the browser

    def scene(self, seated: SeatedMatch, gate: Gate) -> dict[str, Any]:
        state, to_move = seated.match.state, gate.viewer_to_move(seated)
        view = state.view(gate.viewer)
        hints = [
            {
                "move": str(hint.move),
                "chance": percent(hint.chance),
                "phrase": hint.phrase,
                "reason": hint.reason,
            }
            for hint in (self._hints if to_move and view == self._hinted else ())
        ]
        shown: dict[str, Any] = {
            "canHint": to_move if self.gives_hints and seated.people and not state.outcome else None,
            "canReview": self.gives_hints and state.outcome is not None,
            "hints": hints,
        }
        if self.review and self._reveals(gate) and state in self.review.match.states:
            with naming(seated.names()):
                shown["picture"] = state.face_up(view.seat).picture()
        return shown

    def report(self, gate: Gate, is_retry: bool) -> dict[str, Any]:
        """Until its person confirms, only the heading. It would come and go at each hand-over of a retry."""
        review = self.review
        if not review or (is_retry and gate.is_shared and gate.keepers(review.match)):
            return {}
        seats = [seat for seat in range(review.match.game.players) if self.can_offer(gate, seat)]
        if not gate.may_review(review.match, review.seat):
            return heading(review, seats)
        if (asked := (review, self._reveals(gate), language())) != self._reported[0]:
            self._reported = asked, build_report(review, self._reveals(gate))
        return heading(review, seats) | self._reported[1] | {"canReveal": gate.may_reveal(review.match)}

    def can_offer(self, gate: Gate, seat: int) -> bool:
        """A person's review only waits for them to confirm. A bot's has nobody who could."""
        return seat in gate.people or not (self.review and gate.is_shared and gate.keepers(self.review.match))

    def _reveals(self, gate: Gate) -> bool:
        return bool(self.review and self.revealed and gate.may_reveal(self.review.match))

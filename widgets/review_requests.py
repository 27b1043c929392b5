"""The requests that a board makes of the coach."""

from typing import Any

from gamelab.i18n import naming
from widgets.review.coaching import Patience
from widgets.sitting import Sitting


def carry_out(sitting: Sitting, request: dict[str, Any], patience: Patience) -> None:
    seated, gate, coaching, review = sitting.seated, sitting.gate, sitting.coaching, sitting.coaching.review
    match request.get("do", "hint"):
        case "hint" if coaching.gives_hints and gate.viewer_to_move(seated):
            with naming(seated.names()):
                coaching.toggle_hints(
                    seated.match, patience, marks_the_game=seated.is_own or sitting.is_retry
                )
        case "review":
            open_review(sitting, patience)
        case "seat" if review and coaching.can_offer(gate, request["seat"]):
            coaching.open_review(review.match, request["seat"], patience)
        case "reveal":
            coaching.revealed = not coaching.revealed
        case "retry" if review and gate.may_review(review.match, review.seat):
            sitting.retry(coaching.retry(review, request["number"]), review.seat)
        case "back" if sitting.is_retry:
            sitting.go_back()
        case "close":
            sitting.go_back()
            coaching.forget()


def open_review(sitting: Sitting, patience: Patience) -> None:
    """Of the finished game on the screen: the real one as it first ended, or a retry."""
    seated, viewer = sitting.seated, sitting.gate.viewer
    match = seated.match if sitting.is_retry else seated.match.counted()
    if sitting.coaching.gives_hints and match.nodes[-1].state.outcome:
        seat = min(seated.people, default=0) if viewer is None else viewer
        sitting.coaching.open_review(match, seat, patience)

"""A board that opens with the review of a game."""

from gamelab import Match, coach
from gamelab.words import name_of, naming
from widgets.board import Board
from widgets.table import Seating, by_seat


class Review(Board):
    """A game's review from one seat, above a board on which to try a decision again.

    It works on a copy, so `match` stays as it is. In a retry, `bots` play the other seats: by default,
    "greedy". `widget.review` is the `gamelab.coach.Review` on show, and `widget.match` is on the board.
    """

    def __init__(self, match: Match, seat: int = 0, bots: Seating | None = None) -> None:
        copy = coach.review(match, seat).match
        seats = range(copy.game.players)
        with naming(copy.names):  # or the board would name the seats after bots that never played them
            copy.names = [name_of(other) for other in seats]
        seating = dict.fromkeys(seats, "greedy") if bots is None else by_seat(bots)
        super().__init__(copy, {other: bot for other, bot in seating.items() if other != seat})
        self._table.playing, self._moved = False, True
        self._coaching.open_review(copy, seat, patience=lambda words: None)
        self._draw()

    @property
    def review(self) -> coach.Review | None:
        return self._coaching.review

    def __repr__(self) -> str:
        return f"<Review of {self.match.game!r}" + (f" for seat {self.review.seat}>" if self.review else ">")

    def _repr_svg_(self) -> str:
        return str(self._report.get("chart") or super()._repr_svg_())

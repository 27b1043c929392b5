"""One game on a board: its seats, its gate, its coach, its save, and any retry that stands in for it."""

import json
from typing import Any

from gamelab import Match, coach
from gamelab.bots import Bot
from gamelab.i18n import _
from gamelab.portfolio import games, store, students
from widgets.gate import Gate, Viewer
from widgets.race import Race
from widgets.review.coaching import Coaching
from widgets.seating import SeatedMatch
from widgets.story import Story


class Sitting:
    def __init__(self, seated: SeatedMatch, viewer: Viewer, timed: bool, hints: bool) -> None:
        self.real = self.seated = seated
        """`seated` is on the screen. It is `real`, or a retry, which is never saved."""
        self.gate, self.race, self.story = Gate(seated, viewer), Race(), Story()
        self.coaching = Coaching(hints)
        self.retries: list[Match] = []
        self._review_aside: coach.Review | None = None
        """The real game's, while a retry may have one of its own."""
        self.student = students.current().id
        """Who was at the computer when it began."""
        self.warning = self.notice = ""
        """Why it is not on disk; and something to say until the next request."""
        self.has_moved = False
        """Whether it has been played on here. A bot's opening move alone is no game to come back to."""
        self._timed, self._tip = timed, seated.match.nodes[-1]

    @property
    def is_retry(self) -> bool:
        return self.seated is not self.real

    def retry(self, match: Match, seat: int | None = None) -> None:
        """Put the real game aside for a copy, with `seat` for a person. Bots stand in for absent players."""
        real, window, match.kind = self.real, self.gate.setting, ""
        seating: dict[int, str | Bot] = dict.fromkeys(real.labels, "greedy")
        seat = window if seat is None and isinstance(window, int) else seat
        if seat is not None and (window != "mover" or not self.gate.is_shared):
            seating = dict.fromkeys(range(match.game.players), "greedy")
        seating = {other: bot for other, bot in (seating | real.seating).items() if other != seat}
        if not self.is_retry:
            self._review_aside = self.coaching.review
        self.seated = SeatedMatch(match, seating, self._timed)
        self.retries.append(match)

    def go_back(self) -> None:
        self.seated, self.coaching.review = self.real, self._review_aside

    def follow(self) -> None:
        """Bring the gate and the race up to date. Nothing may be drawn before this."""
        review = None if self.is_retry else self.coaching.review
        self.gate.follow(self.seated, (review.match, review.seat) if review else None, self.is_retry)
        self.race.follow(self.seated, self.gate.is_shared)

    def save(self, by_a_bot: bool = False) -> None:
        match = self.real.match
        self.has_moved |= match.nodes[-1] is not self._tip and not (by_a_bot and self.real.people)
        self._tip = match.nodes[-1]
        if not (self.real.is_own and (self.has_moved or games.is_saved(match))):
            return
        self.warning = saving_trouble(match)

    def earlier_games(self) -> list[store.Entry]:
        """None once somebody has moved."""
        is_fresh = not self.has_moved and self.real.is_own and self.gate.setting == "mover"
        return earlier_games(self.real.match) if is_fresh else []


def saving_trouble(match: Match) -> str:
    """Save a match, and return why it is not on disk, if it is not."""
    try:
        games.save(match)
        cause = store.write_error()
    except Exception as error:  # a student's game may have no text for its position
        cause = f"{type(error).__name__}: {error}"
    message = _("This game cannot be kept on disk ({cause}). Download it to keep it.")
    return cause and message.format(cause=cause)


def earlier_games(match: Match) -> list[store.Entry]:
    """The unfinished games of its rules and its kind that came before this one, the latest first."""
    unfinished = [each for each in games.saved(students.current()) if not each.fields["ended"]]
    ids = [each.fields["id"] for each in unfinished]
    older = unfinished[ids.index(match.id) + 1 :] if match.id in ids else unfinished
    alike = [each for each in older if each.fields["record"].get("game") == match.game.name]
    rules = _rules(json.loads(match.to_json())) if alike else None
    return [each for each in alike if _rules(each.fields["record"]) == rules]


def _rules(record: dict[str, Any]) -> object:
    return record.get("options"), record.get("start"), record.get("kind")

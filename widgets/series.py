"""The games that were finished on a board, and the tally of those that the same players played in a row."""

from collections import Counter
from typing import Any, Protocol, runtime_checkable

from gamelab import Game, Match, Outcome
from gamelab.i18n import _, name_of, naming
from widgets.seating import SeatedMatch


@runtime_checkable
class HasRematch(Protocol):
    def rematch(self, outcome: Outcome) -> Game[Any]:
        """The game to play next in a series, for instance with the winner to start."""


def next_game(game: Game[Any], outcome: Outcome) -> Game[Any]:
    return game.rematch(outcome) if isinstance(game, HasRematch) else game


class Series:
    def __init__(self) -> None:
        self.finished: list[Match] = []
        self.start_tally()

    def start_tally(self) -> None:
        self._winners: list[str | int] = []
        """A person by name, since they may change seats; any other seat by its number."""

    def add(self, seated: SeatedMatch) -> None:
        match = seated.match
        if match.result:
            self._winners += _winners(match)
            self.finished = self.ending_with(match)

    def ending_with(self, match: Match) -> list[Match]:
        """A game that was opened again is there once."""
        if not match.result:
            return self.finished
        return [each for each in self.finished if each.id is None or each.id != match.id] + [match]

    def rename(self, old: str | int, new: str | int) -> None:
        if new not in self._winners:
            self._winners = [new if each == old else each for each in self._winners]

    def rotate(self, players: int) -> None:
        """Everyone moves one seat towards the first."""
        self._winners = [each if isinstance(each, str) else (each - 1) % players for each in self._winners]

    def tally(self, seated: SeatedMatch) -> str:
        """With its leading space. It is empty until a second game has ended."""
        if not self._winners:
            return ""
        wins = Counter([*self._winners, *_winners(seated.match)])
        with naming(seated.names()):
            each = [f"{who if isinstance(who, str) else name_of(who)} {n}" for who, n in wins.most_common()]
        return " " + _("Wins so far: {wins}.").format(wins=", ".join(each))


def _winners(match: Match) -> list[str | int]:
    return [match.names[seat] or seat for seat in (match.result.winners if match.result else ())]

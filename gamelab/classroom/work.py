"""What a class handed in, as tidy tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import polars as pl

from gamelab.bots import Bot
from gamelab.classroom import exports, report
from gamelab.classroom.names import printable, tidy
from gamelab.core.game import Game
from gamelab.core.options import whole_number
from gamelab.experiments.experiment import Ending
from gamelab.files import PathLike
from gamelab.matches.match import Match

if TYPE_CHECKING:
    import altair as alt

TIME = pl.Datetime("us", "UTC")


class PlayedGame(NamedTuple):
    """A replayed game. Its match is not kept, since a class's matches would fill the memory."""

    key: str
    record: str
    rules: Game[Any]
    seed: int | None
    from_position: bool
    finished: bool
    ending: Ending
    aids: str
    names: tuple[str, ...]
    bots: dict[int, str] | None
    time: datetime

    @classmethod
    def of(
        cls, match: Match, record: str, key: str, bots: dict[int, str] | None, time: datetime
    ) -> "PlayedGame":
        first, last = match.line[0], match.line[-1]
        aids, names = tidy(", ".join(sorted(match.aids))), tuple(map(tidy, match.names))
        facts = match.seed, first != match.game.start(), bool(last.outcome), Ending.of(last)
        return cls(key, record, match.game, *facts, aids, names, bots, time)


@dataclass
class Student:
    name: str
    word: str
    file: str
    time: datetime
    games: dict[str, PlayedGame] = field(default_factory=dict)
    answers: dict[str, tuple[str, bool | None, datetime]] = field(default_factory=dict)
    bot: str | None = None

    @property
    def size(self) -> int:
        return len(self.games) + len(self.answers) + (self.bot is not None)

    def add_answer(self, fields: dict[str, Any]) -> None:
        """Of two answers to one exercise, the later counts."""
        exercise, answer = printable(fields["exercise"]), printable(fields["answer"])
        if exercise not in self.answers or self.answers[exercise][2] < fields["time"]:
            self.answers[exercise] = answer, fields["passed"], fields["time"]


class ClassWork:
    """The result of `collect`. `docs/classroom.md` lists the columns of its tables."""

    def __init__(self, students: Sequence[Student], problems: Sequence[tuple[str, str, str]]) -> None:
        self._students = students
        self._games = [(each.name, game) for each in students for game in each.games.values()]
        self.problems = _table(problems, file=str, kind=str, reason=str)
        """A row for each file, or piece of one, that is "damaged", "duplicate", "foreign" or "too large"."""
        self.bots = {each.name: each.bot for each in students if each.bot is not None}
        """The source of each student's bot, as text. Only `league` runs it."""

    @cached_property
    def students(self) -> pl.DataFrame:
        """A row for each student: student, word, games, answers, passed, bot, file, time."""
        rows = [
            (
                *(each.name, each.word, len(each.games), len(each.answers)),
                sum(passed is True for _answer, passed, _time in each.answers.values()),
                *(each.bot is not None, each.file, each.time),
            )
            for each in self._students
        ]
        return _table(
            rows, student=str, word=str, games=int, answers=int, passed=int, bot=bool, file=str, time=TIME
        )

    @cached_property
    def games(self) -> pl.DataFrame:
        """A row for each game of each student. `reason` is null for an unfinished one."""
        rows, first_with = [], dict[str, int]()
        for number, (student, game) in enumerate(self._games):
            first = first_with.setdefault(game.key, number)
            rows.append(
                (
                    *(number, student, printable(repr(game.rules)), game.seed, game.ending.turns),
                    *(game.ending.reason if game.finished else None, game.aids, game.from_position),
                    *(None if first == number else first, game.time),
                )
            )
        played = {"game": int, "student": str, "rules": str, "seed": pl.Int128, "turns": int, "reason": str}
        return _table(rows, **played, aids=str, from_position=bool, same_as=int, time=TIME)

    @cached_property
    def seats(self) -> pl.DataFrame:
        """A row for each game and seat: game, student, seat, name, person, bot, score, win."""
        rows = [
            (
                *(number, student, seat, name),
                *((None, None) if game.bots is None else (seat not in game.bots, game.bots.get(seat))),
                *(game.ending.scores[seat], game.ending.wins[seat] if game.finished else None),
            )
            for number, (student, game) in enumerate(self._games)
            for seat, name in enumerate(game.names)
        ]
        return _table(
            rows, game=int, student=str, seat=int, name=str, person=bool, bot=str, score=float, win=float
        )

    @cached_property
    def answers(self) -> pl.DataFrame:
        """A row for each student and exercise: student, exercise, answer, passed, time."""
        rows = [
            (each.name, exercise, *each.answers[exercise])
            for each in self._students
            for exercise in sorted(each.answers)
        ]
        return _table(rows, student=str, exercise=str, answer=str, passed=bool, time=TIME)

    def rules(self, game: int) -> Game[Any]:
        """The rules of a row of `games`."""
        return self._played(game).rules

    def match(self, game: int) -> Match:
        """A row of `games` as a `Match`, for a board or a review."""
        played = self._played(game)
        return Match.from_text(played.record, played.rules)

    def _played(self, game: int) -> PlayedGame:
        return self._games[whole_number("game", game, 0, len(self._games) - 1)][1]

    def chart(
        self,
        rules: Game[Any] | None = None,
        bots: Sequence[str | Bot] = ("beginner", "greedy"),
        games: int = 100,
        seed: int = 1,
        *,
        aided: bool = True,
    ) -> "alt.VConcatChart":
        """The class's games beside `games` games of each bot. It names no student, so it suits a projector.

        `rules` are by default those that the class played most. `aided=False` leaves out games in which
        someone took a hint or took a move back.
        """
        from gamelab.classroom.beside_bots import chart  # Altair is slow to import

        return chart(self, rules, bots, games, seed, aided)

    def answer_sheet(self) -> report.Sheet:
        """Every answer in full, exercise by exercise, and then the bots' source."""
        return report.answer_sheet(self)

    def save(self, path: PathLike) -> None:
        """Write a workbook (.xlsx), a page to read (.html), or a .csv file for each table."""
        exports.save(self, path)

    def __repr__(self) -> str:
        return report.as_text(self)

    def _repr_html_(self) -> str:
        return report.overview(self).html


def _table(rows: Sequence[Sequence[object]], /, **columns: Any) -> pl.DataFrame:
    return pl.DataFrame(list(rows), columns, orient="row")

"""The class league. Unlike all else in the classroom, it runs students' code."""

import tempfile
import textwrap
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import polars as pl

from gamelab.classroom.bot_process import BotProcess
from gamelab.classroom.bot_source import BotFault
from gamelab.classroom.names import printable
from gamelab.classroom.work import ClassWork
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game, starting_state
from gamelab.core.options import whole_number
from gamelab.core.state import State
from gamelab.experiments import Tournament, tournament
from gamelab.experiments.experiment import MAX_TURNS
from gamelab.experiments.lineup import named
from gamelab.i18n import _, all_of


@dataclass(frozen=True, eq=False, repr=False)
class _Anchored(Tournament):
    """Its text and its charts all put the same bot at 0: one of ours, so that leagues can be compared."""

    anchor: str | None

    def ratings(self, anchor: str | None = None) -> pl.DataFrame:
        return super().ratings(anchor or self.anchor)


@dataclass(frozen=True, eq=False, repr=False)
class League:
    """What `league` returns: the tournament, and the bots that gave trouble."""

    tournament: Tournament
    """The games of the bots that lasted, for `charts.ratings` and `charts.matchups`."""
    problems: pl.DataFrame
    """A row for each bot that failed: student, withdrawn, forfeits, reason."""
    _absent: tuple[str, ...] = ()

    def __repr__(self) -> str:
        lines = [_("This league ran students' code on this computer."), *repr(self.tournament).splitlines()]
        lines += _listed(self.problems.rows())
        if self._absent:
            lines.append(_("No bot was handed in by {students}.").format(students=all_of(self._absent)))
        return "\n".join(textwrap.fill(line, 90, subsequent_indent="  ") for line in lines)


def league(
    entries: ClassWork | Mapping[str, str],
    game: Game[Any] | State,
    games: int = 10,
    seed: int = 1,
    *,
    run_students_code: bool = False,
    against: Sequence[str] = ("beginner", "greedy"),
    seconds: int = 5,
    max_turns: int = MAX_TURNS,
    progress: Callable[[int, int], object] | None = None,
) -> League:
    """Let every student's bot play `games` games against every other, and against the built-in `against`.

    **This runs students' code on this computer**, with your rights, and only if `run_students_code=True`.
    `entries` is what `collect` read, or a source for each name, whose last function is the bot.
    A bot that raises, plays an illegal move or uses up its clock of `seconds` loses that game.
    """
    if run_students_code is not True:
        raise InvalidOption(
            _(
                "A league runs your students' code on this computer, where it can read, change or delete "
                "whatever you can. Read their bots first. Then pass run_students_code=True."
            )
        )
    sources = entries.bots if isinstance(entries, ClassWork) else entries
    if not (isinstance(sources, Mapping) and all(isinstance(text, str) for text in sources.values())):
        raise InvalidOption(_("Give the league what collect() read, or each bot's source by name."))
    if not sources:
        raise InvalidOption(_("Nobody handed in a bot. Students enter one with keep_bot(my_bot)."))
    rules, seconds = starting_state(game).game, whole_number("seconds", seconds, 1, 3600)
    # A student may be called "greedy" too.
    house = {f"{name} (bot)" if name in sources else name: bot for name, bot in named(_listed_bots(against))}
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        bots, unloaded = {}, []
        for student, source in sources.items():
            bot = BotProcess(source, rules, seconds, folder)
            stack.callback(bot.close)
            try:
                bot.start()
                bots[student] = bot
            except BotFault as fault:
                bot.close()
                unloaded.append((student, True, 0, printable(str(fault))))
        _need_two([*bots, *house], unloaded)
        played = tournament(
            game, {**bots, **house}, games, seed, forfeit=True, max_turns=max_turns, progress=progress
        )
    anchor = next((name for name, bot in house.items() if bot == "greedy"), next(iter(house), None))
    students = entries.students["student"] if isinstance(entries, ClassWork) else ()
    absent = tuple(student for student in students if student not in sources)
    return League(*_without_the_withdrawn(played, bots, unloaded, anchor), absent)


Problem = tuple[str, bool, int, str]


def _without_the_withdrawn(
    played: Tournament, bots: Mapping[str, BotProcess], unloaded: list[Problem], anchor: str | None
) -> tuple[Tournament, pl.DataFrame]:
    """A withdrawn bot's games count for nobody, or those who met it last would be given the most wins."""
    withdrawn = {name for name, bot in bots.items() if bot.withdrawn}
    runs = {pair: runs for pair, runs in played.runs.items() if withdrawn.isdisjoint(pair)}
    counted = _Anchored(tuple(name for name in played.bots if name not in withdrawn), runs, anchor)
    problems = [*unloaded]
    for name, bot in bots.items():
        forfeits = (played if bot.withdrawn else counted).forfeits.filter(bot=name)
        if bot.withdrawn or forfeits.height:
            # The tournament's own account goes on to the position, which is more than a teacher needs.
            reason = bot.faults[-1] if bot.faults else forfeits["fault"][0].partition("\n")[0]
            problems.append((name, bot.withdrawn, forfeits.height, printable(reason)))
    _need_two(counted.bots, problems)
    columns = {"student": str, "withdrawn": bool, "forfeits": int, "reason": str}
    return counted, pl.DataFrame(sorted(problems), columns, orient="row")


def _listed_bots(against: Sequence[str]) -> Sequence[str]:
    return [against] if isinstance(against, str) else against


def _need_two(names: Sequence[str], problems: Sequence[Problem]) -> None:
    if len(names) < 2:
        raise InvalidOption("\n".join([_("A league needs two bots that work."), *_listed(problems)]))


def _listed(problems: Sequence[Problem]) -> list[str]:
    withdrawn, forfeited = _("{student} was withdrawn. {reason}"), _("{student} forfeited {count}. {reason}")
    return [
        (withdrawn if out else forfeited).format(student=student, count=count, reason=reason)
        for student, out, count, reason in problems
    ]

"""`simulate`, and what every study shares with it: check the request, play it, and lose nothing."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, Unpack

from joblib import effective_n_jobs

from gamelab.core.chance import MASK
from gamelab.core.errors import GameError, InvalidOption
from gamelab.core.game import Game, starting_state
from gamelab.core.options import choice, flag, whole_number
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.experiments import figures
from gamelab.experiments.engines import choose_core
from gamelab.experiments.experiment import MAX_TURNS, Experiment
from gamelab.experiments.lineup import GivenBots, lineup
from gamelab.experiments.results import Results
from gamelab.experiments.runs.observing import TABLES, Measure
from gamelab.experiments.runs.schedule import Progress, Run, play_all
from gamelab.experiments.storage.folder import FolderKeeper, Keeper, folders, foreign
from gamelab.files import PathLike
from gamelab.matches.match import Match
from gamelab.words import _

TAKEN_NAMES = {"table", "game", "turns", "reason", "fault", "bot", "win", "deal", "value"}.union(
    *(table.columns for table in TABLES.values())
)


class Extras(TypedDict, total=False):
    """What any run or study may ask for."""

    tables: str | Iterable[str]
    """The optional tables to fill: "turns", "events" or both."""
    measure: Measure | Iterable[Measure] | Mapping[str, Measure]
    """Functions of a finished `Match`. Each gives a column of `games`, or of `seats` if it returns a list."""
    out: PathLike | None
    """A folder to write to as the games finish. The same call resumes from it."""
    progress: Progress | None
    """Called as `progress(finished, asked)` a few times a second, in place of the progress bar."""
    stop: Callable[[], object] | None
    """Asked as often. Once it answers true, the run returns what is finished."""


class Settings(Extras, total=False):
    workers: int
    max_turns: int
    engine: str


def simulate(
    game: Game[Any] | State,
    bots: GivenBots,
    games: int = 1000,
    seed: int = 1,
    rotate: bool = False,
    workers: int = 1,
    max_turns: int = MAX_TURNS,
    engine: str = "auto",
    **extras: Unpack[Extras],
) -> Results:
    """Let bots play `games` games, from the start of a game or from a state.

    The first bot listed sits in seat 0, and a single bot takes every seat. `rotate` plays each deal once
    in every rotation of the seats. A game still going at turn `max_turns` is stopped and counted apart.
    `workers` is a number of processes, or -1 for one on each core; it never changes the result.
    An interrupt returns what is finished. `Extras` describes the other settings.
    """
    settings = Settings(workers=workers, max_turns=max_turns, engine=engine, **extras)
    return run([plan(game, bots, seed, rotate)], games, settings)[0]


def replay(
    game: Game[Any] | State,
    bots: GivenBots,
    number: int,
    seed: int = 1,
    rotate: bool = False,
    max_turns: int = MAX_TURNS,
) -> Match:
    """One game of a run as a `Match`, without playing the others. A bot's fault is raised right here."""
    experiment, decisions = plan(game, bots, seed, rotate, max_turns), list[Any]()
    experiment.play(whole_number("number", number, 0), decisions)
    return experiment.match(number, decisions)


def plan(
    game: Game[Any] | State,
    bots: GivenBots,
    seed: int,
    rotate: bool,
    max_turns: int | None = None,
    stretch: bool = False,
) -> Experiment:
    start = starting_state(game)
    return Experiment(
        start,
        lineup(bots, start, stretch=stretch),
        whole_number("seed", seed, -MASK, MASK),
        flag("rotate", rotate),
        MAX_TURNS if max_turns is None else whole_number("max_turns", max_turns, start.turn + 1),
    )


def run(plans: Sequence[Experiment], games: int, settings: Settings) -> list[Results]:
    """Play `games` games of each plan. If they are stopped early, all are cut to the shortest."""
    for name, value in settings.items():
        choice(_("setting"), name, Settings.__annotations__)
        if name in ("progress", "stop") and not (value is None or callable(value)):
            raise InvalidOption(_("{name} must be a function, not {value!r}.").format(name=name, value=value))
    games, workers = whole_number("games", games, 1), settings.get("workers", 1)
    workers = effective_n_jobs(-1) if workers == -1 else whole_number("workers", workers, 1)
    keepers = _keepers([_completed(each, settings) for each in plans], settings.get("out"))
    left = sum(max(0, games - keeper.finished) for keeper in keepers)
    engine = settings.get("engine", "auto")
    runs = [Run(each.experiment, each, choose_core(each.experiment, left, engine)) for each in keepers]
    try:
        try:
            play_all(runs, games, max(1, min(workers, left)), settings.get("progress"), settings.get("stop"))
        finally:
            for keeper in keepers:
                keeper.flush()
    except KeyboardInterrupt:
        if not all(keeper.chunks for keeper in keepers):
            raise
        logging.getLogger("gamelab").warning(_("Interrupted. The finished games are kept."))
    except Exception as error:
        _attach(error, [Results(each.experiment, each.chunks, games) for each in keepers if each.chunks])
        raise
    shortest = min(games, *(keeper.chunks[-1].numbers.stop for keeper in keepers))
    return [Results(each.experiment, [c.head(shortest) for c in each.chunks], games) for each in keepers]


def _completed(experiment: Experiment, settings: Settings) -> Experiment:
    asked = settings.get("tables") or ()
    tables = {choice(_("table"), name, TABLES) for name in ([asked] if isinstance(asked, str) else asked)}
    return replace(
        experiment,
        max_turns=whole_number("max_turns", settings.get("max_turns", MAX_TURNS), experiment.start.turn + 1),
        tables=tuple(name for name in TABLES if name in tables),
        measures=_measures(settings.get("measure") or ()),
    )


def _measures(given: Any) -> tuple[tuple[str, Measure], ...]:
    if not isinstance(given, Mapping):
        listed = given if isinstance(given, list | tuple) else [given]
        given = {getattr(measure, "__name__", "measure"): measure for measure in listed}
        if len(given) < len(listed):
            raise InvalidOption(_("Two measures have one name. Give them as a dict of names and functions."))
    for name, measure in given.items():
        if not callable(measure):
            raise InvalidOption(
                _("{name} must be a function, not {value!r}.").format(name=name, value=measure)
            )
        if not isinstance(name, str) or name in TAKEN_NAMES or name.startswith(("^", "*")):
            raise InvalidOption(_("A measure cannot be called {name}.").format(name=quoted(name)))
    return tuple(given.items())


def _keepers(experiments: Sequence[Experiment], out: PathLike | None) -> list[Keeper]:
    if out is None:
        return list(map(Keeper, experiments))
    keepers = list(map(FolderKeeper, experiments, folders(as_path(out), len(experiments))))
    for keeper in filter(lambda each: each.chunks, keepers):
        try:  # no description can tell that the rules or a bot's data have changed, but the games can
            Results(keeper.experiment, keeper.chunks).check()
        except GameError as error:
            raise foreign(keeper.folder, str(error)) from None
    return list(keepers)


def as_path(out: PathLike) -> Path:
    try:
        return Path(out).expanduser().absolute()
    except TypeError:
        raise InvalidOption(_("out must be the path of a folder, not {value!r}.").format(value=out)) from None


def _attach(error: Exception, finished: list[Results]) -> None:
    """Let an error carry what was played before it."""
    vars(error).update(runs=finished, results=finished[0] if finished else None)
    if finished:
        where = "sys.last_value.results" if len(finished) == 1 else "sys.last_value.runs"
        count = figures.number(sum(map(len, finished)))
        error.add_note(_("Finished games are kept in {where}: {count}.").format(where=where, count=count))

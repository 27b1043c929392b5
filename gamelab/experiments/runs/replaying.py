"""Back from a run's tables to its games: by the moves that were kept, or by asking the bots again."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import polars as pl
from polars.testing import assert_series_equal

from gamelab.core.errors import GameError
from gamelab.core.spelling import quoted
from gamelab.core.values import CHANCE
from gamelab.experiments.choices import Choices
from gamelab.experiments.experiment import FORFEIT, Ending, Experiment
from gamelab.experiments.runs.playing import play
from gamelab.experiments.storage.identity import Absent
from gamelab.experiments.tables import MOVES, Chunk, tabulate
from gamelab.i18n import _, language, one_of
from gamelab.matches.match import Match

CHECKED_GAMES = 20
UNCOMPARED = {("games", "fault"), (MOVES, "move")}
"""A fault is told in the display language, and a compiled core takes no checksum."""
Rows = Mapping[str, pl.DataFrame]
"""One game's rows of each table."""


def match(experiment: Experiment, chunks: Sequence[Chunk], number: int) -> Match:
    rows = _rows(chunks, number)
    if MOVES not in rows:
        telling = tuple(name for name in experiment.tables if name == "events")
        rows = _play_again(replace(experiment, tables=telling, measures=()), rows, number)
    turns, reason = rows["games"]["turns", "reason"].row(0)
    stored = Ending(turns, reason, tuple(rows["seats"]["score"]), tuple(rows["seats"]["win"]))
    moves = rows[MOVES].row(0, named=True)
    with suppress(IndexError):  # no such move is on offer
        found = experiment.match(number, moves["value"])
        ends_so = found.state.turn == turns if reason == FORFEIT else Ending.of(found.state) == stored
        if ends_so and moves.get("move") in (None, _checksum(found)):
            return found
    message = _("The moves of game {number} no longer fit: the rules of {game} have changed since.")
    raise GameError(message.format(number=number, game=experiment.start.game.name))


def _checksum(match: Match) -> int:
    choices = Choices()
    for state, move in zip(match.states, match.history, strict=False):
        if state.to_move != CHANCE:
            choices.add(state.moves(), state.moves().index(move))
    return choices.checksum


def check(experiment: Experiment, chunks: Sequence[Chunk], seconds: float) -> None:
    """Let the bots play a few games again, at least one, and raise if any row of theirs differs."""
    at_hand = tuple(each for each in experiment.measures if not isinstance(each[1], Absent))
    games, deadline = chunks[-1].numbers.stop, time.monotonic() + seconds
    for number in range(0, games, games // CHECKED_GAMES + 1):
        _play_again(replace(experiment, measures=at_hand), _rows(chunks, number), number)
        if time.monotonic() > deadline:
            break


def _rows(chunks: Sequence[Chunk], number: int) -> Rows:
    tables = next(chunk for chunk in chunks if number in chunk.numbers).tables
    rows = {name: table.filter(game=number).collect() for name, table in tables.items()}
    return {name: found for name, found in rows.items() if name != MOVES or found.height}


def _play_again(experiment: Experiment, stored: Rows, number: int) -> Rows:
    for entrant in experiment.entrants:
        if isinstance(entrant.bot, Absent):
            raise entrant.bot.refusal()
    played, _seconds, error = play(experiment, None, range(number, number + 1), language())
    if error or not played:
        raise error or GameError
    rows = {name: table.collect() for name, table in tabulate(experiment, [played], number).tables.items()}
    differing = [
        column.name
        for name in stored
        for column in rows.get(name, ())
        if (name, column.name) not in UNCOMPARED and not _agrees(column, stored[name])
    ]
    if not differing:
        return rows
    if {*differing} <= {*dict(experiment.measures)}:
        message = _("The measure {name} now gives another value for game {number}.")
        raise GameError(message.format(name=quoted(differing[0]), number=number))
    if differing == ["win_chance"]:
        message = _(
            "Its column win_chance was filled by another judge than today's, and the two must not be mixed. "
            "Results.load() opens its games as they are."
        )
        raise GameError(message)
    message = _(
        "Game {number} went differently when it was played again: the bot {bots} has changed since, or the "
        "rules have. A bot must depend only on its view and its rng, not on a clock, a memory or other dice."
    )
    bots = dict.fromkeys(quoted(entrant.name) for entrant in experiment.entrants)
    why = "" if MOVES in stored else " " + _("It was saved in format 1, which keeps no moves.")
    raise GameError(message.format(number=number, bots=one_of(bots)) + why)


def _agrees(column: pl.Series, stored: pl.DataFrame) -> bool:
    """Another computer may round the last digits otherwise."""
    if column.name not in stored:  # a measure that was always None
        return not column.count()
    # One table makes one type of True and 1.0, as a run does.
    both = pl.concat([column.to_frame(), stored.select(column.name)], how="vertical_relaxed").to_series()
    try:
        assert_series_equal(both[: len(column)], both[len(column) :], rel_tol=1e-6)
    except AssertionError:
        return False
    return True

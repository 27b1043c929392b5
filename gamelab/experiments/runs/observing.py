"""The optional tables, and a user's own measures. They are read off a `Match`, so any game has them."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from gamelab.bots.chances import first_impression
from gamelab.core.errors import GameError
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.decks.pieces import pieces
from gamelab.i18n import _
from gamelab.matches.match import Match

Row = tuple[Any, ...]
FACE_DOWN = "?"


def turn_rows(match: Match) -> Iterator[Row]:
    """Each seat as each turn begins, and once more when play stops."""
    game = match.game
    openings: dict[int, State] = {}
    widest: dict[tuple[int, int | None], int] = {}
    for state in match.states[:-1]:
        if state.to_move != CHANCE:
            openings.setdefault(state.turn, state)
            decider = state.turn, state.to_move
            widest[decider] = max(widest.get(decider, 0), len(state.moves()))
    openings[match.state.turn] = match.state
    for turn, state in openings.items():
        scores = state.outcome.scores if state.outcome else game.scores(state.position)
        for seat, chance in enumerate(first_impression(state)):
            score = scores[seat] if scores else None
            yield turn, seat, score, chance, widest.get((turn, seat)), hidden_share(state, seat)


def hidden_share(state: State, seat: int) -> float:
    """The share of the pieces that a seat cannot see. By default each value in the position is a piece."""
    seen = state.game.observe(state.position, seat)
    if found := [piece for held in pieces(state.game, seen).values() for piece in held]:
        return found.count(FACE_DOWN) / len(found)
    if seen == state.position:
        return 0.0
    values = Counter(_leaves(state.position))
    return (values - Counter(_leaves(seen))).total() / max(1, values.total())


def _leaves(value: Any) -> list[Any]:
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = tuple(getattr(value, field.name) for field in dataclasses.fields(value))
    if isinstance(value, tuple | frozenset):
        return [leaf for part in value for leaf in _leaves(part)]
    return [value]


def event_rows(match: Match) -> Iterator[Row]:
    """Each move, then each piece that a seat gained or lost by it. Some change hands without a move."""
    game, states = match.game, match.states
    holdings = pairwise(pieces(game, state.position) for state in states)
    for index, (state, move, (old, new)) in enumerate(zip(states, match.history, holdings, strict=False)):
        verb, _space, what = str(move).partition(" ")
        yield state.turn, index, None if state.to_move == CHANCE else state.to_move, verb, what
        for seat in range(game.players):
            if old.get(seat) != new.get(seat):
                had, has = Counter(old.get(seat, ())), Counter(new.get(seat, ()))
                for change, moved in (("lost", had - has), ("gained", has - had)):
                    yield from ((state.turn, index, seat, change, piece) for piece in moved.elements())


class OptionalTable(NamedTuple):
    rows: Callable[[Match], Iterable[Row]]
    columns: Mapping[str, type]


TABLES = {
    "turns": OptionalTable(
        turn_rows,
        {"turn": int, "seat": int, "score": float, "win_chance": float, "branching": int, "hidden": float},
    ),
    "events": OptionalTable(event_rows, {"turn": int, "move": int, "seat": int, "verb": str, "what": str}),
}
Measure = Callable[[Match], Any]
"""A number or a truth value for a game, or a list with one for each seat."""


class Notes:
    """What is noted about consecutive games, beyond how they ended."""

    def __init__(self, tables: Sequence[str], measures: Sequence[tuple[str, Measure]]) -> None:
        self._measures = measures
        self._rows: dict[str, list[Row]] = {table: [] for table in tables}
        self._columns: dict[str, list[dict[str, Any]]] = {"games": [], "seats": []}

    def add(self, number: int, match: Match) -> None:
        rows = {table: [(number, *row) for row in TABLES[table].rows(match)] for table in self._rows}
        values = {name: _measure(name, measure, number, match) for name, measure in self._measures}
        by_seat = {name: values.pop(name) for name in list(values) if isinstance(values[name], list)}
        for table, found in rows.items():  # only now, so that a game is noted whole or not at all
            self._rows[table] += found
        self._columns["games"].append(values)
        for seat in range(match.game.players):
            self._columns["seats"].append({name: each[seat] for name, each in by_seat.items()})

    def tables(self) -> dict[str, pl.DataFrame]:
        """The optional tables, and the columns to set beside `games` and `seats`."""
        optional = {
            table: pl.DataFrame(rows, {"game": int, **TABLES[table].columns}, orient="row")
            for table, rows in self._rows.items()
        }
        return optional | {
            table: pl.DataFrame(rows, infer_schema_length=None)
            for table, rows in self._columns.items()
            if any(rows)
        }


def _measure(name: str, measure: Measure, number: int, match: Match) -> Any:
    blame = _("The measure {name} failed in game {number}.").format(name=quoted(name), number=number)
    length = len(match.history)
    try:
        given = measure(match)
    except Exception as error:
        fault = _("It raised {error}").format(error=f"{type(error).__name__}: {error}")
        raise GameError(f"{blame} {fault}") from error
    match.goto(length)  # it may have stepped back, and the next measure expects the end
    by_seat = isinstance(given, list | tuple | np.ndarray) and len(given) == match.game.players
    values = list(given) if by_seat else [given]
    if not all(value is None or isinstance(value, Real | np.bool_) for value in values):
        fault = _("It must give a number, True, False or None, or one for each seat, not {value}.")
        raise GameError(f"{blame} {fault.format(value=quoted(repr(given)))}")
    plain = [_plain(value) for value in values]
    return plain if by_seat else plain[0]


def _plain(value: Any) -> bool | float | None:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    return None if value is None or np.isnan(float(value)) else float(value)

"""The twin of `gamelab.experiments.runs.observing`: it replays games, and notes their turns and events."""

from typing import Annotated

from gamelab.experiments.choices import CARRY, GAME_OVER
from splendorlib.compiled.games import Dealer, Endings, Run, deal, shuffle
from splendorlib.judge.looking import judge
from splendorlib.packed.engine import (
    DEAL,
    HELD,
    NO_MOVE,
    WORDS,
    AnyBox,
    AnyTable,
    Census,
    Menu,
    Spelling,
    Verdict,
    Weights,
    move_at,
)
from splendorlib.packed.records import Ints, Record, Short, call, compiled, copy_of, inlined, scratch

NOBODY = -1
"""Chance as a seat, and the branching of a seat that decided nothing."""
LOST, GAINED = 0, 1
"""These two verbs come before the game's own."""


class TurnRow(Record):
    game: int
    turn: int
    seat: int
    score: float
    win_chance: float
    branching: int
    hidden: float


class EventRow(Record):
    game: int
    turn: int
    move: int
    seat: int
    verb: int
    what: int


class Sheets(Record):
    """Rows past the room are counted, but not kept. With no room, a table is not wanted."""

    weights: Weights
    turn_room: int
    turn_count: int
    turns: Annotated[list[TurnRow], TurnRow]
    event_room: int
    event_count: int
    events: Annotated[list[EventRow], EventRow]


class _Tally(Record):
    of: Annotated[Ints, Short, WORDS]


def watch(run: Run, box: AnyBox, endings: Endings, sheets: Sheets) -> int:
    dealer, menu, spelling, tally, read = (
        scratch(Dealer),
        scratch(Menu),
        scratch(Spelling),
        scratch(_Tally),
        0,
    )
    before, after, event = scratch(Census), scratch(Census), scratch(EventRow)
    for word in range(WORDS):
        tally.of[word] = 0
    for game in range(endings.first, endings.first + endings.games):
        table, noted_turn, opening, event.game, event.move = copy_of(run.start), -1, 0, game, 0
        shuffle(dealer, run, game)
        call(run.engine.play, table, box, NO_MOVE, menu)
        call(run.engine.census, table, box, before)
        while table.moment >= DEAL or endings.choices[read] != GAME_OVER:
            event.turn, event.seat = table.turn, NOBODY if table.moment >= DEAL else table.seat
            if table.moment >= DEAL:
                move = deal(dealer, menu)
            else:
                if sheets.turn_room:
                    if table.turn != noted_turn:
                        noted_turn, opening = table.turn, note_turn(run, table, box, game, sheets)
                    row = sheets.turns[min(opening + table.seat, sheets.turn_room - 1)]
                    row.branching = max(row.branching, menu.count)
                index = 0
                while endings.choices[read] == CARRY:
                    index, read = index + CARRY, read + 1
                move, read = move_at(menu, index + endings.choices[read]), read + 1
            if sheets.event_room:
                call(run.engine.spell, table, box, move, spelling)
                note_event(sheets, event, GAINED + 1 + spelling.verb, spelling.what)
            call(run.engine.play, table, box, move, menu)
            if sheets.event_room:
                call(run.engine.census, table, box, after)
                for seat in range(box.players):
                    event.seat = seat
                    note_changes(sheets, event, LOST, before, after, tally)
                    note_changes(sheets, event, GAINED, after, before, tally)
                before, after = after, before
            event.move += 1
        read += 1
        if sheets.turn_room:
            note_turn(run, table, box, game, sheets)
    return 0


@compiled
def note_turn(run: Run, table: AnyTable, box: AnyBox, game: int, sheets: Sheets) -> int:
    """Returns the number of the first seat's row."""
    verdict, census = scratch(Verdict), scratch(Census)
    judge(run.engine, table, box, sheets.weights, verdict)
    call(run.engine.census, table, box, census)
    for seat in range(box.players):
        row = sheets.turns[min(sheets.turn_count + seat, sheets.turn_room - 1)]
        row.game, row.turn, row.seat, row.score = game, table.turn, seat, table.scores[seat]
        row.win_chance, row.branching, row.hidden = (
            verdict.chances[seat],
            NOBODY,
            census.hidden[seat] / census.pieces,
        )
    sheets.turn_count += box.players
    return sheets.turn_count - box.players


@inlined
def note_event(sheets: Sheets, event: EventRow, verb: int, what: int) -> None:
    event.verb, event.what = verb, what
    sheets.events[min(sheets.event_count, sheets.event_room - 1)] = event
    sheets.event_count += 1


@compiled
def note_changes(
    sheets: Sheets, event: EventRow, verb: int, has: Census, lacks: Census, tally: _Tally
) -> None:
    """A row for each piece that the seat has in one census and lacks in the other."""
    first = event.seat * HELD
    for index in range(first, first + lacks.counts[event.seat]):
        tally.of[lacks.held[index]] += 1
    for index in range(first, first + has.counts[event.seat]):
        if tally.of[has.held[index]]:
            tally.of[has.held[index]] -= 1
        else:
            note_event(sheets, event, verb, -has.held[index] - 1)
    for index in range(first, first + lacks.counts[event.seat]):
        tally.of[lacks.held[index]] = 0

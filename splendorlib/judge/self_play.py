"""TD(λ): the network plays itself one move deep, and each position is nudged towards what followed."""

from math import sqrt
from typing import Annotated

from splendorlib.judge.looking import Glance, imagine, judge, look, pick
from splendorlib.judge.network import ONE, WIDTH, fill_in_chances, weigh
from splendorlib.judge.search import advance
from splendorlib.packed.bits import Stream, below
from splendorlib.packed.engine import (
    NO_MOVE,
    OVER,
    SEATS,
    UNITS,
    AnyBox,
    AnyTable,
    Engine,
    Features,
    Menu,
    Verdict,
    Weights,
    move_at,
)
from splendorlib.packed.records import Floats, Ints, Record, Single, copy_of, inlined, scratch

LONGEST = 300
"""Decisions in one game. An untrained network can take and return tokens for a long time."""
LAMBDA = 0.7
NOISE, WHIMS = 0.15, 2
"""So that it sees what it would not choose: noise on a move's log-odds, and random moves in a hundred."""
LONGEST_STRIDE = 20.0
GENTLE_PULL, FIRM_PULL = 5e-5, 0.05


class Lesson(Record):
    """A position that a move led to, as its mover saw it."""

    players: int
    chances: Annotated[Floats, float, SEATS]
    """In hindsight. Until the game is over: how much better the best move looked than the one played."""
    promised: Annotated[Floats, float, SEATS]
    """After the best move."""
    features: Annotated[list[Features], Features, SEATS]


class Schooling(Record):
    weights: Weights
    exact: Annotated[Floats, Single]
    """The weights before they are rounded."""
    met: Annotated[Floats, float]
    """Each row's count of lessons: a rare row takes longer steps. Row 0 counts all lessons."""
    rate: float
    count: int
    lessons: Annotated[list[Lesson], Lesson]
    order: Annotated[Ints, int]


def self_play(engine: Engine, start: AnyTable, box: AnyBox, seed: int, schooling: Schooling) -> int:
    """Play a game, and add its lessons."""
    table, glance, verdict, menu, stream = (
        copy_of(start),
        scratch(Glance),
        scratch(Verdict),
        scratch(Menu),
        scratch(Stream),
    )
    stream.word, first = seed, schooling.count
    advance(engine, table, box, NO_MOVE, stream, menu)
    while table.moment != OVER and schooling.count < first + LONGEST:
        look(engine, table, box, schooling.weights, glance, 0)
        index = pick(table, box, glance, NOISE, stream)
        if below(stream, 100) < WHIMS:
            index = glance.like[below(stream, glance.menu.count)]
        after, lesson = copy_of(table), schooling.lessons[schooling.count]
        after.viewer = table.seat
        imagine(engine, after, box, move_at(glance.menu, index), menu)
        judge(engine, after, box, schooling.weights, verdict)
        lesson.players = box.players * (after.moment != OVER)
        for seat in range(box.players):
            lesson.features[seat] = verdict.features[seat]
            lesson.promised[seat] = glance.chances[glance.best * SEATS + seat]
            lesson.chances[seat] = lesson.promised[seat] - glance.chances[index * SEATS + seat]
        schooling.count += 1
        advance(engine, table, box, move_at(glance.menu, index), stream, menu)
    judge(engine, table, box, schooling.weights, verdict)
    for seat in range(box.players):
        hindsight = verdict.chances[seat]
        for index in range(schooling.count - 1, first - 1, -1):
            lesson = schooling.lessons[index]
            forgone, lesson.chances[seat] = lesson.chances[seat], hindsight
            hindsight = LAMBDA * (hindsight + forgone) + (1 - LAMBDA) * lesson.promised[seat]
    return 0


class _Slopes(Record):
    units: Annotated[Floats, Single, SEATS * UNITS]
    row: Annotated[Floats, Single, WIDTH]
    stride: Annotated[Floats, Single, 1]


def study(schooling: Schooling) -> int:
    """One step of gradient descent on each lesson."""
    verdict, slopes = scratch(Verdict), scratch(_Slopes)
    for index in range(schooling.count):
        lesson = schooling.lessons[schooling.order[index]]
        players = lesson.players
        if not players:
            continue
        for seat in range(players):
            verdict.features[seat] = lesson.features[seat]
        weigh(schooling.weights, players, verdict)
        fill_in_chances(verdict, players)
        for seat in range(players):
            step = schooling.rate * ONE * (lesson.chances[seat] - verdict.chances[seat])
            for unit in range(seat * UNITS, (seat + 1) * UNITS):
                level = verdict.units[unit]
                slope = (level > 0) * (step if unit % UNITS < UNITS // 2 else -step)
                slopes.units[unit] = slope - schooling.rate * restoring(level)
        for seat in range(players):
            for unit in range(UNITS):
                slopes.row[unit], slopes.row[UNITS + unit] = slopes.units[seat * UNITS + unit], 0.0
            for rival in range(players):
                share = (rival != seat) * (0.5 if players > 2 else 1.0)
                for unit in range(UNITS):
                    slopes.row[UNITS + unit] += share * slopes.units[rival * UNITS + unit]
            nudge(schooling, lesson.features[seat], slopes)
    return 0


@inlined
def restoring(level: int) -> float:
    """A unit that is never above zero learns nothing, and one that leaves 16 bits ruins the network."""
    return GENTLE_PULL * min(level, 0) + FIRM_PULL * (level - min(max(level, -ONE), 2 * ONE))


@inlined
def nudge(schooling: Schooling, features: Features, slopes: _Slopes) -> None:
    exact, met, values = schooling.exact, schooling.met, schooling.weights.values
    met[0] += 1
    for index in range(features.count):
        row = features.rows[index]
        if row:
            met[row] += 1
            slopes.stride[0] = min(LONGEST_STRIDE, sqrt(met[0] / met[row]))
            for unit in range(WIDTH):
                exact[row * WIDTH + unit] += slopes.stride[0] * slopes.row[unit]
            for unit in range(row * WIDTH, (row + 1) * WIDTH):
                values[unit] = exact[unit]

"""Fresh games from a position, between judges that vary their play. They show what a move is really worth."""

from splendorlib.judge.looking import Glance, look, pick
from splendorlib.judge.search import advance
from splendorlib.packed.bits import Stream, count_bits, mix
from splendorlib.packed.engine import NO_MOVE, OVER, SEATS, AnyBox, AnyTable, Engine, Weights, move_at
from splendorlib.packed.records import Record, call, copy_of, scratch

NOISE = 0.1
"""A fixed player repeats one line, and then a move is judged by that player's habit."""


class Trial(Record):
    move: int
    """Its place among the legal ones."""
    seed: int
    last_turn: int
    share: float
    """The answer: the mover's share of the win, or its chance if the game is not over by `last_turn`."""


def play_on(engine: Engine, start: AnyTable, box: AnyBox, weights: Weights, trial: Trial) -> int:
    table, glance, chance, whims = copy_of(start), scratch(Glance), scratch(Stream), scratch(Stream)
    chance.word, whims.word, index = trial.seed, mix(trial.seed), trial.move
    call(engine.guess, table, box, chance)
    call(engine.play, table, box, NO_MOVE, glance.menu)
    while True:
        advance(engine, table, box, move_at(glance.menu, index), chance, glance.menu)
        if table.moment == OVER:
            trial.share = (table.winners >> start.seat & 1) / count_bits(table.winners)
            return 0
        look(engine, table, box, weights, glance, 0)
        if table.turn >= trial.last_turn:
            trial.share = glance.chances[glance.best * SEATS + start.seat]
            return 0
        index = pick(table, box, glance, NOISE, whims)

"""The end of a battle: a hand of different gods goes down, and the last warrior to follow loses."""

from dataclasses import dataclass

from bifrostlib.rules.position import Position
from bifrostlib.rules.steps import Lottery, Seat, automatic, chance, seat_in
from bifrostlib.rules.table import Table
from gamelab.core.values import Move, Outcome
from gamelab.words import N_

RACE = "race"
"""The source of chance that orders everyone but the winner. A board replaces it with real reactions."""


@dataclass(frozen=True)
class BifrostOutcome(Outcome):
    loser: int = 0


@automatic
def check(table: Table) -> bool:
    """Look for winning hands. If there are any, they go down and nothing else happens any more."""
    winners = table.winners()
    if winners:
        for seat in winners:
            table.show_hand(seat, table.game.everyone)
        table.steps = (("claim", *winners),)
    return bool(winners)


def _quickest(table: Table, *seats: int) -> Lottery:
    reflexes = table.game.reflexes
    return Lottery("lay", seats, [reflexes[seat] for seat in seats] if reflexes else ())


@chance("winner", _quickest)
def claim(table: Table, move: Move, *seats: Seat) -> None:
    """The first of the winning hands to touch the table wins."""
    race(table, move)


def _standing(table: Table) -> list[int]:
    return [seat for seat in range(len(table.hands)) if seat not in table.laid]


@chance(RACE, lambda table: _quickest(table, *_standing(table)))
def race(table: Table, move: Move) -> None:
    """One more hand goes down, face up. When a single warrior is left, the bridge closes."""
    table.laid += (seat_in(move),)
    table.show_hand(seat_in(move), table.game.everyone)
    table.steps = (("race",),) if len(_standing(table)) > 1 else ()


def outcome(position: Position) -> BifrostOutcome:
    seats, winner = range(len(position.hands)), position.laid[0]
    (loser,) = (seat for seat in seats if seat not in position.laid)
    scores = tuple((seat == winner) - (seat == loser) for seat in seats)
    reason = N_("deal") if position.active is None else N_("gods")
    return BifrostOutcome((winner,), scores, reason, loser)

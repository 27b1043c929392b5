"""The end of a battle: a hand of different gods goes down, and the last warrior to follow loses."""

from dataclasses import dataclass

from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import Position
from bifrostlib.rules.steps import Odds, Seat, automatic, chance, seat_in
from gamelab.core.values import Move, Outcome
from gamelab.i18n import N_

RACE = "race"
"""The source of chance that orders everyone but the winner. A board replaces it with real reactions."""


@dataclass(frozen=True)
class BifrostOutcome(Outcome):
    """An outcome that also names the loser."""

    loser: int = 0
    """The seat that was the last to lay down."""


@automatic
def check(battle: Battle) -> None:
    """If any hands win, they turn face up, and only the race is still to come."""
    if winners := battle.winners():
        for seat in winners:
            battle.show_hand(seat, battle.game.everyone)
        battle.steps = (("claim", *winners),)


def _quickest(battle: Battle, *seats: int) -> Odds:
    reflexes = battle.game.reflexes
    return Odds("lay", seats, [reflexes[seat] for seat in seats] if reflexes else ())


@chance("winner", _quickest)
def claim(battle: Battle, move: Move, *seats: Seat) -> None:
    """The first of the winning hands to touch the table wins."""
    race(battle, move)


def _yet_to_lay(battle: Battle) -> list[int]:
    return [seat for seat in range(len(battle.hands)) if seat not in battle.laid]


@chance(RACE, lambda battle: _quickest(battle, *_yet_to_lay(battle)))
def race(battle: Battle, move: Move) -> None:
    """One more hand goes down, face up. When a single warrior is left, the battle is over."""
    battle.laid += (seat_in(move),)
    battle.show_hand(seat_in(move), battle.game.everyone)
    battle.steps = (("race",),) if len(_yet_to_lay(battle)) > 1 else ()


def lay_down(seat: int) -> Move:
    """The move of the race which says that this seat is the next to lay down."""
    return Move("lay", str(seat))


def outcome(position: Position) -> BifrostOutcome:
    """The result of a finished battle. The winner scores 1, the loser -1 and the others 0."""
    seats, winner = range(len(position.hands)), position.laid[0]
    (loser,) = (seat for seat in seats if seat not in position.laid)
    scores = tuple({winner: 1, loser: -1}.get(seat, 0) for seat in seats)
    reason = N_("deal") if position.active is None else N_("gods")
    return BifrostOutcome((winner,), scores, reason, loser)

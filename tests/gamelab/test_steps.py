"""Which steps wait for a move, and which are skipped or answered at once."""

from dataclasses import dataclass
from typing import NamedTuple

import pytest

from gamelab import Move, Outcome
from gamelab.core.steps import Step, StepGame


class Purse(NamedTuple):
    coins: int
    steps: tuple


def payments(purse):
    return [Move("pay", str(count)) for count in range(1, purse.coins + 1)]


def pay(purse, move):
    return purse._replace(coins=purse.coins - int(move.args[0]))


@dataclass
class OpenPurse:
    coins: int
    steps: tuple

    def _replace(self, steps):
        self.steps = steps
        return self


def pay_in_place(purse, move):
    purse.coins -= int(move.args[0])


class Tolls(StepGame):
    def step_kinds(self):
        return {
            "plain": Step(pay, payments),
            "in place": Step(pay_in_place, payments),
            "secret": Step(pay, payments, explicit=True, when=lambda purse: purse.coins),
        }

    def initial(self):
        return Purse(2, (("plain",),))

    def decider(self, purse):
        return 0

    def outcome(self, purse):
        return None if purse.steps else Outcome((0,))


@pytest.mark.parametrize(
    ("kind", "coins", "left", "waits"),
    [
        ("plain", 0, 0, False),
        ("plain", 1, 0, False),
        ("plain", 2, 2, True),
        ("secret", 0, 0, False),
        ("secret", 1, 1, True),
    ],
)
def test_only_an_explicit_step_waits_for_a_single_answer(kind, coins, left, waits):
    steps = ((kind,), (kind,))
    assert Tolls().settle(Purse(coins, steps)) == Purse(left, steps if waits else ())


def test_steps_may_change_a_working_copy_in_place():
    purse = OpenPurse(3, (("in place",),) * 3)
    assert Tolls().play(purse, Move("pay", "2")) is purse
    assert purse == OpenPurse(0, ())

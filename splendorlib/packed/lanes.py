"""Sixteen small numbers side by side, one for each card in sight. The processor works on all at once."""

import operator
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any

from splendorlib.packed.records import Ints, inlined

LANES = 16


def _each(operation: Callable[[int, int], int]) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    return lambda left, right: Lanes(
        map(operation, left.values, right.values if isinstance(right, Lanes) else repeat(right))
    )


class Lanes:
    """A whole number on the right of an operator stands for every lane. A comparison gives 1 or 0 in each."""

    __slots__ = ("values",)

    def __init__(self, values: Iterable[int]) -> None:
        self.values = tuple(values)

    __add__, __sub__, __mul__ = _each(operator.add), _each(operator.sub), _each(operator.mul)
    __and__, __or__, __rshift__ = _each(operator.and_), _each(operator.or_), _each(operator.rshift)
    __lt__, __le__, __gt__, __ge__ = (
        _each(operator.lt),
        _each(operator.le),
        _each(operator.gt),
        _each(operator.ge),
    )
    __eq__: Any = _each(operator.eq)


# Primitives


def all_lanes(value: int) -> Lanes:
    return Lanes(repeat(value, LANES))


def load(shorts: Ints, first: int) -> Lanes:
    return Lanes(shorts[first : first + LANES])


def store(lanes: Lanes, shorts: Ints, first: int) -> int:
    shorts[first : first + LANES] = lanes.values
    return 0


def least(left: Lanes, right: Lanes | int) -> Lanes:
    return _least(left, right)


def most(left: Lanes, right: Lanes | int) -> Lanes:
    return _most(left, right)


def sum_of(lanes: Lanes) -> int:
    return sum(lanes.values)


def highest(lanes: Lanes) -> int:
    return int(max(lanes.values))


def lanes_set(lanes: Lanes) -> int:
    """A bit for each lane that is not 0."""
    return sum(1 << lane for lane, value in enumerate(lanes.values) if value)


_least, _most = _each(min), _each(max)


@inlined
def between(lanes: Lanes, size: int) -> Lanes:
    """The nearest whole numbers from 0 to size - 1."""
    return least(most(lanes, 0), size - 1)


@inlined
def where(condition: Lanes, chosen: Lanes, otherwise: Lanes) -> Lanes:
    return otherwise + (chosen - otherwise) * condition

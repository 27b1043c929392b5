"""The learned judgement of a position.

Each seat is described by a few dozen features. A feature is a row of weights; the seat's rows are added
up, negative sums are dropped, and its merit is the first half of what remains less the second half.
Merits are log-odds of winning. All of that is in whole numbers, so every computer plays the same moves.
"""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from splendorlib.compiled.features import FEATURES, Features, describe
from splendorlib.compiled.jit import compiled, inlined, scratch
from splendorlib.compiled.layout import SEATS, Box, Floats, Ints, Record, Table
from splendorlib.compiled.rules import share_the_win

WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
UNITS = 64
ONE = 8192
"""The sum of weights that adds 1 to the log-odds."""
CERTAIN = 30.0
"""The log-odds of a game that is won."""


class Network(Record):
    weights: Annotated[Ints, np.int16, FEATURES, UNITS]


class Units(Record):
    sums: Annotated[Ints, np.int32, UNITS]


class Verdict(Record):
    merits: Annotated[Floats, float, SEATS]
    chances: Annotated[Floats, float, SEATS]


@cache
def shipped_network() -> Network:
    network = Network.new()
    network.weights = np.load(WEIGHTS_FILE)
    return network


@intrinsic  # type: ignore[untyped-decorator]
def add_up(typing: object, network: Any, features: Any, units: Any) -> Any:
    """`units.sums = network.weights[features.rows[: features.count]].sum(axis=0)`, but kept in registers."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        row_type, sums_type = ir.VectorType(ir.IntType(16), UNITS), ir.VectorType(ir.IntType(32), UNITS)
        kinds = row_type, ir.IntType(64), sums_type
        weights, listed, result = (
            builder.bitcast(arg, kind.as_pointer()) for arg, kind in zip(args, kinds, strict=True)
        )
        sums, rows = cgutils.alloca_once_value(builder, sums_type(None)), cgutils.gep(builder, listed, 1)
        with cgutils.for_range(builder, builder.load(listed)) as loop:
            row = builder.gep(weights, [builder.load(builder.gep(rows, [loop.index]))])
            builder.store(
                builder.add(builder.load(sums), builder.sext(builder.load(row, align=2), sums_type)), sums
            )
        builder.store(builder.load(sums), result, align=4)

    return types.void(network, features, units), generate


@inlined
def merit(network: Network, features: Features, units: Units) -> float:
    add_up(network, features, units)
    balance = 0
    for unit in range(UNITS):
        balance += max(0, units.sums[unit]) * (1 if unit < UNITS // 2 else -1)
    return balance / ONE


@compiled
def judge(table: Table, box: Box, network: Network, verdict: Verdict) -> None:
    """Each seat's merit and chance of winning. Cards that are still to be dealt need not be."""
    if not table.steps:
        share_the_win(table, box, verdict.chances)
        for seat in range(box.players):  # the points make a lost game worth playing out well
            verdict.merits[seat] = CERTAIN * verdict.chances[seat] + table.players[seat].points / 10
        return
    features, units, top, whole = scratch(Features), scratch(Units), -np.inf, 0.0
    for seat in range(box.players):
        describe(table, box, seat, features)
        verdict.merits[seat] = merit(network, features, units)
        top = max(top, verdict.merits[seat])
    for seat in range(box.players):
        verdict.chances[seat] = fade(top - verdict.merits[seat])
        whole += verdict.chances[seat]
    for seat in range(box.players):
        verdict.chances[seat] /= whole


@inlined
def fade(gap: float) -> float:
    """Nearly exp(-gap), by plain arithmetic: libraries differ in the last bit of `exp`."""
    growth = 1 + gap / 64
    for _squaring in range(6):
        growth *= growth
    return 1 / growth


@inlined
def log_odds(verdict: Verdict, box: Box, seat: int) -> float:
    """Nearly the log-odds that a seat wins. Unlike its chance, this still tells moves apart in a won game."""
    strongest = -np.inf
    for rival in range(box.players):
        if rival != seat:
            strongest = max(strongest, verdict.merits[rival])
    crowd = 0.0
    for rival in range(box.players):
        if rival != seat and box.players > 2:
            crowd += fade(strongest - verdict.merits[rival])
    # For a number from 1 to 3, its root less the inverse of that root is close to its logarithm.
    root = np.sqrt(max(1.0, crowd))
    return float(verdict.merits[seat] - strongest - (root - 1 / root))

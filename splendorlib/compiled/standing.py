"""The twin of `Strategy.evaluate`, by which the greedy bot chooses between nobles.

Near-ties are settled by the last bit of a float, so every operation is done in the very same order.
"""

import math
import sys
from typing import Annotated

import numpy as np

from splendorlib.compiled import limits
from splendorlib.compiled.bits import amount, beyond, total
from splendorlib.compiled.jit import compiled, copy_of, scratch
from splendorlib.compiled.layout import GAP, GOLD, NOBLES, SEATS, SLOTS, Box, Floats, Player, Record, Table
from splendorlib.compiled.rules import card_at, play, share_the_win, top_score

CARD_FADE = np.array([0.7**lacking for lacking in range(limits.BYTE + 1)])
NOBLE_FADE = np.array([0.6**lacking for lacking in range(limits.BYTE + 1)])
SUM_IS_COMPENSATED = sys.version_info >= (3, 12)


class _Terms(Record):
    seats: Annotated[Floats, float, SEATS]
    nobles: Annotated[Floats, float, NOBLES]


@compiled
def share_after_visit(before: Table, box: Box, noble: int) -> float:
    table, weights = copy_of(before), scratch(_Terms).seats
    play(table, box, noble)
    if not table.steps:
        share_the_win(table, box, weights)
        return float(weights[before.seat])
    left, top = max(0.0, 1 - top_score(table) / box.target), -math.inf
    for seat in range(box.players):
        weights[seat] = standing(table, box, seat, left)
        top = max(top, weights[seat])
    for seat in range(box.players):
        weights[seat] = math.exp((0.55 - 0.3 * left) * (weights[seat] - top))
    return float(weights[before.seat] / python_sum(weights, box.players))


@compiled
def standing(table: Table, box: Box, seat: int, left: float) -> float:
    player, acted = table.players[seat], seat < table.seat
    if acted and top_score(table) >= box.target:
        return player.points - 0.01 * player.cards
    engine = player.cards * (0.25 + 0.85 * left)
    tokens = min(total(player.tokens), box.token_limit) + 0.5 * amount(player.tokens, GOLD)
    purse = tokens * (0.1 + 0.1 * left) - 0.15 * player.reserved
    promise = engine + purse + prospects(table, box, player)
    return player.points + promise * min(1.0, 0.35 + 3 * left) + (0.0 if acted else 0.8)


@compiled
def prospects(table: Table, box: Box, player: Player) -> float:
    best, nobles = 0.0, scratch(_Terms).nobles
    for place in range(SLOTS + player.reserved):
        card = card_at(table, player, place)
        if card != GAP:
            lacking = total(beyond(box.cost[card], player.tokens + player.bonuses))
            best = max(
                best, box.points[card] * 0.6 * CARD_FADE[max(0, lacking - amount(player.tokens, GOLD))]
            )
    for index in range(table.noble_count):
        noble = table.nobles[index]
        nobles[index] = (
            box.noble_points[noble] * NOBLE_FADE[total(beyond(box.noble_cost[noble], player.bonuses))]
        )
    return best + 0.7 * python_sum(nobles, table.noble_count)


@compiled
def python_sum(terms: Floats, count: int) -> float:
    """The built-in `sum`, for terms of 0 or more. From Python 3.12, it adds back what rounding lost."""
    result = lost = 0.0
    for index in range(count):
        larger, smaller = max(result, terms[index]), min(result, terms[index])
        result = larger + smaller
        lost += (larger - result) + smaller
    return result + lost * SUM_IS_COMPENSATED

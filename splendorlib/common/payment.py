"""Paying for a card, with a wild token that stands in for any colour."""

from collections.abc import Sequence
from itertools import product
from operator import itemgetter

from splendorlib.common.colours import Amounts


def beyond(wanted: Sequence[int], held: Sequence[int]) -> Amounts:
    """How much of `wanted` is left after `held`: a cost after bonuses, or a debt after tokens."""
    return tuple([want - have if want > have else 0 for want, have in zip(wanted, held, strict=False)])


def ways_to_pay(due: Amounts, tokens: Amounts, thrifty: bool = False) -> list[Amounts]:
    """Every exact payment from `tokens`, whose last colour is wild. Those with least of it come first.

    `thrifty` keeps only the very first.
    """
    gems = [owed if owed < held else held for owed, held in zip(due, tokens, strict=False)]
    wild = sum(due) - sum(gems)
    if wild > tokens[-1]:
        return []
    ways = [(*gems, wild)]
    if not thrifty and wild < tokens[-1]:
        for colour, most in filter(itemgetter(1), enumerate(gems)):
            ways += [
                (*way[:colour], most - kept, *way[colour + 1 : -1], way[-1] + kept)
                for way in ways
                for kept in range(1, min(most, tokens[-1] - way[-1]) + 1)
            ]
        ways.sort(key=itemgetter(-1))
    return ways


def ways_to_pay_double(due: Amounts, tokens: Amounts, thrifty: bool = False) -> list[Amounts]:
    """As `ways_to_pay`, when each wild token covers up to two of one colour. No gem is paid needlessly."""
    shares = [
        range(halved(short), halved(owed) + 1) for short, owed in zip(beyond(due, tokens), due, strict=True)
    ]
    ways = [
        (*beyond(due, [2 * wild for wild in wilds]), sum(wilds))
        for wilds in product(*shares)
        if sum(wilds) <= tokens[-1]
    ]
    return sorted(ways, key=lambda way: way[-1])[: 1 if thrifty else None]


def halved(amount: int) -> int:
    """Half, rounded up."""
    return (amount + 1) // 2

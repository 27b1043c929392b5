"""Glass, and the discounts that it buys.

A discount turns part of a price into glass. The buyer chooses one at a time, and then pays the new price
like any other, so gold can stand in for the glass and no list of moves has to hold every combination.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gamelab.words import ngettext
from splendorlib.base.position import without
from splendorlib.duel.colours import PRICES
from splendorlib.pieces.colours import GEMS, GOLD, Amounts, Colour, Palette, plus
from splendorlib.pieces.payment import beyond

GLASS = Colour(
    "glass",
    lambda n: ngettext("glass", "glass", n),
    "#8a4fd0",
    [(-0.16, -1.12), (0.16, -1.12), (1.16, 0.66), (1, 0.92), (-1, 0.92), (-1.16, 0.66)],
    "glassware purple vidro vidros roxo roxos roxa roxas",
)
TOKENS = Palette([*PRICES, GLASS, GOLD])
AT_GLASS = TOKENS.number["glass"]


class Discount(NamedTuple):
    glass: int
    amount: int
    colours: tuple[str, ...]
    """The buyer picks one of these."""
    times: int

    def applied(self, due: Amounts, colour: str) -> Amounts:
        number = TOKENS.number[colour]
        return plus(plus(due, number, -min(self.amount, due[number])), AT_GLASS, self.glass)


DISCOUNTS = {f"fake_{colour}": Discount(1, 2, (colour,), times=2) for colour in GEMS.names} | {
    "fake_pearl": Discount(1, 1, ("pearl",), times=1),
    "fake_any": Discount(1, 1, GEMS.names, times=2),
    "fake_triple": Discount(2, 3, GEMS.names, times=1),
}


def gold_needed(due: Amounts, tokens: Amounts) -> int:
    return sum(beyond(due, tokens))


@lru_cache(maxsize=20_000)
def least_gold(due: Amounts, tokens: Amounts, uses: tuple[str, ...]) -> int:
    """The least gold that makes up a price, with the best choice among these discounts."""
    least = gold_needed(due, tokens)
    for place, power in enumerate(uses):
        discount = DISCOUNTS[power]
        if due[AT_GLASS] + discount.glass <= tokens[AT_GLASS] + tokens[-1]:
            for colour in discount.colours:
                if due[TOKENS.number[colour]] > tokens[TOKENS.number[colour]]:
                    least = min(least, least_gold(discount.applied(due, colour), tokens, uses[place + 1 :]))
    return least


def ways_on(due: Amounts, tokens: Amounts, uses: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each (power, colour) that takes something off the price, and leaves it possible to pay."""
    for power in dict.fromkeys(uses):
        for colour in DISCOUNTS[power].colours:
            if due[TOKENS.number[colour]]:
                price = DISCOUNTS[power].applied(due, colour)
                if least_gold(price, tokens, without(uses, power)) <= tokens[-1]:
                    yield power, colour

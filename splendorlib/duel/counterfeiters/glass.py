"""Glass, and the discounts that it buys.

A discount turns part of a price into glass. The buyer chooses one at a time, and then pays the new price
like any other, so gold can stand in for the glass and no list of moves has to hold every combination.
"""

from functools import lru_cache
from typing import NamedTuple

from gamelab.i18n import ngettext
from splendorlib.common.colours import GOLD, Amounts, Colour, Palette, plus
from splendorlib.common.payment import beyond
from splendorlib.duel.colours import PRICES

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
    """So much `glass` for an `amount` of one colour, so many `times` in a purchase."""

    glass: int
    amount: int
    colours: tuple[str, ...]
    """The buyer picks one of these."""
    times: int

    def applied(self, due: Amounts, colour: str) -> Amounts:
        """The price after one use on that colour."""
        number = TOKENS.number[colour]
        return plus(plus(due, number, -min(self.amount, due[number])), AT_GLASS, self.glass)

    def useful_colours(self, due: Amounts, tokens: Amounts, others: tuple["Discount", ...]) -> list[str]:
        """The colours that it would lower, leaving a price that can be paid with the `others`' help."""
        return [
            colour
            for colour in self.colours
            if due[TOKENS.number[colour]]
            and least_gold(self.applied(due, colour), tokens, others) <= tokens[-1]
        ]


def gold_needed(due: Amounts, tokens: Amounts) -> int:
    """How much of a price these tokens leave for gold to pay."""
    return sum(beyond(due, tokens))


@lru_cache(maxsize=20_000)
def least_gold(due: Amounts, tokens: Amounts, uses: tuple[Discount, ...]) -> int:
    """The least gold that makes up a price, with the best choice among these discounts."""
    least = gold_needed(due, tokens)
    for place, discount in enumerate(uses):
        if due[AT_GLASS] + discount.glass <= tokens[AT_GLASS] + tokens[-1]:
            for colour in discount.colours:
                if due[TOKENS.number[colour]] > tokens[TOKENS.number[colour]]:
                    least = min(least, least_gold(discount.applied(due, colour), tokens, uses[place + 1 :]))
    return least

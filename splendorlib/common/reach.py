"""The most that a player could ever have to pay with. What even that cannot buy is out of reach."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from gamelab.i18n import _


class Means(NamedTuple):
    """Every figure errs on the high side, so that "never" is certain."""

    bonuses: Counter[str]
    gems: Mapping[str, int]
    wild: int
    limit: int
    """The most tokens in hand at the moment of buying."""
    relief: int = 0
    """Wild tokens' worth that comes from elsewhere: gold cards, discounts."""
    wild_worth: int = 1

    def obstacle(self, cost: Mapping[str, int], named_wild: int) -> str:
        """Why this cost cannot be paid. Empty if it may be."""
        due = Counter(cost) - self.bonuses
        short = (due - Counter(self.gems)).total() - (self.wild + self.relief) * self.wild_worth
        short = max(short, named_wild - self.wild)
        if short > 0:
            return _("Every bonus and token that can be had leaves it {count} short.").format(count=short)
        needed = due.total() - self.relief * self.wild_worth - self.wild * (self.wild_worth - 1)
        if needed > self.limit:
            message = _("After every bonus that can be had, it takes {count} tokens. A hand holds {limit}.")
            return message.format(count=needed, limit=self.limit)
        return ""

"""Orient for print and play."""

from gamelab.i18n import _
from splendorlib.base.powers.kit import PowerKit


class OrientKit(PowerKit):
    def summary(self) -> dict[str, list[str]]:
        market = _("Lay 2 cards of each Orient deck face up. They are bought and reserved like any others.")
        return {_("Orient"): [market, self.counting(), *self.rulings()]}

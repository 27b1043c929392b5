"""Orient for print and play."""

from gamelab.i18n import _
from splendorlib.common.printing import ModuleKit
from splendorlib.modules.orient.rules import OrientRules


class OrientKit(ModuleKit[OrientRules]):
    def summary(self) -> dict[str, list[str]]:
        market = _("Lay 2 cards of each Orient deck face up. They are bought and reserved like any others.")
        counting = (
            _("Tiles count bonuses, and so do costs in discards: a double bonus is two.")
            if self.rules.game.edition == "2017"
            else _("Tiles count cards, and so do costs in discards: a double bonus is one.")
        )
        return {_("Orient"): [market, counting]}

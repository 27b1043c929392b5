"""Strongholds for print and play."""

from gamelab import svg
from gamelab.i18n import _, name_of
from gamelab.printing import Pile
from splendorlib.base.layout import SEAT_HUES
from splendorlib.common.printing import ModuleKit, counter, counters
from splendorlib.modules.strongholds.picture import tower
from splendorlib.modules.strongholds.rules import STRONGHOLDS, StrongholdRules


class StrongholdKit(ModuleKit[StrongholdRules]):
    def piles(self) -> list[Pile]:
        towers = [
            counter(name_of(seat), svg.at(0, 0, tower(seat), scale=2), svg.shade(hue, 0.7), STRONGHOLDS)
            for seat, hue in enumerate(SEAT_HUES[: self.game.players])
        ]
        return [counters(_("Strongholds"), towers, 20)]

    def summary(self) -> dict[str, list[str]]:
        placing = _(
            "Each player has {count}. After every purchase, put one of yours on a market card that has no"
            " rival's, move one, or send home a rival's that stands alone. Only you may buy or reserve a card"
            " under yours, and they then come back to you."
        )
        conquest = _("With all of yours on one card, you may buy it after your action, as an extra purchase.")
        return {_("Strongholds"): [placing.format(count=STRONGHOLDS), conquest]}

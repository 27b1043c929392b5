"""Powers for print and play: the rules that no one card has room for."""

from gamelab.i18n import _
from splendorlib.base.powers.rules import PowerRules
from splendorlib.common.printing import ModuleKit


class PowerKit(ModuleKit[PowerRules]):
    def summary(self) -> dict[str, list[str]]:
        paragraphs = [
            _("An ability works as soon as its card is gained, and does nothing in the reserve."),
            *[self.counting()] * any(power.bonuses > 1 for power in self.rules.powers()),
            *self.rulings(),
        ]
        return {_("Abilities"): paragraphs}

    def counting(self) -> str:
        if self.game.counts_cards:
            return _("Tiles count cards, and so do costs in discards: a double bonus is one.")
        return _("Tiles count bonuses, and so do costs in discards: a double bonus is two.")

    def rulings(self) -> list[str]:
        steps, powers = self.rules.steps_brought, self.rules.powers()
        rulings = {
            _("An extra turn follows the whole of this one, even in the last round."): "extra_turn" in steps,
            _("Take as many of a card's tokens as there are. They count towards your limit."): bool(
                steps & {"take_token", "steal_token"}
            ),
            _("A discount lowers prices, and counts as a bonus for nothing else."): any(
                power.discount for power in powers
            ),
            _("Points for each card count that card too, and those that you gain later."): any(
                power.points_per_card for power in powers
            ),
        }
        return [ruling for ruling, applies in rulings.items() if applies]

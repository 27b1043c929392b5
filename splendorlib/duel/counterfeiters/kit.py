"""The Counterfeiters for print and play."""

from gamelab.i18n import _
from gamelab.printing import Piece, Pile
from splendorlib.common.printing import ModuleKit, tile_back, tiles
from splendorlib.duel.counterfeiters.art import MASK, VELVET
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules


class CounterfeiterKit(ModuleKit[CounterfeiterRules]):
    def piles(self) -> list[Pile]:
        cards = self.rules.buying.counterfeiter.values()
        pieces = [Piece(card.id, card.face(), note=card.power.tell()) for card in cards]
        return [tiles(_("Counterfeiters"), pieces, tile_back(VELVET, MASK))]

    def summary(self) -> dict[str, list[str]]:
        glass = _("Glass is taken like a gem, but no bonus lowers a cost in glass.")
        cards = _(
            "Turn up 3 counterfeiters. Buying one is a fourth action. They cannot be reserved, and a gold in"
            " their cost must be paid in gold. Each power works once a turn."
        )
        return {_("The Counterfeiters"): [glass, cards]}

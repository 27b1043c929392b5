"""Orient, for the judge and the compiled core."""

from splendorlib.base.powers.packing import PowerPacking
from splendorlib.modules.orient.pieces import OrientCard
from splendorlib.packed import family
from splendorlib.packed.engine import GAP


class OrientPacking(PowerPacking):
    def box(self, box: family.Box) -> None:
        super().box(box)
        box.rules |= family.ORIENT
        for card in self.game.deck_of(OrientCard):
            box.card[self.packer.number.get(card, GAP - 1)].is_orient = True

"""Orient, for the judge and the compiled core. A power that is made of known steps needs nothing here."""

from math import comb

from gamelab.i18n import _
from splendorlib.base.packing import ModulePacking
from splendorlib.base.position import Player, Position
from splendorlib.judge.packer import fits
from splendorlib.modules.orient.rules import Holdings, OrientRules
from splendorlib.packed import family
from splendorlib.packed.engine import GAP, MOVES


class OrientPacking(ModulePacking[OrientRules]):
    def box(self, box: family.Box) -> None:
        box.rules |= family.ORIENT | family.COUNTS_CARDS * (self.game.edition == "revised")
        for card in self.rules.card.values():
            packed, power = box.card[self.packer.number.get(card.id, GAP - 1)], card.power
            packed.is_orient, packed.is_gold, packed.is_copy = True, power.gold, power.bonus == "copy"
            packed.appeal, packed.discard_count = power.appeal, card.discard_count
            packed.discard_colour = self.game.palette.number.get(card.discard_colour, 0)

    def player(self, player: Player, packed: family.Player) -> None:
        claimed = [self.packer.tiles[noble] for noble in player.state(Holdings).claimed[: family.SHOWN_TILES]]
        packed.claims, packed.claimed[: len(claimed)] = len(claimed), claimed
        packed.gold_cards = len(self.rules.gold_cards(player))

    def whole_table(self, position: Position, table: family.Table) -> None:
        for player in position.players:
            for copy in player.state(Holdings).copies:
                table.copied[self.packer.number[copy.card]] = copy.colour + 8 * copy.bonuses

    def check(self) -> None:
        for card in map(self.rules.card.__getitem__, self.rules.paid_in_cards):
            fits(_("the cards to discard"), card.discard_count, 2)
            owned = sum(other.bonus in (card.discard_colour, "copy") for other in self.game.card.values())
            fits(_("the ways to pay for a card"), comb(owned + 1, 2), MOVES - 1)

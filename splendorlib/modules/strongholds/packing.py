"""Strongholds, for the judge and the compiled core. There they stand on slots, not on cards."""

from splendorlib.base.packing import ModulePacking
from splendorlib.base.position import Position
from splendorlib.modules.strongholds.rules import StrongholdRules, placed
from splendorlib.packed import family


class StrongholdPacking(ModulePacking[StrongholdRules]):
    def box(self, box: family.Box) -> None:
        box.rules |= family.STRONGHOLDS

    def table(self, position: Position, table: family.Table) -> None:
        market = sum(position.market, ())[: family.SLOTS]
        for player, packed in zip(position.players, table.players, strict=False):
            for slot in (market.index(card) for card in placed(player)[:3] if card in market):
                packed.strongholds += 1 << 2 * slot
                packed.fortified |= 1 << slot

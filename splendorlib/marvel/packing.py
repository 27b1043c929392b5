"""Marvel, for the judge and the compiled core."""

from splendorlib.base.packing import ModulePacking
from splendorlib.base.position import Player, Position
from splendorlib.marvel.rules import Gauntlet, MarvelRules
from splendorlib.packed import family
from splendorlib.packed.bits import one


class MarvelPacking(ModulePacking[MarvelRules]):
    def box(self, box: family.Box) -> None:
        box.rules |= family.MARVEL
        for card, number in self.packer.number.items():
            character = self.rules.character[card]
            box.card[number].avengers = character.avengers
            box.gives[number] += one(family.TIME) * (character.level == 3)

    def player(self, player: Player, packed: family.Player) -> None:
        rules = self.rules
        packed.symbols, packed.has_time = rules.symbols(player), rules.has_time(player)
        packed.has_avengers = rules.has_avengers(player)

    def whole_table(self, position: Position, table: family.Table) -> None:
        table.gauntlet_won = position.state(Gauntlet).won

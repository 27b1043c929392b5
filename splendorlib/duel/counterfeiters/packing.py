"""The Counterfeiters, for the judge and the compiled core."""

from splendorlib.duel.counterfeiters.cards import WITH_POWER
from splendorlib.duel.counterfeiters.glass import TOKENS
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules
from splendorlib.duel.counterfeiters.state import Discounts, FaceUp, Picking, owned
from splendorlib.duel.packing import ModulePacking
from splendorlib.duel.position import Player, Position
from splendorlib.judge.packer import tokens
from splendorlib.packed import duel
from splendorlib.packed.bits import GOLD, mask
from splendorlib.packed.engine import GAP

LASTING = ("double_privilege", "better_matching", "big_reserve", "glass_off_limit")


class CounterfeiterPacking(ModulePacking[CounterfeiterRules]):
    def box(self, box: duel.Box) -> None:
        packer, nobody = self.packer, Player((), (), ())
        packer.fakes = sorted(WITH_POWER.values())[: duel.FAKES]
        self.fake = {card: fake for fake, card in enumerate(packer.fakes)}
        box.counterfeiters, box.deck_pick = True, 1 << self.fake[WITH_POWER["buy_deck_pick"]]
        for name in LASTING:
            setattr(box, name, 1 << self.fake[WITH_POWER[name]])
        for card in self.rules.buying.counterfeiter.values():
            fake, power = self.fake[card.id], card.power
            number = packer.number[card.id] = len(packer.number)
            cost = tokens(tuple(card.cost[colour] for colour in TOKENS.names), GOLD)
            box.card[number] = duel.Card(
                cost, 0, card.crowns, duel.NO_COLOUR, 0, packer.step_of(power), power.appeal, 0, fake + 1
            )
            glass = power.glass(nobody)
            per_royal = power.glass(nobody._replace(royals=("one",))) - glass
            packed = duel.Fake(number, glass, per_royal, power.privilege, glass_appeal=power.glass_appeal)
            if discount := power.discount:
                packed.glass, packed.amount, packed.times = discount.glass, discount.amount, discount.times
                packed.colours = mask(TOKENS.numbers(discount.colours))
                box.discounting |= 1 << fake
            box.fakes[fake] = packed

    def player(self, player: Player, packed: duel.Player) -> None:
        for fake in map(self.fake.__getitem__, owned(player)):
            packed.fakes |= 1 << fake
            packed.uses |= (1 << self.packer.box.fakes[fake].times) - 1 << 2 * fake

    def table(self, position: Position, table: duel.Table) -> None:
        table.fake_row[:] = [self.packer.number.get(card, GAP) for card in position.state(FaceUp).slots]

    def whole_table(self, position: Position, table: duel.Table) -> None:
        number, (looking, under) = self.packer.number, position.state(Picking)
        table.fake_deck = mask(map(self.fake.__getitem__, self.rules.buying.deck(position)))
        table.used = mask(self.fake[card] for card in position.used if card in self.fake)
        table.looking_count, table.looking[: len(looking)] = len(looking), [number[card] for card in looking]
        table.buried, table.under[: len(under)] = len(under), [number[card] for card in under]
        table.uses_left = table.players[position.seat].uses
        for fake in (self.fake[use.card] for use in position.state(Discounts).taken):
            table.uses_left ^= (2 if table.uses_left >> 2 * fake & 2 else 1) << 2 * fake

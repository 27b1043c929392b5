"""Powers, for the judge and the compiled core. One that is made of known steps needs nothing here."""

from math import comb

from gamelab.i18n import _
from splendorlib.base.packing import ModulePacking
from splendorlib.base.position import Player, Position
from splendorlib.base.powers.rules import Holdings, PowerRules
from splendorlib.judge.packer import BYTE, colours, fits, unknown
from splendorlib.packed import family
from splendorlib.packed.bits import COLOURS
from splendorlib.packed.engine import GAP, MOVES


class PowerPacking(ModulePacking[PowerRules]):
    def box(self, box: family.Box) -> None:
        box.rules |= family.POWERS | family.COUNTS_CARDS * self.game.counts_cards
        box.rules |= family.LASTING * bool(self.rules.lasting_ids)
        for card in self.rules.card.values():
            packed, power = box.card[self.packer.number.get(card.id, GAP - 1)], card.power
            packed.has_power, packed.is_gold, packed.is_copy = True, power.gold, power.bonus == "copy"
            packed.appeal, packed.discard_count = power.appeal, power.count * power.paid_in_cards
            packed.per_card, packed.discount, packed.room = power.points_per_card, power.discount, power.room
            packed.power_colour = self.rules.colour_of(card.id) % COLOURS

    def player(self, player: Player, packed: family.Player) -> None:
        rules = self.rules
        claimed = [self.packer.tiles[noble] for noble in player.state(Holdings).claimed[: family.SHOWN_TILES]]
        packed.claims, packed.claimed[: len(claimed)] = len(claimed), claimed
        packed.gold_cards = len(rules.gold_cards(player))
        if rules.lasting_ids:
            packed.per_card = colours(rules.points_per_card(player), COLOURS)
            packed.colour_cards = colours(rules.cards_by_colour(player), COLOURS)
            packed.room = rules.token_limit(player, 0)

    def table(self, position: Position, table: family.Table) -> None:
        table.extra_turns = self.rules.extra_turns(position)

    def whole_table(self, position: Position, table: family.Table) -> None:
        for player in position.players:
            if player.unnamed and self.rules.paid_in_cards:
                raise unknown(_("a card that nobody has named"))
            for copy in player.state(Holdings).copies:
                table.copied[self.packer.number[copy.card]] = copy.colour + 8 * copy.bonuses
        for step in (step for step in position.steps if step[0] in family.EFFECTS):
            cards = (self.packer.number[card.id] for card in self.rules.card.values() if step in card.steps())
            table.empowering, table.repeats = next(cards, GAP), position.steps.count(step)

    def check(self) -> None:
        game, powers = self.game, self.rules.powers()
        for card in self.rules.paid_in_cards:
            fits(_("the cards to discard"), self.rules.card[card].power.count, 2)
            colour = game.palette.names[self.rules.colour_of(card)]
            owned = sum(other.bonus in (colour, "copy") for other in game.card.values())
            fits(_("the ways to pay for a card"), comb(owned + 1, 2), MOVES - 1)
        for colour in game.palette:
            points = sum(power.points_per_card for power in powers if power.colour == colour)
            fits(_("the points for each card of one colour"), points, BYTE)
        most = game.token_limit + sum(power.room + len(power.steps) for power in powers)
        fits(_("a player's tokens"), min(most + 4, sum(game.full_bank())), BYTE)

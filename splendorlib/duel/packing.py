"""Duel's box and positions as the judge and the compiled core take them. A module adds its own part."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from gamelab import Move
from gamelab.i18n import _
from splendorlib.common.colours import GEMS
from splendorlib.common.module import Part, R, parts
from splendorlib.common.tables import shipped
from splendorlib.duel.cards import JOKER
from splendorlib.duel.grid import CELLS, NUMBER, SPIRAL, Grid
from splendorlib.duel.plan import BALANCED
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import VICTORIES, Rules
from splendorlib.duel.strategy import TASTES, Specialist, Strategy
from splendorlib.judge.duel import judge
from splendorlib.judge.packer import (
    BYTE,
    Packer,
    Vocabulary,
    check_known,
    colours,
    fits,
    to_byte,
    tokens,
    unknown,
)
from splendorlib.packed import duel
from splendorlib.packed.bits import COLOURS, GOLD, mask
from splendorlib.packed.duel import ANY, NO_COLOUR, NO_ROYAL, ROWS, SLOTS, STEPS, Box, Table
from splendorlib.packed.engine import CHOICE, DEAL, DETAIL, GAP, LOT, OWNED, PAYMENT, RESERVE, Taste

LARGEST_TARGET = 1_000_000
JEWEL_STEPS = ("extra_turn", "privilege", "take_matching", "steal")


class ModulePacking(Part[R]):
    """What a shipped module adds to the packed box and table. Its hooks are those of Splendor's."""

    game: Rules
    packer: "DuelPacker"

    def box(self, box: Box) -> None:
        """Add its rules and its cards."""

    def player(self, player: Player, packed: duel.Player) -> None:
        """Add its state of one player."""

    def table(self, position: Position, table: Table) -> None:
        """Add what the judge reads of it that lies on the table."""

    def whole_table(self, position: Position, table: Table) -> None:
        """Add what only the rules read."""


class DuelPacker(Packer):
    features, network, iterations = "Duel", "duel", 2500
    describe = judge
    moments = dict.fromkeys(STEPS, DETAIL) | {
        **dict.fromkeys(["action", "afterwards", "return", "powers", "more", "second"], CHOICE),
        **dict.fromkeys(["pay", "discount", "spend"], PAYMENT),
        **dict.fromkeys(["refill", "draw", "restock", "invite"], DEAL),
        **dict.fromkeys(["fill", "grab", "gift", "peek"], LOT),
    }
    game: Rules
    box: Box

    def __init__(self, game: Rules) -> None:
        super().__init__(game)
        self.parts: list[ModulePacking[Any]] = parts(game.in_play, "packing")
        self.number = dict(zip(self.cards, range(GAP - duel.FAKES), strict=False))
        self.royals = dict(zip(game.royal, range(duel.ROYALS), strict=False))
        self.fakes: list[str] = []
        self.lanes = {name: colour % GOLD for colour, name in enumerate(game.palette.names[:-1])} | {
            "gold": GOLD
        }
        self._player, self._board = lru_cache(256)(self._packed_player), lru_cache(64)(self._packed_board)
        self.box = Box()
        self._fill_box(self.box)
        for part in self.parts:
            part.packer = self
            part.box(self.box)

    def _fill_box(self, box: Box) -> None:
        game, kinds = self.game, [row["ability"] for row in shipped("duel/royals.csv")]
        for name in ("players", "target", "crown_target", "colour_target", "token_limit", "reserve_limit"):
            setattr(box, name, min(getattr(game, name), LARGEST_TARGET))
        box.auto_pay, box.free_order, box.privilege_takes_gold = (
            game.auto_pay,
            game.free_order,
            game.privilege_takes_gold,
        )
        box.first_card[:] = [*accumulate(map(len, (*game.full_decks(), (), ())[:ROWS]), initial=0)]
        rows = [min(row, ROWS - 1) for row, each in enumerate(game.rows()) for _slot in range(each.size)]
        box.slot_row[:] = [*rows, *[0] * SLOTS][:SLOTS]
        box.spiral[:], box.spiral_place[:] = SPIRAL, [*map(SPIRAL.index, range(len(CELLS)))]
        for card, number in self.number.items():
            printed, cost = game.card[card], colours(game.cost[card], GOLD)
            colour = ANY if printed.bonus == JOKER else GEMS.number.get(printed.bonus, NO_COLOUR)
            figures = printed.points, printed.crowns, colour, printed.bonus_count, self.step_of(printed.power)
            box.card[number] = duel.Card(
                cost, *figures, printed.power.appeal, min(game.row_of[card], ROWS - 1)
            )
        for royal, number in self.royals.items():
            printed_royal, power = game.royal[royal], game.royal[royal].power
            fewer = getattr(power, "fewer_crowns", 0), getattr(power, "fewer_in_a_colour", 0)
            kind, appeal = (
                kinds.index(power.name) if power.name in kinds else 0,
                Strategy(game).royal_appeal(royal),
            )
            box.royals[number] = duel.Royal(printed_royal.points, self.step_of(power), *fewer, kind, appeal)

    @staticmethod
    def step_of(power: Any) -> int:
        return next((STEPS.index(step[0]) for step in power.steps if step[0] in STEPS), 0)

    # Positions

    def _packed_player(self, player: Player) -> duel.Player:
        game, packed, reserved = self.game, duel.Player(), player.reserved[:RESERVE]
        packed.tokens, packed.bonuses = tokens(player.tokens, GOLD), colours(player.bonuses, GOLD)
        packed.colour_points, packed.points = colours(player.colour_points, COLOURS), int(player.points)
        packed.crowns, packed.privileges, packed.cards = (
            to_byte(player.crowns),
            to_byte(player.privileges),
            player.card_count,
        )
        packed.reserved, packed.reserve[: len(reserved)] = (
            len(reserved),
            [self.number.get(card, GAP) for card in reserved],
        )
        packed.secret = mask(index for index, card in enumerate(reserved) if card in player.secret)
        _points, crowns, in_a_colour = game.goals(player)
        packed.fewer_crowns, packed.fewer_in_a_colour = (
            game.crown_target - crowns,
            game.colour_target - in_a_colour,
        )
        for part in self.parts:
            part.player(player, packed)
        return packed

    def _packed_board(self, grid: Grid) -> Table:
        table = Table()
        for cell, colour in (
            (cell, self.lanes[name]) for cell, name in enumerate(grid[: len(CELLS)]) if name
        ):
            table.grid[cell] = colour
            table.cells[colour] |= 1 << cell
            table.board += 1 << 8 * colour
        table.filled = sum(table.cells)
        return table

    def table(self, position: Position) -> Table:
        table, market = Table.from_buffer_copy(self._board(position.grid)), sum(position.market, ())
        table.turn, table.seat, table.viewer, table.moment = position.turn, position.seat, -1, CHOICE
        table.bag, table.extra_turn = tokens(position.bag, GOLD), position.extra_turn
        table.replenished = "replenish" in position.used
        steps = [STEPS.index(step[0]) for step in position.steps[:24] if step[0] in STEPS] or [duel.END]
        table.depth, table.steps[: len(steps)] = len(steps), steps[::-1]
        table.market[:] = [self.number.get(card, GAP) for card in (*market, *[""] * SLOTS)[:SLOTS]]
        table.royals[:] = [self.royals.get(royal, NO_ROYAL) for royal in (*position.royals, *[""] * 4)[:4]]
        table.fake_row[:] = GAP, GAP, GAP
        table.players[:] = [*map(self._player, position.players)]
        table.players[0].points, table.players[1].points = map(int, self.game.scores(position))
        for part in self.parts:
            part.table(position, table)
        return table

    def without_deal(self, position: Position) -> tuple[Position, int]:
        name, *args = position.steps[0]
        row = min(self.game.deck_names.index(args[0]) + 1, ROWS) if name == "draw" else 0
        return self.game.settle(position._replace(steps=position.steps[1:])), row

    def likeness(self, position: Position, moves: Sequence[Move]) -> Sequence[Hashable]:
        def tokens_of(move: Move) -> Hashable:
            return move.verb, *sorted([position.grid[NUMBER[cell]] for cell in move.args])

        return [
            tokens_of(move)
            if move.verb in ("take", "gold", "privilege", "lift") and {*move.args} <= NUMBER.keys()
            else move
            for move in moves
        ]

    # For the compiled core

    def check(self) -> None:
        game, cards = self.game, self.game.card.values()
        for card in cards:
            steps = [step[0] for step in card.steps()][card.bonus == JOKER :]
            if steps not in ([], *([step] for step in JEWEL_STEPS)) or card.payment_step != "pay":
                raise unknown(_("the power of {card}").format(card=card.id))
        for royal in game.royal.values():
            if [step[0] for step in royal.power.steps] not in ([], [STEPS[self.step_of(royal.power)]]):
                raise unknown(_("the power of {card}").format(card=royal.id))
        if [row.size for row in game.rows()] != [5, 4, 3]:
            raise unknown(game.name)
        fits(_("the royals"), len(game.royal), duel.ROYALS)
        fits(_("the target"), max(game.target, game.crown_target, game.colour_target), LARGEST_TARGET)
        fits(_("the reserve limit"), game.reserve_limit, RESERVE - 2)
        fits(_("the cards of one level"), max(map(len, game.full_decks())), 63)
        fits(_("the cards in all"), len(cards), OWNED)
        fits(_("a card's whole cost"), max(sum(game.cost[card]) for card in game.buyable), BYTE - 16)
        for colour in GEMS.names:
            alike = [card for card in cards if card.bonus in (colour, JOKER)]
            fits(_("the gems and bonuses of one colour"), 8 + sum(card.bonus_count for card in alike), BYTE)
            fits(_("the points of one colour"), sum(card.points for card in alike), BYTE)

    def whole_table(self, position: Position) -> Table:
        check_known(position.players)
        game, table, first = self.game, self.table(position), self.box.first_card
        table.cards, table.scores[:2] = (
            sum(player.card_count for player in position.players),
            game.scores(position),
        )
        table.holes = mask(place for place, cell in enumerate(SPIRAL) if not position.grid[cell])
        table.decks[:] = [
            mask(self.number[card] - first[row] for card in deck) for row, deck in enumerate(position.decks)
        ]
        table.depth = len(position.steps)
        table.royal_deck = mask(map(self.royals.__getitem__, game.royal_deck(position)))
        for player, packed in zip(position.players, table.players, strict=True):
            packed.owned[: player.card_count] = [GAP] * (player.unnamed or 0) + [
                self.number[c] for c in player.cards
            ]
            packed.newest_colour = (
                GEMS.number.get(game.newest_colour(player), NO_COLOUR) if player.cards else NO_COLOUR
            )
            packed.royals = mask(map(self.royals.__getitem__, player.royals))
        for index, (name, *args) in enumerate(reversed(position.steps)):
            table.steps[index] += 256 * self._argument(name, args)
            if name == "pay":
                table.buying = self._place(table, self.number[args[0]])
                table.due = colours(game.due(position, args[0]), GOLD)
        if outcome := game.outcome(position):
            table.winners, table.reason = mask(outcome.winners), VICTORIES.index(outcome.reason)
        for part in self.parts:
            part.whole_table(position, table)
        return table

    def _argument(self, step: str, args: Sequence[str]) -> int:
        if step == "more":
            return self.lanes.get(args[0], ANY) + 16 * int(args[1])
        if step == "spend":
            return self.fakes.index(args[0])
        return self.game.deck_names.index(args[0]) if step in ("draw", "peek") else 0

    @staticmethod
    def _place(table: Table, card: int) -> int:
        me = table.players[table.seat]
        return [
            *table.market,
            *me.reserve[: me.reserved],
            *[GAP] * (RESERVE - me.reserved),
            *table.fake_row,
        ].index(card)

    def piles(self) -> Mapping[str, Sequence[str]]:
        decks = {
            f"deck {name}": deck
            for name, deck in zip(self.game.deck_names, self.game.full_decks(), strict=True)
        }
        return decks | {"counterfeiters": self.fakes, "royals": [*self.royals], "bag": ()}

    def taste(self, bot: object) -> Taste | None:
        if bot is None:
            return Taste(weights=tuple(BALANCED))
        return Taste(always_draws=1, weights=tuple(TASTES[bot.victory])) if type(bot) is Specialist else None

    def reasons(self) -> Sequence[str]:
        return VICTORIES

    def vocabulary(self) -> Vocabulary:
        named = {lane: name for name, lane in self.lanes.items()}
        kinds = [*(named.get(lane, "") for lane in range(8)), "deck", "privilege"]
        groups = [*self.number], [*self.royals], CELLS, self.game.deck_names, kinds
        words = [word for group in groups for word in [*group, *[""] * (256 - len(group))]]
        return Vocabulary(duel.VERBS, words, sorted(named.items()))

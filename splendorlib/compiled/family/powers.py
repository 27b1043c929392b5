"""The twin of `splendorlib.base.powers.rules`. The powers that last are in `market.py`."""

from typing import Annotated

from splendorlib.compiled.family.market import (
    add_bonuses,
    bonuses_of,
    lose,
    may_gain,
    on_offer,
    remove_tile,
    take,
)
from splendorlib.compiled.payment import list_double_payments, list_payments
from splendorlib.packed.bits import ALL_BUT_GOLD, GEMS, GOLD, amount, colours_with, one
from splendorlib.packed.engine import OWNED, Menu, offer
from splendorlib.packed.family import (
    CITIES,
    CLAIM,
    COPY_DOUBLES,
    COUNTS_CARDS,
    DOUBLE_GOLD,
    EFFECT,
    FREE_BASE_ONLY,
    GOLD_CARDS,
    STEAL,
    TAKE_TOKEN,
    Box,
    Player,
    Table,
    uses,
)
from splendorlib.packed.records import Ints, Record, expansion, inlined, scratch

SECOND_CARD = 12
"""A discard is one more than a card, plus one more than any second card in the bits from here on."""


class _Cards(Record):
    of: Annotated[Ints, int, OWNED]


@expansion
def list_gold_payments(box: Box, me: Player, due: int, menu: Menu) -> None:
    """A gold card pays 2 gold. One of them may go unused only in a payment with no tokens in it."""
    ways, purse = scratch(Menu), me.tokens + 2 * me.gold_cards * one(GOLD)
    if me.powers & DOUBLE_GOLD:
        list_double_payments(due, purse, ways)
    else:
        list_payments(due, purse, ways)
    for cards in range(me.gold_cards + 1):
        for index in range(ways.count):
            gems, wild = ways.listed[index] & GEMS, amount(ways.listed[index], GOLD)
            gold = wild - 2 * cards
            legal = 0 <= gold <= amount(me.tokens, GOLD) or (cards == (wild + 1) // 2 and not gems)
            offer(menu, gems + max(0, gold) * one(GOLD) + cards * one(GOLD_CARDS), int(legal))
    if box.auto_pay:
        menu.count = 1


@expansion
def spend_gold_cards(table: Table, box: Box, me: Player, payment: int) -> int:
    """Those with the lowest ids go. Returns the tokens of the payment."""
    for _card in range(amount(payment, GOLD_CARDS)):
        first = -1
        for index in range(me.cards):
            card = me.owned[index]
            if box.card[card].is_gold and (first < 0 or box.card[card].rank < box.card[first].rank):
                first = card
        lose(table, box, me, first)
    return payment & (GEMS | ~ALL_BUT_GOLD)


@expansion
def list_discards(table: Table, box: Box, me: Player, bought: int, menu: Menu) -> None:
    """Copies go before any other card. More than the price is paid only if that leaves no exact way."""
    colour, price = box.card[bought].power_colour, box.card[bought].discard_count
    cards, count, copies, least = scratch(_Cards).of, 0, 0, 99
    for index in range(me.cards):
        card = me.owned[index]
        if amount(bonuses_of(table, box, card), colour):
            place = count
            while place and box.card[cards[place - 1]].rank > box.card[card].rank:
                cards[place] = cards[place - 1]
                place -= 1
            cards[place], count, copies = card, count + 1, copies + box.card[card].is_copy
    for size in range(1, price + 1):
        for first in range(count):
            for second in range(first + size - 1, first + 1 if size == 1 else count):
                paid = discard_worth(table, box, cards[first], colour)
                copied, move = box.card[cards[first]].is_copy, cards[first] + 1
                if size > 1:
                    paid += discard_worth(table, box, cards[second], colour)
                    copied += box.card[cards[second]].is_copy
                    move += cards[second] + 1 << SECOND_CARD
                if price <= paid <= least and (copied == copies or copied == size):
                    menu.count *= paid == least
                    offer(menu, move, 1)
                    least = paid


@inlined
def discard_worth(table: Table, box: Box, card: int, colour: int) -> int:
    return 1 if uses(box, COUNTS_CARDS) else amount(bonuses_of(table, box, card), colour)


@expansion
def discard(table: Table, box: Box, me: Player, move: int) -> None:
    while move:
        lose(table, box, me, move % (1 << SECOND_CARD) - 1)
        move >>= SECOND_CARD


@inlined
def copy(table: Table, box: Box, me: Player, colour: int) -> None:
    count = 1
    for index in range(me.cards if uses(box, COPY_DOUBLES) else 0):
        count = 2 if bonuses_of(table, box, me.owned[index]) == 2 * one(colour) else count
    table.copied[me.owned[me.cards - 1]] = colour + 8 * count
    add_bonuses(box, me, count * one(colour), 1)


@inlined
def free_cards(table: Table, box: Box, me: Player) -> int:
    found = 0
    for slot in range(box.slots):
        card = box.card[table.market[slot]]
        barred = card.is_orient and uses(box, FREE_BASE_ONLY)
        found |= (
            card.level == table.free_level and not barred and may_gain(box, me, table.market[slot])
        ) << slot
    return found & on_offer(table, box)


@expansion
def list_effects(table: Table, box: Box, menu: Menu) -> None:
    """A theft is 8 times the rival's seat, plus the colour. An extra turn asks nothing."""
    card = box.card[table.empowering]
    if card.effect == CLAIM:
        menu.mask = (1 << table.tile_count) - 1 if not uses(box, CITIES) else 0
    elif card.effect == TAKE_TOKEN:
        menu.mask = colours_with(table.bank, 1) & card.takes_from
    elif card.effect == STEAL:
        for seat in range(box.players):
            menu.mask |= colours_with(table.players[seat].tokens & GEMS, 1) * (seat != table.seat) << 8 * seat
    else:
        table.extra_turns += table.repeats


@expansion
def take_effect(table: Table, box: Box, me: Player, move: int) -> None:
    effect = box.card[table.empowering].effect
    table.repeats -= 1
    table.steps |= EFFECT * (table.repeats > 0)
    if effect == CLAIM:
        me.claimed[me.claims] = remove_tile(table, move)
        me.claims += 1
    elif effect == TAKE_TOKEN:
        take(table, me, one(move))
    else:
        me.tokens += one(move % 8)
        table.players[move // 8].tokens -= one(move % 8)

"""The twin of `splendorlib.base.rules`: the same moves in the same order, played in place.

Chance is no step here: a move leaves gaps and card backs, which `dealing` fills before the next decision.
"""

from itertools import combinations

import numpy as np

from splendorlib.base.rules import PILE_FOR_TWO
from splendorlib.compiled.bits import (
    GEMS,
    ONES,
    amount,
    beyond,
    colours_with,
    count_bits,
    lowest_bit,
    nth_bit,
    one,
    total,
)
from splendorlib.compiled.jit import compiled, inlined
from splendorlib.compiled.layout import (
    ACTION,
    BACK,
    COLOURS,
    GAP,
    GOLD,
    NOBLE,
    PAY,
    REFILL,
    RETURN,
    ROWS,
    SLOTS,
    WHOLE_TURN,
    Box,
    Floats,
    Menu,
    Player,
    Table,
)

# Main actions, as bit numbers. Each name is the first of its kind: BUY + 3 buys the card in place 3.
TAKE_THREE, TAKE_THE_REST, TAKE_TWO, RESERVE, RESERVE_DECK, BUY, PASS = 0, 10, 11, 16, 28, 31, 62
EVERY_SLOT = (1 << SLOTS) - 1

_TRIPLES = list(combinations(range(COLOURS), 3))
TAKEN = np.array([*(sum(map(one, three)) for three in _TRIPLES), 0, *(2 * one(c) for c in range(COLOURS))])
"""The gems that each take brings."""


def _different_takes(stocked: int) -> int:
    threes = sum(1 << move for move, three in enumerate(_TRIPLES) if all(stocked >> c & 1 for c in three))
    return threes or bool(stocked) << TAKE_THE_REST


DIFFERENT_TAKES = np.array([_different_takes(stocked) for stocked in range(1 << COLOURS)])
"""For each set of colours that the bank still has, the legal takes of different gems."""


# What may be done


@inlined
def list_moves(table: Table, box: Box, menu: Menu) -> None:
    me = table.players[table.seat]
    if table.steps & ACTION:
        menu.mask = actions(table, box, me)
    elif table.steps & PAY:
        list_payments(thriftiest(table, box, me), me.tokens, menu)
        return
    elif table.steps & RETURN:
        menu.mask = colours_with(me.tokens, 1)
    else:
        menu.mask = visitors(table, box, me)
    menu.count = count_bits(menu.mask)


@inlined
def move_at(menu: Menu, index: int) -> int:
    return nth_bit(menu.mask, index) if menu.mask else menu.payments[index]


@inlined
def actions(table: Table, box: Box, me: Player) -> int:
    gems = table.bank & GEMS
    found: int = DIFFERENT_TAKES[colours_with(gems, 1)] | colours_with(gems, PILE_FOR_TWO) << TAKE_TWO
    if me.reserved < box.reserve_limit:
        found |= table.face_up << RESERVE
        for row in range(ROWS):
            found |= (count_bits(table.decks[row]) > amount(table.backs, row)) << (RESERVE_DECK + row)
    means, gold = me.tokens + me.bonuses, amount(me.tokens, GOLD)
    affordable = 0
    for slot in range(SLOTS):
        affordable |= (total(beyond(box.cost[table.market[slot]], means)) <= gold) << slot
    affordable &= table.face_up
    for index in range(me.reserved):
        affordable |= (total(beyond(box.cost[me.reserve[index]], means)) <= gold) << (SLOTS + index)
    return (found | affordable << BUY) or 1 << PASS


@inlined
def card_at(table: Table, me: Player, place: int) -> int:
    return int(table.market[place] if place < SLOTS else me.reserve[place - SLOTS])


@inlined
def thriftiest(table: Table, box: Box, me: Player) -> int:
    """The payment that spends gems first, for the card being bought."""
    due = beyond(box.cost[card_at(table, me, table.buying)], me.bonuses)
    short = beyond(due, me.tokens)
    return due - short + total(short) * one(GOLD)


@compiled
def list_payments(thrifty: int, tokens: int, menu: Menu) -> None:
    ways, count = menu.payments, 1
    ways[0] = thrifty
    for colour in range(COLOURS):
        for earlier in range(count):
            way = ways[earlier]
            while amount(way, colour) and amount(way, GOLD) < amount(tokens, GOLD):
                way += one(GOLD) - one(colour)
                ways[count] = way
                count += 1
    for end in range(1, count):  # least gold first, and otherwise in the order found
        way, index = ways[end], end
        while amount(ways[index - 1], GOLD) > amount(way, GOLD):
            ways[index] = ways[index - 1]
            index -= 1
        ways[index] = way
    menu.mask, menu.count = 0, count


@inlined
def visitors(table: Table, box: Box, me: Player) -> int:
    found = 0
    for index in range(table.noble_count):
        found |= (beyond(box.noble_cost[table.nobles[index]], me.bonuses) == 0) << index
    return found


# Doing it


@inlined
def play(table: Table, box: Box, move: int) -> None:
    me = table.players[table.seat]
    if table.steps & ACTION:
        act(table, me, move)
    elif table.steps & PAY:
        pay(table, box, me, move)
    elif table.steps & RETURN:
        take(table, me, -one(move))
    else:
        welcome(table, box, me, move)
    settle(table, box)


@inlined
def act(table: Table, me: Player, move: int) -> None:
    table.steps ^= ACTION
    table.passes = table.passes + 1 if move == PASS else 0
    if move < RESERVE:
        take(table, me, gems_taken(table, move))
    elif move < BUY:
        take(table, me, min(1, amount(table.bank, GOLD)) * one(GOLD))
        if move < RESERVE_DECK:
            me.reserve[me.reserved] = lift(table, me, move - RESERVE)
        else:
            me.reserve[me.reserved] = 64 * (move - RESERVE_DECK) + BACK
            me.secret |= 1 << me.reserved
            table.backs += one(move - RESERVE_DECK)
        me.reserved += 1
    elif move < PASS:
        table.buying = move - BUY
        table.steps |= PAY


@inlined
def gems_taken(table: Table, move: int) -> int:
    if move == TAKE_THE_REST:
        return (ONES - beyond(ONES, table.bank)) & GEMS
    return int(TAKEN[move])


@inlined
def take(table: Table, me: Player, tokens: int) -> None:
    me.tokens += tokens
    table.bank -= tokens


@inlined
def lift(table: Table, me: Player, place: int) -> int:
    """Remove a card from the market or from the mover's reserve."""
    card = card_at(table, me, place)
    if place < SLOTS:
        table.market[place] = GAP
        table.face_up ^= 1 << place
    else:
        me.reserved -= 1
        for index in range(place - SLOTS, me.reserved):
            me.reserve[index] = me.reserve[index + 1]
        before = (1 << (place - SLOTS)) - 1
        me.secret = (me.secret & before) | (me.secret >> 1 & ~before)
    return card


@inlined
def pay(table: Table, box: Box, me: Player, payment: int) -> None:
    take(table, me, -payment)
    card = lift(table, me, table.buying)
    me.cards += 1
    me.points += box.points[card]
    me.bonuses += one(int(box.bonus[card]))
    table.steps ^= PAY


@compiled
def welcome(table: Table, box: Box, me: Player, index: int) -> None:
    me.nobles += 1
    me.points += box.noble_points[table.nobles[index]]
    table.noble_count -= 1
    for later in range(index, table.noble_count):
        table.nobles[later] = table.nobles[later + 1]
    table.passes = 0
    table.steps ^= NOBLE


@inlined
def settle(table: Table, box: Box) -> None:
    """Carry out the rest of the turn, as far as it needs no decision."""
    me = table.players[table.seat]
    if table.steps & PAY:
        payment = thriftiest(table, box, me)
        if not box.auto_pay and payment & GEMS and amount(payment, GOLD) < amount(me.tokens, GOLD):
            return
        pay(table, box, me, payment)
    if table.steps & REFILL:
        table.owed = EVERY_SLOT ^ table.face_up
    while table.steps & RETURN and total(me.tokens) > box.token_limit:
        held = colours_with(me.tokens, 1)
        if count_bits(held) > 1:
            table.steps &= ~REFILL
            return
        take(table, me, -one(lowest_bit(held)))
    table.steps &= ~(REFILL | RETURN)
    waiting = visitors(table, box, me) if table.steps & NOBLE else 0
    if waiting:
        if count_bits(waiting) > 1:
            return
        welcome(table, box, me, lowest_bit(waiting))
    table.turn += 1
    table.seat = table.seat + 1 if table.seat + 1 < box.players else 0
    table.steps = 0 if won_on_points(table, box) or table.passes >= box.players else WHOLE_TURN


# The end of the game


@inlined
def top_score(table: Table) -> int:
    players = table.players  # empty seats have no points
    return max(players[0].points, players[1].points, players[2].points, players[3].points)


@inlined
def won_on_points(table: Table, box: Box) -> bool:
    return (table.seat == 0) & (top_score(table) >= box.target)


@inlined
def rank(player: Player, box: Box) -> int:
    """The highest wins: most points, then fewest cards, then most nobles."""
    return (player.points << 16) - (player.cards << 8) + player.nobles * box.noble_tiebreak


@compiled
def share_the_win(table: Table, box: Box, shares: Floats) -> None:
    best, winners = rank(table.players[0], box), 0
    for seat in range(box.players):
        best = max(best, rank(table.players[seat], box))
    for seat in range(box.players):
        winners += rank(table.players[seat], box) == best
    for seat in range(box.players):
        shares[seat] = (rank(table.players[seat], box) == best) / winners

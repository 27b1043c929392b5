"""What the network is told about a seat. Each feature is a cell of a small grid, such as points by shortfall.

Nothing names a card or a colour, and points count down to the target, so one network serves every deck,
target and number of players.
"""

from itertools import accumulate
from math import prod
from typing import Annotated

from splendorlib.compiled.bits import amount, beyond, colours_with, count_bits, one, total
from splendorlib.compiled.jit import compiled, inlined, scratch
from splendorlib.compiled.layout import (
    ACTION,
    BACK,
    COLOURS,
    GAP,
    GOLD,
    NOBLES,
    PLACES,
    SLOTS,
    Box,
    Ints,
    Player,
    Record,
    Table,
)
from splendorlib.compiled.rules import card_at

_GRIDS = (
    (32, 2),  # TO_GO: points short of the target; whether the seat has a turn left in this round
    (32, 2),  # RIVAL_TO_GO: the same for the best rival; whether it has a turn left
    (21, 2, 2),  # LEAD: points ahead of that rival; more cards than it; whether this is the last round
    (3, 4, 4),  # ORDER: players; seat; who acts next
    (24,),  # ENGINE: cards bought
    (6, 4, 2),  # HAND: gold; reserved cards; whether the bank has gold
    (14, 4),  # ROOM: tokens below the limit; colours that the bank has
    (7, 6, 5),  # COLOUR: bonuses; tokens; how much the cards worth points call for it
    (10, 4, 3),  # NOBLE: cards lacking; colours lacking; whether a rival is nearer
    (2, 8, 10, 3, 3),  # CARD: reserved; points; tokens lacking; in how many colours; how many the bank lacks
    (4, 7, 5, 4, 2),  # BARGAIN: tokens lacking; price; call for its colour; nobles' call; a rival can buy it
    (3,),  # UNSEEN: the level of a face-down card
)
TO_GO, RIVAL_TO_GO, LEAD, ORDER, ENGINE, HAND, ROOM, COLOUR, NOBLE, CARD, BARGAIN, UNSEEN, FEATURES = (
    accumulate(map(prod, _GRIDS), initial=0)
)
WINNING = 7
"""In place of the points of a card that reaches the target."""


class Features(Record):
    count: int
    rows: Annotated[Ints, int, 7 + COLOURS + NOBLES + 2 * PLACES]


class Calls(Record):
    """What one more bonus of each colour would do for a seat."""

    cards: Annotated[Ints, int, COLOURS]
    nobles: Annotated[Ints, int, COLOURS]
    visit: Annotated[Ints, int, COLOURS]
    """The points of a noble that it would bring at once."""


@inlined
def note(features: Features, row: int) -> None:
    features.rows[features.count] = row
    features.count += 1


@inlined
def within(value: int, size: int) -> int:
    return min(max(value, 0), size - 1)


@compiled
def describe(table: Table, box: Box, seat: int, features: Features) -> None:
    me, calls = table.players[seat], scratch(Calls)
    features.count = 0
    # A seat that is only giving tokens back has had its turn.
    acting = table.seat if table.steps & ACTION else table.seat + 1
    describe_race(table, box, seat, acting, features)
    describe_nobles(table, box, seat, calls, features)
    describe_purse(table, box, me, calls, features)
    rival = acting if acting < box.players else 0
    if rival == seat:
        rival = seat + 1 if seat + 1 < box.players else 0
    describe_cards(table, box, me, table.players[rival], calls, features)


@inlined
def describe_race(table: Table, box: Box, seat: int, acting: int, features: Features) -> None:
    me, best = table.players[seat], int(seat == 0)
    for other in range(box.players):
        if other != seat and table.players[other].points > table.players[best].points:
            best = other
    rival = table.players[best]
    last_round = max(me.points, rival.points) >= box.target
    note(features, TO_GO + within(box.target - me.points + 3, 32) * 2 + (seat >= acting))
    note(features, RIVAL_TO_GO + within(box.target - rival.points + 3, 32) * 2 + (best >= acting))
    note(
        features,
        LEAD + (within(me.points - rival.points + 10, 21) * 2 + (me.cards > rival.cards)) * 2 + last_round,
    )
    note(features, ORDER + ((box.players - 2) * 4 + seat) * 4 + (acting if acting < box.players else 0))
    note(features, ENGINE + within(me.cards, 24))


@inlined
def describe_nobles(table: Table, box: Box, seat: int, calls: Calls, features: Features) -> None:
    for colour in range(COLOURS):
        calls.nobles[colour] = calls.visit[colour] = 0
    for index in range(table.noble_count):
        noble = table.nobles[index]
        lacking, nearest = beyond(box.noble_cost[noble], table.players[seat].bonuses), 99
        distance = total(lacking)
        for other in range(box.players):
            if other != seat:
                nearest = min(nearest, total(beyond(box.noble_cost[noble], table.players[other].bonuses)))
        spread = count_bits(colours_with(lacking, 1))
        note(
            features,
            NOBLE + (within(distance, 10) * 4 + within(spread, 4)) * 3 + within(distance - nearest + 1, 3),
        )
        for colour in range(COLOURS):
            calls.nobles[colour] += (amount(lacking, colour) > 0) * max(1, 7 - distance)
            calls.visit[colour] = box.noble_points[noble] if lacking == one(colour) else calls.visit[colour]


@inlined
def describe_purse(table: Table, box: Box, me: Player, calls: Calls, features: Features) -> None:
    wanted = 0
    for place in range(SLOTS + me.reserved):
        card = card_at(table, me, place)
        due = beyond(box.cost[card], me.bonuses)
        # A card calls for the colours that it needs much of, if it is worth its price. Reserved, it calls twice.
        worthy = box.points[card] > 0 and total(due) <= 2 * box.points[card] + 3
        wanted += (beyond(due, beyond(due, 0x03_03_03_03_03)) << (place >= SLOTS)) * worthy
    for colour in range(COLOURS):
        calls.cards[colour] = within((amount(wanted, colour) + 2) // 3, 5)
        held = within(amount(me.bonuses, colour), 7) * 6 + within(amount(me.tokens, colour), 6)
        note(features, COLOUR + held * 5 + calls.cards[colour])
    hand = within(amount(me.tokens, GOLD), 6) * 4 + within(3 - box.reserve_limit + me.reserved, 4)
    note(features, HAND + hand * 2 + (amount(table.bank, GOLD) > 0))
    stocked = count_bits(colours_with(table.bank, 1) & 0b11111)
    note(features, ROOM + within(box.token_limit - total(me.tokens) + 3, 14) * 4 + within(stocked - 2, 4))


@inlined
def describe_cards(
    table: Table, box: Box, me: Player, rival: Player, calls: Calls, features: Features
) -> None:
    gold, rivals_means = amount(me.tokens, GOLD), rival.tokens + rival.bonuses
    for place in range(SLOTS + me.reserved):
        card = card_at(table, me, place)
        if card & BACK == BACK:
            if card != GAP:
                note(features, UNSEEN + card // 64)
            continue
        due, colour = beyond(box.cost[card], me.bonuses), box.bonus[card]
        short = beyond(due, me.tokens)
        lacking, spread = total(short) - gold, count_bits(colours_with(short, 1))
        points = box.points[card] + calls.visit[colour]
        points = WINNING if me.points + points >= box.target and points else min(points, WINNING - 1)
        cell = (((place >= SLOTS) * 8 + points) * 10 + within(lacking, 10)) * 3 + within(spread - 1, 3)
        note(features, CARD + cell * 3 + within(total(beyond(short, table.bank)) - gold, 3))
        contested = (place < SLOTS) & (
            total(beyond(box.cost[card], rivals_means)) <= amount(rival.tokens, GOLD)
        )
        cell = (within(lacking, 4) * 7 + within(total(due), 7)) * 5 + calls.cards[colour]
        features.rows[features.count] = (
            BARGAIN + (cell * 4 + within((calls.nobles[colour] + 1) // 3, 4)) * 2 + contested
        )
        features.count += lacking < 4  # only a card that is nearly in hand can be a bargain

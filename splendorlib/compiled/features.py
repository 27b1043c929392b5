"""What the network is told about a seat. Each feature is a cell of a small grid, such as points by shortfall.

Nothing names a card or a colour, and points count down to the target, so one network serves every deck,
target and number of players.
"""

from itertools import accumulate
from math import prod
from typing import Annotated

from splendorlib.compiled.bits import GEMS, ONES, amount, beyond, colours_with, count_bits, one, total
from splendorlib.compiled.jit import compiled, inlined, scratch
from splendorlib.compiled.layout import (
    ACTION,
    BACK,
    COLOURS,
    GAP,
    GOLD,
    NOBLES,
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
    (4,),  # UNSEEN: the level of a face-down card
)
TO_GO, RIVAL_TO_GO, LEAD, ORDER, ENGINE, HAND, ROOM, COLOUR, NOBLE, CARD, BARGAIN, UNSEEN, FEATURES = (
    accumulate(map(prod, _GRIDS), initial=0)
)
NOTHING = UNSEEN + 3
"""The row of a gap, and of whatever else is not there. Its weights stay at zero."""
REACH = SLOTS + 4
"""The network sees the market and a seat's first four reserved cards."""
WINNING = 7
"""In place of the points of a card that reaches the target."""


class Features(Record):
    count: int
    rows: Annotated[Ints, int, 7 + COLOURS + NOBLES + 2 * REACH]


class Reach(Record):
    """The cards that a seat could buy, side by side."""

    cards: Annotated[Ints, int, REACH]
    costs: Annotated[Ints, int, REACH]
    points: Annotated[Ints, int, REACH]
    colours: Annotated[Ints, int, REACH]
    rows: Annotated[Ints, int, 2 * REACH]


class Uses(Record):
    """What one more bonus would do for a seat, a byte a colour."""

    cards: int
    nobles: int
    visits: int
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
    me, reach, uses = table.players[seat], scratch(Reach), scratch(Uses)
    features.count = 0
    # A seat that is only giving tokens back has had its turn.
    acting = table.seat if table.steps & ACTION else table.seat + 1
    describe_race(table, box, seat, acting, features)
    describe_nobles(table, box, seat, uses, features)
    uses.cards = describe_purse(table, box, me, lay_out(table, box, me, reach), features)
    rival = acting if acting < box.players else 0
    if rival == seat:
        rival = seat + 1 if seat + 1 < box.players else 0
    describe_cards(table, box, me, table.players[rival], reach, uses, features)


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
def describe_nobles(table: Table, box: Box, seat: int, uses: Uses, features: Features) -> None:
    uses.nobles = uses.visits = 0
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
        uses.nobles += (ONES - beyond(ONES, lacking)) * max(1, 8 - distance)
        uses.visits |= lacking * box.noble_points[noble] if distance == 1 else 0


@inlined
def lay_out(table: Table, box: Box, me: Player, reach: Reach) -> int:
    """Fill `reach`. Returns what its good cards call for: up to 3 a colour, twice that if reserved."""
    for place in range(REACH):
        held = place < SLOTS + me.reserved
        reach.cards[place] = card_at(table, me, place) if held else GAP
        reach.costs[place] = box.cost[reach.cards[place]]
        reach.points[place] = box.points[reach.cards[place]]
    bonuses, called = me.bonuses, 0
    for place in range(REACH):
        due = beyond(reach.costs[place], bonuses)
        worthy = (reach.points[place] > 0) & (total(due) <= 2 * reach.points[place] + 3)
        called += (due - beyond(due, 3 * ONES)) << (place >= SLOTS) & -worthy
    return called


@inlined
def describe_purse(table: Table, box: Box, me: Player, called: int, features: Features) -> int:
    """Returns how strongly each colour is called for, from 0 to 4."""
    calls = 0
    for colour in range(COLOURS):
        call = min((amount(called, colour) + 2) // 3, 4)
        held = min(amount(me.bonuses, colour), 6) * 6 + min(amount(me.tokens, colour), 5)
        note(features, COLOUR + held * 5 + call)
        calls += call * one(colour)
    hand = min(amount(me.tokens, GOLD), 5) * 4 + within(3 - box.reserve_limit + me.reserved, 4)
    note(features, HAND + hand * 2 + (amount(table.bank, GOLD) > 0))
    stocked = count_bits(colours_with(table.bank & GEMS, 1))
    note(features, ROOM + within(box.token_limit - total(me.tokens) + 3, 14) * 4 + within(stocked - 2, 4))
    return calls


@inlined
def describe_cards(
    table: Table, box: Box, me: Player, rival: Player, reach: Reach, uses: Uses, features: Features
) -> None:
    """The busiest loop of all. It has no branches, so the processor does several cards at a time."""
    tokens, bonuses, bank, to_go = me.tokens, me.bonuses, table.bank, max(1, box.target - me.points)
    gold, rivals_gold, rivals_means = (
        amount(tokens, GOLD),
        amount(rival.tokens, GOLD),
        rival.tokens + rival.bonuses,
    )
    by_cards, by_nobles, visits = uses.cards, uses.nobles, uses.visits
    for place in range(REACH):
        reach.colours[place] = box.bonus[reach.cards[place]]
    for place in range(REACH):
        card, cost, colour, reserved = (
            reach.cards[place],
            reach.costs[place],
            reach.colours[place],
            place >= SLOTS,
        )
        due = beyond(cost, bonuses)
        short = beyond(due, tokens)
        lacking, spread = total(short) - gold, total(ONES - beyond(ONES, short))
        points = reach.points[place] + amount(visits, colour)
        points = WINNING if points >= to_go else min(points, WINNING - 1)
        cell = ((reserved * 8 + points) * 10 + within(lacking, 10)) * 3 + within(spread - 1, 3)
        face = CARD + cell * 3 + within(total(beyond(short, bank)) - gold, 3)
        contested = (place < SLOTS) & (total(beyond(cost, rivals_means)) <= rivals_gold)
        cell = (max(lacking, 0) * 7 + min(total(due), 6)) * 5 + amount(by_cards, colour)
        bargain = BARGAIN + (cell * 4 + min((amount(by_nobles, colour) + 1) >> 2, 3)) * 2 + contested
        unseen = card & BACK == BACK  # a gap counts as the back of a fourth level
        reach.rows[place] = UNSEEN + (card >> 6) if unseen else face
        reach.rows[REACH + place] = NOTHING if unseen | (lacking > 3) else bargain
    count = features.count
    for index in range(2 * REACH):
        features.rows[count + index] = reach.rows[index]
    features.count = count + 2 * REACH

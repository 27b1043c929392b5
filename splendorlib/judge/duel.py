"""What the network is told about a seat of Duel. It sees which tokens the board has, but hardly where."""

from typing import Annotated

from splendorlib.judge import duel_grids as grids
from splendorlib.judge.network import note, note_if, note_lanes, weigh
from splendorlib.packed.bits import (
    ALL_BUT_GOLD,
    COLOURS,
    GOLD,
    amount,
    beyond,
    count_bits,
    lowest_bit,
    one,
    total,
    within,
)
from splendorlib.packed.duel import (
    ACTION,
    ANY,
    EXTRA_TURN,
    FILL,
    GLASS,
    NO_ROYAL,
    PEARL,
    ROWS,
    SLOTS,
    Box,
    Player,
    Table,
    next_step,
    pairs,
    top_colour,
)
from splendorlib.packed.engine import GAP, Features, Verdict, Weights
from splendorlib.packed.lanes import LANES, Lanes, all_lanes, between, highest, least, load, most, sum_of
from splendorlib.packed.records import Ints, Record, Short, inlined, scratch

PRICED = 6
"""The colours that a jewel card can cost."""


class Outlook(Record):
    """The pyramid and a seat's first four reserved cards, side by side."""

    costs: Annotated[Ints, Short, PRICED * LANES]
    points: Annotated[Ints, Short, LANES]
    crowns: Annotated[Ints, Short, LANES]
    colours: Annotated[Ints, Short, LANES]
    bonuses: Annotated[Ints, Short, LANES]
    powers: Annotated[Ints, Short, LANES]
    present: Annotated[Ints, Short, LANES]
    reserved: Annotated[Ints, Short, LANES]
    board: int
    """With the bag's tokens, if it is being replenished."""
    calls: int
    first: int
    """Whether the seat acts next."""


def judge(table: Table, box: Box, weights: Weights, verdict: Verdict) -> int:
    outlook, acting = scratch(Outlook), table.extra_turn > 0
    for index in range(table.depth):
        acting |= table.steps[index] == ACTION
    outlook.board = table.board + table.bag * (next_step(table) == FILL)
    for place in range(LANES):
        place_card(box, table.market[place] if place < SLOTS else GAP, place, outlook)
        outlook.reserved[place] = place >= SLOTS
    for seat in range(2):
        me, rival, features = table.players[seat], table.players[1 - seat], verdict.features[seat]
        features.count, outlook.first = 0, acting == (seat == table.seat)
        lay_out_reserve(table, box, seat, outlook, features)
        describe_race(box, me, rival, outlook, features)
        describe_turn(table, box, seat, outlook, features)
        describe_colours(box, me, outlook, features)
        describe_cards(box, me, rival, outlook, features)
        if box.counterfeiters:
            describe_counterfeiters(table, box, me, outlook, features)
    weigh(weights, 2, verdict)
    return 0


@inlined
def place_card(box: Box, number: int, place: int, outlook: Outlook) -> None:
    card = box.card[number]
    outlook.points[place], outlook.crowns[place], outlook.colours[place] = (
        card.points,
        card.crowns,
        card.colour,
    )
    outlook.bonuses[place], outlook.present[place] = card.bonuses, number != GAP
    outlook.powers[place] = within(card.step - EXTRA_TURN + 1, 5) if card.step else 5 * (card.colour == ANY)
    for colour in range(PRICED):
        outlook.costs[colour * LANES + place] = amount(card.cost, colour)


@inlined
def lay_out_reserve(table: Table, box: Box, seat: int, outlook: Outlook, features: Features) -> None:
    me = table.players[seat]
    unseen = me.secret if table.viewer != seat and table.viewer >= 0 else 0
    for index in range(min(max(me.reserved, table.players[0].reserved), LANES - SLOTS)):
        card = me.reserve[index] if index < me.reserved else GAP
        note_if(features, grids.UNSEEN + box.card[card].row, unseen >> index & 1)
        place_card(box, GAP if unseen >> index & 1 else card, SLOTS + index, outlook)
    note_if(features, grids.UNSEEN + ROWS + me.undealt - 1, me.undealt > 0)


@inlined
def colour_goal(box: Box, player: Player) -> int:
    return box.colour_target - player.fewer_in_a_colour


@inlined
def describe_race(box: Box, me: Player, rival: Player, outlook: Outlook, features: Features) -> None:
    points, crowns = box.target - me.points, box.crown_target - me.fewer_crowns - me.crowns
    colour = colour_goal(box, me) - amount(me.colour_points, top_colour(me.colour_points))
    note(features, grids.TO_GO + (within(points, 22) * 12 + within(colour, 12)) * 2 + outlook.first)
    note(
        features,
        grids.CROWNS + (within(crowns, 12) * 8 + within((points + 2) // 3, 8)) * 7 + within(me.crowns, 7),
    )
    note(
        features,
        grids.ENGINE + within(me.cards, 24) * 8 + within(min(points, box.target - rival.points) // 3, 8),
    )


@inlined
def describe_turn(table: Table, box: Box, seat: int, outlook: Outlook, features: Features) -> None:
    me, rival, first, step = table.players[seat], table.players[1 - seat], outlook.first, next_step(table)
    turn = first * 2 + (table.replenished > 0 and seat == table.seat)
    note(features, grids.ORDER + (turn * 4 + within(me.privileges, 4)) * 4 + within(rival.privileges, 4))
    note_if(features, grids.STEP + step * 2 + table.extra_turn, seat == table.seat and step != ACTION)
    note_if(
        features,
        grids.RULE_SET + box.counterfeiters * 2 + box.free_order,
        box.counterfeiters + box.free_order > 0,
    )
    hand = min(amount(me.tokens, GOLD), 3) * 4 + within(
        3 - box.reserve_limit + me.reserved + (me.undealt > 0), 4
    )
    note(features, grids.HAND + hand * 4 + min(amount(outlook.board, GOLD), 3))
    held = total(me.tokens) - amount(me.tokens, GLASS) * (me.fakes & box.glass_off_limit > 0)
    lying, usable = total(outlook.board & ALL_BUT_GOLD), table.filled & ~table.cells[GOLD]
    note(features, grids.ROOM + (within(box.token_limit - held + 3, 14) * 6 + min(lying // 3, 5)) * 2 + first)
    twos = threes = 0
    for stride in (1, 4, 5, 6):
        twos |= pairs(usable, stride)
        threes += count_bits(pairs(pairs(usable, stride), stride))
    lines, bagged = (twos > 0) + (threes > 0) + (threes > 4), min((total(table.bag) + 3) // 4, 5)
    if step == FILL:
        lines, bagged = 3, 0
    note(features, grids.BOARD + ((min(lying, 13) * 4 + lines) * 6 + bagged) * 2 + first)
    pearls = min(amount(me.tokens, PEARL), 2) * 3 + min(amount(outlook.board, PEARL), 2)
    note(features, grids.PEARLS + (pearls * 3 + min(amount(rival.tokens, PEARL), 2)) * 2 + first)
    for slot in range(SLOTS):
        note_if(features, grids.GAPS + box.slot_row[slot], table.market[slot] == GAP)
    crowns_short = (3 if me.crowns < 3 else 6) - me.crowns
    for slot in range(4 * (0 < crowns_short <= 3)):
        royal = table.royals[slot]
        note_if(features, grids.ROYAL + box.royals[royal].kind * 3 + crowns_short - 1, royal != NO_ROYAL)


@inlined
def due_in(colour: int, me: Player, outlook: Outlook) -> Lanes:
    return most(load(outlook.costs, colour * LANES) - amount(me.bonuses, colour), 0)


@inlined
def describe_colours(box: Box, me: Player, outlook: Outlook, features: Features) -> None:
    price, points, outlook.calls = all_lanes(0), load(outlook.points, 0), 0
    for colour in range(PRICED):
        price += due_in(colour, me, outlook)
    worth = points + load(outlook.crowns, 0)
    weight = (worth > 0) * (price <= worth + 5) * (load(outlook.reserved, 0) + 1)
    for colour in range(COLOURS):
        call = min((sum_of(least(due_in(colour, me, outlook), 3) * weight) + 2) // 3, 3)
        held = min(amount(me.bonuses, colour), 5) * 5 + min(amount(me.tokens, colour), 4)
        note(features, grids.COLOUR + (held * 4 + call) * 3 + min(amount(outlook.board, colour), 2))
        outlook.calls += call * one(colour)
        scored, on_offer = (
            amount(me.colour_points, colour),
            sum_of(points * (load(outlook.colours, 0) == colour)),
        )
        cell = within(colour_goal(box, me) - scored, 11) * 4 + min((on_offer + 1) // 2, 3)
        note_if(features, grids.COLOUR_POINTS + cell, scored > 0)


@inlined
def means_of(box: Box, player: Player) -> int:
    """Its tokens and bonuses, and roughly what its glass could stand in for."""
    means, fakes = (
        player.tokens + player.bonuses,
        player.fakes & box.discounting * (amount(player.tokens, GLASS) > 0),
    )
    while fakes:
        fake = box.fakes[lowest_bit(fakes)]
        means += fake.amount * one(lowest_bit(fake.colours)) if count_bits(fake.colours) == 1 else one(GOLD)
        fakes &= fakes - 1
    return means


@inlined
def describe_cards(box: Box, me: Player, rival: Player, outlook: Outlook, features: Features) -> None:
    """The busiest function of all. It works on the sixteen cards at once."""
    means, rivals_means, first = means_of(box, me), means_of(box, rival), outlook.first
    points, crowns, colours = load(outlook.points, 0), load(outlook.crowns, 0), load(outlook.colours, 0)
    reserved, present, gold = load(outlook.reserved, 0), load(outlook.present, 0), amount(means, GOLD)
    price = lacking = short = scarce = theirs = call = all_lanes(0)
    scored = (colours == ANY) * amount(me.colour_points, top_colour(me.colour_points))
    for colour in range(PRICED):
        cost, has_colour = load(outlook.costs, colour * LANES), colours == colour
        short = most(cost - amount(means, colour), 0)
        price, lacking = price + due_in(colour, me, outlook), lacking + short
        scarce += most(short - amount(outlook.board, colour), 0)
        theirs += most(cost - amount(rivals_means, colour), 0)
        call += has_colour * amount(outlook.calls, colour)
        scored += has_colour * amount(me.colour_points, colour)
    lacking = most(lacking - gold, 0) + (colours == ANY) * (3 * (me.bonuses == 0))
    scarce, theirs = between(scarce - gold, 3), most(theirs - amount(rivals_means, GOLD), 0)
    colour_short = (scored + points) * (colours <= ANY) * -1 + within(colour_goal(box, me), 1000)
    royal = (crowns >= (3 if me.crowns < 3 else 6) - me.crowns) * (me.crowns < 6)
    wins = (points + royal * 2 >= within(box.target - me.points, 1000)) | (colour_short <= 0)
    wins = (wins | (crowns >= within(box.crown_target - me.fewer_crowns - me.crowns, 1000))) * present
    face = (((reserved * 7 + least(points, 6)) * 4 + least(crowns, 3)) * 9 + least(lacking, 8)) * 3 + scarce
    power = (load(outlook.powers, 0) * 3 + most(royal, wins * 2)) * 7 + least(lacking, 6)
    power = (power * 2 + (short > 0)) * 3 + between(theirs + 1 >> 1, 3) * (reserved == 0) + reserved * 2
    bargain = ((least(lacking, 3) * 7 + least(price, 6)) * 4 + call) * 6 + between(colour_short + 1 >> 1, 6)
    bargain = bargain * 3 + least(load(outlook.bonuses, 0), 2)
    note_lanes(features, (face + grids.CARD) * present, SLOTS + me.reserved)
    note_lanes(features, (power + grids.POWER) * present * ((lacking < 6) | wins), SLOTS + me.reserved)
    note_lanes(features, (bargain + grids.BARGAIN) * present * (lacking < 4), SLOTS + me.reserved)
    if highest(wins):  # the winning card that is nearest
        nearest = 63 - highest(wins * ((least(lacking, 6) * 6 + scarce * 2 + (reserved == 0)) * -1 + 63))
        cell = (nearest // 6 * 4 + within(me.privileges, 4)) * 6 + nearest % 6
        note(features, grids.THREAT + cell * 2 + first)
    worth = most(least(points + crowns + 1, 6), wins * 7) * present
    now, soon = lacking == 0, (lacking <= me.privileges) * (scarce == 0)
    cell = (highest(worth * now) * 8 + highest(worth * soon)) * 2 + first
    note(features, grids.PROSPECT + cell * 4 + min(sum_of(now * present), 3))


@inlined
def describe_counterfeiters(table: Table, box: Box, me: Player, outlook: Outlook, features: Features) -> None:
    glass, gold, fakes = amount(me.tokens, GLASS), amount(me.tokens, GOLD), me.fakes
    cell = min(glass, 4) * 3 + min(amount(outlook.board, GLASS), 2)
    note(features, grids.GLASS_HELD + cell * 4 + min(count_bits(fakes), 3))
    while fakes:
        note(
            features, grids.OWNED + (lowest_bit(fakes) * 3 + min(glass + gold, 2)) * 3 + min(me.cards // 5, 2)
        )
        fakes &= fakes - 1
    for slot in range(3):
        card = box.card[table.fake_row[slot]]
        lacking = (
            total(beyond(card.cost & ALL_BUT_GOLD, me.tokens + me.bonuses)) + amount(card.cost, GOLD) - gold
        )
        note_if(
            features,
            grids.FOR_SALE + ((card.fake - 1) * 5 + within(lacking, 5)) * 2 + (me.cards > 5),
            card.fake > 0,
        )

"""What the network is told about a seat of Splendor, Marvel or Pokémon. The expansions add `expansions.py`.

Nothing names a card or a colour, and points count down to the goal, so one network serves every deck,
target and number of players.
"""

from splendorlib.judge.expansions import describe_expansions, describe_goal
from splendorlib.judge.family_grids import (
    BARGAIN,
    CARD,
    CHOICE,
    COLOUR,
    ENGINE,
    GAPS,
    HAND,
    LEAD,
    NOBLE,
    ORDER,
    PRIZE,
    PROSPECT,
    RACE,
    REACH,
    ROOM,
    STEP,
    TO_GO,
    UNSEEN,
    WINNING,
    Outlook,
    Race,
)
from splendorlib.judge.network import note, note_if, note_lanes, weigh
from splendorlib.packed.bits import (
    COLOURS,
    GEMS,
    GOLD,
    ONES,
    amount,
    beyond,
    colours_with,
    count_bits,
    lowest_bit,
    one,
    total,
    within,
)
from splendorlib.packed.engine import GAP, Features, Verdict, Weights
from splendorlib.packed.family import (
    ACTION,
    CITIES,
    DOUBLE_GOLD,
    MARVEL,
    OWN_GOAL,
    ROWS,
    Box,
    Player,
    Table,
    expanded,
    slot_count,
    uses,
)
from splendorlib.packed.goals import score
from splendorlib.packed.lanes import (
    LANES,
    Lanes,
    all_lanes,
    between,
    highest,
    least,
    load,
    most,
    sum_of,
    where,
)
from splendorlib.packed.records import inlined, scratch


def judge(table: Table, box: Box, weights: Weights, verdict: Verdict) -> int:
    race, outlook = scratch(Race), scratch(Outlook)
    for seat in range(box.players):
        race.points[seat] = race.to_go[seat] = box.target - score(box, table.players[seat])
        race.cards[seat] = 0
        if uses(box, CITIES | MARVEL | OWN_GOAL):
            describe_goal(table, box, seat, race)
    lay_out_market(table, box, outlook)
    # A seat that is only finishing its turn has had it.
    acting = table.seat if table.steps & ACTION or (expanded(box) and table.extra_turns) else table.seat + 1
    for seat in range(box.players):
        me, features = table.players[seat], verdict.features[seat]
        rival = acting if acting < box.players else 0
        first = rival == seat
        if first:
            rival = seat + 1 if seat + 1 < box.players else 0
        features.count = 0
        describe_race(table, box, seat, acting, race, features)
        describe_nobles(table, box, seat, outlook, features)
        lay_out_reserve(table, box, seat, outlook, features)
        describe_expansions(table, box, seat, race, outlook, features)
        describe_purse(table, box, me, outlook, features)
        winning = within(max(race.points[seat], int(race.cards[seat] == 0)), 1000)
        outlook.now = outlook.soon = outlook.choices = 0
        for start in range(0, reach(box), LANES):
            describe_cards(table, box, me, table.players[rival], winning, start, outlook, features)
        # Only one card can be bought in a turn, so the best one counts for more than its share.
        prospect = ((outlook.now * 8 + outlook.soon) * 2 + first) * 8 + within((race.to_go[seat] - 1) >> 1, 8)
        note(features, PROSPECT + prospect)
        note(features, CHOICE + min(outlook.choices, 4) * 2 + first)
    weigh(weights, box.players, verdict)
    return 0


@inlined
def describe_race(table: Table, box: Box, seat: int, acting: int, race: Race, features: Features) -> None:
    me, best = table.players[seat], int(seat == 0)
    for other in range(box.players):
        if other != seat and race.to_go[other] < race.to_go[best]:
            best = other
    rival, mine, theirs = table.players[best], race.to_go[seat], race.to_go[best]
    turn_left, next_seat = seat >= acting, acting if acting < box.players else 0
    note(features, TO_GO + (within(mine + 3, 32) * 2 + turn_left) * 2 + (seat == next_seat))
    note(
        features, RACE + ((within(mine, 14) * 14 + within(theirs, 14)) * 2 + turn_left) * 2 + (best >= acting)
    )
    lead = within(score(box, me) - score(box, rival) + 10, 21) * 3 + within(me.cards - rival.cards + 1, 3)
    note(features, LEAD + lead * 2 + (min(mine, theirs) <= 0))
    note(features, ORDER + (within(box.players - 2, 3) * 4 + seat) * 4 + next_seat)
    note(features, ENGINE + within(me.cards, 24) * 6 + within(min(mine, theirs) // 3, 6))
    note_if(
        features, STEP + lowest_bit(table.steps | 1 << 29), seat == table.seat and not table.steps & ACTION
    )


@inlined
def describe_nobles(table: Table, box: Box, seat: int, outlook: Outlook, features: Features) -> None:
    me, shared = table.players[seat], 0 if uses(box, CITIES) else table.tile_count
    outlook.by_tiles = outlook.visits = 0
    for index in range(shared + me.claims):
        noble = table.tiles[index] if index < shared else me.claimed[index - shared]
        lacking, nearest = beyond(box.tile_cost[noble], me.counted), 99
        distance = total(lacking)
        for other in range(box.players):
            if other != seat:
                nearest = min(nearest, total(beyond(box.tile_cost[noble], table.players[other].counted)))
        cell = within(distance, 10) * 4 + within(count_bits(colours_with(lacking, 1)), 4)
        note(features, NOBLE + cell * 4 + (within(distance - nearest + 1, 3) if index < shared else 3))
        outlook.by_tiles += (ONES - beyond(ONES, lacking)) * max(1, 8 - distance)
        outlook.visits |= lacking * min(box.tile_points[noble], 15) if distance == 1 else 0


@inlined
def place_card(box: Box, card: int, place: int, outlook: Outlook) -> None:
    outlook.cards[place], outlook.points[place], outlook.colours[place] = (
        card,
        box.points[card],
        box.colour[card],
    )
    for colour in range(COLOURS):
        outlook.costs[colour * REACH + place] = amount(box.cost[card], colour)


@inlined
def reach(box: Box) -> int:
    return LANES if slot_count(box) <= 12 else REACH


@inlined
def lay_out_market(table: Table, box: Box, outlook: Outlook) -> None:
    outlook.slots = outlook.count = slot_count(box)
    for place in range(reach(box)):
        place_card(box, table.market[place] if place < slot_count(box) else GAP, place, outlook)
        outlook.reserved[place] = place >= slot_count(box)


@inlined
def lay_out_reserve(table: Table, box: Box, seat: int, outlook: Outlook, features: Features) -> None:
    me, slots, earlier = table.players[seat], slot_count(box), outlook.count
    unseen = me.secret if table.viewer != seat and table.viewer >= 0 else 0
    outlook.count = min(slots + me.reserved, reach(box))
    for place in range(slots, max(earlier, outlook.count)):
        card = me.reserve[place - slots] if place < outlook.count else GAP
        note_if(features, UNSEEN + box.row[card], unseen >> place - slots & 1)
        place_card(box, GAP if unseen >> place - slots & 1 else card, place, outlook)
    note_if(features, UNSEEN + ROWS + me.undealt - 1, me.undealt > 0)
    gaps = (1 << slots) - 1 & ~table.face_up
    note_if(features, GAPS + box.slot_row[lowest_bit(gaps | 1 << slots - 1)], gaps > 0)


@inlined
def describe_purse(table: Table, box: Box, me: Player, outlook: Outlook, features: Features) -> None:
    called = outlook.by_cards = 0
    for first in range(
        0, reach(box), LANES
    ):  # a good card calls for up to 3 of a colour, or twice that if reserved
        price, points = all_lanes(0), load(outlook.points, first)
        for colour in range(COLOURS):
            price += due_in(colour, me, outlook, first)
        weight = (points > 0) * (price <= points * 2 + 3) * (load(outlook.reserved, first) + 1)
        for colour in range(COLOURS):
            called += sum_of(least(due_in(colour, me, outlook, first), 3) * weight) * one(colour)
    for colour in range(COLOURS):
        call = min((amount(called, colour) + 2) // 3, 4)
        held = min(amount(me.bonuses, colour), 6) * 6 + min(amount(me.tokens, colour), 5)
        note(features, COLOUR + (held * 5 + call) * 3 + min((amount(table.bank, colour) + 2) // 3, 2))
        outlook.by_cards += call * one(colour)
    hand = min(amount(me.tokens, GOLD), 5) * 4 + within(
        3 - box.reserve_limit + me.reserved + (me.undealt > 0), 4
    )
    note(features, HAND + hand * 2 + (amount(table.bank, GOLD) > 0))
    room = box.token_limit - total(me.tokens) - me.has_time
    if expanded(box):  # the network takes much room for few tokens, so a higher limit only forgives an excess
        room = max(room, min(0, room + me.room))
    room = within(room + 3, 14)
    note(features, ROOM + room * 4 + within(count_bits(colours_with(table.bank & GEMS, 1)) - 2, 4))


@inlined
def due_in(colour: int, me: Player, outlook: Outlook, first: int) -> Lanes:
    return most(load(outlook.costs, colour * REACH + first) - amount(me.bonuses, colour), 0)


@inlined
def describe_cards(
    table: Table,
    box: Box,
    me: Player,
    rival: Player,
    winning: int,
    first: int,
    outlook: Outlook,
    features: Features,
) -> None:
    """The busiest function of all. It works on the sixteen cards from `first` on."""
    gold, rivals_gold = (
        amount(me.tokens, GOLD) + 2 * me.gold_cards,
        amount(rival.tokens, GOLD) + 2 * rival.gold_cards,
    )
    price = lacking = halves = spread = scarce = theirs = call = tiles = all_lanes(0)
    points, reserved, present = (
        load(outlook.points, first),
        load(outlook.reserved, first),
        load(outlook.cards, first) < GAP,
    )
    for colour in range(COLOURS):
        due, has_colour = due_in(colour, me, outlook, first), load(outlook.colours, first) == colour
        short = most(due - amount(me.tokens, colour), 0)
        price, lacking, halves, spread = (
            price + due,
            lacking + short,
            halves + (short + 1 >> 1),
            spread + least(short, 1),
        )
        scarce += most(short - amount(table.bank, colour), 0)
        theirs += most(
            load(outlook.costs, colour * REACH + first) - amount(rival.tokens + rival.bonuses, colour), 0
        )
        call += has_colour * amount(outlook.by_cards, colour)
        tiles += has_colour * min((amount(outlook.by_tiles, colour) + 1) >> 2, 3)
        points += has_colour * amount(outlook.visits, colour)
    if expanded(box) and me.powers & DOUBLE_GOLD:
        lacking = most(lacking - gold, halves)
    lacking, scarce, theirs = (
        most(lacking - gold, 0),
        between(scarce - gold, 3),
        most(theirs - rivals_gold, 0),
    )
    wins = points >= winning
    if expanded(box):
        lacking, points = lacking + load(outlook.harder, first), points + load(outlook.extra_points, first)
        wins, present = (
            (points >= winning) > load(outlook.cannot_win, first),
            present > load(outlook.barred, first),
        )
    points = most(least(points, WINNING - 1), wins * WINNING)
    face = (
        (((reserved * 8 + points) * 10 + least(lacking, 9)) * 3 + between(spread - 1, 3)) * 3 + scarce + CARD
    )
    bargain = (
        (((least(lacking, 3) * 7 + least(price, 6)) * 5 + call) * 4 + tiles) * 2
        + (theirs + reserved == 0)
        + BARGAIN
    )
    contest = most(between((lacking - theirs >> 1) + 1, 3), reserved * 3)
    prize = (((points - 2) * 9 + between(price - 3, 9)) * 4 + contest) * 3 + (call + 1 >> 1)
    prize = prize * 3 + (lacking > 0) + (lacking > 3) + PRIZE
    note_lanes(features, face * present, outlook.count - first)
    note_lanes(features, where(points > 1, prize, bargain * (lacking < 4)) * present, outlook.count - first)
    now, soon = present * (lacking == 0), present * (scarce == 0) * (lacking <= between(spread - 2, 2) + 2)
    outlook.now, outlook.soon = (
        max(outlook.now, highest(points * now)),
        max(outlook.soon, highest(points * soon)),
    )
    outlook.choices += sum_of(now)

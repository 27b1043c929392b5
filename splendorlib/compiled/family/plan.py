"""The twin of `Strategy.plan` and of what it calls, with what each module, variant and style adds."""

from typing import Annotated

from splendorlib.compiled.family.ending import cities_met, has_gauntlet
from splendorlib.compiled.family.market import bonuses_of, gain, on_offer, purse
from splendorlib.compiled.family.powers import SECOND_CARD, discard, list_discards
from splendorlib.compiled.family.strongholds import conquerable
from splendorlib.packed.bits import COLOURS, GEMS, GOLD, amount, beyond, count_bits, lowest_bit, total
from splendorlib.packed.engine import Menu, Taste
from splendorlib.packed.family import (
    CITIES,
    MARVEL,
    PLACES,
    POKEMON,
    SLOTS,
    Box,
    Player,
    Table,
    card_at,
    expanded,
    token_limit,
    uses,
)
from splendorlib.packed.goals import (
    AVENGERS_POINTS,
    SYMBOLS_NEEDED,
    bonuses_short,
    city_lacking,
    earlier_form,
    nearest_city,
    points_for_cards,
    score,
    symbols_to_win,
)
from splendorlib.packed.records import Ints, Record, compiled, copy_of, expansion, inlined, scratch

POINT, EVOLUTION = 10, 20
POINTS, BONUSES, NOBLES, RESERVING, PATIENCE = range(5)
"""The places of a style's percentages."""


class Appeals(Record):
    of: Annotated[Ints, int, COLOURS]


class Plan(Record):
    in_reach: int
    """A bit for each place whose card the mover may have."""
    saving_for: int
    """Those of them that the mover cannot afford yet."""
    keenest: int
    """The highest desire."""
    bonus: Appeals
    desire: Annotated[Ints, int, PLACES]


@inlined
def pull(appeals: Appeals, lacking: int, worth: int, extra: int) -> None:
    """A tile shares its worth among the colours that it lacks."""
    share = extra + worth // max(1, total(lacking))
    for colour in range(COLOURS):
        appeals.of[colour] += share * (amount(lacking, colour) > 0)


@compiled
def weigh_bonuses(table: Table, box: Box, taste: Taste, appeals: Appeals) -> None:
    me, nobles = table.players[table.seat], scratch(Appeals)
    for colour in range(COLOURS):
        appeals.of[colour], nobles.of[colour] = max(3, 14 - me.cards) - amount(me.bonuses, colour), 0
    for index in range(0 if uses(box, CITIES) else table.tile_count):
        noble = table.tiles[index]
        pull(nobles, beyond(box.tile_cost[noble], me.counted), POINT * box.tile_points[noble], 0)
    add_expansions(table, box, me, appeals)
    for colour in range(COLOURS):
        appeals.of[colour] = (
            appeals.of[colour] * taste.weights[BONUSES] + nobles.of[colour] * taste.weights[NOBLES]
        ) // 100


@expansion
def add_expansions(table: Table, box: Box, me: Player, appeals: Appeals) -> None:
    for index in range(me.claims):
        noble = me.claimed[index]
        pull(appeals, beyond(box.tile_cost[noble], me.counted), POINT * box.tile_points[noble], 0)
    city = nearest_city(table, box, me) if uses(box, CITIES) else -1
    if city >= 0:
        pull(appeals, city_lacking(box, city, me.counted), POINT * (3 + me.points // 3), 3)
    for index in range(box.post_count):
        post = box.posts[index]
        if not me.posts >> index & 1 and count_bits(me.nobles) >= post.nobles:
            pull(appeals, beyond(post.cost, me.counted), post.appeal, 0)
    for colour in range(COLOURS if uses(box, MARVEL) else 0):
        appeals.of[colour] += 0 if amount(me.counted, colour) else 2 * score(box, me)
    for index in range(me.cards if uses(box, POKEMON) else 0):
        owned = me.owned[index]
        card, short = box.card[owned], bonuses_short(box, me, owned)
        if short and earlier_form(box, me, card.evolves_to) == owned:
            appeals.of[card.evolve_colour] += EVOLUTION // short // reach_of(table, box, me, card.evolves_to)


@expansion
def reach_of(table: Table, box: Box, me: Player, species: int) -> int:
    """What an evolution's appeal is divided by: more if the species is nowhere in sight."""
    for place in range(SLOTS + me.reserved):
        if box.card[card_at(table, me, place)].species == species:
            return 1
    return 4


@inlined
def printed_appeal(table: Table, box: Box, card: int, bonus: Appeals) -> int:
    engine = total(box.gives[card] & GEMS) * bonus.of[box.colour[card]]
    engine += expansions_appeal(table, box, card, bonus)
    return int(POINT * (box.points[card] + 10 * wins_with(table, box, card)) + max(1, engine))


@expansion
def expansions_appeal(table: Table, box: Box, number: int, bonus: Appeals) -> int:
    me, card = table.players[table.seat], box.card[number]
    appeal: int = card.appeal + card.discount * bonus.of[card.power_colour]
    appeal += POINT * points_for_cards(box, me, number)
    if card.is_copy and me.counted:
        best = bonus.of[lowest_bit(me.counted) // 8]
        for colour in range(COLOURS):
            best = max(best, bonus.of[colour]) if amount(me.counted, colour) else best
        appeal += best
    if uses(box, MARVEL):
        appeal += 6 * score(box, me) * (card.level == 3 and not me.has_time)
        lacking = 4 if me.has_avengers else symbols_to_win(table, box) - me.symbols
        appeal += POINT * AVENGERS_POINTS * card.avengers // max(max(lacking, card.avengers), 1)
    if card.evolves_to:
        appeal += (
            EVOLUTION // (1 + bonuses_short(box, me, number)) // reach_of(table, box, me, card.evolves_to)
        )
    return appeal


@inlined
def wins_with(table: Table, box: Box, card: int) -> bool:
    if uses(box, CITIES | MARVEL):
        return meets_goal_with(table, box, card) > 0
    return points_with(box, table.players[table.seat], card) >= box.target


@inlined
def points_with(box: Box, me: Player, card: int) -> int:
    return int(me.points + box.points[card] + points_for_cards(box, me, card))


@expansion
def meets_goal_with(table: Table, box: Box, card: int) -> int:
    if uses(box, MARVEL) and points_with(box, table.players[table.seat], card) + AVENGERS_POINTS < box.target:
        return 0
    after = copy_of(table)
    me = after.players[table.seat]
    gain(after, box, me, card)
    if uses(box, CITIES):
        return cities_met(after, box, me)
    me.has_avengers |= me.symbols >= SYMBOLS_NEEDED and me.symbols >= symbols_to_win(after, box)
    return int(has_gauntlet(box, me))


@expansion
def loss(table: Table, box: Box, discards: int) -> int:
    """How much appeal the mover would lose by that discard."""
    lost = 0
    while discards:
        card = discards % (1 << SECOND_CARD) - 1
        lost += POINT * box.points[card] + 8 * total(bonuses_of(table, box, card))
        discards >>= SECOND_CARD
    return lost


@expansion
def appeal_after_discards(table: Table, box: Box, taste: Taste, card: int, bonus: Appeals) -> int:
    offers, after, later = scratch(Menu), copy_of(table), scratch(Appeals)
    offers.count = 0
    list_discards(table, box, table.players[table.seat], card, offers)
    if not offers.count:
        return 0
    cheapest = offers.listed[0]
    for index in range(offers.count):
        if loss(table, box, offers.listed[index]) < loss(table, box, cheapest):
            cheapest = offers.listed[index]
    discard(after, box, after.players[table.seat], cheapest)
    weigh_bonuses(after, box, taste, later)
    missed: int = loss(table, box, cheapest) + later.of[box.card[card].power_colour]
    return printed_appeal(after, box, card, bonus) - missed


@inlined
def appeal_at(table: Table, box: Box, taste: Taste, place: int, bonus: Appeals) -> int:
    me = table.players[table.seat]
    card = card_at(table, me, place)
    if expanded(box) and box.card[card].discard_count:
        appeal = appeal_after_discards(table, box, taste, card, bonus)
    else:
        appeal = printed_appeal(table, box, card, bonus)
    if expanded(box) and place == conquerable(me):
        appeal += POINT
    usual: int = POINT * box.points[card]
    return appeal - usual + usual * int(taste.weights[POINTS]) // 100


@compiled
def make_plan(table: Table, box: Box, taste: Taste, plan: Plan) -> None:
    me = table.players[table.seat]
    weigh_bonuses(table, box, taste, plan.bonus)
    places = plan.in_reach = on_offer(table, box) | ((1 << me.reserved) - 1) << SLOTS
    plan.saving_for, plan.keenest, gold = 0, -1_000_000, amount(purse(box, me), GOLD)
    while places:
        place = lowest_bit(places)
        due = beyond(box.cost[card_at(table, me, place)], me.bonuses)
        short = beyond(due, me.tokens)
        price, lacking, scarce, slowest = total(due), total(short), total(beyond(short, table.bank)), 0
        for colour in range(COLOURS):
            slowest = max(slowest, amount(short, colour))
        turns = max((lacking - gold + 2) // 3, slowest - gold) if lacking > gold else 0
        turns += 2 * max(0, scarce - gold) + 4 * max(0, price - token_limit(box, me))
        plan.desire[place] = 100 * appeal_at(table, box, taste, place, plan.bonus) // (4 + price + 5 * turns)
        plan.keenest = max(plan.keenest, plan.desire[place])
        plan.saving_for |= (lacking > gold) << place
        places &= places - 1


@compiled
def most_desired(plan: Plan, places: int) -> int:
    found = lowest_bit(places)
    while places:
        found = lowest_bit(places) if plan.desire[lowest_bit(places)] > plan.desire[found] else found
        places &= places - 1
    return found

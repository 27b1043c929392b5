"""The twin of the ratings in `splendorlib.base.strategy`, and in each module's, variant's and style's."""

from typing import Annotated

from splendorlib.compiled.family.market import secrets
from splendorlib.compiled.family.plan import (
    EVOLUTION,
    PATIENCE,
    POINT,
    RESERVING,
    Plan,
    appeal_at,
    loss,
    make_plan,
    most_desired,
    wins_with,
)
from splendorlib.compiled.family.rules import BUY, PASS, RESERVE, RESERVE_DECK, TAKE_TWO, gems_taken
from splendorlib.compiled.family.strongholds import PLACE, REMOVE, conquerable, standing_on
from splendorlib.packed.bits import COLOURS, GOLD, amount, beyond, total
from splendorlib.packed.engine import Menu, Ratings, Taste, move_at
from splendorlib.packed.family import (
    ACTION,
    CITY,
    CLAIM,
    COPY,
    DISCARD,
    DOUBLE_GOLD,
    EFFECT,
    EVOLVE,
    FREE,
    GEM_AFTER_TWO,
    GEMS_TAKEN,
    GOLD_CARDS,
    NOBLES,
    PAID_EVOLUTION,
    PAY,
    POKEMON,
    POST,
    RETURNS,
    SKIP,
    SLOTS,
    STRONGHOLD,
    TAKE_TOKEN,
    Box,
    Player,
    Table,
    card_at,
    expanded,
    uses,
)
from splendorlib.packed.goals import bonuses_short, city_distance, earlier_form
from splendorlib.packed.pace import STUCK, overdue
from splendorlib.packed.records import Ints, Record, compiled, expansion, inlined, scratch

BUYING = 10_000


class Wants(Record):
    aims: int
    first: Annotated[Ints, int, COLOURS]
    second: Annotated[Ints, int, COLOURS]


def rate(table: Table, box: Box, taste: Taste, menu: Menu, ratings: Ratings) -> int:
    me, plan, wants, step = (
        table.players[table.seat],
        scratch(Plan),
        scratch(Wants),
        table.steps & -table.steps,
    )
    ratings.secrets = secrets(table, box)
    stuck = overdue(table.turn, table.cards, box.players) > STUCK
    if not step & (PAY | NOBLES):
        make_plan(table, box, taste, plan)
        find_wants(table, box, me, plan, step & RETURNS > 0, wants)
    for index in range(menu.count):
        move = move_at(menu, index)
        if stuck:
            rating = int(step == ACTION and move >= BUY)
        elif step == ACTION:
            rating = rate_action(table, box, me, taste, plan, wants, move)
        elif step == PAY:
            rating = -amount(move, GOLD) - 3 * amount(move, GOLD_CARDS)
        elif step & RETURNS:
            rating = -BUYING if move == GOLD else amount(me.tokens, move) - wants.first[move]
        elif step & NOBLES:
            rating = rate_noble(table, box, me, move)
        elif step & GEMS_TAKEN:
            rating = wants.first[move]
        elif expanded(box) and step == EFFECT:
            rating = rate_effect(table, box, wants, move)
        else:
            rating = rate_detail(table, box, taste, plan, step, move)
        ratings.of[index] = rating
    return 0


@inlined
def find_wants(table: Table, box: Box, me: Player, plan: Plan, returning: bool, wants: Wants) -> None:
    """What one and two more tokens of each colour would be worth. If `returning`, what one fewer loses."""
    wants.aims, cards = 0, plan.in_reach if returning else plan.saving_for
    for colour in range(COLOURS):
        wants.first[colour], wants.second[colour] = not returning, 0
    for rank in range(3):
        if cards != wants.aims:
            place = most_desired(plan, cards ^ wants.aims)
            wants.aims |= 1 << place
            due, worth = (
                beyond(box.cost[card_at(table, me, place)], me.bonuses),
                (4 >> rank) * plan.desire[place],
            )
            for colour in range(COLOURS):
                short = amount(due, colour) - amount(me.tokens, colour) + returning
                wants.first[colour] += worth * (short > 0)
                wants.second[colour] += worth * (short > 1)


@inlined
def rate_action(table: Table, box: Box, me: Player, taste: Taste, plan: Plan, wants: Wants, move: int) -> int:
    rating, place = 0, move - (BUY if move >= BUY else RESERVE)
    if move < RESERVE:
        taken = gems_taken(table, box, move)
        for colour in range(COLOURS):
            rating += wants.first[colour] * (amount(taken, colour) > 0) + wants.second[colour] * (
                amount(taken, colour) > 1
            )
        if move >= TAKE_TWO and me.powers & GEM_AFTER_TWO:
            third = 0
            for colour in range(COLOURS):
                third = max(
                    third,
                    wants.first[colour] * (amount(table.bank, colour) > 0 and colour != move - TAKE_TWO),
                )
            rating += third
        return rating
    if RESERVE_DECK <= move <= PASS:
        return 0
    if move >= BUY:
        rating = BUYING + plan.desire[place]
    elif wants.aims >> place & 1 and amount(table.bank, GOLD):
        rating = plan.desire[place] * (6 - me.reserved)
    if box.rules:
        rating = rate_in_expansions(table, box, plan, place, move >= BUY, rating)
    if move < BUY:
        return rating * int(taste.weights[RESERVING]) // 100
    waits = taste.styled and 100 * plan.desire[place] < taste.weights[PATIENCE] * plan.keenest
    return rating - BUYING if waits else rating


@expansion
def rate_in_expansions(table: Table, box: Box, plan: Plan, place: int, buying: bool, rating: int) -> int:
    me = table.players[table.seat]
    number = card_at(table, me, place)
    card, desire, has_gold = box.card[number], int(plan.desire[place]), amount(table.bank, GOLD) > 0
    if uses(box, POKEMON):
        lower = -1 if uses(box, PAID_EVOLUTION) else earlier_form(box, me, card.species)
        short = bonuses_short(box, me, lower) if lower >= 0 else -1
        if buying:
            rating = -1 if short == 0 and not wins_with(table, box, number) else rating
        elif short == 1 and has_gold:
            return rating + 20 * EVOLUTION
        elif has_gold and not amount(me.tokens, GOLD):
            special = plan.in_reach & ~box.reservable & (1 << SLOTS) - 1
            return rating + desire + (2 * int(plan.desire[most_desired(plan, special)]) if special else 0)
    if not buying and me.powers & DOUBLE_GOLD:
        rating = rating * 3 // 2
    if buying and card.has_power:
        rating = -1 if desire <= 0 else 2 * desire if card.is_gold else rating
    return -1 if place == conquerable(me) and not wins_with(table, box, number) else rating


@compiled
def rate_noble(table: Table, box: Box, me: Player, index: int) -> int:
    shared, nearest = index < table.tile_count, 99
    noble = table.tiles[index] if shared else me.claimed[index - table.tile_count]
    for seat in range(box.players * shared):
        if seat != table.seat:
            nearest = min(nearest, total(beyond(box.tile_cost[noble], table.players[seat].counted)))
    return int(100 * box.tile_points[noble] - nearest)


@expansion
def rate_effect(table: Table, box: Box, wants: Wants, move: int) -> int:
    effect = box.card[table.empowering].effect
    if effect == CLAIM:
        return -total(beyond(box.tile_cost[table.tiles[move]], table.players[table.seat].counted))
    if effect == TAKE_TOKEN:
        return int(wants.first[move])
    return int(100 * wants.first[move % 8] + table.players[move // 8].points)


@expansion
def rate_detail(table: Table, box: Box, taste: Taste, plan: Plan, step: int, move: int) -> int:
    me, rating = table.players[table.seat], 0
    if step == DISCARD:
        rating = -loss(table, box, move)
    elif move == SKIP:
        rating = 0
    elif step == COPY:
        rating = plan.bonus.of[move]
    elif step == FREE:
        rating = appeal_at(table, box, taste, move, plan.bonus)
    elif step == POST:
        rating = box.posts[move].appeal
    elif step == CITY:
        rating = -1000
        for seat in range(box.players):
            if seat != table.seat:
                rating = max(rating, -city_distance(box, table.tiles[move], table.players[seat]))
    elif step == EVOLVE:
        card = card_at(table, me, move)
        rating = POINT * (box.points[card] - box.points[earlier_form(box, me, box.card[card].species)]) + (
            move < SLOTS
        )
    elif step == STRONGHOLD:
        kind, slot = move // 32, move % 32
        if kind == REMOVE:
            return int(5 * POINT * (1 + box.points[table.market[slot]]))
        rating = plan.desire[slot] * (2 + standing_on(me, slot))
        rating -= 0 if kind == PLACE else plan.desire[kind - 1] * (1 + standing_on(me, kind - 1))
    else:  # a conquest, or which card to keep
        rating = plan.desire[move]
    return rating

"""The twin of `splendorlib.base.strategy`'s ratings, bent by a style as in `splendorlib.base.styles`."""

from typing import Annotated

from splendorlib.base.strategy import AIMS, BUYING, POINT
from splendorlib.compiled.bits import amount, below, beyond, count_bits, lowest_bit, next_word, nth_bit, total
from splendorlib.compiled.dealing import deal, hide_secrets
from splendorlib.compiled.jit import compiled, copy_of, inlined, scratch
from splendorlib.compiled.layout import (
    ACTION,
    COLOURS,
    GOLD,
    PAY,
    PLACES,
    RETURN,
    SLOTS,
    Bot,
    Box,
    Floats,
    Ints,
    Menu,
    Player,
    Record,
    Stream,
    Table,
)
from splendorlib.compiled.rules import BUY, RESERVE, RESERVE_DECK, card_at, gems_taken
from splendorlib.compiled.standing import share_after_visit


class Plan(Record):
    in_reach: int
    """A bit for each place that holds a card."""
    saving_for: int
    """Those of them that the mover cannot afford yet."""
    keenest: int
    """The highest desire."""
    desire: Annotated[Ints, int, PLACES]
    bonus_appeal: Annotated[Ints, int, COLOURS]
    wants: Annotated[Ints, int, COLOURS, 3]
    """For each colour, what taking no, one or two tokens of it would be worth."""
    ratings: Annotated[Floats, float, 64]
    """By move."""


@compiled
def choose_greedily(table: Table, box: Box, bot: Bot, menu: Menu, stream: Stream) -> int:
    me, plan = table.players[table.seat], scratch(Plan)
    if table.steps & (ACTION | PAY | RETURN):
        # The rules library first guesses the secrets. These ratings read none, but must use the same draws.
        for seat in range(box.players):
            for _secret in range(count_bits(table.players[seat].secret) * (seat != table.seat)):
                next_word(stream)
        if table.steps & PAY:
            return below(stream, 1)  # the first payment spends least gold
        weigh_cards(table, box, bot, me, plan)
        if table.steps & ACTION:
            rate_actions(table, box, bot, me, plan, menu.mask)
        else:
            rate_returns(table, box, me, plan)
    else:
        guess = copy_of(table)
        hide_secrets(guess)
        deal(guess, None, stream)
        for index in range(table.noble_count):
            if menu.mask >> index & 1:
                plan.ratings[index] = share_after_visit(guess, box, index)
    return best(plan.ratings, menu.mask, stream)


@inlined
def best(ratings: Floats, moves: int, stream: Stream) -> int:
    """The index of the move with the highest rating, drawn by lot among equals."""
    top, equals, index = ratings[lowest_bit(moves)], 0, 0
    while moves:
        rating = ratings[lowest_bit(moves)]
        equals = (0 if rating > top else equals) | (rating >= top) << index
        top = max(top, rating)
        moves &= moves - 1
        index += 1
    return nth_bit(equals, below(stream, count_bits(equals)))


@inlined
def weigh_bonuses(table: Table, box: Box, bot: Bot, me: Player, appeal: Ints) -> None:
    for colour in range(COLOURS):
        appeal[colour] = 0
    for index in range(table.noble_count):
        noble = table.nobles[index]
        lacking = beyond(box.noble_cost[noble], me.bonuses)
        pull = POINT * box.noble_points[noble] // max(1, total(lacking))
        for colour in range(COLOURS):
            appeal[colour] += pull * (amount(lacking, colour) > 0)
    for colour in range(COLOURS):
        engine = max(3, 14 - me.cards) - amount(me.bonuses, colour)
        appeal[colour] = (engine * bot.bonuses + appeal[colour] * bot.nobles) // 100


@inlined
def weigh_cards(table: Table, box: Box, bot: Bot, me: Player, plan: Plan) -> None:
    weigh_bonuses(table, box, bot, me, plan.bonus_appeal)
    plan.in_reach = table.face_up | ((1 << me.reserved) - 1) << SLOTS
    plan.saving_for = plan.keenest = 0
    gold = amount(me.tokens, GOLD)
    for place in range(SLOTS + me.reserved):
        if plan.in_reach >> place & 1:
            card = card_at(table, me, place)
            due = beyond(box.cost[card], me.bonuses)
            short = beyond(due, me.tokens)
            price, lacking, scarce, slowest = total(due), total(short), total(beyond(short, table.bank)), 0
            for colour in range(COLOURS):
                slowest = max(slowest, amount(short, colour))
            turns = max((lacking - gold + 2) // 3, slowest - gold) + 2 * max(0, scarce - gold)
            turns = max(0, turns) + 4 * max(0, price - box.token_limit)
            points = int(box.points[card])
            appeal = POINT * points * bot.points // 100 + max(1, plan.bonus_appeal[box.bonus[card]])
            appeal += POINT * 10 * (me.points + points >= box.target)
            plan.desire[place] = 100 * appeal // (4 + price + 5 * turns)
            plan.keenest = max(plan.keenest, plan.desire[place])
            plan.saving_for |= (lacking > gold) << place


@inlined
def most_desired(plan: Plan, places: int) -> int:
    found = lowest_bit(places)
    while places:
        place = lowest_bit(places)
        found = place if plan.desire[place] > plan.desire[found] else found
        places &= places - 1
    return found


@inlined
def rate_actions(table: Table, box: Box, bot: Bot, me: Player, plan: Plan, moves: int) -> None:
    wants, aims = plan.wants, 0
    for colour in range(COLOURS):
        wants[colour, 0], wants[colour, 1], wants[colour, 2] = 0, 1, 1
    for weight in AIMS:
        if plan.saving_for != aims:
            place = most_desired(plan, plan.saving_for ^ aims)
            aims |= 1 << place
            short = beyond(box.cost[card_at(table, me, place)], me.bonuses + me.tokens)
            for colour in range(COLOURS):
                wants[colour, 1] += weight * plan.desire[place] * min(1, amount(short, colour))
                wants[colour, 2] += weight * plan.desire[place] * min(2, amount(short, colour))
    while moves:
        move, rating = lowest_bit(moves), 0
        if move < RESERVE:
            taken = gems_taken(table, move)
            for colour in range(COLOURS):
                rating += wants[colour, amount(taken, colour)]
        elif move >= BUY:
            desire = plan.desire[move - BUY]
            rating = desire + BUYING * (100 * desire >= bot.patience * plan.keenest)
        elif move < RESERVE_DECK and aims >> (move - RESERVE) & 1 and amount(table.bank, GOLD):
            rating = plan.desire[move - RESERVE] * (6 - me.reserved) * bot.reserving // 100
        plan.ratings[move] = rating
        moves &= moves - 1


@inlined
def rate_returns(table: Table, box: Box, me: Player, plan: Plan) -> None:
    for colour in range(COLOURS):
        plan.ratings[colour] = amount(me.tokens, colour)
    plan.ratings[GOLD] = -BUYING
    places = plan.in_reach
    for weight in AIMS:
        if places:
            place = most_desired(plan, places)
            places ^= 1 << place
            due = beyond(box.cost[card_at(table, me, place)], me.bonuses)
            for colour in range(COLOURS):
                if amount(due, colour) >= amount(me.tokens, colour):
                    plan.ratings[colour] -= weight * plan.desire[place]

"""The twin of the ratings in `splendorlib.duel.strategy`, and in that of The Counterfeiters."""

from splendorlib.compiled.duel.actions import (
    BUY,
    REPLENISH,
    TAKE,
    TAKE_A_GOLD,
    USE_PRIVILEGE,
    VERB,
    earns_a_privilege,
)
from splendorlib.compiled.duel.buying import DONE, add_bonus, discounted, price, purse
from splendorlib.compiled.duel.counterfeiters import FROM_THE_DECK
from splendorlib.compiled.duel.market import unseen_picks, usable
from splendorlib.compiled.duel.plan import AIMS, WINNING, Plan, appeal, make_plan, most_desired, race_value
from splendorlib.packed.bits import ALL_BUT_GOLD, GOLD, amount, beyond, count_bits, lowest_bit, one, total
from splendorlib.packed.duel import (
    ACTION,
    AFTERWARDS,
    BURY,
    BUY_DECK_PICK,
    BUY_ROYAL,
    BUY_STEAL,
    COPY,
    DISCOUNT,
    FREE_COUNTERFEITER,
    GLASS,
    PAY,
    PEARL,
    PICK,
    PLACES,
    POWERS,
    RESERVING,
    RETURN,
    ROYAL,
    SECOND,
    SLOTS,
    SPEND,
    STEAL,
    Box,
    Player,
    Table,
    card_at,
    next_step,
)
from splendorlib.packed.engine import GAP, Menu, Ratings, Taste, move_at
from splendorlib.packed.pace import STUCK, overdue
from splendorlib.packed.records import compiled, copy_of, inlined, scratch

BUYING, PRIVILEGE, USUAL_APPEAL = 1000.0, 1.1, 11


def rate(table: Table, box: Box, taste: Taste, menu: Menu, ratings: Ratings) -> int:
    me, plan, step = table.players[table.seat], scratch(Plan), next_step(table)
    ratings.secrets = count_bits(table.players[1 - table.seat].secret) + unseen_picks(table, box, table.seat)
    make_plan(table, box, me, taste, plan)
    if overdue(table.turn, table.cards, 2) > STUCK:
        for index in range(menu.count):
            ratings.of[index] = step == ACTION and menu.listed[index] & -VERB == BUY
    elif step == ACTION:
        rate_actions(table, box, me, taste, plan, menu, ratings)
    else:
        for index in range(menu.count):
            ratings.of[index] = rate_answer(table, box, me, taste, plan, step, move_at(menu, index))
    return 0


@inlined
def rate_actions(
    table: Table, box: Box, me: Player, taste: Taste, plan: Plan, menu: Menu, ratings: Ratings
) -> None:
    room, reserving, main, found = box.token_limit - total(me.tokens), 0.0, 0.0, False
    for slot in range(SLOTS):
        if table.market[slot] != GAP:
            reserving = max(reserving, rate_reserving(table, box, plan, slot))
    for index in range(menu.count):
        verb, cells = menu.listed[index] & -VERB, menu.listed[index] & VERB - 1
        if verb == TAKE:
            rating = worth(table, plan, cells) - 0.2 * max(0, count_bits(cells) - room)
            rating -= PRIVILEGE * earns_a_privilege(table, cells)
        elif verb == BUY:
            rating = rate_purchase(table, box, me, taste, plan, cells)
        elif verb == TAKE_A_GOLD:
            rating = reserving + 0.8 - 0.45 * me.reserved
        else:
            continue
        ratings.of[index], main, found = rating, max(main, rating) if found else rating, True
    for index in range(menu.count):
        verb, cells = menu.listed[index] & -VERB, menu.listed[index] & VERB - 1
        if verb == USE_PRIVILEGE:
            ratings.of[index] = rate_privilege(table, box, taste, plan, table.grid[lowest_bit(cells)], main)
        elif verb >= REPLENISH:
            ratings.of[index] = rate_replenishing(table, plan) if verb == REPLENISH else 0.0


@inlined
def worth(table: Table, plan: Plan, cells: int) -> float:
    taken, value = 0, 0.0
    while cells:
        colour = table.grid[lowest_bit(cells)]
        value += plan.wants[3 * colour + amount(taken, colour)]
        taken, cells = taken + one(colour), cells & cells - 1
    return value


@compiled
def rate_purchase(table: Table, box: Box, me: Player, taste: Taste, plan: Plan, place: int) -> float:
    if appeal(box, me, card_at(table, me, place), taste) >= WINNING:
        return WINNING
    if plan.threats >> place & 1:
        return 3 * BUYING
    worthwhile = plan.desire[place] >= (0.5 if total(me.tokens) >= box.token_limit - 1 else 0.85)
    return float(BUYING * worthwhile + 2 * plan.desire[place])


@inlined
def rate_reserving(table: Table, box: Box, plan: Plan, slot: int) -> float:
    if plan.threats >> slot & 1:
        return float(2 * BUYING + plan.desire[slot])
    return float(plan.desire[slot] * (0.9 + 0.1 * box.card[table.market[slot]].points))


@inlined
def rate_replenishing(table: Table, plan: Plan) -> float:
    tokens, wanted = total(table.bag & ALL_BUT_GOLD), 0.0
    for colour in range(GOLD):
        wanted += amount(table.bag, colour) * plan.wants[3 * colour]
    return 2.7 * wanted / max(3, tokens) * min(1.0, tokens / 8) + 0.03 * tokens - PRIVILEGE


@compiled
def rate_privilege(table: Table, box: Box, taste: Taste, plan: Plan, colour: int, main: float) -> float:
    me = table.players[table.seat]
    for place in range(PLACES):
        if plan.for_sale >> place & 1 and 0 < plan.short[place] <= me.privileges:
            missing = beyond(price(box, me, card_at(table, me, place)), me.tokens)
            within_reach = missing - beyond(missing, table.board)
            if amount(within_reach, colour) and total(within_reach) >= plan.short[place]:
                rating = rate_purchase(table, box, me, taste, plan, place)
                if rating > max(main, BUYING):
                    return rating
    spare = me.privileges + table.players[1 - table.seat].privileges == 3 or count_bits(usable(table)) < 6
    useful = spare and main < BUYING and total(me.tokens) < box.token_limit - 2
    return main + plan.wants[3 * colour] - 0.8 if useful else -1.0


@inlined
def rate_answer(table: Table, box: Box, me: Player, taste: Taste, plan: Plan, step: int, move: int) -> float:
    rating, owner = -1.0, copy_of(me)
    if step == PAY or step == SPEND:
        rating = -amount(move, GOLD) - 0.1 * amount(move, PEARL)
    elif move == DONE:
        rating = 0.0
    elif step == RESERVING or step == SECOND:
        rating = (rate_reserving(table, box, plan, move) if move < SLOTS else 0.0) - 0.8 * (step == SECOND)
    elif step == RETURN:
        rating = -missed(table, box, me, plan, move)
    elif step == COPY:
        add_bonus(box, owner, move)
        rating = race_value(box, owner, taste, 0, 0, owner.colour_points) + plan.wants[3 * move]
        rating += 0.2 * amount(owner.colour_points, move)
    elif step == STEAL or step == BUY_STEAL:
        rating = plan.wants[3 * move] + 0.1 * amount(table.players[1 - table.seat].tokens, move)
    elif step == ROYAL or step == BUY_ROYAL:
        royal = box.royals[table.royals[move]]
        owner.fewer_crowns += royal.fewer_crowns
        owner.fewer_in_a_colour += royal.fewer_in_a_colour
        rating = race_value(box, owner, taste, royal.points, 0, me.colour_points) + royal.appeal
    elif step == DISCOUNT:
        rating = rate_discount(table, box, me, move // 8, move % 8)
    elif step == POWERS:
        rating = urge(box, me, box.fakes[move].card)
    elif step == FREE_COUNTERFEITER:
        unknown = race_value(box, me, taste, 0, 0, me.colour_points) + USUAL_APPEAL / 2
        rating = unknown if move == FROM_THE_DECK else appeal(box, me, table.fake_row[move], taste)
    elif step == BUY_DECK_PICK:
        rating = -abs(move - me.cards / 5)
    elif step == PICK:
        rating = appeal(box, me, table.looking[move], taste) / (
            4 + total(price(box, me, table.looking[move]))
        )
    elif step != AFTERWARDS and step != BURY:  # a token from the board
        rating = plan.wants[3 * table.grid[lowest_bit(move)]]
    return rating


@inlined
def missed(table: Table, box: Box, me: Player, plan: Plan, colour: int) -> float:
    if colour == GOLD:
        return BUYING
    needed, places, held = 0.0, plan.for_sale, amount(me.tokens, colour)
    for weight in AIMS:
        if places:
            place = most_desired(plan, places)
            places ^= 1 << place
            needed += weight * (amount(price(box, me, card_at(table, me, place)), colour) >= held)
    return needed + 0.3 * (colour == PEARL) - 0.02 * held


@inlined
def rate_discount(table: Table, box: Box, me: Player, fake: int, colour: int) -> float:
    before, tokens = table.due, purse(box, me, card_at(table, me, table.buying))
    after = discounted(before, box.fakes[fake], colour)
    gold_saved = total(beyond(before, tokens)) - total(beyond(after, tokens))
    return 2 * gold_saved + total(before) - total(after) + 0.5 * (colour == PEARL) - 0.1


@inlined
def urge(box: Box, me: Player, card: int) -> float:
    glass = amount(me.tokens, GLASS)
    if box.card[card].step == BUY_STEAL:
        return 1.0 if glass else -1.0
    if box.card[card].step == BUY_DECK_PICK:
        return 0.5 if glass >= 2 and not me.reserved else -1.0
    return float(box.card[card].appeal)

"""The twin of `splendorlib.duel.plan`. Its figures are floats, so each is worked out in the same order."""

from typing import Annotated

from splendorlib.compiled.duel.buying import for_sale, next_place, price
from splendorlib.packed.bits import COLOURS, GOLD, amount, beyond, lowest_bit, one, total
from splendorlib.packed.duel import (
    ANY,
    GLASS,
    PEARL,
    PLACES,
    SLOTS,
    Box,
    Player,
    Table,
    card_at,
    royals_earned,
    top_colour,
)
from splendorlib.packed.engine import GAP, Taste
from splendorlib.packed.records import Floats, Ints, Record, compiled, inlined, scratch

WINNING, ROYAL_APPEAL = 5000.0, 22
AIMS = (1.0, 0.55, 0.3, 0.15)


class Plan(Record):
    for_sale: int
    """A bit for each place."""
    threats: int
    desire: Annotated[Floats, float, PLACES]
    short: Annotated[Ints, int, PLACES]
    wants: Annotated[Floats, float, 8 * 3]
    """For each colour, what a first, a second and a third token more would be worth."""


@compiled
def race_value(box: Box, me: Player, taste: Taste, points: int, crowns: int, colour_points: int) -> float:
    """Of the player with so many more points and crowns, and with those points by colour."""
    reached = me.points + points, me.crowns + crowns, amount(colour_points, top_colour(colour_points))
    goals, value = (
        (box.target, box.crown_target - me.fewer_crowns, box.colour_target - me.fewer_in_a_colour),
        0.0,
    )
    for race in range(3):
        if reached[race] >= goals[race]:
            return WINNING
        value += (
            taste.weights[race] * (reached[race] / goals[race]) * (0.5 + 0.5 * reached[race] / goals[race])
        )
    return value


@compiled
def appeal(box: Box, me: Player, number: int, taste: Taste) -> float:
    card = box.card[number]
    colour = top_colour(me.colour_points) if card.colour == ANY else card.colour
    colour_points = me.colour_points + (card.points * one(colour) if colour < COLOURS else 0)
    worth = race_value(box, me, taste, card.points, card.crowns, colour_points)
    worth += card.appeal * (max(0.1, 1 - me.cards / 14) if card.fake else 1.0)
    if colour < COLOURS:
        worth += card.bonuses * max(2, 15 - me.cards - amount(me.bonuses, colour))
    return float(worth + ROYAL_APPEAL * royals_earned(me.crowns, me.crowns + card.crowns))


@compiled
def most_desired(plan: Plan, places: int) -> int:
    found = lowest_bit(places)
    while places:
        found = lowest_bit(places) if plan.desire[lowest_bit(places)] > plan.desire[found] else found
        places &= places - 1
    return found


@compiled
def make_plan(table: Table, box: Box, me: Player, taste: Taste, plan: Plan) -> None:
    now, place, top, saving_for = race_value(box, me, taste, 0, 0, me.colour_points), 0, 0.0, 0
    plan.for_sale = 0
    while place < PLACES:
        plan.desire[place] = 0.0
        if for_sale(table, box, me, place):
            card = card_at(table, me, place)
            due = price(box, me, card)
            missing = beyond(due, me.tokens)
            elsewhere, lacking = beyond(missing, table.board), total(missing)
            short = lacking - amount(me.tokens, GOLD)
            effort = (
                (lacking + total(elsewhere) + 3 * total(beyond(elsewhere, table.bag))) * short / lacking
                if short > 0
                else 0.0
            )
            effort += 5 * max(0, total(due) - box.token_limit)
            gain = max(1.0, min(300.0, appeal(box, me, card, taste) - now))
            plan.desire[place], plan.short[place] = gain / (3 + 0.5 * total(due) + 1.8 * effort), short
            plan.for_sale |= 1 << place
            saving_for |= (short > 0) << place
            top = max(top, plan.desire[place])
        place = next_place(box, me, place)
    for place in range(PLACES):
        plan.desire[place] = plan.desire[place] / top if plan.for_sale >> place & 1 else 0.0
    find_wants(table, box, me, plan, saving_for)
    find_threats(table, box, table.players[1 - table.seat], plan)


@inlined
def find_wants(table: Table, box: Box, me: Player, plan: Plan, saving_for: int) -> None:
    for token in range(8 * 3):
        plan.wants[token] = 0.5 if token // 3 == PEARL else 1.2 if token // 3 == GOLD else 0.35
    keenest, fakes, more = plan.desire[most_desired(plan, saving_for)] if saving_for else 0.0, me.fakes, 0.0
    for weight in AIMS:
        if saving_for:
            place = most_desired(plan, saving_for)
            saving_for ^= 1 << place
            missing = beyond(price(box, me, card_at(table, me, place)), me.tokens)
            for colour in range(GOLD):
                for token in range(min(3, amount(missing, colour))):
                    plan.wants[3 * colour + token] += weight * plan.desire[place] / keenest * 0.7
    while fakes:
        more = max(more, box.fakes[lowest_bit(fakes)].glass_appeal)
        fakes &= fakes - 1
    for token in range(3):
        plan.wants[3 * GLASS + token] += more


@inlined
def find_threats(table: Table, box: Box, rival: Player, plan: Plan) -> None:
    balanced, plan.threats = scratch(Taste), 0
    balanced.weights[0], balanced.weights[1], balanced.weights[2] = 200, 220, 80
    for slot in range(SLOTS):
        card = table.market[slot]
        short = total(beyond(price(box, rival, card), rival.tokens))
        if card != GAP and short <= amount(rival.tokens, GOLD) + rival.privileges:
            plan.threats |= (appeal(box, rival, card, balanced) >= WINNING) << slot

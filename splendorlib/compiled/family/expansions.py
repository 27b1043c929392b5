"""The steps that the base game does not have. The short ones are here in full."""

from splendorlib.compiled.family import evolution, powers, strongholds
from splendorlib.compiled.family.ending import cities_met
from splendorlib.compiled.family.market import affordable, buy, gain, lift, lose, paid_for, remove_tile, take
from splendorlib.packed.bits import GEMS, amount, beyond, colours_with, count_bits, one
from splendorlib.packed.engine import Menu, offer
from splendorlib.packed.family import (
    AVENGERS,
    CITY,
    CONQUESTS,
    COPY,
    DISCARD,
    DRAW,
    DRAW_TWO,
    EARLY_REFILL,
    EFFECT,
    EVOLUTION,
    EVOLVE,
    FREE,
    GEM,
    GEM_AFTER_PURCHASE,
    GEM_AFTER_TWO,
    GEMS_TAKEN,
    KEEP,
    POST,
    RETIRE,
    SECOND_DRAW,
    SKIP,
    SLOTS,
    STRONGHOLD,
    STRONGHOLDS,
    THIRD_GEM,
    Box,
    Player,
    Table,
    card_at,
    uses,
)
from splendorlib.packed.goals import SYMBOLS_NEEDED, symbols_to_win
from splendorlib.packed.records import expansion, inlined


@expansion
def ask(table: Table, box: Box, me: Player, step: int, menu: Menu) -> None:
    """List a step's answers. One that asks nothing is carried out here."""
    if step == POST:
        for index in range(box.post_count):
            post = box.posts[index]
            menu.mask |= (not beyond(post.cost, me.counted) and count_bits(me.nobles) >= post.nobles) << index
        menu.mask &= ~me.posts
    elif step & CONQUESTS:
        slot = strongholds.conquerable(me)
        if slot >= 0 and affordable(box, me, table.market[slot]):
            offer(menu, slot, 1)
            offer(menu, SKIP, 1)
    elif step == CITY:
        menu.mask = 0 if me.city else cities_met(table, box, me)
    elif step == AVENGERS:
        if me.symbols >= SYMBOLS_NEEDED and me.symbols >= symbols_to_win(table, box):
            for seat in range(box.players):
                table.players[seat].has_avengers = seat == table.seat
    elif step == EVOLUTION:
        evolution.offer_evolution(table, box, me, menu)
    elif step == EVOLVE:
        evolution.list_evolutions(table, box, me, menu)
        offer(menu, SKIP, 1)
    elif step == RETIRE:
        lose(table, box, me, table.retiring)
        me.evolved += 1
    elif step & GEMS_TAKEN:
        if me.powers & (GEM_AFTER_PURCHASE if step == GEM else GEM_AFTER_TWO):
            menu.mask = colours_with(table.bank & GEMS, 1) & ~(int(step == THIRD_GEM) << table.just_taken)
    elif step == STRONGHOLD:
        strongholds.list_stronghold_moves(table, box, me, menu)
    elif step == DISCARD:
        powers.list_discards(table, box, me, card_at(table, me, table.buying), menu)
    elif step == COPY:
        menu.mask = colours_with(me.counted, 1)
    elif step == FREE:
        menu.mask = powers.free_cards(table, box, me)
    elif step == EFFECT:
        powers.list_effects(table, box, menu)
    elif step == KEEP:
        menu.mask = 3 << SLOTS + me.reserved - 2


@expansion
def carry_out(table: Table, box: Box, me: Player, step: int, move: int) -> None:
    if step == DISCARD:
        powers.discard(table, box, me, move)
        paid_for(table, box, me)
    elif move == SKIP:
        return
    elif step == POST:
        gain_post(box, me, move)
        table.passes = 0
    elif step & CONQUESTS:
        buy(table, box, me, move)
    elif step == CITY:
        me.city = remove_tile(table, move) + 1
    elif step == EVOLVE:
        evolution.evolve(table, box, me, move)
    elif step & GEMS_TAKEN:
        take(table, me, one(move))
    elif step == STRONGHOLD:
        strongholds.move_stronghold(table, box, me, move)
    elif step == COPY:
        powers.copy(table, box, me, move)
    elif step == FREE:
        gain(table, box, me, lift(table, box, me, move))
    elif step == EFFECT:
        powers.take_effect(table, box, me, move)
    elif step == KEEP:
        other = lift(table, box, me, 2 * (SLOTS + me.reserved) - 3 - move)
        table.under[table.buried], table.buried_by[table.buried] = other, table.seat
        table.buried += 1
        table.under_counts += one(box.row[other])


@inlined
def after_taking_two(table: Table, box: Box, me: Player, colour: int) -> None:
    table.steps |= THIRD_GEM * (me.powers & GEM_AFTER_TWO > 0)
    table.just_taken = colour


@expansion
def after_reserving(table: Table, box: Box, me: Player) -> None:
    if not table.steps & DRAW:
        table.steps |= EARLY_REFILL * uses(box, STRONGHOLDS)
    elif (
        me.powers & DRAW_TWO
        and count_bits(table.decks[table.drawing]) + amount(table.under_counts, table.drawing) > 1
    ):
        table.steps |= SECOND_DRAW | KEEP


@inlined
def gain_post(box: Box, me: Player, gained: int) -> None:
    for index in range(box.post_count):
        me.points += box.posts[index].points_per_post * (me.posts >> index & 1)
    me.posts |= 1 << gained
    me.powers |= 1 << box.posts[gained].power
    me.points += box.posts[gained].points + box.posts[gained].points_per_post * count_bits(me.posts)

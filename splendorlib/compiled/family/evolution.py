"""The twin of Pokémon's evolution."""

from splendorlib.compiled.family.market import affordable, buy, paid_for
from splendorlib.packed.engine import Menu, offer
from splendorlib.packed.family import (
    ACTION,
    EVOLVE,
    PAID_EVOLUTION,
    RETIRE,
    SLOTS,
    UNLIMITED_EVOLUTION,
    Box,
    Player,
    Table,
    card_at,
    uses,
)
from splendorlib.packed.goals import bonuses_short, earlier_form
from splendorlib.packed.records import compiled, inlined


@compiled
def list_evolutions(table: Table, box: Box, me: Player, menu: Menu) -> int:
    """All but `skip`. Returns a bit for each species that the mover is ready for."""
    ready = seen = 0
    for index in range(me.cards):
        species = 1 << box.card[me.owned[index]].evolves_to & ~seen & ~1
        ready |= species * (bonuses_short(box, me, me.owned[index]) == 0)
        seen |= species
    for number in range((box.slots + me.reserved) * (ready > 0)):
        place = number if number < box.slots else number - box.slots + SLOTS
        card = card_at(table, me, place)
        if ready >> box.card[card].species & 1:
            offer(menu, place, int(not uses(box, PAID_EVOLUTION) or affordable(box, me, card)))
    return ready


@inlined
def offer_evolution(table: Table, box: Box, me: Player, menu: Menu) -> None:
    """Ask if the mover can evolve, or might into an unseen card."""
    ready, unseen = list_evolutions(table, box, me, menu), 0
    for index in range(me.reserved):
        unseen |= box.row_species[box.row[me.reserve[index]]] * (me.secret >> index & 1)
    if menu.count or ready & unseen:
        table.steps |= EVOLVE
    menu.count = 0


@inlined
def evolve(table: Table, box: Box, me: Player, place: int) -> None:
    table.retiring = earlier_form(box, me, box.card[card_at(table, me, place)].species)
    table.steps = RETIRE | (box.whole_turn ^ ACTION if uses(box, UNLIMITED_EVOLUTION) else table.steps)
    table.passes, table.buying = 0, place
    if uses(box, PAID_EVOLUTION):
        buy(table, box, me, place)
    else:
        paid_for(table, box, me)

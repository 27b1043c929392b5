"""The twin of the rules of Strongholds."""

from splendorlib.compiled.family.market import on_offer
from splendorlib.packed.bits import count_bits, lowest_bit
from splendorlib.packed.engine import Menu, offer
from splendorlib.packed.family import OPTIONAL_STRONGHOLD, SKIP, Box, Player, Table, uses
from splendorlib.packed.records import compiled, inlined

# A move is the slot that it is about, plus 32 times one of these, or times one more than the slot left.
PLACE, REMOVE = 0, 30
ODD_BITS = 0x5555_5555_5555


@inlined
def standing_on(player: Player, slot: int) -> int:
    return player.strongholds >> 2 * slot & 3


@inlined
def conquerable(player: Player) -> int:
    """The slot that holds all of a player's strongholds, or -1."""
    return lowest_bit(player.fortified) if player.strongholds & player.strongholds >> 1 & ODD_BITS else -1


@compiled
def first_by_id(table: Table, box: Box, slots: int) -> int:
    found = lowest_bit(slots)
    while slots:
        if box.card[table.market[lowest_bit(slots)]].rank < box.card[table.market[found]].rank:
            found = lowest_bit(slots)
        slots &= slots - 1
    return found


@inlined
def offer_each(menu: Menu, kind: int, slots: int) -> None:
    while slots:
        offer(menu, 32 * kind + lowest_bit(slots), 1)
        slots &= slots - 1


@inlined
def list_stronghold_moves(table: Table, box: Box, me: Player, menu: Menu) -> None:
    slots, mine = on_offer(table, box), me.fortified
    if count_bits(me.strongholds) + count_bits(me.strongholds & ~ODD_BITS) < 3:
        offer_each(menu, PLACE, slots)
    while mine:
        old = first_by_id(table, box, mine)
        offer_each(menu, old + 1, slots & ~(1 << old))
        mine ^= 1 << old
    for seat in range(box.players):
        theirs = table.players[seat].fortified * (seat != table.seat)
        while theirs:
            slot = first_by_id(table, box, theirs)
            offer(menu, 32 * REMOVE + slot, int(standing_on(table.players[seat], slot) == 1))
            theirs ^= 1 << slot
    offer(menu, SKIP, int(menu.count > 0 and uses(box, OPTIONAL_STRONGHOLD)))


@inlined
def add_stronghold(player: Player, slot: int, change: int) -> None:
    player.strongholds += change << 2 * slot
    player.fortified = player.fortified & ~(1 << slot) | (standing_on(player, slot) > 0) << slot


@inlined
def move_stronghold(table: Table, box: Box, me: Player, move: int) -> None:
    kind, slot = move // 32, move % 32
    if kind == REMOVE:
        for seat in range(box.players):
            add_stronghold(table.players[seat], slot, -standing_on(table.players[seat], slot))
    else:
        add_stronghold(me, slot, 1)
        if kind != PLACE:
            add_stronghold(me, kind - 1, -1)

"""Chance and secrets: the seeded dealer of real games, and the guesses of a bot that cannot see the decks."""

from typing import Annotated

import numpy as np

from splendorlib.compiled.bits import below, count_bits, lowest_bit, mix, nth_bit, one
from splendorlib.compiled.jit import compiled, inlined, scratch
from splendorlib.compiled.layout import BACK, ROW_SIZE, ROWS, SEATS, Ints, Record, Run, Stream, Table

NOBLE_PILE = ROWS
BOTTOM = 2**63 - 1


class Dealer(Record):
    """The decks and the nobles in the order in which they will come, and how many of each have come."""

    order: Annotated[Ints, np.uint8, ROWS + 1, 64]
    drawn: Annotated[Ints, int, ROWS + 1]


class _Depths(Record):
    of: Annotated[Ints, int, 64]


@compiled
def shuffle(dealer: Dealer, run: Run, seed: np.uint64) -> None:
    """Order each pile by a hash of seed and piece, like `gamelab.core.chance.Dealer`.

    A piece's place is the number of pieces above it. Counting those has no branches, so it beats sorting.
    """
    depths = scratch(_Depths).of
    for pile in range(ROWS + 1):
        present = run.uninvited if pile == NOBLE_PILE else run.start.decks[pile]
        key = mix(mix(seed) ^ run.keys.sources[pile])
        for piece in range(64):
            depth = np.int64(mix(key ^ run.keys.pieces[pile, piece]) >> np.uint64(1))
            depths[piece] = depth if present >> piece & 1 else BOTTOM
        while present:
            piece, above = lowest_bit(present), 0
            for other in range(64):
                above += depths[other] < depths[piece]
            dealer.order[pile, above] = piece
            present &= present - 1
        dealer.drawn[pile] = 0


@inlined
def top_of(dealer: Dealer, pile: int) -> int:
    dealer.drawn[pile] += 1
    return int(dealer.order[pile, dealer.drawn[pile] - 1])


@inlined
def draw(table: Table, row: int, dealer: Dealer | None, guesses: Stream | None) -> int:
    """The dealer's next card, or without a dealer any card of that deck. numba keeps only one branch."""
    if dealer is not None:
        place = top_of(dealer, row)
    if guesses is not None:
        place = nth_bit(table.decks[row], below(guesses, count_bits(table.decks[row])))
    table.decks[row] ^= 1 << place
    return 64 * row + place


@inlined
def deal(table: Table, dealer: Dealer | None, guesses: Stream | None) -> None:
    """Turn every card back into a card, and refill the market."""
    if table.backs:
        for seat in range(SEATS):
            player = table.players[seat]
            for index in range(player.reserved):
                if player.reserve[index] & BACK == BACK:
                    player.reserve[index] = draw(table, player.reserve[index] // 64, dealer, guesses)
        table.backs = 0
    while table.owed:
        slot = lowest_bit(table.owed)
        table.owed &= table.owed - 1
        if table.decks[slot // ROW_SIZE]:
            table.market[slot] = draw(table, slot // ROW_SIZE, dealer, guesses)
            table.face_up |= 1 << slot


@compiled
def hide_secrets(table: Table) -> None:
    """Leave only what the mover may know: others' secret cards go back in with their decks."""
    for seat in range(SEATS):
        player = table.players[seat]
        for index in range(player.reserved):
            if seat != table.seat and player.secret >> index & 1:
                card = player.reserve[index]
                table.decks[card // 64] |= 1 << (card & BACK)
                player.reserve[index] = card | BACK
                table.backs += one(card // 64)

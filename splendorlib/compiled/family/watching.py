"""For the optional tables: where the pieces are, and what a move is called."""

from splendorlib.compiled.family.market import next_gap
from splendorlib.compiled.family.rules import BUY, PASS, RESERVE, RESERVE_DECK, gems_taken
from splendorlib.compiled.family.strongholds import PLACE, REMOVE
from splendorlib.packed import family
from splendorlib.packed.bits import GOLD, count_bits, one
from splendorlib.packed.engine import Census, Spelling, hold, hold_each, hold_tokens, words
from splendorlib.packed.family import (
    DECK_WORDS,
    POST_WORDS,
    SKIP,
    TILE_WORDS,
    TOKEN_WORDS,
    VERBS,
    Box,
    Table,
    card_at,
)

TAKE, RESERVING, BUYING, PASSING, DEAL, PAY, RETURN, NOBLE, DISCARD, COPY, FREE, CLAIM, *_MORE = range(
    len(VERBS)
)
PLACING, MOVING, REMOVING, SKIPPING, KEEP, CONQUER, CITY, POST, EVOLVE, STEAL = _MORE
DECK = TOKEN_WORDS + GOLD + 1
SEAT_WORDS = DECK + 1


def census(table: Table, box: Box, found: Census) -> int:
    face_down = table.buried
    for row in range(box.rows):
        face_down += count_bits(table.decks[row])
    found.pieces = face_down + count_bits(table.face_up) + table.tile_count
    for colour in range(8):
        found.pieces += table.bank >> 8 * colour & 0xFF
    for seat in range(box.players):
        face_down += count_bits(table.players[seat].secret)
    for seat in range(box.players):
        player, found.counts[seat] = table.players[seat], 0
        for index in range(player.cards):
            hold(found, seat, player.owned[index])
        for index in range(player.reserved):
            hold(found, seat, player.reserve[index])
        hold_each(found, seat, TILE_WORDS, player.nobles)
        hold_each(found, seat, POST_WORDS, player.posts)
        for index in range(player.claims):
            hold(found, seat, TILE_WORDS + player.claimed[index])
        hold_each(found, seat, TILE_WORDS, 1 << player.city >> 1)
        hold_tokens(found, seat, TOKEN_WORDS, player.tokens)
        found.hidden[seat] = face_down - count_bits(player.secret)
        found.pieces += found.counts[seat]
    return 0


def spell(table: Table, box: Box, move: int, spelling: Spelling) -> int:
    me, step = table.players[table.seat], table.steps & -table.steps
    effect = box.card[table.empowering].effect if step == family.EFFECT else -1
    if step == family.ACTION:
        if move < RESERVE:
            verb, what = TAKE, gems_taken(table, box, move)
        elif move < RESERVE_DECK:
            verb, what = RESERVING, words(table.market[move - RESERVE], -1)
        elif move < PASS:
            verb, what = RESERVING, words(DECK, DECK_WORDS + move - RESERVE_DECK)
        else:
            verb, what = (PASSING, 0) if move == PASS else (BUYING, words(card_at(table, me, move - BUY), -1))
    elif step & (family.REFILLS | family.DRAWS):
        row = table.drawing if step & family.DRAWS else box.slot_row[next_gap(table, box)]
        verb, what = DEAL, words(box.first_card[row] + move, -1)
    elif step & (family.PAY | family.DISCARD):
        verb, what = (PAY, move) if step == family.PAY else (DISCARD, -move)
    elif move == SKIP:
        verb, what = SKIPPING, 0
    elif effect == family.STEAL:
        verb, what = STEAL, words(TOKEN_WORDS + move % 8, SEAT_WORDS + move // 8 if box.players > 2 else -1)
    elif step & (family.RETURNS | family.GEMS_TAKEN | family.COPY) or effect == family.TAKE_TOKEN:
        verb, what = RETURN if step & family.RETURNS else COPY if step == family.COPY else TAKE, one(move)
    elif step & (family.INVITE | family.POST):
        verb, what = (
            (POST, words(POST_WORDS + move, -1))
            if step == family.POST
            else (DEAL, words(TILE_WORDS + move, -1))
        )
    elif step & (family.NOBLES | family.EFFECT | family.CITY):
        tile = table.tiles[move] if move < table.tile_count else me.claimed[move - table.tile_count]
        verb, what = (
            CLAIM if step == family.EFFECT else CITY if step == family.CITY else NOBLE,
            words(TILE_WORDS + tile, -1),
        )
    elif step == family.STRONGHOLD:
        kind, card = move // 32, table.market[move % 32]
        verb = PLACING if kind == PLACE else REMOVING if kind == REMOVE else MOVING
        what = words(table.market[kind - 1], card) if verb == MOVING else words(card, -1)
    else:
        verb = (
            FREE
            if step == family.FREE
            else KEEP
            if step == family.KEEP
            else EVOLVE
            if step == family.EVOLVE
            else CONQUER
        )
        what = words(card_at(table, me, move), -1)
    spelling.verb, spelling.what = verb, what
    return 0

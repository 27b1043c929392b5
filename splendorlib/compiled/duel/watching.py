"""For the optional tables: where Duel's pieces are, and what a move is called."""

from splendorlib.compiled.duel import actions
from splendorlib.compiled.duel.buying import DONE
from splendorlib.compiled.duel.counterfeiters import FROM_THE_DECK
from splendorlib.compiled.duel.market import PRIVILEGES, next_gap
from splendorlib.packed import duel
from splendorlib.packed.bits import GOLD, count_bits, lowest_bit, one, total
from splendorlib.packed.duel import (
    CELL_WORDS,
    DECK_WORDS,
    NO_ROYAL,
    ROWS,
    ROYAL_WORDS,
    SLOTS,
    TOKEN_WORDS,
    VERBS,
    Box,
    Table,
    card_at,
    next_step,
)
from splendorlib.packed.engine import GAP, WORD, Census, Spelling, hold, hold_each, hold_tokens, words
from splendorlib.packed.records import inlined

# The verbs of actions come first, in their own order.
FINISH, RESERVE, DEAL, DRAW, PAY, COPY, LIFT, STEAL, ROYAL, RETURN, USE, CLAIM, LOOK, BURY = range(
    6, len(VERBS)
)
DECK, PRIVILEGE = TOKEN_WORDS + GOLD + 1, TOKEN_WORDS + GOLD + 2


def census(table: Table, box: Box, found: Census) -> int:
    face_down = total(table.bag) + table.buried + count_bits(table.fake_deck) + count_bits(table.royal_deck)
    for row in range(ROWS):
        face_down += count_bits(table.decks[row])
    found.pieces = face_down + table.looking_count + count_bits(table.filled) + PRIVILEGES
    for slot in range(SLOTS):
        found.pieces += table.market[slot] != GAP
        found.pieces += (slot < 3 and table.fake_row[slot] != GAP) + (
            slot < 4 and table.royals[slot] != NO_ROYAL
        )
    for seat in range(2):
        player, fakes, found.counts[seat] = table.players[seat], table.players[seat].fakes, 0
        for index in range(player.cards):
            hold(found, seat, player.owned[index])
        for index in range(player.reserved):
            hold(found, seat, player.reserve[index])
        hold_each(found, seat, ROYAL_WORDS, player.royals)
        while fakes:
            hold(found, seat, box.fakes[lowest_bit(fakes)].card)
            fakes &= fakes - 1
        hold_tokens(found, seat, TOKEN_WORDS, player.tokens)
        found.pieces += found.counts[seat]
        for _privilege in range(player.privileges):
            hold(found, seat, PRIVILEGE)
        looked_at = 0 if player.fakes & box.deck_pick else table.looking_count
        found.hidden[seat] = face_down + looked_at + count_bits(table.players[1 - seat].secret)
    return 0


@inlined
def cells_of(move: int) -> int:
    what, place, cells = 0, 1, move & actions.VERB - 1
    while cells:
        what -= (CELL_WORDS + lowest_bit(cells) + 1) * place
        place, cells = place * WORD, cells & cells - 1
    return what


def spell(table: Table, box: Box, move: int, spelling: Spelling) -> int:
    me, step, row = table.players[table.seat], next_step(table), table.steps[table.depth - 1] >> 8
    if step == duel.PAY or step == duel.SPEND:
        verb, what = PAY, move
    elif move == DONE:
        verb, what = FINISH, 0
    elif step == duel.ACTION or step == duel.AFTERWARDS:
        verb, buying = move // actions.VERB - 1, move & -actions.VERB == actions.BUY
        what = words(card_at(table, me, move - actions.BUY), -1) if buying else cells_of(move)
    elif move > actions.VERB:
        verb, what = LIFT, cells_of(move)
    elif step == duel.FILL or step == duel.GRAB or step == duel.RETURN:
        verb, what = RETURN if step == duel.RETURN else DRAW, one(move)
    elif step == duel.COPY or step == duel.STEAL or step == duel.BUY_STEAL:
        verb, what = COPY if step == duel.COPY else STEAL, one(move)
    elif step == duel.REFILL or step == duel.DRAW or step == duel.PEEK:
        row = box.slot_row[next_gap(table, box)] if step == duel.REFILL else row
        verb, what = DEAL, words(box.first_card[row] + move, -1)
    elif step == duel.RESERVING or step == duel.SECOND:
        verb, what = (
            RESERVE,
            words(table.market[move], -1) if move < SLOTS else words(DECK, DECK_WORDS + move - SLOTS),
        )
    elif step == duel.ROYAL or step == duel.BUY_ROYAL:
        verb, what = ROYAL, words(ROYAL_WORDS + table.royals[move], -1)
    elif step == duel.INVITE:
        verb, what = DEAL, words(ROYAL_WORDS + move, -1)
    elif step == duel.DISCOUNT:
        verb, what = USE, words(box.fakes[move // 8].card, TOKEN_WORDS + move % 8)
    elif step == duel.FREE_COUNTERFEITER:
        verb, what = CLAIM, words(DECK if move == FROM_THE_DECK else table.fake_row[move], -1)
    elif step == duel.BUY_DECK_PICK:
        verb, what = LOOK, words(DECK, DECK_WORDS + move)
    elif step == duel.PICK or step == duel.BURY:
        verb, what = RESERVE if step == duel.PICK else BURY, words(table.looking[move], -1)
    else:
        verb, what = USE if step == duel.POWERS else DEAL, words(box.fakes[move].card, -1)
    spelling.verb, spelling.what = verb, what
    return 0

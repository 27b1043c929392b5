"""Whole games between bots: the twin of `Experiment.play`, the `Dealer` and the simple bots."""

from collections.abc import Callable
from typing import Annotated

from gamelab.bots.simple import ROUNDING
from gamelab.experiments.choices import CARRY, GAME_OVER
from splendorlib.judge.looking import Glance
from splendorlib.judge.search import Mind
from splendorlib.packed.bits import (
    GOLDEN,
    Stream,
    amount,
    below,
    count_bits,
    fraction,
    lowest_bit,
    mix,
    next_word,
    plus,
    shifted,
    times,
    total,
)
from splendorlib.packed.engine import (
    DEAL,
    MOVES,
    NO_MOVE,
    OVER,
    SEATS,
    AnyBox,
    AnyTable,
    Engine,
    Menu,
    Ratings,
    Taste,
    move_at,
)
from splendorlib.packed.lanes import LANES, all_lanes, load, store
from splendorlib.packed.records import (
    Byte,
    Floats,
    Ints,
    Record,
    Short,
    call,
    compiled,
    copy_of,
    inlined,
    scratch,
)

RANDOM, GREEDY, LEARNED = range(3)
PILES = 7


class Bot(Record):
    kind: int
    slips: int
    taste: Taste
    mind: Mind


class Run(Record):
    """An `Experiment`. The keys are hashes of the texts from which `gamelab.core.chance` derives streams."""

    start: AnyTable
    engine: Engine
    think: Callable[[Engine, AnyTable, AnyBox, Mind, int, Glance], int]
    seed: int
    rotations: int
    max_turns: int
    deal_key: int
    bot_key: int
    piles: int
    pile_sizes: Annotated[Ints, int, PILES]
    pile_keys: Annotated[Ints, int, PILES]
    piece_keys: Annotated[Ints, int, PILES * 64]
    bots: Annotated[list[Bot], Bot, SEATS]


class Endings(Record):
    """What is written down of the games from number `first` on."""

    first: int
    games: int
    room: int
    stop: Annotated[Ints, int]
    turns: Annotated[Ints, int]
    reasons: Annotated[Ints, Byte]
    """One more than the table's, or 0 for a game that was capped."""
    scores: Annotated[Floats, float]
    wins: Annotated[Floats, float]
    choices: Annotated[Ints, Byte]
    """The games' choices end to end, as far as there is `room`, each game's followed by `GAME_OVER`."""


class Dealer(Record):
    order: Annotated[Ints, Byte, PILES * 64]
    """The pieces of each pile, from the top down."""
    drawn: Annotated[Ints, int, PILES]
    streams: Annotated[Ints, int, PILES]


class _Pile(Record):
    depths: Annotated[Ints, int, 64]
    rough: Annotated[Ints, Short, 64]
    """The top nine bits of a depth, and then the piece."""
    above: Annotated[Ints, Short, 64]


class _Seats(Record):
    streams: Annotated[list[Stream], Stream, SEATS]
    bots: Annotated[Ints, int, SEATS]


def play_games(run: Run, box: AnyBox, endings: Endings) -> int:
    """Returns the room that the choices need."""
    dealer, seats, menu, play = scratch(Dealer), scratch(_Seats), scratch(Menu), run.engine.play
    choices, written, last, players = endings.choices, 0, endings.room - 1, box.players
    for row in range(endings.games):
        table, rotation = copy_of(run.start), (endings.first + row) % run.rotations
        seed = shuffle(dealer, run, endings.first + row)
        for seat in range(players):
            seats.bots[seat] = (seat - rotation) % players
            seats.streams[seat].word = mix(mix(mix(mix(seed) ^ run.bot_key) ^ rotation) ^ seat)
        call(play, table, box, NO_MOVE, menu)
        while table.moment != OVER and not endings.stop[0]:
            if table.moment >= DEAL:
                move = deal(dealer, menu)
            elif table.turn >= run.max_turns:
                break
            else:
                bot, stream = run.bots[seats.bots[table.seat]], seats.streams[table.seat]
                index = (
                    below(stream, menu.count)
                    if bot.kind == RANDOM
                    else choose(run, table, box, bot, menu, stream)
                )
                move = move_at(menu, index)
                while index >= CARRY:
                    choices[min(written, last)], written, index = CARRY, written + 1, index - CARRY
                choices[min(written, last)], written = index, written + 1
            call(play, table, box, move, menu)
        choices[min(written, last)], written = GAME_OVER, written + 1
        endings.turns[row], endings.reasons[row] = table.turn, (table.reason + 1) * (table.moment == OVER)
        for seat in range(players):
            endings.scores[row * players + seat] = table.scores[seat]
            endings.wins[row * players + seat] = (table.winners >> seat & 1) / max(
                1, count_bits(table.winners)
            )
    return written


@inlined
def shuffle(dealer: Dealer, run: Run, number: int) -> int:
    """Returns the seed of that game's deal."""
    seed = shifted(mix(mix(mix(run.seed) ^ run.deal_key) ^ number // run.rotations), 11)
    pile = scratch(_Pile)
    for index in range(run.piles):
        key, size = mix(mix(seed) ^ run.pile_keys[index]), run.pile_sizes[index]
        dealer.streams[index], dealer.drawn[index] = key, 0
        for piece in range(size):
            pile.depths[piece] = shifted(mix(key ^ run.piece_keys[64 * index + piece]), 1)
            pile.rough[piece] = pile.depths[piece] >> 54 << 6 | piece
        sort(pile, size, dealer.order, 64 * index)
    return seed


@inlined
def sort(pile: _Pile, size: int, order: Ints, top: int) -> None:
    """Counting the pieces that are roughly above each one has no branches, and leaves little to put right."""
    for first in range(0, size, LANES):
        above, rough = all_lanes(0), load(pile.rough, first)
        for other in range(size):
            above += rough > pile.rough[other]
        store(above, pile.above, first)
    for piece in range(size):
        order[top + pile.above[piece]] = piece
    for end in range(top + 1, top + size):
        piece, place = order[end], end
        while place > top and pile.depths[order[place - 1]] > pile.depths[piece]:
            order[place], order[place - 1], place = order[place - 1], piece, place - 1


@inlined
def deal(dealer: Dealer, menu: Menu) -> int:
    """Chance's move: the uppermost piece on offer, or a token from the bag."""
    if menu.weights:
        return from_the_bag(dealer, menu)
    if menu.count == 1:  # it may have been put back under its pile
        return lowest_bit(menu.mask)
    while True:
        piece: int = dealer.order[64 * menu.pile + dealer.drawn[menu.pile]]
        dealer.drawn[menu.pile] += 1
        if menu.mask >> piece & 1:
            return piece


@compiled
def from_the_bag(dealer: Dealer, menu: Menu) -> int:
    point, tokens, drawn = (
        fraction(mix(dealer.streams[menu.pile] ^ dealer.drawn[menu.pile])),
        total(menu.weights),
        0,
    )
    dealer.drawn[menu.pile] += 1
    for colour in range(8):
        drawn = colour if point >= 0 and amount(menu.weights, colour) else drawn
        point -= amount(menu.weights, colour) / tokens
    return drawn


@compiled
def choose(run: Run, table: AnyTable, box: AnyBox, bot: Bot, menu: Menu, stream: Stream) -> int:
    """The index of a bot's move."""
    if bot.slips and below(stream, 100) < bot.slips:
        return below(stream, menu.count)
    if menu.count == 1 and not bot.taste.always_draws:
        return 0
    if bot.kind == LEARNED:
        glance = scratch(Glance)
        for index in range(min(menu.count, MOVES)):
            glance.barred[index] = 0
        return call(run.think, run.engine, table, box, bot.mind, next_word(stream), glance)
    ratings, equals = scratch(Ratings), 0
    call(run.engine.rate, table, box, bot.taste, menu, ratings)
    # The rules library first guesses the secrets. The ratings read none, but the same draws must be used up.
    stream.word, top = plus(stream.word, times(ratings.secrets, GOLDEN)), ratings.of[0]
    for index in range(menu.count):
        top = max(top, ratings.of[index])
    for index in range(menu.count):
        equals += ratings.of[index] >= top - ROUNDING
    index, lot = -1, below(stream, equals)
    while lot >= 0:
        index += 1
        lot -= ratings.of[index] >= top - ROUNDING
    return index

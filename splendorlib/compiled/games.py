"""Whole games between bots: the twin of `gamelab.experiments.experiment.Experiment.play`."""

from typing import Annotated, NamedTuple

import numpy as np

from gamelab.experiments.choices import CARRY, GAME_OVER
from splendorlib.compiled.bits import below, mix, next_word
from splendorlib.compiled.dealing import NOBLE_PILE, Dealer, deal, hide_secrets, shuffle, top_of
from splendorlib.compiled.greedy import choose_greedily
from splendorlib.compiled.jit import Kernel, compiled, copy_of, scratch, spliced
from splendorlib.compiled.layout import (
    ACTION,
    GREEDY,
    RANDOM,
    SEATS,
    Bot,
    Box,
    Floats,
    Ints,
    Menu,
    Record,
    Run,
    Stream,
    Table,
)
from splendorlib.compiled.network import Network
from splendorlib.compiled.rules import list_moves, move_at, play, settle, share_the_win, won_on_points
from splendorlib.compiled.search import Glance, think

POINTS, DEADLOCK, CAP = range(3)


class Endings(NamedTuple):
    """What is written down, with a row for each game."""

    turns: Ints
    reasons: Ints
    scores: Floats
    wins: Floats
    choices: Ints
    """The games' choices end to end, as far as there is room, each game's followed by `GAME_OVER`."""


class Seats(Record):
    bots: Annotated[list[Bot], Bot, SEATS]
    streams: Annotated[list[Stream], Stream, SEATS]


@Kernel
def play_games(run: Run, network: Network | None, first: int, endings: Endings, stop: Ints) -> int:
    """Returns the room that the choices need. With no network, numba leaves out the code that needs one."""
    box, dealer, seats, menu = run.box, scratch(Dealer), scratch(Seats), scratch(Menu)
    turns, reasons, scores, wins, choices = endings
    written, last = 0, len(choices) - 1
    for row in range(len(turns)):
        table = copy_of(run.start)
        set_up(table, run, first + row, dealer, seats)
        while table.steps and table.turn < run.max_turns and not stop[0]:
            deal(table, dealer, None)
            list_moves(table, box, menu)
            index = choose(table, box, seats.bots[table.seat], network, menu, seats.streams[table.seat], stop)
            play(table, box, move_at(menu, index))
            while index >= CARRY:
                choices[min(written, last)], written, index = CARRY, written + 1, index - CARRY
            choices[min(written, last)], written = index, written + 1
        choices[min(written, last)], written = GAME_OVER, written + 1
        turns[row] = table.turn
        reasons[row] = CAP if table.steps else POINTS if won_on_points(table, box) else DEADLOCK
        for seat in range(box.players):
            scores[row, seat] = table.players[seat].points
        if not table.steps:
            share_the_win(table, box, wins[row])
    return written


@compiled
def set_up(table: Table, run: Run, number: int, dealer: Dealer, seats: Seats) -> None:
    """Seed the dealer and the bots for the game of that number, and deal the nobles."""
    players, rotation = run.box.players, number % run.rotations
    seed = mix(mix(mix(run.seed) ^ run.keys.deal) ^ np.uint64(number // run.rotations)) >> np.uint64(11)
    for seat in range(players):
        seats.bots[seat] = run.bots[(seat - rotation) % players]
        seats.streams[seat].word = mix(
            mix(mix(mix(seed) ^ run.keys.bot) ^ np.uint64(rotation)) ^ np.uint64(seat)
        )
    shuffle(dealer, run, seed)
    for _invitation in range(run.invitations):
        table.nobles[table.noble_count] = top_of(dealer, NOBLE_PILE)
        table.noble_count += 1
    if table.steps and not table.steps & ACTION:  # a position in which a deal interrupts a turn
        settle(table, run.box)


@spliced
def choose(
    table: Table, box: Box, bot: Bot, network: Network | None, menu: Menu, stream: Stream, stop: Ints
) -> int:
    """The index of a bot's move."""
    if bot.kind == RANDOM or (bot.slips and below(stream, 100) < bot.slips):
        return below(stream, menu.count)
    if menu.count == 1:
        return 0
    if network is not None and bot.kind != GREEDY:
        view, glance = copy_of(table), scratch(Glance)
        hide_secrets(view)
        think(view, box, network, bot.iterations, next_word(stream), stop, glance)
        return glance.best
    return choose_greedily(table, box, bot, menu, stream)

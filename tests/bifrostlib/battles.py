"""Short ways to set up a position and to play on from it."""

from random import Random

from bifrostlib import Bifrost
from gamelab import bots

QUIET = ("loki kenaz jera", "sif hagalaz dagaz", "idunn eihwaz laguz")
"""Hands for the seats that a test does not care about."""


def battle(*hands, players=None, lines="", **options):
    """Seat 0 is about to act. Seats without a hand get a quiet one."""
    players = players or max(3, len(hands))
    hands = [*hands, *QUIET[len(hands) - 1 :]][:players]
    text = "\n".join(f"hand {seat}: {hand}" for seat, hand in enumerate(hands))
    return Bifrost(players=players, **options).setup(f"{text}\n{lines.replace(' | ', chr(10))}")


def play(state, moves):
    for move in moves.split("; "):
        state = state.play(move)
    return state


def choices(state, name="greedy", **settings):
    bot = bots.get(name, state.game, **settings)
    return {bot(state.view(state.to_move), Random(seed)) for seed in range(8)}


def hand(state, seat):
    return " ".join(state.position.hands[seat])


def moves(state):
    return "; ".join(state.moves())


def silenced(state):
    return " ".join(state.position.silenced)


def known(state, seat, holder):
    return " ".join(sorted(card.id for card in state.view(seat).known[holder]))


def is_to_send(state, seat=0):
    return state.to_move == seat and {move.verb for move in state.moves()} == {"send"}

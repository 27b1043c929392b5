"""Set-up positions for the modules, Marvel and Pokémon."""

from random import Random

from gamelab import CHANCE, Match, bots
from gamelab.core.presentation import Words
from splendorlib import Splendor
from tests.splendorlib.helpers import position

ORIENT_ROWS = {"market_orient1": "X01 X06", "market_orient2": "Y01 Y06", "market_orient3": "Z01 Z06"}
CITY_TILES = {"nobles": "none", "cities": "T01 T05 T09"}


def with_modules(*modules, options=None, edition="revised", **lines):
    game = Splendor(modules=modules, edition=edition, **options or {})
    usual = (ORIENT_ROWS if "orient" in modules else {}) | (CITY_TILES if "cities" in modules else {})
    return position(game, **usual | lines)


def dealt(state, *texts):
    """Play these moves, and let chance take its first option whenever it is to move."""
    for text in texts:
        state = state.play(text)
        while state.to_move == CHANCE:
            state = state.play(state.moves()[0])
    assert state.game.setup(state.to_text()) == state
    return state


def player(state, seat=0):
    return state.view(seat).me


def ids(pieces):
    return [piece.id for piece in pieces]


def story(state, *texts, seat=0):
    match = Match(state, seed=1)
    for text in texts:
        match.play(text)
    steps = zip(match.states, match.history, match.states[1:], strict=False)
    game = state.game
    told = (
        Words.of(game).narrate(a.view(seat), game.seen_as(a.position, m, seat), b.view(seat))
        for a, m, b in steps
    )
    return " ".join(filter(None, told))


def choice_of(bot, state):
    chooser = bots.get(bot, state.game, **({"iterations": 60} if bot == "mcts" else {}))
    return chooser(state.view(state.to_move), Random(0))

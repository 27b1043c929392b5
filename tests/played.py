"""Games played out by bots, for the coach's tests."""

from gamelab import CHANCE, Match, bots
from gamelab.core.chance import SplitMix


def secretive(view, rng):
    """It reserves from a deck whenever it can, so that Splendor has secrets."""
    return rng.choice(
        [move for move in view.moves() if move.startswith(("reserve deck", "gold"))] or view.moves()
    )


def play_on(match, bot="greedy", seed=0, until=150):
    rng, player = SplitMix(seed), bots.get(bot, match.game)
    while not match.state.outcome and match.state.turn < until:
        match.play(player(match.state.view(match.state.to_move), rng))
    return match


def played(game, seed=1, bot="greedy", until=150):
    return play_on(Match(game, seed), bot, seed, until)


def decisions(match):
    return [state for state in match.states if state.to_move not in (CHANCE, None)]

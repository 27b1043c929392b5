"""Whether a deck lets anyone win. Bots try it, so the answer needs no knowledge of a game's goal."""

from typing import Any

from gamelab import bots
from gamelab.core.chance import SplitMix
from gamelab.core.game import Game
from gamelab.core.values import Outcome
from gamelab.i18n import _
from gamelab.matches.match import Match

GAMES, MOST_MOVES = 6, 1000


def never_won(game: Game[Any]) -> str:
    """What became of some trial games, if none reached the goal. A sound deck costs just the first."""
    deadlocks = 0
    for seed in range(GAMES):
        try:
            outcome = _play(game, seed)
        except Exception as error:  # a student's game may fail in any way, and its cards are still checked
            return _("Bots could not play with this deck: {error}").format(error=repr(error))
        if outcome and outcome.reason != "deadlock":
            return ""
        deadlocks += bool(outcome)
    message = _(
        "This game may be impossible to win. Bots played {games} games, and nobody reached the goal. "
        "Deadlocked: {deadlocks}. Still going after {moves} moves: {endless}."
    )
    return message.format(games=GAMES, deadlocks=deadlocks, moves=MOST_MOVES, endless=GAMES - deadlocks)


def _play(game: Game[Any], seed: int) -> Outcome | None:
    match, rng = Match(game, seed), SplitMix(seed)
    bot = bots.get("random" if seed % 3 == 2 else "greedy", game)  # it may stumble on what greed misses
    for _move in range(MOST_MOVES):
        if (seat := match.state.to_move) is None:
            break
        match.play(bot(match.state.view(seat), rng))
    return match.state.outcome

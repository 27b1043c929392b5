"""How play might go on after a move."""

import copy
import dataclasses
from collections.abc import Iterator
from typing import Any, NamedTuple

from gamelab import bots
from gamelab.bots.judging import trusted_judge
from gamelab.core.chance import Dealer, SplitMix, derive
from gamelab.core.game import Bot, Game
from gamelab.core.state import State, View
from gamelab.core.unknown import known_state, unknown_move
from gamelab.core.values import CHANCE

TURNS = 6
LONGEST = 24
"""Decisions. A turn may have any number."""
QUICK = 1000
"""An expert with at least this many iterations can spare a tenth of them for each move of a line."""


class Ply(NamedTuple):
    """A player's move, with the states before it and after the deals that followed."""

    before: State
    move: Any
    after: State
    guessed: tuple[str, ...]
    """The cards that were dealt in the line so far. They are guesses, so nobody uses them."""


def play_out(view: View[Any], move: Any) -> Iterator[Ply]:
    """Good play by everyone for some turns, from what the viewer knows."""
    game, rng, dealer, draws = view.game, SplitMix(0), Dealer(derive(0, "lines")), dict[str, int]()
    state, bot, guessed = known_state(view) or view.sample(rng), _player(view.game), list[str]()
    for _decision in range(LONGEST):
        after = state.play(move)
        while after.to_move == CHANCE:
            source = game.source(after.position)
            draws.setdefault(source.name, 0)
            dealt = unknown_move(after) or dealer.deal(after, draws)
            if source.stacked and dealt in after.moves():
                guessed.append(str(dealt).split()[-1])
            after = after.play(dealt)
        yield Ply(state, move, after, tuple(guessed))
        if after.outcome or after.turn >= view.turn + max(TURNS, game.players + 1):
            return
        state, seen = after, copy.copy(after.view(after.to_move))
        seen._moves = tuple(m for m in seen.moves() if {*guessed}.isdisjoint(str(m).split())) or seen.moves()
        move = bot(seen, rng) if len(seen.moves()) > 1 else seen.moves()[0]


def _player(game: Game[Any]) -> Bot:
    expert: Any = bots.get("expert", game)
    if trusted_judge(game) and expert.iterations >= QUICK:
        return dataclasses.replace(expert, iterations=expert.iterations // 10)  # type: ignore[no-any-return]
    return bots.get(bots.for_studies(game), game)

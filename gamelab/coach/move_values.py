"""The mover's chance of winning after each of their better moves, from their view alone.

Budgets count work and never time, so the same view always gets the same answer.
"""

import dataclasses
import statistics
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from gamelab import bots
from gamelab.bots.judging import Evaluates, rate_moves
from gamelab.bots.playouts import Playouts, play_on
from gamelab.bots.search import PLAYOUT_LIMIT, Search, past_chance
from gamelab.coach.exact import exact_chances
from gamelab.core.chance import Dealer, SplitMix, derive
from gamelab.core.state import State, View

WIDTH, FINALISTS = 8, 3
RATINGS = 30_000
"""The budget of the playouts, in moves rated."""
EVALUATION_COST = 80
"""Judging where a playout ends costs about as much as rating this many."""
MOST_TRIALS = 64
RANDOM_MOVES = 24_000
"""The budget of a search by random playouts, in moves played."""
PILOT_GAMES = 4


class MoveValue(NamedTuple):
    """A move, with the mover's estimated chance of winning after it."""

    move: Any
    chance: float
    trials: int
    """0 for a chance that is exact."""


def evaluate_moves(
    view: View[Any], count: int, also: Sequence[Any] = (), effort: float = 1
) -> list[MoveValue]:
    """The values of the mover's best `count` moves and of those in `also`, best first.

    `effort` multiplies the work done. It also seeds the search, so another effort is an independent sample.
    """
    game, rng = view.game, SplitMix(derive(0, "coach", str(effort)))
    expert: Any = bots.get("expert", game)
    has_own_search = hasattr(expert, "grow") and dataclasses.is_dataclass(expert)
    if isinstance(expert, Playouts | Search) or not has_own_search:
        expert = Search() if not isinstance(game, Evaluates) else None
    if expert is None:
        tried = _play_out(view, max(count, FINALISTS), also, RATINGS * effort, rng)
    else:
        tried = _solve(view, rng) or _search(view, expert, effort, rng)
    # A move that was hardly tried may owe its average to luck.
    trusted = sorted(tried, key=lambda each: (-each.trials, -each.chance))
    kept = trusted[:count] + [each for each in trusted[count:] if each.move in also]
    return sorted(kept, key=lambda each: -each.chance)


def _solve(view: View[Any], rng: Random) -> list[MoveValue]:
    state = view.sample(rng)
    moves = sorted(
        view.moves(), key=lambda move: not state.play(move).outcome
    )  # a sure win now beats a later
    chances = exact_chances(state, [state.play(move) for move in moves], view.seat or 0) or ()
    return [MoveValue(move, chance, 0) for move, chance in zip(moves, chances, strict=False)]


def _search(view: View[Any], expert: Any, effort: float, rng: Random) -> list[MoveValue]:
    """Read the moves off the top of a bot's search tree."""
    iterations = expert.iterations
    if isinstance(expert, Search):  # a long game gets fewer playouts
        length = sum(_random_length(view.sample(rng), rng) for _pilot in range(PILOT_GAMES)) / PILOT_GAMES
        iterations = min(3000, RANDOM_MOVES / length)
    budget = max(round(iterations * effort), 2 * len(view.moves()))
    tree = dataclasses.replace(expert, iterations=budget).grow(view, rng)
    nodes = [(move, tree.children[view.seat, str(move)]) for move in view.moves()]
    return [MoveValue(move, node.earned / node.visits, node.visits) for move, node in nodes if node.visits]


def _random_length(state: State, rng: Random) -> int:
    length = 0
    while length < PLAYOUT_LIMIT and not state.outcome:
        state, length = past_chance(state.play(rng.choice(state.moves())), rng), length + 1
    return length


def _play_out(view: View[Any], count: int, also: Sequence[Any], work: float, rng: Random) -> list[MoveValue]:
    """As the general expert does, but ending in calibrated chances, and sure to try the moves in `also`.

    The likeliest moves get half of the work, and the best of them the rest. All meet the same deals.
    """
    game, seat = view.game, view.seat or 0
    ratings = dict(zip(view.moves(), rate_moves(game, view.sample(rng).position, view.moves()), strict=True))
    left = sorted(ratings, key=lambda move: -ratings[move])
    last_turn = view.turn + max(4, game.players + 1)
    results: dict[Any, list[float]] = {move: [] for move in left}
    for width in (max(count, WIDTH), count):
        left, spent = left[:width] + [move for move in left[width:] if move in also], 0
        for _trial in range(MOST_TRIALS):
            guess, dealer = view.sample(rng), Dealer(rng.getrandbits(64))
            for move in left:
                end, cost = play_on(guess.play(move), dealer, last_turn)
                results[move].append(bots.win_chances(end)[seat])
                spent += cost + EVALUATION_COST
            if spent >= work / 2:
                break
        left.sort(key=lambda move: -sum(results[move]))  # stable, so the rule of thumb breaks ties
    return [MoveValue(move, statistics.fmean(results[move]), len(results[move])) for move in left]

"""Monte Carlo tree search over information sets.

Each iteration samples a state that fits the bot's view and walks one tree of decisions, shared by all
samples. Chance is drawn on the way and makes no branches, so the budget goes on what players choose.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from gamelab.bots.judging import evaluate, rate_moves
from gamelab.core.errors import InvalidOption
from gamelab.core.options import whole_number
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE
from gamelab.i18n import _

PLAYOUT_LIMIT = 300


@dataclass(slots=True)
class Node:
    """A decision, with what it has earned the seat that made it."""

    rating: float = 0.0
    visits: int = 0
    earned: float = 0.0
    offered: int = 0
    """In how many samples this move could have been chosen."""
    state: State | None = None
    """Where the first visit led, so that `search_tree` has a position to show."""
    children: dict[tuple[int, str], "Node"] = field(default_factory=dict)


@dataclass(frozen=True)
class Search:
    """The `mcts` bot. It runs `iterations` times, or stops early after `seconds` if that is given."""

    iterations: int = 300
    seconds: float | None = None
    __name__ = "mcts"

    def __post_init__(self) -> None:
        whole_number("iterations", self.iterations, 1)
        check_seconds(self.seconds)

    def __call__(self, view: View[Any], rng: Random) -> Any:
        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
        tried = {text: node for (_seat, text), node in self.grow(view, rng).children.items()}
        return max(moves, key=lambda move: (tried[str(move)].visits, tried[str(move)].earned))

    def grow(self, view: View[Any], rng: Random) -> Node:
        """The root of the search tree, once the budget is spent."""
        root, deadline = Node(), time.monotonic() + (self.seconds or math.inf)
        # Evaluations differ by a few points of win chance, while playouts are all or nothing.
        guided = evaluate(view.game, view.sample(rng).position) is not None
        for _iteration in range(self.iterations):
            _explore(root, view.sample(rng), rng, guided)
            if time.monotonic() > deadline:
                break
        return root


def check_seconds(seconds: object) -> None:
    if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
        raise InvalidOption(_("seconds must be a number above 0, not {value!r}.").format(value=seconds))


def _explore(node: Node, state: State, rng: Random, guided: bool) -> None:
    """Walk down to a decision not tried before, judge the result, and credit the whole path."""
    path: list[tuple[Node, int]] = []
    node.visits += 1
    while state.to_move is not None and node.visits:
        seat = state.to_move
        move, node = _select(node, state, seat, rng, guided)
        path.append((node, seat))
        state = past_chance(state.play(move), rng)
        node.state = node.state or state
    shares = judge(state, rng)
    for node, seat in path:
        node.visits += 1
        node.earned += shares[seat]


def _select(node: Node, state: State, seat: int, rng: Random, guided: bool) -> tuple[Any, Node]:
    moves = state.moves()
    keys = [(seat, str(move)) for move in moves]
    if not all(key in node.children for key in keys):
        for key, rating in zip(keys, rate_moves(state.game, state.position, moves), strict=True):
            if key not in node.children:
                node.children[key] = Node(rating + rng.random() * 1e-9)  # lots decide among equals
    options = sorted(
        zip(moves, map(node.children.__getitem__, keys), strict=True), key=lambda o: -o[1].rating
    )
    if guided:  # start with the moves that look best, and widen as visits grow
        options = options[: 1 + int(math.sqrt(node.visits) * 0.7)]
    for _move, child in options:
        child.offered += 1
    return max(options, key=lambda option: _promise(option[1], 0.12 if guided else 0.7))


def _promise(node: Node, curiosity: float) -> float:
    """The upper confidence bound: what a move has earned, plus the benefit of the doubt."""
    if not node.visits:
        return math.inf
    return node.earned / node.visits + curiosity * math.sqrt(math.log(node.offered) / node.visits)


def past_chance(state: State, rng: Random) -> State:
    """Play chance's moves by their odds, drawn from `rng`, and return the state after them."""
    while state.to_move == CHANCE:
        moves, odds = zip(*state.chances(), strict=True)
        state = state.play(rng.choices(moves, odds)[0])
    return state


def judge(state: State, rng: Random) -> Sequence[float]:
    """Each seat's share of the win: the outcome, the game's `evaluate`, or else one random playout."""
    game = state.game
    if not state.outcome and (shares := evaluate(game, state.position)):
        return shares
    for _move in range(PLAYOUT_LIMIT):
        if state.outcome:
            return state.outcome.shares(game.players)
        state = past_chance(state.play(rng.choice(state.moves())), rng)
    return [1 / game.players] * game.players

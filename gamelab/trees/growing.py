"""`game_tree`: every line of play from a state, or as many as were asked for."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from gamelab.core.chance import MASK, Dealer
from gamelab.core.errors import GameError
from gamelab.core.game import Game, starting_state
from gamelab.core.options import choice, flag, whole_number
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.trees.drawing import draw_tree
from gamelab.trees.outline import Graph, Line
from gamelab.words import _, one_of

LONGEST_FOLD = 1000


class TreeTooLarge(GameError):
    """A tree would pass `max_nodes`. The message says how to prune it."""


class GameTree(Graph):
    """A networkx DiGraph that draws itself."""

    def __repr__(self) -> str:
        return f"<GameTree of {self.name}: {len(self)} nodes, {self.number_of_edges()} edges>"

    def _repr_svg_(self) -> str | None:
        return draw_tree(self)._repr_svg_() if self else None


def game_tree(
    state: Game[Any] | State,
    depth: int = 2,
    *,
    max_nodes: int = 10_000,
    chance: str = "branch",
    best: int | None = None,
    merge: bool = False,
    seed: int = 1,
) -> GameTree:
    """The states within `depth` moves, chance's included. A node is the tuple of moves that leads to it.

    There are three ways to prune. `chance="fold"` lets one deal, fixed by `seed`, stand for all of chance's
    moves, which then cost no depth. `best=3` keeps the three moves that the game rates highest at each
    decision. `merge=True` makes one node of equal states, named by the first line to reach it.
    """
    root = starting_state(state)
    depth, max_nodes = whole_number("depth", depth, 0), whole_number("max_nodes", max_nodes, 1)
    best = None if best is None else whole_number("best", best, 1)
    fold = choice(_("way to treat chance"), chance, ("branch", "fold")) == "fold"
    dealer = Dealer(whole_number("seed", seed, -MASK, MASK)) if fold else None
    known: dict[State, Line] | None = {root: ()} if flag("merge", merge) else None

    tree = GameTree(name=repr(root.game))
    tree.add_node((), state=root, depth=0)
    waiting = deque[Line]([()] if depth else [])
    while waiting:
        line = waiting.popleft()
        here, level = tree.nodes[line]["state"], tree.nodes[line]["depth"]
        level += not (fold and not line and here.to_move == CHANCE)  # an opening deal, folded, is free
        for moves, reached, edge in _branches(here, len(line), dealer, best):
            child = line + moves if known is None else known.setdefault(reached, line + moves)
            if child not in tree:
                if len(tree) == max_nodes:
                    raise _too_large(max_nodes, level, fold, best, merge)
                tree.add_node(child, state=reached, depth=level)
                if level < depth:
                    waiting.append(child)
            _link(tree, line, child, edge)
        if best and here.to_move != CHANCE and len(here.moves()) > best:
            tree.nodes[line]["pruned"] = len(here.moves()) - best
    return tree


def _branches(
    state: State, played: int, dealer: Dealer | None, best: int | None
) -> Iterator[tuple[Line, State, dict[str, Any]]]:
    """Each way on from a state: the moves made, the state reached, and the attributes of its edge."""
    options: list[tuple[Any, float | None]]
    if state.to_move != CHANCE:
        options = [(move, None) for move in _best_moves(state, best)]
    elif dealer:
        options = [(dealer.draw(state, state.game.source(state.position), played), None)]
    else:
        options = list(state.chances())
    for move, probability in options:
        reached, edge = state.play(move), {"move": move, "probability": probability}
        dealt: Line = ()
        while dealer and reached.to_move == CHANCE and len(dealt) < LONGEST_FOLD:
            drawn = dealer.draw(reached, reached.game.source(reached.position), played + 1 + len(dealt))
            reached, dealt = reached.play(drawn), (*dealt, str(drawn))
        yield (str(move), *dealt), reached, edge | {"folded": dealt} if dealt else edge


def _best_moves(state: State, best: int | None) -> tuple[Any, ...]:
    moves = state.moves()
    if best is None or len(moves) <= best:
        return moves
    rated = sorted(zip(state.game.rate_moves(state.position, moves), moves, strict=True), key=lambda r: -r[0])
    return tuple(move for _rating, move in rated[:best])


def _link(tree: GameTree, line: Line, child: Line, edge: dict[str, Any]) -> None:
    """A DiGraph has one edge between two nodes, so moves that merge share it, and their odds add up."""
    if not tree.has_edge(line, child):
        tree.add_edge(line, child, **edge)
        return
    shared = tree.edges[line, child]
    shared["also"] = (*shared.get("also", ()), edge["move"])
    if edge["probability"] is not None:
        shared["probability"] += edge["probability"]


def _too_large(max_nodes: int, level: int, fold: bool, best: int | None, merge: bool) -> TreeTooLarge:
    remedies = {
        f"depth={level - 1}": level > 1,
        'chance="fold"': not fold,
        f"best={min(3, (best or 4) - 1)}": best != 1,
        "merge=True": not merge,
    }
    message = _("This tree passes max_nodes={max_nodes} at depth {depth}. Prune it, with {remedies}.")
    usable = [remedy for remedy, helps in remedies.items() if helps] or ["depth=0"]
    advice = message.format(max_nodes=max_nodes, depth=level, remedies=one_of(usable))
    return TreeTooLarge(advice + " " + _("Or raise max_nodes."))

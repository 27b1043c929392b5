"""`search_tree`: the tree that a searching bot builds, as a graph."""

from typing import Any

from gamelab import bots
from gamelab.bots.search import Node
from gamelab.core.chance import MASK, SplitMix
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Bot, Game, starting_state
from gamelab.core.options import whole_number
from gamelab.core.spelling import quoted
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE
from gamelab.i18n import _
from gamelab.trees.graph import GameTree
from gamelab.trees.outline import Line


def search_tree(
    state: Game[Any] | State | View[Any],
    bot: str | Bot = "mcts",
    *,
    seed: int = 1,
    min_visits: int = 1,
    **settings: Any,
) -> GameTree:
    """The tree that a bot grows to choose one move. `settings` are the bot's, such as `iterations=500`.

    The bot sees only the mover's view and deals afresh on each visit, so a node is a line of decisions,
    and its "state" is the first guess that got there. "visits" counts the guesses, and "value" is the
    mean share of the win that they gave to whoever made the last move.
    """
    view = state if isinstance(state, View) else _movers_view(starting_state(state))
    if not view.moves():
        raise InvalidOption(_("A bot searches only where it is to move."))
    grow = getattr(bots.get(bot, view.game, **settings), "grow", None)
    if grow is None:
        message = _('The bot {name} keeps no search tree. Try "mcts".')
        raise InvalidOption(message.format(name=quoted(bots.label(bot))))
    seed, min_visits = whole_number("seed", seed, -MASK, MASK), whole_number("min_visits", min_visits, 1)
    root: Node = grow(view, SplitMix(seed))

    tree = GameTree(name=repr(view.game), seat=view.seat)
    tree.add_node((), state=view.sample(SplitMix(seed)), depth=0, visits=root.visits)
    waiting: list[tuple[Line, Node]] = [((), root)]
    for line, node in waiting:  # each one appends its children
        tried = sorted(node.children.items(), key=lambda item: (-item[1].visits, -item[1].earned))
        for (seat, move), child in tried:
            if child.visits >= min_visits:
                # After different deals, the same words may be another seat's move.
                reached = (*line, f"{move} (seat {seat})" if (*line, move) in tree else move)
                value = child.earned / child.visits
                tree.add_node(
                    reached, state=child.state, depth=len(reached), visits=child.visits, value=value
                )
                tree.add_edge(line, reached, move=move, probability=None, seat=seat)
                waiting.append((reached, child))
    favourite: Line = ()
    while tree[favourite]:
        favourite = next(iter(tree[favourite]))
    tree.graph["best_line"] = favourite
    return tree


def _movers_view(state: State) -> View[Any]:
    return state.view(None if state.to_move == CHANCE else state.to_move)

"""Where Undo, Redo and the slider lead. A place is an index into `match.line`.

None of these looks further than it must, so that a long game is as quick to draw as a short one.
"""

from bisect import bisect_right
from itertools import islice, takewhile

from gamelab.matches.tree import Node
from widgets.seating import SeatedMatch


def undo_place(seated: SeatedMatch) -> int | None:
    """Where the last turn of a person began; with no people, of a bot."""
    earlier = islice(seated.match.node.back(), 1, None)
    return next((node.depth for node in earlier if _is_a_stop(seated, node)), None)


def redo_place(seated: SeatedMatch) -> int | None:
    later = islice(seated.match.node.onward(), 1, None)
    return next((node.depth for node in later if not node.children or _is_a_stop(seated, node)), None)


def slider_place(seated: SeatedMatch, stop: int) -> int:
    """The slider rests at each decision, and at the end."""
    return bisect_right(seated.match.nodes, max(stop, 0), key=lambda node: node.decisions) - 1


def moved_this_turn(node: Node) -> bool:
    """Whether the seat to move has already moved in this turn."""
    state = node.state
    this_turn = takewhile(lambda each: each.state.turn == state.turn, islice(node.back(), 1, None))
    return any(each.state.to_move == state.to_move for each in this_turn)


def _is_a_stop(seated: SeatedMatch, node: Node) -> bool:
    return node.state.to_move in (seated.people or seated.labels) and not moved_this_turn(node)

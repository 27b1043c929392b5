"""Moves as people report them from a real table, where they say nothing of a card that they did not see."""

from itertools import takewhile
from typing import Any

from gamelab.core.errors import IllegalMove
from gamelab.core.presentation import Words
from gamelab.core.state import State
from gamelab.core.unknown import left_unknown, unknown_move
from gamelab.core.values import CHANCE
from gamelab.matches.tree import Node


def is_for_chance(state: State, move: Any) -> bool:
    """Whether a move begins as chance's moves do in this state."""
    spell = Words.of(state.game).spell
    return spell(str(move))[:1] in {spell(str(option))[:1] for option in state.moves()}


def asks_again(node: Node) -> bool:
    """Whether chance only asks, before a turn begins, about a card that was left unknown earlier."""
    this_turn = takewhile(lambda each: each.state.turn == node.state.turn, node.back())
    return bool(unknown_move(node.state)) and all(each.state.to_move == CHANCE for each in this_turn)


def is_news(node: Node) -> bool:
    """That a card is still unknown is not."""
    before = node.parent
    return not (
        before and node.move == unknown_move(before.state) and asks_again(before) and not node.comment
    )


def past_unknown(node: Node, move: Any) -> Node:
    """The node at which a player's move is made. Whatever it does not show is left unknown."""
    if not unknown_move(node.state) or is_for_chance(node.state, move):
        return node
    run = [node.state]
    while unknown := unknown_move(run[-1]):
        run.append(run[-1].play(unknown))
    shown: dict[Any, State] = {}
    for state in () if allows(run[-1], move) else run[:-1]:
        shown |= {dealt: state for dealt in state.moves() if allows(left_unknown(state.play(dealt)), move)}
    telling = {state: dealt for dealt, state in shown.items()} if len(shown) == 1 else {}
    while unknown := unknown_move(node.state):
        node = node.child(telling.pop(node.state, unknown))
    return node


def allows(state: State, move: Any) -> bool:
    try:
        state.legal(move)
    except IllegalMove:
        return False
    return True

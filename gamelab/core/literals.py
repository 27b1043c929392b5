"""A position as a Python literal, which suits tuples, named tuples and simple dataclasses."""

import ast
import dataclasses
from typing import Any

from gamelab.core.errors import InvalidPosition
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.i18n import _


def write(position: Any) -> str:
    if dataclasses.is_dataclass(position) and not isinstance(position, type):
        return repr(dataclasses.astuple(position))
    return repr(tuple(position) if isinstance(position, tuple) else position)


def read(start: State, text: str) -> Any:
    """The position, of the kind that the game starts from. It raises `InvalidPosition` if there is none."""
    game, kind = start.game, type(start.position)
    try:
        value = ast.literal_eval(text.strip())
        position = kind(*value) if hasattr(kind, "_fields") or dataclasses.is_dataclass(kind) else value
        hash(position)
        state = State(game, position)
        if state.outcome or (state.to_move in (CHANCE, *range(game.players)) and state.moves()):
            return position
    except Exception:  # the game's own code met a value that it was not written for
        pass
    message = _("{text} is not a position of {game}, which starts from {start}.")
    example = game.write_position(start.position)
    raise InvalidPosition(message.format(text=quoted(text.strip()), game=game.name, start=example))

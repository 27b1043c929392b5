"""The lines of a position's text that hold what a user's own rules add, where they write no lines for it."""

import ast
from typing import TypeVar

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.spelling import quoted
from gamelab.i18n import _
from splendorlib.base.guards import is_own
from splendorlib.base.position import Player, Position
from splendorlib.common.colours import Palette
from splendorlib.common.payment import beyond
from splendorlib.common.position import States
from splendorlib.common.text import Lines

Holder = TypeVar("Holder", Position, Player)


def write_own_lines(palette: Palette, position: Position, read: Position) -> Lines:
    """The lines for what `position` has beyond `read`, which is all that its other lines say."""
    lines: Lines = {"state": _write_states(position.states, read.states)}
    for number, (player, known) in enumerate(zip(position.players, read.players, strict=True), start=1):
        lines[f"player {number} state"] = _write_states(player.states, known.states)
        lines[f"player {number} extra points"] = player.points - known.points or ""
        lines[f"player {number} extra bonuses"] = palette.write((*beyond(player.bonuses, known.bonuses), 0))
    return lines


def read_own_lines(palette: Palette, fields: Fields, position: Position) -> Position:
    for seat, player in enumerate(position.players):
        with fields.line(f"player {seat + 1} state") as text:
            player = _read_states(text, player)
        with fields.line(f"player {seat + 1} extra points", "0") as text:
            sign = -1 if text.startswith("-") else 1
            points = player.points + sign * read_number(text.removeprefix("-"))
        with fields.line(f"player {seat + 1} extra bonuses") as text:
            bonuses = tuple(map(sum, zip(player.bonuses, palette.read(text), strict=False)))
        position = position.with_player(seat, player._replace(points=points, bonuses=bonuses))
    with fields.line("state") as text:
        return _read_states(text, position)


def _write_states(states: States, known: States) -> str:
    """Named tuples of two classes can be equal, so they are compared by their text."""
    said = {*map(repr, known)}
    return ", ".join(repr(state) for state in states if is_own(type(state)) and repr(state) not in said)


def _read_states(text: str, holder: Holder) -> Holder:
    """A text such as `Gifts(count=2), Debt(owed=1)`. It is parsed, and never run."""
    known = {type(state).__name__: state for state in holder.states if is_own(type(state))}
    try:
        for call in ast.parse(f"[{text}]", mode="eval").body.elts:  # type: ignore[attr-defined]
            old = known[call.func.id]
            values = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
            new = old._replace(**values)  # type: ignore[attr-defined]
            hash(new)
            if call.args or not all(map(_alike, old, new)):
                raise ValueError
            holder = holder.with_state(new)
    except (SyntaxError, ValueError, TypeError, KeyError, AttributeError, RecursionError, MemoryError):
        message = _("{text} is not a state of this game, which starts with {start}.")
        start = ", ".join(map(repr, known.values())) or _("none")
        raise InvalidPosition(message.format(text=quoted(text), start=start)) from None
    return holder


def _alike(old: object, new: object) -> bool:
    """Whether a field may hold `new`, if it starts as `old`."""
    numbers = isinstance(old, int | float) and isinstance(new, int | float)
    return numbers or old is None or new is None or type(old) is type(new)

"""A choice that a file spreads over a column for each option, as in "Red reward", and ticks in one."""

from collections.abc import Iterable

from gamelab.core.errors import InvalidOption
from gamelab.decks.columns import Choice, Flag, words_in

_TICK = Flag("tick", "")


def is_ticked(cell: str) -> bool | None:
    """True for 1, x or yes; False for 0, no or nothing; `None` for anything else."""
    try:
        return bool(_TICK.read(cell))
    except InvalidOption:
        return None


def are_ticks(cells: Iterable[str]) -> bool:
    return None not in map(is_ticked, cells)


def option_in(column: Choice, heading: str) -> str | None:
    """The option that a heading names, if it names just one."""
    named = {column.understood(word) for word in (heading, *words_in(heading))} - {None}
    return named.pop() if len(named) == 1 else None

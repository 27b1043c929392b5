"""What someone says that a file's columns and words mean, where reading them would be a guess."""

from collections.abc import Mapping
from typing import Any

from gamelab.core.errors import InvalidOption
from gamelab.core.options import choice
from gamelab.core.spelling import fold, quoted
from gamelab.decks.layout import Layout
from gamelab.i18n import _

ColumnMeanings = Mapping[str, str | None]
"""From a heading, or "column K", to one of the deck's columns. `None` leaves the column out."""
ValueMeanings = Mapping[str, Mapping[Any, str | int | Mapping[str, str | int] | None]]
"""For some of the deck's columns, from a cell of the file to its value, or to the values of several columns.
`None` leaves its rows out."""


class Answers:
    """The arguments `columns` and `values` of `decks.load`, checked, and with the file's words folded."""

    def __init__(self, layout: Layout, columns: ColumnMeanings | None, values: ValueMeanings | None) -> None:
        self._known = dict.fromkeys(column.name for column in layout.columns)
        self.columns = {
            fold(str(heading)): None if name is None else self._column(name)
            for heading, name in _mapping("columns", columns, '{"Worth": "points"}').items()
        }
        example = '{"bonus": {"brown": "black"}}'
        self.values = {
            (self._column(name), fold(str(cell))): None if meant is None else self._cells(name, meant)
            for name, meanings in _mapping("values", values, example).items()
            for cell, meant in _mapping("values", meanings, example).items()
        }

    def _column(self, name: object) -> str:
        return choice(_("column"), name, self._known)

    def _cells(self, name: str, meant: object) -> dict[str, str]:
        given = meant if isinstance(meant, Mapping) else {name: meant}
        return {name: ""} | {self._column(other): str(value) for other, value in given.items()}

    def meaning(self, column: str, cell: str) -> dict[str, str] | None:
        """The cells that one cell stands for: itself, unless something else was said."""
        return self.values.get((column, fold(cell)), {column: cell})

    def translate(self, cells: Mapping[str, str]) -> dict[str, str]:
        """A row in our words. What one cell says of another column wins over that column's own cell."""
        meant = {name: self.meaning(name, cell) or {name: cell} for name, cell in cells.items()}
        own = {name: meant[name][name] for name in cells}
        return own | {other: text for name in cells for other, text in meant[name].items() if other != name}


def _mapping(argument: str, given: object, example: str) -> Mapping[Any, Any]:
    if given is None or isinstance(given, Mapping):
        return given or {}
    message = _("{argument} is written as in {example}, not as {value}.")
    raise InvalidOption(message.format(argument=argument, example=example, value=quoted(repr(given))))

"""What is wrong with a file of cards, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from gamelab.core.errors import InvalidOption
from gamelab.words import _

MOST_SHOWN = 200


class Fault(NamedTuple):
    message: str
    row: int = 0
    place: int = -1
    """The column, counted from 0."""
    heading: str = ""

    @property
    def letter(self) -> str:
        """The column as a spreadsheet calls it: A to Z, then AA."""
        rounds, last = divmod(self.place, 26)
        return "" if self.place < 0 else chr(64 + rounds) * bool(rounds) + chr(65 + last)

    def __str__(self) -> str:
        if self.letter:
            column = f"{self.letter} ({self.heading})" if self.heading else self.letter
            return _("row {row}, column {column}: {fault}").format(
                row=self.row, column=column, fault=self.message
            )
        return _("row {row}: {fault}").format(row=self.row, fault=self.message) if self.row else self.message


class InvalidDeck(InvalidOption):
    """A file of cards cannot be used. `faults` has each fault's `message`, `row`, `letter` and `heading`."""

    def __init__(self, file: str, faults: Iterable[Fault] = ()) -> None:
        super().__init__(file)
        self.faults = sorted(faults, key=lambda fault: (fault.row, fault.place))

    def __str__(self) -> str:
        opening = _("Cannot read the cards in {file}.").format(file=self.args[0])
        lines = [*map(str, self.faults[:MOST_SHOWN])]
        if len(self.faults) > MOST_SHOWN:
            lines.append(_("There are {count} faults in all.").format(count=len(self.faults)))
        return ("\n" if any(fault.row for fault in self.faults) else " ").join([opening, *lines])

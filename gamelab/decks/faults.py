"""What is wrong with a file of cards, or is not used, and where."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted
from gamelab.decks.columns import Option
from gamelab.i18n import _, ngettext

MOST_SHOWN = 200
LEFT_OUT = "-"


def letter_of(place: int) -> str:
    """A column as a spreadsheet calls it: A to Z, then AA."""
    rounds, last = divmod(place, 26)
    return "" if place < 0 else (chr(64 + rounds) if rounds else "") + chr(65 + last)


class Fault(NamedTuple):
    message: str
    row: int = 0
    place: int = -1
    """The column, counted from 0."""
    heading: str = ""
    sheet: str = ""
    """Only in a workbook of several."""
    meant: str = ""
    """The deck's column that is in doubt, if saying what the file's columns hold would settle it."""

    @property
    def letter(self) -> str:
        return letter_of(self.place)

    @property
    def where(self) -> str:
        column = f"{self.letter} ({self.heading})" if self.heading else self.letter
        parts = [
            self.sheet and _("sheet {sheet}").format(sheet=quoted(self.sheet)),
            _("row {row}").format(row=self.row) if self.row else "",
            column and _("column {column}").format(column=column),
        ]
        return ", ".join(filter(None, parts))

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class FileColumn(NamedTuple):
    """A column of a file, for someone to say what it holds."""

    key: str
    """Its heading, or "column K" if it has none of its own."""
    samples: tuple[str, ...]
    meaning: str | None


class FileWord(NamedTuple):
    """A word in a column of few values, such as the colours, for someone to say which one it means."""

    column: str
    text: str
    meaning: str | None
    """An option's name, or `LEFT_OUT`; `None` if it is unknown."""
    offers: Sequence[Option]


def listed(faults: Sequence[Fault]) -> list[str]:
    """A line for each fault, and only one for the same fault in several rows."""
    alike = defaultdict(list)
    for fault in faults:
        alike[fault._replace(row=0)].append(fault)
    lines = []
    for first, *others in [*alike.values()][:MOST_SHOWN]:
        rows = ", ".join(str(fault.row) for fault in others[:10]) + ("…" if len(others) > 10 else "")
        also = ngettext("(Also in row {rows})", "(Also in {count} more rows: {rows})", len(others))
        lines.append(f"{first} {also.format(count=len(others), rows=rows)}" if others else str(first))
    if len(alike) > MOST_SHOWN:
        lines.append(_("There are {count} in all.").format(count=len(faults)))
    return lines


class DeckWarning(UserWarning):
    """A file of cards was read, but it holds something that is not used."""


class InvalidDeck(InvalidOption):
    """A file of cards cannot be used. Each of its `faults` has a `message`, `sheet`, `row` and `letter`."""

    def __init__(
        self,
        file: str,
        faults: Iterable[Fault] = (),
        columns: Sequence[FileColumn] = (),
        words: Sequence[FileWord] = (),
    ) -> None:
        super().__init__(file)
        faults = list(faults)
        sheets = list(dict.fromkeys(fault.sheet for fault in faults))
        self.faults = sorted(faults, key=lambda fault: (sheets.index(fault.sheet), fault.row, fault.place))
        self.columns, self.words = columns, words

    def report(self) -> str:
        """The message, without the advice for programs."""
        opening = _("Cannot read the cards in {file}.").format(file=self.args[0])
        return ("\n" if any(fault.where for fault in self.faults) else " ").join(
            [opening, *listed(self.faults)]
        )

    def __str__(self) -> str:
        return "\n".join([self.report(), *self._advice()])

    def _advice(self) -> Iterator[str]:
        if doubts := [fault for fault in self.faults if fault.meant]:
            doubt = max(doubts, key=lambda fault: bool(fault.heading))
            advice = _(
                "Change the heading, or say what a column holds: decks.load(game, file, columns={example}). "
                "None leaves a column out."
            )
            yield advice.format(example=_literal({doubt.heading or _("its heading"): doubt.meant}))
        unknown: defaultdict[str, dict[str, str | None]] = defaultdict(dict)
        unsure = {word.column for word in self.words if word.meaning is None}
        for word in self.words:
            if word.column in unsure:
                unknown[word.column][word.text] = None if word.meaning == LEFT_OUT else word.meaning or "?"
        if unknown:
            advice = _(
                "Change the cells, or say what they mean: decks.load(game, file, values={example}). "
                "None leaves their rows out."
            )
            yield advice.format(example=_literal(unknown))


def _literal(value: object) -> str:
    """As Python, with the double quotes that the manual has."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(key)}: {_literal(each)}" for key, each in value.items()) + "}"
    return "None" if value is None else json.dumps(value, ensure_ascii=False)

"""What is in doubt about a table's columns, and what of the table is not used."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gamelab.core.spelling import fold, quoted
from gamelab.decks.columns import Choice, Column
from gamelab.decks.faults import Fault, FileColumn, letter_of
from gamelab.decks.layout import Kind
from gamelab.decks.tables import CardTable, joined
from gamelab.i18n import _, all_of

_MARKUP = re.compile(r"deck format \d+|sep=.?|```\w*")


def heading_faults(table: CardTable, kinds: Sequence[Kind]) -> Iterator[Fault]:
    """Columns that are there twice, that these kinds lack, or that may be there under another name."""
    row, unread = table.header.number, table.unread()
    absent = {c.name: c for kind in kinds for c in kind.columns if c.name not in table.places}
    needed = {column.name: column for kind in kinds for column in table.missing(kind)}
    for place, name in enumerate(table.meanings):
        if name in table.doubled and table.places[name] != place:
            message = _("This and column {other} both mean {name}.")
            other = letter_of(table.places[name])
            yield table.fault(message.format(other=other, name=quoted(name)), row, place, name)
        elif place in unread and (meant := _may_be(table, place, absent)):
            yield table.fault(_("Is this the column {name}?").format(name=quoted(meant)), row, place, meant)
            needed.pop(meant, None)
    if needed:
        message = _("These columns are missing: {names}.").format(names=all_of(map(quoted, needed)))
        if unread:
            names = all_of(quoted(table.heading(place) or letter_of(place)) for place in unread)
            message += " " + _("These are not understood: {names}.").format(names=names)
        for kind in table.layout.kinds:
            fits = not table.missing(kind) and table.places.keys() <= {c.name for c in kind.columns}
            if kind.option and fits:
                advice = _('For pieces of the kind {kind}, add a column "piece" that says so in each row.')
                message += " " + advice.format(kind=quoted(kind.title.name))
        yield table.fault(message, row, meant=next(iter(needed)))


def _may_be(table: CardTable, place: int, absent: dict[str, Column]) -> str | None:
    names = [name for name, column in absent.items() if not (column.made_up or name in table.given)]
    by_values = (
        name
        for name in names
        if isinstance(column := absent[name], Choice)
        and name.rpartition("_")[0] not in absent  # with no `ability`, no colours are its `ability_colour`
        and any(column.understood(text) not in (None, column.default) for text in table.values[place][:50])
    )
    return table.headings.near_miss(table.heading(place), names) or next(by_values, None)


def file_columns(table: CardTable) -> Iterator[FileColumn]:
    """The columns that hold something, for someone to say what."""
    headings = Counter(map(fold, table.header.cells))
    for place, name in enumerate(table.meanings):
        if values := table.values[place]:
            heading = table.heading(place)
            key = heading if heading and headings[fold(heading)] == 1 else f"column {letter_of(place)}"
            yield FileColumn(
                key, tuple(text[:20] for text in values[:3]), None if name in table.doubled else name
            )


def remarks(table: CardTable) -> Iterator[Fault]:
    """All that holds something and is not read as it is headed."""
    for place in table.unread():
        yield table.fault(_("This column is not used."), table.header.number, place)
    for name in table.recognised:
        first, *others = table.places_of(name)
        several = _("The ticks in this column and in {others} are read as {name}.")
        message = several if others else _("This column is read as {name}.")
        message = message.format(name=quoted(name), others=all_of(map(letter_of, others)))
        yield table.fault(message, table.header.number, first)
    for row, text in (*((row, joined(row)) for row in table.above), *table.asides):
        if text and not _MARKUP.fullmatch(fold(text)):
            yield table.fault(_("{text} is not used.").format(text=quoted(text)), row.number)

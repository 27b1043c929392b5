"""Any game's pieces as a spreadsheet, and a check of it. See `docs/decks.md`.

A game describes its cards in `deck_layout()`, with the classes of `columns` and `layout`.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game
from gamelab.core.options import choice, flag
from gamelab.decks.answers import ColumnMeanings, ValueMeanings
from gamelab.decks.checking import DeckCheck, check_layout
from gamelab.decks.columns import UNPRINTABLE
from gamelab.decks.faults import DeckWarning, Fault, InvalidDeck, listed
from gamelab.decks.grids import write_text
from gamelab.decks.layout import Kind, Layout, layout_of
from gamelab.decks.opening import Source, name_of_file
from gamelab.decks.pieces import with_deck
from gamelab.decks.reading import Reading, read_cards
from gamelab.decks.trial import never_won
from gamelab.files import PathLike, write_atomically
from gamelab.i18n import _

__all__ = ["DeckCheck", "DeckWarning", "InvalidDeck", "check", "load", "save", "to_bytes"]

AnyGame = TypeVar("AnyGame", bound=Game[Any])


def save(game: Game[Any], path: PathLike, *, everything: bool = False) -> None:
    """Write the cards of `game` to `path`, whose name ends in `.csv` or `.xlsx`.

    Nobles, locations, royals and gods are written too if they are not the printed ones, or with
    `everything=True`. An existing file is replaced whole or not at all.
    """
    write_atomically(path, to_bytes(game, Path(path).suffix.lower().removeprefix("."), everything=everything))


def to_bytes(game: Game[Any], form: str = "csv", *, everything: bool = False) -> bytes:
    """Return the file that `save` would write for `game`. `form` is "csv" or "xlsx".

    Raises `InvalidOption` for a deck that could not be loaded again.
    """
    layout = layout_of(game)
    return sheet_of(layout, layout.kinds if flag("everything", everything) else (), form)


def sheet_of(layout: Layout, wanted: Collection[Kind], form: str) -> bytes:
    """The file of a layout's pieces, with the kinds `wanted` even if they are as printed."""
    columns, rows = layout.for_sheet(wanted).table()
    for cell in filter(UNPRINTABLE.search, (str(cell) for row in rows for cell in row)):
        message = _("A spreadsheet cannot hold the control characters in {text}. Remove them.")
        raise InvalidOption(message.format(text=ascii(cell)))
    if choice(_("file type"), form, ("csv", "xlsx")) == "csv":
        data = write_text([[column.name for column in columns], *rows])
    else:
        from gamelab.decks.workbooks import write_workbook

        data = write_workbook(columns, rows)
    try:
        again = Reading(layout, data)
        if len(again.cards) == len(rows):
            return data
        reasons = again.remarks
    except InvalidDeck as error:
        reasons = error.faults
    refusal = _("These cards are not saved, since the file could not be loaded whole again.")
    raise InvalidOption("\n".join([refusal, *listed(reasons)]))


def load(
    game: AnyGame, source: Source, columns: ColumnMeanings | None = None, values: ValueMeanings | None = None
) -> AnyGame:
    """Return a game with the rules of `game` and the pieces of a spreadsheet.

    `source` is the path of a CSV or xlsx file, or its bytes.
    `columns` says what headings mean, as in `{"Worth": "points", "Notes": None}`; `None` leaves one out.
    `values` says what cells mean, as in `{"bonus": {"brown": "black"}}`; `None` leaves their rows out.
    Raises `InvalidDeck` with everything that is wrong. A `DeckWarning` names everything that is not used.
    """
    layout = layout_of(game)
    cards = read_cards(layout, source, columns, values)
    try:
        return game if cards == list(layout.cards) else with_deck(game, cards)
    except InvalidOption as error:
        raise InvalidDeck(name_of_file(source), [Fault(str(error))]) from None


def check(game: Game[Any]) -> DeckCheck:
    """Return a `DeckCheck` of the cards of `game`, which prints and draws itself.

    It gives the balance of the colours, cost against points, and the cards that are dominated or out of
    reach. Bots also play up to six games, to see whether anyone can win.
    """
    return check_layout(layout_of(game), never_won(game))

"""Any game's deck as a spreadsheet, and a check of it. See `docs/decks.md`.

A game describes its cards in `deck_layout()`, with the classes of `columns` and `layout`.
"""

from pathlib import Path
from typing import Any, TypeVar

from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game
from gamelab.core.options import choice
from gamelab.decks.checking import DeckCheck, check_layout
from gamelab.decks.columns import UNPRINTABLE
from gamelab.decks.faults import Fault, InvalidDeck
from gamelab.decks.grids import write_text
from gamelab.decks.layout import layout_of
from gamelab.decks.reading import Source, name_of_file, read_cards
from gamelab.files import PathLike, write_atomically
from gamelab.words import _

__all__ = ["DeckCheck", "InvalidDeck", "check", "load", "save", "to_bytes"]

AnyGame = TypeVar("AnyGame", bound=Game[Any])


def save(game: Game[Any], path: PathLike) -> None:
    """Write a game's cards to a file whose name ends in `.csv` or `.xlsx`."""
    write_atomically(path, to_bytes(game, Path(path).suffix.lower().removeprefix(".")))


def to_bytes(game: Game[Any], form: str = "csv") -> bytes:
    """What `save` would write, as "csv" or "xlsx"."""
    columns, rows = layout_of(game).table()
    for cell in filter(UNPRINTABLE.search, (str(cell) for row in rows for cell in row)):
        message = _("A spreadsheet cannot hold the control characters in {text}. Remove them.")
        raise InvalidOption(message.format(text=ascii(cell)))
    if choice(_("file type"), form, ("csv", "xlsx")) == "csv":
        return write_text([[column.name for column in columns], *rows])
    from gamelab.decks.workbooks import write_workbook

    return write_workbook(columns, rows)


def load(game: AnyGame, source: Source) -> AnyGame:
    """The same game with the cards of a spreadsheet: a path, or a file's bytes.

    `InvalidDeck` lists everything that is wrong with the file.
    """
    layout = layout_of(game)
    cards = read_cards(layout, source)
    try:
        return game if cards == list(layout.cards) else game.with_deck(cards)
    except InvalidOption as error:
        raise InvalidDeck(name_of_file(source), [Fault(str(error))]) from None


def check(game: Game[Any]) -> DeckCheck:
    """Colour balance, cost against points, dominated cards, and cards that can never be bought."""
    return check_layout(layout_of(game))

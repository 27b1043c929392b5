"""The measures of the table, and how a row of the market is laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from gamelab import svg
from gamelab.svg import Place
from splendorlib.common.art.faces import CARD

SEAT_HUES = ("#0a7fa8", "#c2510a", "#a3309a", "#4d7a10")
MARGIN = 12
COLUMN, ROW = CARD[0] + 10, CARD[1] + 9
PANEL_WIDTH, ROOMY_HEIGHT = 372, 230
NARROW_MARGIN, NARROW_WIDTH, NARROW_PANEL = 6, 420, 244
NARROW_COLUMN, NARROW_ROW, NARROW_DECK = CARD[0] + 4, CARD[1] + 6, 0.58
"""On a phone the cards close up and the decks shrink, which leaves the cards as large as they can be."""


class Block(NamedTuple):
    """A drawing, and the room that it takes."""

    drawing: str
    width: float
    height: float
    narrow: svg.Point | None = None
    """Its width and height on a narrow screen, if they differ."""

    @property
    def phone(self) -> svg.Point:
        return self.narrow or (self.width, self.height)


def lay_row(row: Sequence[str], deck_last: bool = False) -> Block:
    """A deck and its cards, side by side."""
    deck, *cards = row
    zoom = NARROW_DECK if len(cards) > 1 else 1
    room, after = CARD[0] * zoom + 5, NARROW_COLUMN * len(cards)
    small = Place(after if deck_last else 0, CARD[1] * (1 - zoom) / 2, zoom)
    drawn = [svg.at(COLUMN * len(cards) if deck_last else 0, 0, deck, narrow=small)]
    for n, card in enumerate(cards):
        place = Place((0 if deck_last else room) + NARROW_COLUMN * n, 0)
        drawn.append(svg.at(COLUMN * (n if deck_last else n + 1), 0, card, narrow=place))
    return Block("".join(drawn), COLUMN * len(row) - 10, ROW, (room + after - 4, NARROW_ROW))


def mat(market: Block, fill: str) -> str:
    """A coloured background for the market, on a narrow screen."""
    return svg.rect(-NARROW_MARGIN, -5, market.phone[0] + 2 * NARROW_MARGIN, market.phone[1] + 5, fill=fill)

"""Laying pieces out on paper, and drawing both sides of a sheet. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gamelab import svg
from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted
from gamelab.i18n import _
from gamelab.printing.artwork import INK, artwork
from gamelab.printing.kit import Piece, Pile

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
MARGINS = (10, 7.5)
"""The least that stays clear at the sides, and above and below. Three rows of cards just fit on Letter."""
TOP = 15
GAP = 11
BLEED = 1.5
MARK = (2, 4.5)
"""How far from the pieces a cut mark starts and ends."""


class Block(NamedTuple):
    """Rows of one pile, edge to edge so that one cut serves two pieces."""

    pile: Pile
    rows: Sequence[Sequence[Piece]]
    left: float
    top: float

    @property
    def bottom(self) -> float:
        return self.top + len(self.rows) * self.pile.size[1]


Sheet = list[Block]


def one_sided(pile: Pile) -> Pile:
    """Without backs. A second face becomes a piece of its own, to be glued to the first."""
    faces = [
        replace(piece, front=face, reverse="")
        for piece in pile.pieces
        for face in dict.fromkeys([piece.front, piece.reverse or piece.front])
    ]
    return replace(pile, pieces=faces, back="")


def lay_out(piles: Iterable[Pile], paper: svg.Point) -> list[Sheet]:
    """Piles never touch, so that a crooked cut cannot mark a card's back with another deck's colour."""
    room = paper[0] - 2 * MARGINS[0], paper[1] - 2 * MARGINS[1]
    sheets: list[Sheet] = []
    for pile in piles:
        width, height = pile.size
        if width > room[0] or height > room[1]:
            message = _("The pieces of {pile} are too large. This paper has room for {width} by {height} mm.")
            raise InvalidOption(
                message.format(pile=quoted(pile.title), width=int(room[0]), height=int(room[1]))
            )
        pieces = [piece for piece in pile.pieces for _copy in range(piece.copies)]
        across = int(room[0] // width)
        rows = [pieces[start : start + across] for start in range(0, len(pieces), across)]
        while rows:
            top = sheets[-1][-1].bottom + GAP if sheets else room[1]
            if top + height > room[1]:
                sheets.append([])
                top = 0
            fitting = int((room[1] - top) // height)
            sheets[-1].append(Block(pile, rows[:fitting], (paper[0] - across * width) / 2, top))
            rows = rows[fitting:]
    return [_lowered(sheet, min(TOP, (paper[1] - sheet[-1].bottom) / 2)) for sheet in sheets]


def _lowered(sheet: Sheet, by: float) -> Sheet:
    return [block._replace(top=block.top + by) for block in sheet]


def draw_side(sheet: Sheet, paper: svg.Point, save_ink: bool, *, back: bool = False) -> str:
    """The back is the front's mirror image, for paper that is turned over on its long edge."""
    return "".join(drawing for block in sheet for drawing in _draw_block(block, paper, save_ink, back))


def _draw_block(block: Block, paper: svg.Point, save_ink: bool, back: bool) -> Iterator[str]:
    pile, (width, height) = block.pile, block.pile.size
    cells = [
        (
            paper[0] - block.left - (column + 1) * width if back else block.left + column * width,
            block.top + row * height,
            artwork((piece.reverse or pile.back) if back else piece.front, (*pile.canvas,), save_ink),
        )
        for row, pieces in enumerate(block.rows)
        for column, piece in enumerate(pieces)
    ]
    for x, y, art in cells:
        yield svg.rect(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED, fill=art.cardboard)
    for x, y, art in cells:
        yield svg.rect(x, y, width, height, fill=art.cardboard) + art.placed(x, y, width, height)
    if not back:  # on a back, a line that missed the cut would mark the card
        for x, y, _art in cells:
            yield svg.rect(x, y, width, height, fill="none", stroke="#8c8c8c", stroke_width=0.1)
    left = min(x for x, _y, _art in cells)
    yield _cut_marks(
        [left + column * width for column in range(len(block.rows[0]) + 1)],
        [block.top + row * height for row in range(len(block.rows) + 1)],
    )


def _cut_marks(columns: Sequence[float], rows: Sequence[float]) -> str:
    near, far = MARK
    upright = (f"M{x:.2f} {y:.2f}v{far - near}" for x in columns for y in (rows[0] - far, rows[-1] + near))
    level = (f"M{x:.2f} {y:.2f}h{far - near}" for y in rows for x in (columns[0] - far, columns[-1] + near))
    return svg.path("".join([*upright, *level]), fill="none", stroke=INK, stroke_width=0.2)


def draw_caption(words: str, sheet: Sheet, paper: svg.Point) -> str:
    """At the foot of the sheet, or up its side when the pieces leave no room there."""
    if paper[1] - sheet[-1].bottom >= 14:
        return svg.text(words, paper[0] / 2, paper[1] - 7.5, 2.6, width=paper[0] - 24, fill="muted")
    line = svg.text(words, 0, 0, 2.2, width=paper[1] - 24, fill="muted")
    return svg.at(
        min(block.left for block in sheet) - 5.8, paper[1] / 2, svg.tag("g", line, transform="rotate(-90)")
    )

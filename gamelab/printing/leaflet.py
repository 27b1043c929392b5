"""The pages to read: what is in the kit, how to play, and whose game it is. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gamelab import svg
from gamelab.i18n import _
from gamelab.printing.artwork import INK, artwork
from gamelab.printing.kit import Kit, Pile

MARGIN, GUTTER = 16, 8
TYPE, LEADING = 3.3, 4.4
THUMBNAIL = 11
GALLERY = 5
RULER = 50
FOOT = 22


class Row(NamedTuple):
    """A strip of one column, which is never split between two."""

    drawing: str
    height: float
    is_heading: bool = False


class Leaflet:
    def __init__(self, paper: svg.Point, save_ink: bool) -> None:
        self.paper, self.save_ink = paper, save_ink
        self.width = (paper[0] - 2 * MARGIN - GUTTER) / 2
        self.rows: list[Row] = []

    def section(self, title: str, paragraphs: Iterable[str]) -> None:
        rows = []
        for paragraph in paragraphs:
            rows += [Row(_line(line), LEADING) for line in wrap(paragraph, self.width, TYPE)]
            rows.append(Row("", 1.6))
        self._add(title, rows)

    def legend(self, kit: Kit) -> None:
        """Each note once, beside the first piece that has it."""
        rows: dict[str, Row] = {}
        for pile in kit.piles:
            for piece in pile.pieces:
                if piece.note and piece.note not in rows:
                    rows[piece.note] = self._entry(pile, piece.front, piece.note)
        self._add(_("What the pieces do"), [*rows.values()])

    def _entry(self, pile: Pile, front: str, note: str) -> Row:
        picture, lines = self._thumbnail(pile, front), wrap(note, self.width - THUMBNAIL - 3, TYPE)
        top = max(0, picture.height - LEADING * len(lines)) / 2
        words = [svg.at(THUMBNAIL + 3, top + LEADING * row, _line(line)) for row, line in enumerate(lines)]
        return Row("".join([picture.drawing, *words]), max(picture.height, LEADING * len(lines)) + 1.8)

    def gallery(self, title: str, kit: Kit) -> None:
        """Small pictures, since the cards of a published box bear none of our names."""
        rows, step = [], self.width / GALLERY
        for pile in kit.piles:
            for start in range(0, len(pile.pieces), GALLERY):
                drawn = []
                for place, piece in enumerate(pile.pieces[start : start + GALLERY]):
                    picture = self._thumbnail(pile, piece.front, step - 2)
                    name = svg.caption(
                        piece.counted(), 0, 3, 2.6, (step - 1, 5.7), fill=INK, text_anchor="start"
                    )
                    drawn.append(svg.at(place * step, 0, picture.drawing, svg.at(0, picture.height, name)))
                rows.append(Row("".join(drawn), picture.height + 7))
        self._add(title, rows)

    def _thumbnail(self, pile: Pile, front: str, width: float = THUMBNAIL) -> Row:
        art, height = artwork(front, (*pile.canvas,), self.save_ink), width * pile.size[1] / pile.size[0]
        card = svg.rect(0, 0, width, height, 0.8, fill=art.cardboard, stroke="#8c8c8c", stroke_width=0.1)
        return Row(card + art.placed(0, 0, width, height), height)

    def _add(self, title: str, rows: list[Row]) -> None:
        if rows:
            words = _line(title, 4.6, width=self.width, font_family=svg.SERIF, font_weight=700, fill="accent")
            rule = svg.path(f"M0 5.6H{self.width}", stroke=svg.THEME["accent"], stroke_width=0.2)
            self.rows += [Row(words + rule, 7.4, is_heading=True), *rows, Row("", 2.4)]

    def pages(self, title: str, subtitle: str) -> list[str]:
        across = self.paper[0] - 2 * MARGIN
        heading = _line(title, 10, width=across, font_family=svg.SERIF, font_weight=700)
        heading += svg.at(0, 10, _line(subtitle, 4, width=across, fill="muted"))
        pages = [[svg.at(MARGIN, MARGIN, heading), svg.at(MARGIN, self.paper[1] - 15, _ruler())]]
        for column, y, row in self._flow(first_top=MARGIN + 20):
            if column // 2 == len(pages):
                pages.append([])
            pages[-1].append(svg.at(MARGIN + column % 2 * (self.width + GUTTER), y, row.drawing))
        return ["".join(page) for page in pages]

    def _flow(self, first_top: float) -> Iterator[tuple[int, float, Row]]:
        """Each row's column, counted through all the pages, and its place down the page."""
        column, y = 0, first_top
        for place, row in enumerate(self.rows):
            kept_together = self.rows[place : place + (3 if row.is_heading else 1)]
            if row.drawing and y + sum(each.height for each in kept_together) > self.paper[1] - FOOT:
                column += 1
                y = first_top if column == 1 else MARGIN
            if row.drawing:
                yield column, y, row
            y += row.height


def _line(words: str, size: float = TYPE, width: float | None = None, **style: object) -> str:
    return svg.text(words, 0, LEADING / 2, size, width=width, **{"fill": INK, "text_anchor": "start"} | style)


def _ruler() -> str:
    ticks = "".join(f"M{x} 1v2.5" for x in range(0, RULER + 1, 10))
    words = _("At true size, this ruler is {length} mm long.").format(length=RULER)
    scale = svg.path(f"M0 3.5H{RULER}{ticks}", fill="none", stroke=INK, stroke_width=0.2)
    return scale + svg.at(RULER + 3, 0, _line(words, 2.8, fill="muted"))


def wrap(paragraph: str, width: float, size: float) -> list[str]:
    return svg.wrap(paragraph, width * 1.04, size)  # `text_width` errs on the wide side

"""Pieces and colours, drawn to stand in a line of text."""

from typing import Any

from gamelab import svg
from splendorlib.common.art import faces, gems
from splendorlib.common.colours import Colour, Palette

HEIGHT = 24
STEP = 19


def gem(colour: Colour) -> str:
    return svg.picture(20, HEIGHT, "", svg.at(10, 12, _shape(colour, 8.2)), table=False)


def _shape(colour: Colour, size: float) -> str:
    """Without facets, since a list of moves has hundreds. The edge shows on a dark page and a pale one."""
    return svg.polygon(((x * size, y * size) for x, y in colour.outline), fill=colour.hue, stroke="#8b9099")


def piece(shown: Any, bonus: Colour | None, palette: Palette) -> str:
    """Its bonus and its points, and then its name or else its cost."""
    head = [
        *([_shape(bonus, 7.2)] if bonus else []),
        *([faces.numeral(shown.points, 0, 0, 17)] if shown.points else []),
    ]
    cost = [gems.pip(palette.named[colour], count, 8.5) for colour, count in shown.cost.items() if count]
    name = getattr(shown, "name", "") or ("" if cost else shown.id)
    split = 4 + STEP * len(head)
    width = split + (min(120, svg.text_width(name, 12)) + 6 if name else STEP * len(cost) + 4)
    drawn = [svg.at(12 + STEP * place, 12, each) for place, each in enumerate(head)]
    if name:
        drawn.append(svg.text(name, (split + width) / 2, 12, 12, width=width - split - 4, fill=gems.INK))
    else:
        drawn += [svg.at(split + 11 + STEP * place, 12, each) for place, each in enumerate(cost)]
    card = svg.rect(0.5, 0.5, width - 1, HEIGHT - 1, 5, fill=gems.IVORY, stroke=faces.GILT)
    line = svg.stroke(f"M{split - 0.5} 4V20", faces.GILT, 1) if head else ""
    return svg.picture(width, HEIGHT, "", card, line, *drawn, table=False)

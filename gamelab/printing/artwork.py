"""A board's pictures, made ready for paper: without their shadows and, if asked, most of their ink."""

import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from gamelab import svg

WHITE, INK = "#ffffff", "#241f1a"
FILLED_SHAPES = ("rect", "circle", "ellipse", "polygon", "path")
SMALL = 0.42
"""A shape up to this share of a piece's width is a symbol, and keeps a tint. A larger one is scenery."""


class Artwork(NamedTuple):
    drawing: str
    canvas: svg.Point
    cardboard: str
    """The colour at its edge, which is printed a little past the cut."""

    def placed(self, x: float, y: float, width: float, height: float) -> str:
        """As large as fits the box, centred and never stretched."""
        canvas = "0 0 {:g} {:g}".format(*self.canvas)
        return svg.tag("svg", self.drawing, x=x, y=y, width=width, height=height, viewBox=canvas)


def is_svg(drawing: object) -> bool:
    """Bare words are well-formed too, but would print as a blank."""
    try:
        return isinstance(drawing, str) and not (fromstring(f"<g>{drawing}</g>").text or "").strip()
    except ParseError:
        return False


@lru_cache(maxsize=256)
def artwork(drawing: str, canvas: svg.Point, save_ink: bool) -> Artwork:
    """A solid rectangle that fills the canvas is the cardboard. What lies under it is its shadow."""
    root, cardboard = fromstring(f"<g>{drawing}</g>"), WHITE
    for place, shape in enumerate(root):
        if shape.tag == "rect" and _extent(shape) == canvas and _is_solid(shape):
            cardboard = shape.attrib["fill"]
            del root[: place + 1]
            break
    if save_ink:
        _thin_out(root, canvas[0])
    return Artwork(tostring(root, encoding="unicode"), canvas, WHITE if save_ink else cardboard)


def _thin_out(group: Element, width: float) -> None:
    """Turn a painting into a line drawing: symbols get a tint and an outline, and words turn dark."""
    for shape in group:
        fill, line = _colour(shape.get("fill")), _colour(shape.get("stroke"))
        if shape.tag == "text":
            shape.set("fill", INK)
        elif shape.tag not in FILLED_SHAPES:
            zoom = re.search(r"scale\(([\d.]*[1-9][\d.]*)\)", shape.get("transform", ""))
            _thin_out(shape, width / float(zoom[1]) if zoom else width)
        elif not fill:
            # A pen's line is a sign, and must stay clear. A frame or a broad band is ornament.
            is_sign = shape.tag == "path" and _number(shape, "stroke-width") < width / 14
            if line:
                shape.set("stroke", _visible(line) if is_sign else svg.shade(line, 0.6))
        elif not _is_solid(shape):
            shape.set("fill", WHITE)  # a veil, a glint or a shadow
        else:
            small = 0 < max(_extent(shape)) <= SMALL * width
            outline = _visible(fill) if small or line else svg.shade(_visible(fill), 0.55)
            shape.attrib |= {
                "fill": svg.shade(fill, 0.55) if small else WHITE,
                "stroke": outline,
                "stroke-width": f"{width / (110 if line else 260):.2f}",
            }


def _visible(colour: str) -> str:
    """Dark enough to be seen as a line on white."""
    return svg.shade(colour, -0.5) if min(bytes.fromhex(colour[1:])) > 140 else colour


def _colour(paint: str | None) -> str | None:
    """As `#rrggbb`. A colour that is given by its name is left as it is."""
    if paint and re.fullmatch("#[0-9a-fA-F]{3}", paint):
        return "#" + "".join(digit * 2 for digit in paint[1:])
    return paint if paint and re.fullmatch("#[0-9a-fA-F]{6}", paint) else None


def _is_solid(shape: Element) -> bool:
    return shape.get("fill", "none") != "none" and _number(shape, "opacity", 1) >= 0.9


def _number(shape: Element, name: str, default: float = 0) -> float:
    return float(found[0]) if (found := re.fullmatch(r"\d*\.?\d+", shape.get(name, ""))) else default


def _extent(shape: Element) -> svg.Point:
    """A shape's width and height. A path's are not worked out, and count as 0."""
    if numbers := [*map(float, re.findall(r"-?\d*\.?\d+", shape.get("points", "")))]:
        across, down = numbers[::2], numbers[1::2] or [0]
        return max(across) - min(across), max(down) - min(down)
    if shape.tag == "rect":
        return _number(shape, "width"), _number(shape, "height")
    return 2 * (_number(shape, "r") or _number(shape, "rx")), 2 * (
        _number(shape, "r") or _number(shape, "ry")
    )

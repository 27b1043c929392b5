"""Gems, the tokens that bear them, and the small marks that count them. Each is centred on (0, 0)."""

import math
from functools import cache
from itertools import pairwise

from gamelab import svg
from splendorlib.common.colours import Colour

IVORY = "#fbf6e9"
INK = "#241f1a"
TOKEN = 26
"""A token's radius."""
CHIP = 3.2
"""How thick one token of a stack looks."""


def _outline(colour: Colour, size: float) -> list[svg.Point]:
    return [(x * size, y * size) for x, y in colour.outline]


def is_pale(colour: Colour) -> bool:
    return min(bytes.fromhex(colour.hue[1:])) > 200


def ink_on(colour: Colour) -> str:
    """A colour for writing on this one."""
    red, green, blue = bytes.fromhex(colour.hue[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "#ffffff"


@cache
def gem(colour: Colour, size: float) -> str:
    """A cut stone: a flat top ringed by facets, each shaded by how it faces a light at the upper left."""
    rim, top = _outline(colour, size), _outline(colour, size * 0.52)
    facets = []
    for (a, inner_a), (b, inner_b) in pairwise(zip([*rim, rim[0]], [*top, top[0]], strict=True)):
        facing = math.atan2(a[0] - b[0], b[1] - a[1])
        light = math.cos(facing + 2.2)
        facets.append(svg.polygon([a, b, inner_b, inner_a], fill=svg.shade(colour.hue, 0.42 * light + 0.06)))
    glint = [top[-1], top[0], (-size * 0.12, size * 0.1)]
    return "".join(
        [
            svg.polygon(
                rim,
                fill=colour.hue,
                stroke=svg.shade(colour.hue, -0.55),
                stroke_width=size * 0.12,
                stroke_linejoin="round",
            ),
            *facets,
            svg.polygon(
                top,
                fill=svg.shade(colour.hue, 0.16),
                stroke="#fff",
                stroke_opacity=0.45,
                stroke_width=size * 0.04,
            ),
            svg.polygon(glint, fill="#fff", opacity=0.3),
        ]
    )


@cache
def socket(colour: Colour, size: float) -> str:
    """Where a gem is missing."""
    line = svg.shade(colour.hue, 0.2)
    return svg.polygon(_outline(colour, size), fill="none", stroke=line, stroke_dasharray="2 2", opacity=0.8)


@cache
def pip(colour: Colour, count: int, size: float = 10.5) -> str:
    """An amount, written on its colour's shape."""
    edge = "#5d6672" if ink_on(colour) == INK else "#ffffff"
    shape = svg.polygon(
        _outline(colour, size), fill=colour.hue, stroke=edge, stroke_width=1.2, stroke_linejoin="round"
    )
    lift = sum(y for _x, y in colour.outline) / len(colour.outline) * size * 0.5
    return shape + svg.text(
        count, 0, lift, size * 1.3, width=size * 1.4, fill=ink_on(colour), font_weight=700
    )


@cache
def token(colour: Colour) -> str:
    dark = svg.shade(colour.hue, -0.4)
    notch = 2 * math.pi * (TOKEN - 3) / 16
    notches = "#8793a1" if is_pale(colour) else IVORY
    return "".join(
        [
            svg.circle(0, 0, TOKEN, fill=colour.hue, stroke=dark),
            svg.circle(
                0,
                0,
                TOKEN - 3,
                fill="none",
                stroke=notches,
                stroke_width=3.4,
                stroke_dasharray=f"{notch * 0.6:.2f} {notch * 1.4:.2f}",
            ),
            svg.circle(0, 0, TOKEN - 7, fill=IVORY, stroke=dark, stroke_width=0.8),
            gem(colour, 13),
        ]
    )


@cache
def stack(colour: Colour, count: int, tallest: int = 7, badge: float = 1) -> str:
    """A pile that rises from (0, 0), with its size on a badge. An empty one is a hollow in the table."""
    if not count:
        return svg.circle(0, 0, TOKEN - 1, fill="well") + svg.polygon(
            _outline(colour, 12), fill=colour.hue, stroke="#777", opacity=0.45
        )
    height = min(count, tallest)
    side, line = svg.shade(colour.hue, -0.2), svg.shade(colour.hue, -0.6)
    chips = [
        svg.circle(0, -CHIP * chip, TOKEN, fill=side, stroke=line, stroke_width=0.8) for chip in range(height)
    ]
    number = svg.circle(0, 0, 11.5, fill=INK, stroke=IVORY, stroke_width=1.5)
    number += svg.text(count, 0, 0, 16, width=18, fill="#fff", font_weight=700)
    shadow = svg.circle(1, 2, TOKEN + 0.5, fill="#000", opacity=0.2)
    return "".join(
        [shadow, *chips, svg.at(0, -CHIP * height, token(colour)), svg.at(18, 15, number, scale=badge)]
    )


@cache
def bonus_card(colour: Colour, count: int, width: float = 20, height: float = 26) -> str:
    """A number of cards: a little card with the amount above its colour's shape."""
    ink = ink_on(colour)
    edge = "#5d6672" if ink == INK else "#ffffff"
    return "".join(
        [
            svg.rect(
                -width / 2, -height / 2, width, height, 3, fill=colour.hue, stroke=edge, stroke_width=1.1
            ),
            svg.text(count, 0, -height * 0.17, height * 0.52, width=width - 2, fill=ink, font_weight=700),
            svg.at(0, height * 0.27, svg.polygon(_outline(colour, height * 0.15), fill=ink, opacity=0.9)),
        ]
    )

"""A night sky, and an emblem for each name. They are our own geometry: no likeness, and no logo."""

from functools import cache, lru_cache

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import CARD, TILE
from splendorlib.common.art.scenery import HEIGHT, WIDTH
from splendorlib.common.colours import Colour
from splendorlib.marvel.colours import STONES, TIME

NIGHT, STEEL, STARLIGHT = "#161b36", "#9fb0cf", "#ffe9a8"
BACKS = ("#1f5d70", "#7a2a52", "#3b2f86")


def _star(points: int, outer: float, inner: float) -> list[svg.Point]:
    return [
        corner
        for pair in zip(svg.ring(points, outer), svg.ring(points, inner, 180 / points), strict=True)
        for corner in pair
    ]


def stars(seed: str, width: float, height: float, count: int) -> str:
    rng = SplitMix(text_key(seed))
    dots = "".join(
        f"M{rng.uniform(3, width - 3):.0f} {rng.uniform(3, height - 3):.0f}h.1" for _star in range(count)
    )
    return svg.path(dots, stroke="#fff", stroke_width=1.4, stroke_linecap="round", opacity=0.7)


@cache
def symbol(size: float) -> str:
    """What stands for the Avengers: a four-pointed star on a disc, centred on (0, 0)."""
    disc = svg.circle(0, 0, size, fill="#b3202c", stroke="#fff", stroke_width=size / 8)
    return disc + svg.polygon(_star(4, size * 0.85, size * 0.3), fill="#fff")


@lru_cache(maxsize=256)
def character(name: str, level: int, bonus: Colour, points: int, avengers: int) -> str:
    rng, hue = SplitMix(text_key(name)), bonus.hue
    corners = rng.choice((3, 4, 5, 6, 8))
    emblem = [
        svg.polygon(_star(12, 23, 13), fill=hue, opacity=0.4),
        *(
            svg.circle(0, 0, 12 + 3 * ring, fill="none", stroke=svg.shade(hue, 0.5), stroke_width=0.7)
            for ring in range(level)
        ),
        svg.polygon(
            _star(corners, 14, rng.uniform(4, 9)), fill=svg.shade(hue, 0.25), stroke="#fff", stroke_width=0.8
        ),
        svg.polygon(svg.ring(corners, 3.5, 180), fill=NIGHT),
    ]
    scene = [
        svg.rect(0, 0, WIDTH, HEIGHT, fill=svg.blend(hue, NIGHT, 0.62)),
        stars(name, WIDTH, HEIGHT, 22),
        svg.rect(0, 0, WIDTH, 31, fill=hue),
        svg.at(62, 74, *emblem, scale=0.75),
    ]
    drawn = [
        faces.framed("".join(scene), "#dfe5f0", STEEL),
        faces.name_plate(name, NIGHT, tallest=25),
        svg.at(68, 20, gems.gem(bonus, 11.5)),
        faces.numeral(points, 16, 20, 27) if points else "",
        *(svg.at(41 + 14 * (n - (avengers - 1) / 2), 20, symbol(7)) for n in range(avengers)),
        svg.at(71, 103, gems.token(TIME), scale=0.38) if level == 3 else "",
    ]
    return "".join(drawn)


@cache
def back(level: int) -> str:
    stones = [
        svg.at(x, y, gems.gem(colour, 6.5))
        for colour, (x, y) in zip((*STONES, TIME), svg.ring(6, 21), strict=True)
    ]
    return "".join(
        [
            faces.blank(CARD, BACKS[level - 1]),
            stars(str(level), *CARD, 26),
            svg.rect(5, 5, 78, 110, 4, fill="none", stroke=STEEL, stroke_width=1.3),
            svg.at(44, 50, svg.circle(0, 0, 31, fill=NIGHT, stroke=STEEL), *stones),
            svg.text("I" * level, 44, 50, 18, fill=STARLIGHT, font_family=svg.SERIF, font_weight=700),
        ]
    )


def location(name: str, points: int, requirement: str) -> str:
    hue = SplitMix(text_key(name)).choice(("#4f9bb8", "#b8794f", "#8f6fc4", "#5fae8a"))
    ring = svg.tag("ellipse", cx=52, cy=33.5, rx=16, ry=3, fill="none", stroke=STARLIGHT, stroke_width=1.1)
    planet = svg.circle(52, 33.5, 8.5, fill=hue) + ring + svg.path("M43.5 33.5a8.5 8.5 0 0 1 17 0z", fill=hue)
    return faces.tile(
        "#232b55", planet, faces.tile_title(name), faces.numeral(points, 16, 33, 21, STARLIGHT), requirement
    )


def gauntlet(name: str, target: int) -> str:
    stones = [
        svg.at(x, y, gems.gem(colour, 5.5))
        for colour, (x, y) in zip((*STONES, TIME), svg.ring(6, 20, 30), strict=True)
    ]
    ring = svg.circle(0, 0, 20, fill=NIGHT, stroke=faces.GILT, stroke_width=5)
    return _plaque(name, svg.at(38, 45, ring, *stones, faces.numeral(target, 0, 0, 21, STARLIGHT)))


def avengers_tile(name: str, needed: int, points: int) -> str:
    asks = svg.at(27, 60, symbol(8.5)) + svg.text(
        f"{needed}+", 39, 60, 15, text_anchor="start", fill="#fff", font_weight=700
    )
    return _plaque(name, faces.numeral(points, 38, 34, 27, STARLIGHT) + asks)


def _plaque(name: str, drawing: str) -> str:
    edge = svg.rect(3, 3, 70, 70, 4.5, fill="none", stroke=STEEL, stroke_width=1.3)
    return faces.blank(TILE, "#2c2150") + edge + faces.tile_title(name) + drawing

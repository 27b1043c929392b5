"""The faces of cards and tiles, each with its top left corner at (0, 0)."""

from collections.abc import Mapping
from functools import lru_cache

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key
from splendorlib.common.art import gems, scenery
from splendorlib.common.art.gems import INK, IVORY
from splendorlib.common.colours import Colour, Palette

CARD = (88, 120)
TILE = (76, 76)
GILT = "#c9a04e"
BACKS = ("#2e6b52", "#9a6420", "#2f4a8a")


def alone(face: str, label: str, size: svg.Point) -> str:
    """One face as a whole picture, large enough to study."""
    width, height = size
    return svg.picture(1.5 * width + 9, 1.5 * height + 9, label, svg.at(3, 3, face, scale=1.5), table=False)


def blank(size: svg.Point, fill: str = IVORY) -> str:
    """The cardboard, and its shadow."""
    shadow = svg.rect(1, 2, *size, 7, fill="#000", opacity=0.22)
    return shadow + svg.rect(0, 0, *size, 7, fill=fill, stroke="#000", stroke_opacity=0.3, stroke_width=0.7)


def around(size: svg.Point) -> tuple[float, float, float, float]:
    """The box for a part, just outside its cardboard so that an outline shows."""
    return -1.5, -1.5, size[0] + 3, size[1] + 3


def hollow(size: svg.Point) -> str:
    """Where something could lie."""
    return svg.rect(0, 0, *size, 7, fill="well", opacity=0.7)


def numeral(points: int, x: float, y: float, size: float, fill: str = INK) -> str:
    return svg.text(points, x, y, size, width=size, fill=fill, font_family=svg.SERIF, font_weight=700)


def price(palette: Palette, cost: Mapping[str, int], tallest: int = 3) -> str:
    """A card's cost, stacked up from its bottom left corner; in two columns if one would not fit."""
    amounts = [(palette.named[name], count) for name, count in cost.items() if count]
    rows = tallest if len(amounts) != 4 else 2
    return "".join(
        svg.at(19 + 26 * (index // rows), CARD[1] - 19 - 26 * (index % rows), gems.pip(colour, count, 11.5))
        for index, (colour, count) in enumerate(amounts)
    )


def frame(card_id: str, level: int, hue: str) -> str:
    """A card with its landscape and the pale band along its top, and nothing written on it yet."""
    return framed(scenery.landscape(card_id, level, hue))


def framed(scene: str, border: str = IVORY, line: str = GILT) -> str:
    """The same for any scene that is 80 wide and 112 high."""
    return "".join(
        [
            blank(CARD, border),
            svg.at(4, 4, scene),
            svg.rect(4, 4, 80, 31, fill=IVORY, opacity=0.78),
            svg.path("M4 35H84", stroke=line, stroke_width=1),
            svg.rect(3.5, 3.5, 81, 113, 4, fill="none", stroke=border, stroke_width=2.5),
            svg.rect(4.5, 4.5, 79, 111, 3, fill="none", stroke=line, stroke_width=0.9),
        ]
    )


def scenery_hue(colour: Colour) -> str:
    """A very pale colour needs some depth before a landscape can be painted in it."""
    return svg.blend(colour.hue, "#5f7690", 0.5) if gems.is_pale(colour) else colour.hue


@lru_cache(maxsize=1024)
def _card(card_id: str, level: int, bonus: Colour, points: int) -> str:
    band = svg.at(67, 20, gems.gem(bonus, 11.5)) + (numeral(points, 19, 20, 27) if points else "")
    return frame(card_id, level, scenery_hue(bonus)) + band


def card(
    card_id: str, level: int, bonus: Colour, points: int, palette: Palette, cost: Mapping[str, int]
) -> str:
    return _card(card_id, level, bonus, points) + price(palette, cost)


@lru_cache(maxsize=64)
def back(level: int, hue: str | None = None) -> str:
    """A card's back: a compass rose, and a lozenge for each level."""
    hue = hue or BACKS[level - 1]
    rays = [
        svg.polygon([(0, 0), tip, side], fill=fill)
        for turn, length in ((45, 19), (0, 27))
        for tip, left, right in zip(
            svg.ring(4, length, turn), svg.ring(4, 7, turn - 45), svg.ring(4, 7, turn + 45), strict=True
        )
        for side, fill in ((left, "#f3dc9c"), (right, GILT))
    ]
    rose = svg.circle(0, 0, 22, fill=svg.shade(hue, -0.25), stroke=GILT) + "".join(rays)
    lozenges = [
        svg.at(44 + 13 * (n - (level - 1) / 2), 19, svg.polygon(svg.ring(4, 5), fill="#f3dc9c"))
        for n in range(level)
    ]
    return "".join(
        [
            blank(CARD, hue),
            svg.rect(5, 5, 78, 110, 4, fill="none", stroke=GILT, stroke_width=1.3),
            svg.rect(8, 8, 72, 104, 2, fill="none", stroke=GILT, stroke_width=0.5),
            svg.at(44, 58, rose),
            *lozenges,
        ]
    )


def requirement(palette: Palette, cost: Mapping[str, int]) -> str:
    """The cards that a tile asks for, along its bottom edge."""
    amounts = [(palette.named[name], count) for name, count in cost.items() if count]
    step = min(22, 68 / max(1, len(amounts)))
    return "".join(
        svg.at(
            TILE[0] / 2 + step * (index - (len(amounts) - 1) / 2),
            58,
            gems.bonus_card(colour, count, step - 2, 26),
        )
        for index, (colour, count) in enumerate(amounts)
    )


def tile(hue: str, scene: str, *written: str) -> str:
    """A tile with a scene above, and a pale band below for what it asks."""
    band = svg.rect(3, 43, 70, 30, 3, fill="#e9dab4")
    edge = svg.rect(3, 3, 70, 70, 4.5, fill="none", stroke=GILT, stroke_width=1.3)
    return "".join([blank(TILE, hue), scene, band, edge, *written])


def noble(noble_id: str, points: int, palette: Palette, cost: Mapping[str, int]) -> str:
    scene = svg.circle(50, 27, 20, fill="#6d3459") + svg.at(50, 27, _portrait(noble_id))
    return tile("#4b2140", scene, numeral(points, 16, 20, 25, "#f8e3a6"), requirement(palette, cost))


def name_plate(name: str, fill: str, ink: str = "#ffffff", tallest: float = 14) -> str:
    """A card's name, under its top band. The plate grows as far as it may to give a long name two lines."""
    height = tallest if svg.text_width(name, 10.8) > 68 else 14
    words = svg.caption(name, 44, 35 + height / 2, 11, (77, height), fill=ink, font_weight=700)
    return svg.rect(5, 35, 78, height, fill=fill) + words


def tile_title(name: str, ink: str = "#ffffff") -> str:
    return svg.caption(name, 38, 13, 11, (68, 21), fill=ink, font_weight=700)


def keepsake(mark: object, hue: str = "#4b2140") -> str:
    """A tile that has been won. It is drawn small, so it bears only what still counts."""
    edge = svg.rect(5, 5, 66, 66, 5, fill="none", stroke=GILT, stroke_width=3.5)
    return (
        blank(TILE, hue)
        + edge
        + svg.text(mark, 38, 38, 52, width=56, fill="#f8e3a6", font_family=svg.SERIF, font_weight=700)
    )


_HEADWEAR = (
    "M-8-7L-10-17L-4.5-12L0-19L4.5-12L10-17L8-7z",
    "M-11-7Q-14-15-2-16Q12-17 12-9Q6-6-11-7zM5-15Q10-23 16-20Q12-16 5-15z",
    "M-9-5Q-11-19 0-19Q11-19 9-5Q0-12-9-5z",
    "M-8-7Q-4-10-3-13L0-17L3-13Q4-10 8-7Q0-10-8-7z",
)


def _portrait(noble_id: str) -> str:
    rng = SplitMix(text_key(noble_id))
    skin = rng.choice(("#f0cfae", "#dcab80", "#b27c52", "#86573a"))
    hair = rng.choice(("#2a1c16", "#6b3f1d", "#d8d2c8", "#a8552a"))
    robe = rng.choice(("#b8404f", "#2f7f86", "#c58b2c", "#5b6fc0"))
    return "".join(
        [
            svg.rect(-9, -11, 18, rng.choice((14, 22)), 7, fill=hair),
            svg.path("M-19 17Q-17 7-5 6H5Q17 7 19 17z", fill=robe),
            svg.path("M-9 6L0 14L9 6L4 3H-4z", fill=IVORY),
            svg.tag("ellipse", cy=-2, rx=6.8, ry=8.4, fill=skin),
            svg.path(
                "M-4-2.5h2M2-2.5h2M-1.8 2.5q1.8 1 3.6 0",
                fill="none",
                stroke=INK,
                stroke_width=0.8,
                stroke_linecap="round",
            ),
            svg.path(rng.choice(_HEADWEAR), fill="#efc964", stroke="#8a6414", stroke_width=0.6),
        ]
    )

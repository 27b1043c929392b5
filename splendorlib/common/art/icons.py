"""The signs of powers, each about 12 in radius and centred on (0, 0), and their places on a card."""

from itertools import pairwise

from gamelab import svg
from splendorlib.common.art import gems
from splendorlib.common.art.faces import BACKS, GILT
from splendorlib.common.art.gems import INK, IVORY
from splendorlib.common.colours import GEMS, GOLD, Colour, Palette

GREY = "#a9a39a"
LACQUER = "#8c2320"


def colour_wheel(size: float, palette: Palette = GEMS) -> str:
    """A stone with a facet of every gem."""
    rim = svg.ring(len(palette), size * 1.12)
    facets = [
        svg.polygon([(0, 0), *edge], fill=colour.hue, stroke=IVORY, stroke_width=0.6)
        for colour, edge in zip(palette, pairwise([*rim, rim[0]]), strict=True)
    ]
    return "".join(facets) + svg.polygon(rim, fill="none", stroke=INK, stroke_linejoin="round")


def counter(hue: str = GREY, label: str = "") -> str:
    """A small token of no particular kind."""
    ink = INK if hue in (GREY, GEMS[0].hue) else "#fff"
    disc = svg.circle(0, 0, 7.5, fill=hue, stroke=INK, stroke_width=0.9)
    return disc + (svg.text(label, 0, 0, 13, fill=ink, font_weight=700) if label else "")


def figure(text: str, x: float = 0, y: float = 0, size: float = 14) -> str:
    return svg.text(text, x, y, size, fill=INK, font_weight=700)


AGAIN = svg.stroke("M5.5-4A6.8 6.8 0 1 0 6.8 1", INK, 2.3) + svg.polygon(
    [(8.6, -8), (8.6, -1), (1.6, -1.6)], fill=INK
)
THEFT = svg.at(3.5, -3.5, counter(), scale=0.66) + svg.stroke("M0 0L-6 6M-6.3 0.3V6.3H-0.3", "#b8283a", 2.3)
CROWN = svg.path("M-9 7L-11-7L-5-1L0-9L5-1L11-7L9 7z", fill="#6d3459")


def free_card(level: int) -> str:
    small_card = svg.rect(-3, -10, 14, 20, 2.5, fill=BACKS[level - 1])
    plus = svg.path("M-13 0h8m-4-4v8", stroke=INK, stroke_width=2)
    return plus + small_card + svg.text(level, 4, 0, 15, fill="#fff", font_weight=700)


def thefts(count: int, colour: Colour | None) -> str:
    return THEFT if count == 1 else svg.at(-3, -2, THEFT, scale=0.9) + figure(str(count), 6, 5, 12)


def tokens(count: int, colour: Colour | None) -> str:
    """With no colour, they are of any."""
    token = counter(GREY, "?")
    if colour:
        shape = [(4 * x, 4 * y) for x, y in colour.outline]
        token = counter(colour.hue) + svg.polygon(shape, fill=gems.ink_on(colour))
    return svg.at(0, 6, token) + figure(f"+{count}", 0, -7.5, 12)


def discount(count: int, colour: Colour | None) -> str:
    minus = svg.path("M-13 0h7", stroke=INK, stroke_width=2.2)
    return minus + (svg.at(4, 0, gems.pip(colour, count, 8.5)) if colour else "")


def points_per_card(count: int, colour: Colour | None) -> str:
    points = svg.text(count, -8.5, 0, 16, fill=INK, font_family=svg.SERIF, font_weight=700)
    card = svg.rect(1.5, -8, 11, 16, 2, fill="#fff", stroke=INK, stroke_width=0.9)
    per = svg.stroke("M-0.5-7L-3.5 7", INK, 1)
    return points + per + card + (svg.at(7, 0, gems.gem(colour, 4.2)) if colour else "")


def room(count: int, colour: Colour | None) -> str:
    """An open purse."""
    purse = svg.path("M-6-10H6L4-6Q12-1 11 6Q10 11 0 11Q-10 11-11 6Q-12-1-4-6z", fill="#7b3f63")
    return purse + svg.text(f"+{count}", 0, 3, 11.5, fill="#fff", font_weight=700)


def seal(sign: str, edge: str = GILT) -> str:
    return svg.circle(0, 0, 15.5, fill=IVORY, stroke=edge, stroke_width=1.6) + sign if sign else ""


def gold_card() -> str:
    """A small one."""
    coins = [svg.at(x, 0, gems.token(GOLD), scale=0.33) for x in (-6, 6)]
    return svg.rect(-18, -12, 36, 24, 4, fill=LACQUER, stroke=GILT) + "".join(coins)


# These two have a card's top left corner at (0, 0).


def bonuses(colour: Colour, count: int, palette: Palette) -> str:
    """What a card gives, on its top band: gems, the wheel of a copy, or the gold of one with no bonus."""
    if not count:
        return "".join(svg.at(x, 20, gems.token(GOLD), scale=0.48) for x in (48, 67))
    if colour not in palette:
        return svg.at(67, 20, colour_wheel(11.5, palette))
    return "".join(svg.at(x, 20, gems.gem(colour, 11.5)) for x in (67, 44)[:count])


def discards(colour: Colour, count: int) -> str:
    """In the place of a price."""
    cross = svg.circle(0, 0, 8, fill=LACQUER, stroke=IVORY) + svg.path(
        "M-3.5-3.5l7 7m0-7l-7 7", stroke=IVORY, stroke_width=2
    )
    return svg.at(23, 93, gems.bonus_card(colour, count, 26, 34)) + svg.at(36, 77, cross)

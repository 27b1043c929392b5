"""Duel's own artwork. Icons are centred on (0, 0); faces have their top left corner there."""

from functools import cache

from gamelab import svg
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import GILT
from splendorlib.common.art.gems import INK, IVORY
from splendorlib.common.art.icons import colour_wheel
from splendorlib.common.colours import Colour
from splendorlib.duel.colours import PEARL, PRICES

BRONZE = "#7a5410"


CROWN = svg.path(
    "M-7 6L-9-5L-4-1L0-8L4-1L9-5L7 6z",
    fill="#f4c542",
    stroke=BRONZE,
    stroke_width=1.1,
    stroke_linejoin="round",
) + svg.stroke("M-6.5 3.2H6.5", BRONZE, 0.8)
ONE_COLOUR = colour_wheel(8.5)
"""The icon of the victory by points in one colour."""
STAR = svg.polygon(
    [point for pair in zip(svg.ring(4, 10), svg.ring(4, 4.2, 45), strict=True) for point in pair],
    fill="#fffaf0",
    stroke=BRONZE,
    stroke_width=1.2,
    stroke_linejoin="round",
)
SCROLL = "".join(
    [
        svg.rect(-6.5, -8, 13, 16, fill="#f7e7b9", stroke=BRONZE, stroke_width=0.9),
        *(svg.rect(-8.5, y, 17, 4, 2, fill="#e3c47f", stroke=BRONZE, stroke_width=0.9) for y in (-11, 7)),
        svg.stroke("M-3.5-4H3.5M-3.5-1H1", BRONZE, 0.9),
        svg.circle(2, 3, 2.8, fill="#b8283a"),
    ]
)
BAG = "".join(
    [
        svg.path(
            "M-5-9L-9-17Q0-14 9-17L5-9Q17-1 15 10Q14 17 0 17Q-14 17-15 10Q-17-1-5-9z",
            fill="#7b3f63",
            stroke="#431f35",
        ),
        svg.stroke("M-6-9H6M5-9l6 4", "#efc964", 2.2),
    ]
)


def scrolls(count: int, places: int, step: float = 22) -> str:
    """A row of privileges from (0, 0), and hollows for those that are elsewhere."""
    hollow = svg.rect(-7, -10, 14, 20, 3, fill="well")
    return "".join(svg.at(step * place, 0, SCROLL if place < count else hollow) for place in range(places))


def medal(icon: str) -> str:
    """The disc on which a card shows its power."""
    return svg.circle(0, 0, 13, fill=IVORY, stroke=GILT, stroke_width=1.4) + icon


def crowns(count: int) -> str:
    """Up to three crowns in a cluster, or else one with a number."""
    places: dict[int, list[svg.Point]] = {
        1: [(0, 0)],
        2: [(0, -6.5), (0, 7)],
        3: [(0, -6.5), (-8, 7), (8, 7)],
    }
    if count in places:
        return "".join(svg.at(x, y, CROWN, scale=1.1 if count == 1 else 0.85) for x, y in places[count])
    return svg.at(0, -7, CROWN, scale=0.8) + svg.text(count, 0, 7, 14, fill=INK, font_weight=700)


def royal(royal_id: str, points: int, icon: str) -> str:
    """A royal's face. One with no icon gets a flourish."""
    flourish = svg.stroke("M-22 0H-8M8 0H22", GILT, 1.2) + svg.polygon(svg.ring(4, 4), fill=GILT)
    return faces.noble(royal_id, points, PRICES, {}) + svg.at(38, 58, icon or flourish, scale=1.15)


@cache
def token(colour: Colour) -> str:
    """A token, with a pearl lying in its shell."""
    pearl = svg.circle(0, 3, 5.5, fill="#fff8fb", stroke="#a96483", stroke_width=0.8) + svg.circle(
        -1.8, 1.2, 1.6, fill="#fff"
    )
    shell = svg.circle(1, 2, gems.TOKEN, fill="#000", opacity=0.28) + gems.token(colour)
    return shell + pearl if colour == PEARL else shell

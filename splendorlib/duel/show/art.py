"""Duel's own artwork. Icons are centred on (0, 0); faces have their top left corner there."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from gamelab import svg
from splendorlib.art import faces, gems
from splendorlib.art.faces import GILT
from splendorlib.art.gems import INK, IVORY
from splendorlib.duel.colours import PEARL, PRICES
from splendorlib.pieces.colours import GEMS, Colour

if TYPE_CHECKING:
    from splendorlib.duel.cards import DuelCard

BRONZE = "#7a5410"
GREY = "#a9a39a"


CROWN = svg.path(
    "M-7 6L-9-5L-4-1L0-8L4-1L9-5L7 6z",
    fill="#f4c542",
    stroke=BRONZE,
    stroke_width=1.1,
    stroke_linejoin="round",
) + svg.stroke("M-6.5 3.2H6.5", BRONZE, 0.8)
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


@cache
def joker(size: float) -> str:
    """A stone with a facet of every gem."""
    rim = svg.ring(5, size * 1.12)
    facets = [
        svg.polygon([(0, 0), *edge], fill=colour.hue, stroke=IVORY, stroke_width=0.6)
        for colour, edge in zip(GEMS, pairwise([*rim, rim[0]]), strict=True)
    ]
    return "".join(facets) + svg.polygon(rim, fill="none", stroke=INK, stroke_linejoin="round")


def counter(hue: str = GREY, label: str = "") -> str:
    """A small token of no particular kind."""
    ink = INK if hue in (GREY, GEMS[0].hue) else "#fff"
    disc = svg.circle(0, 0, 7.5, fill=hue, stroke=INK, stroke_width=0.9)
    return disc + (svg.text(label, 0, 0, 11, fill=ink, font_weight=700) if label else "")


@cache
def emblem(ability: str, hue: str = GREY) -> str:
    """The icon of an ability, about 11 in radius."""
    icons = {
        "extra_turn": svg.stroke("M5.5-4A6.8 6.8 0 1 0 6.8 1", INK, 2.3)
        + svg.polygon([(8.6, -8), (8.6, -1), (1.6, -1.6)], fill=INK),
        "take_matching": counter(hue, "+"),
        "privilege": svg.at(0, 0, SCROLL, scale=0.8),
        "steal": svg.at(3.5, -3.5, counter(), scale=0.66)
        + svg.stroke("M0 0L-6 6M-6.3 0.3V6.3H-0.3", "#b8283a", 2.3),
    }
    return icons.get(ability, "")


def medal(icon: str) -> str:
    return svg.circle(0, 0, 13, fill=IVORY, stroke=GILT, stroke_width=1.4) + icon


def crowns(count: int) -> str:
    places: dict[int, list[svg.Point]] = {
        1: [(0, 0)],
        2: [(0, -6.5), (0, 7)],
        3: [(0, -6.5), (-8, 7), (8, 7)],
    }
    if count in places:
        return "".join(svg.at(x, y, CROWN, scale=1.1 if count == 1 else 0.85) for x, y in places[count])
    return svg.at(0, -7, CROWN, scale=0.8) + svg.text(count, 0, 7, 14, fill=INK, font_weight=700)


def _bonus(card: "DuelCard") -> str:
    if card.bonus not in GEMS.named:
        return joker(11.5) if card.bonus_count else ""
    colour = GEMS.named[card.bonus]
    if card.bonus_count == 2:
        return svg.at(-15, 0, gems.gem(colour, 9.5)) + svg.at(3, 0, gems.gem(colour, 9.5))
    return gems.gem(colour, 11.5) if card.bonus_count == 1 else gems.pip(colour, card.bonus_count, 12)


@lru_cache(maxsize=512)
def jewel_card(card: "DuelCard") -> str:
    colour = GEMS.named.get(card.bonus)
    scenery = faces.scenery_hue(colour) if colour else "#8d6fa8" if card.bonus_count else "#a8834a"
    ability = emblem(card.ability, colour.hue if colour else GREY)
    return "".join(
        [
            faces.frame(card.id, card.level, scenery),
            faces.numeral(card.points, 18, 20, 27) if card.points else "",
            svg.at(41 if card.points else 26, 20, crowns(card.crowns)) if card.crowns else "",
            svg.at(68, 20, _bonus(card)),
            svg.at(68, 52, medal(ability)) if ability else "",
            faces.price(PRICES, card.cost),
        ]
    )


def royal(royal_id: str, points: int, icon: str) -> str:
    flourish = svg.stroke("M-22 0H-8M8 0H22", GILT, 1.2) + svg.polygon(svg.ring(4, 4), fill=GILT)
    return faces.noble(royal_id, points, PRICES, {}) + svg.at(38, 58, icon or flourish, scale=1.15)


@cache
def token(colour: Colour) -> str:
    """A token, with a pearl lying in its shell."""
    pearl = svg.circle(0, 3, 5.5, fill="#fff8fb", stroke="#a96483", stroke_width=0.8) + svg.circle(
        -1.8, 1.2, 1.6, fill="#fff"
    )
    return (
        svg.circle(1, 2, gems.TOKEN, fill="#000", opacity=0.28)
        + gems.token(colour)
        + pearl * (colour == PEARL)
    )

"""Orient cards: a lacquer border, a pagoda with a roof for each level, and a seal for the ability."""

from functools import cache

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key
from splendorlib.art import faces, gems
from splendorlib.art.faces import BACKS, GILT
from splendorlib.art.gems import INK, IVORY
from splendorlib.art.scenery import HEIGHT, SUNLIGHT, WIDTH
from splendorlib.pieces.colours import GEMS, GOLD, Colour

LACQUER = "#8c2320"


@cache
def card(
    card_id: str,
    level: int,
    bonus: Colour | None,
    points: int,
    ability: str,
    discard: tuple[Colour, int] | None,
) -> str:
    hue = faces.scenery_hue(bonus) if bonus else "#b9861c" if ability == "double_gold" else "#7a5aa6"
    drawn = [
        faces.framed(_garden(card_id, level, hue), LACQUER),
        faces.numeral(points, 19, 20, 27) * bool(points),
    ]
    if ability == "double_gold":
        drawn += [svg.at(x, 20, gems.token(GOLD), scale=0.48) for x in (48, 67)]
    elif bonus is None:
        drawn.append(svg.at(67, 20, _colour_wheel()))
    else:
        drawn += [svg.at(x, 20, gems.gem(bonus, 11.5)) for x in (67, 44)[: 1 + (ability == "double_bonus")]]
    if ability.startswith(("copy_free", "free")):
        drawn.append(svg.at(50, 98, _seal(_gift(int(ability[-1])))))
    if ability == "reserve_noble":
        drawn.append(
            svg.at(42, 20, _seal(svg.path("M-9 7L-11-7L-5-1L0-9L5-1L11-7L9 7z", fill="#6d3459")), scale=0.75)
        )
    if discard:
        cross = svg.circle(0, 0, 8, fill=LACQUER, stroke=IVORY) + svg.path(
            "M-3.5-3.5l7 7m0-7l-7 7", stroke=IVORY, stroke_width=2
        )
        drawn += [svg.at(23, 93, gems.bonus_card(*discard, 26, 34)), svg.at(36, 77, cross)]
    return "".join(drawn)


def back(level: int) -> str:
    return faces.back(level, LACQUER)


def gold_card() -> str:
    """A small one, centred on (0, 0)."""
    coins = [svg.at(x, 0, gems.token(GOLD), scale=0.33) for x in (-6, 6)]
    return svg.rect(-18, -12, 36, 24, 4, fill=LACQUER, stroke=GILT) + "".join(coins)


def _colour_wheel() -> str:
    rim = svg.ring(5, 13)
    wedges = [svg.polygon([(0, 0), rim[n - 1], rim[n]], fill=colour.hue) for n, colour in enumerate(GEMS)]
    centre = svg.circle(0, 0, 6, fill=IVORY) + svg.path("M-3.5-1.7h7m0 3.4h-7", stroke=INK, stroke_width=1.5)
    return "".join([*wedges, svg.polygon(rim, fill="none", stroke=INK, stroke_linejoin="round"), centre])


def _seal(sign: str) -> str:
    return svg.circle(0, 0, 15.5, fill=IVORY, stroke=LACQUER, stroke_width=1.6) + sign


def _gift(level: int) -> str:
    small_card = svg.rect(-3, -10, 14, 20, 2.5, fill=BACKS[level - 1])
    plus = svg.path("M-13 0h8m-4-4v8", stroke=INK, stroke_width=2)
    return plus + small_card + svg.text(level, 4, 0, 15, fill="#fff", font_weight=700)


def _garden(card_id: str, level: int, hue: str) -> str:
    rng = SplitMix(text_key(card_id))
    drawn = [
        svg.rect(0, 0, WIDTH, HEIGHT, fill=svg.blend(hue, SUNLIGHT, 0.68)),
        svg.circle(rng.uniform(46, 58), 56, 19, fill="#fffaf0", opacity=0.85),
        svg.path("M0 78Q10 46 22 70T48 72T80 62V112H0z", fill=svg.blend(hue, SUNLIGHT, 0.35)),
    ]
    for storey in range(level + 1):
        half, y = 19 - 3 * storey, 84 - 13 * storey
        wall = svg.rect(6 - half, 0, 2 * half - 12, 12, fill=svg.shade(hue, -0.15))
        roof = svg.path(
            f"M{-half}-3Q-6-2 0-9Q6-2 {half}-3Q{half - 3} 2 0 2T{-half}-3z", fill=svg.shade(hue, -0.55)
        )
        drawn.append(svg.at(56, y, wall, svg.rect(-1.5, 3, 3, 4, fill="#ffe29a"), roof))
    return "".join([*drawn, svg.path("M0 98Q24 88 46 94T80 92V112H0z", fill=svg.shade(hue, -0.45))])

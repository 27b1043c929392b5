"""Orient cards: a lacquer border, a pagoda with a roof for each level, and a seal for the ability."""

from functools import cache

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import GILT
from splendorlib.common.art.gems import IVORY
from splendorlib.common.art.scenery import HEIGHT, SUNLIGHT, WIDTH
from splendorlib.common.colours import GOLD, Colour
from splendorlib.common.powers import COPY
from splendorlib.modules.orient.powers import OrientPower

LACQUER = "#8c2320"


@cache
def card(
    card_id: str,
    level: int,
    bonus: Colour | None,
    points: int,
    power: OrientPower,
    discard: tuple[Colour, int] | None,
    crowded: bool,
) -> str:
    """A card is `crowded` if its price takes up the place of the seal, which then goes to the top."""
    hue = faces.scenery_hue(bonus) if bonus else "#b9861c" if power.gold else "#7a5aa6"
    drawn = [
        faces.framed(_garden(card_id, level, hue), LACQUER),
        faces.numeral(points, 19, 20, 27) if points else "",
    ]
    if power.gold:
        drawn += [svg.at(x, 20, gems.token(GOLD), scale=0.48) for x in (48, 67)]
    elif bonus is None:
        drawn.append(svg.at(67, 20, COPY.icon))
    else:
        drawn += [svg.at(x, 20, gems.gem(bonus, 11.5)) for x in (67, 44)[: power.bonuses]]
    if power.icon:
        seal = _seal(power.icon)
        drawn.append(svg.at(42, 20, seal, scale=0.75) if crowded else svg.at(50, 98, seal))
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


def _seal(sign: str) -> str:
    return svg.circle(0, 0, 15.5, fill=IVORY, stroke=LACQUER, stroke_width=1.6) + sign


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

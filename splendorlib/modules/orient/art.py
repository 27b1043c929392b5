"""Orient cards: a lacquer border, a pagoda with a roof for each level, and a seal for the ability."""

from functools import cache

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key
from splendorlib.common.art import faces, icons
from splendorlib.common.art.icons import LACQUER
from splendorlib.common.art.scenery import HEIGHT, SUNLIGHT, WIDTH
from splendorlib.common.colours import GOLD, Colour


@cache
def frame(card_id: str, level: int, colour: Colour) -> str:
    hue = "#b9861c" if colour == GOLD else faces.scenery_hue(colour)
    return faces.framed(_garden(card_id, level, hue), LACQUER)


def seal(sign: str, crowded: bool) -> str:
    """A card is `crowded` if its price takes up the place of the seal, which then goes to the top."""
    drawn = icons.seal(sign, LACQUER)
    return drawn and (svg.at(42, 20, drawn, scale=0.75) if crowded else svg.at(50, 98, drawn))


def back(level: int) -> str:
    return faces.back(level, LACQUER)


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

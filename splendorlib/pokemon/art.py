"""A meadow, and a flower for each species that gains a ring of petals as it evolves. No likeness, no logo."""

from functools import cache, lru_cache

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import CARD
from splendorlib.common.art.gems import INK, IVORY
from splendorlib.common.art.scenery import HEIGHT, WIDTH
from splendorlib.common.colours import Colour

BACKS = ("#3f8f4f", "#c77d1a", "#2b73b8", "#1f7f86", "#6a34a3")
BORDERS = ("#ffffff", "#ffffff", "#ffffff", "#9fdde0", "#f0c64e")
FOREST = "#2f6b3c"


def _flower(petals: int, rings: int, hue: str) -> str:
    drawn = []
    for ring in reversed(range(rings)):
        radius, fill = 6 + 4 * ring, svg.shade(hue, 0.45 - 0.25 * ring)
        centres = svg.ring(petals, radius, 180 / petals * ring)
        drawn += [
            svg.circle(x, y, 4.2 + ring * 0.5, fill=fill, stroke="#fff", stroke_width=0.6) for x, y in centres
        ]
    return "".join(
        [*drawn, svg.circle(0, 0, 4, fill="#fff6c9", stroke=svg.shade(hue, -0.3), stroke_width=0.7)]
    )


@lru_cache(maxsize=256)
def card(name: str, level: int, bonus: Colour, bonuses: int, points: int) -> str:
    rng, hue = SplitMix(text_key(name)), bonus.hue
    scene = [
        svg.rect(
            0,
            0,
            WIDTH,
            HEIGHT,
            fill=svg.blend(hue, "#eaf7ff", 0.72) if level < 4 else svg.blend(hue, "#241a45", 0.6),
        ),
        svg.rect(0, 0, WIDTH, 31, fill=hue),
        svg.path(f"M0 84Q20 {rng.randint(66, 76)} 42 84T80 80V112H0z", fill=svg.blend("#8fce7a", hue, 0.15)),
        svg.path("M0 100Q30 90 50 99T80 96V112H0z", fill=svg.blend("#4f9e55", hue, 0.15)),
        svg.path("M63 110Q60 98 63 88", fill="none", stroke=FOREST, stroke_width=1.6),
        svg.at(
            63,
            90 if level < 3 else 72,
            svg.path("M0 0V24", stroke=FOREST, stroke_width=1.6) if level > 2 else "",
            _flower(rng.choice((5, 6, 7, 8)), min(level, 3), hue),
            scale=0.85,
        ),
    ]
    drawn = [
        faces.framed("".join(scene), BORDERS[level - 1], svg.shade(hue, -0.2)),
        faces.name_plate(name, hue, gems.ink_on(bonus)),
        faces.numeral(points, 19, 20, 27) if points else "",
        *(svg.at(67 - 23 * n, 20, gems.gem(bonus, 11.5)) for n in range(bonuses)),
    ]
    return "".join(drawn)


def evolution(species: str, colour: Colour, count: int) -> str:
    """Under a card's name: what it becomes, and the bonuses that this takes."""
    return "".join(
        [
            svg.rect(5, 49, 78, 13, fill="#fff", opacity=0.88),
            svg.path("M7.5 52l5 3.5-5 3.5z", fill=FOREST),
            svg.caption(species, 14, 55.5, 11, (68, 13), text_anchor="start", fill=INK),
            svg.at(73.5, 73.5, gems.bonus_card(colour, count, 17, 23)),
        ]
    )


def arrow() -> str:
    """The sign of evolution, centred on (0, 0)."""
    disc = svg.circle(0, 0, 9.5, fill=FOREST, stroke="#fff", stroke_width=1.5)
    return disc + svg.path("M0-6.5L5.5 0H2.2V5.5H-2.2V0H-5.5z", fill="#fff")


@cache
def back(level: int, title: str) -> str:
    hue = BACKS[level - 1]
    return "".join(
        [
            faces.blank(CARD, hue),
            svg.rect(5, 5, 78, 110, 6, fill="none", stroke=IVORY, stroke_width=1.6),
            svg.circle(44, 58, 27, fill=svg.shade(hue, -0.3)),
            svg.at(44, 58, _flower(6, min(level, 3), "#f0c64e"), scale=1.2),
            svg.text(
                title or "I" * level, 44, 19, 13 if title else 18, width=72, fill=IVORY, font_weight=700
            ),
        ]
    )

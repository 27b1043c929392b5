"""The landscapes on the cards: mines at level 1, ships at level 2, cities at level 3.

Each is painted in shades of one hue, on a canvas 80 wide and 112 high. A card's id varies the details.
"""

from random import Random

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key

WIDTH, HEIGHT = 80, 112
SUNLIGHT = "#fff1cf"


def landscape(card_id: str, level: int, hue: str) -> str:
    rng = SplitMix(text_key(card_id))
    bands = [
        svg.rect(0, top, WIDTH, HEIGHT - top, fill=svg.blend(hue, SUNLIGHT, 0.42 + 0.11 * band))
        for band, top in enumerate((0, 36, 46, 55, 63))
    ]
    sun = svg.circle(rng.uniform(30, 66), rng.uniform(44, 52), 8, fill="#fffaf0", opacity=0.9)
    return "".join([*bands, sun, (_mines, _ships, _city)[level - 1](rng, hue)])


def _ground(points: list[svg.Point], fill: str) -> str:
    return svg.polygon([(0, HEIGHT), *points, (WIDTH, HEIGHT)], fill=fill)


def _mines(rng: Random, hue: str) -> str:
    x, y = rng.uniform(46, 58), rng.uniform(44, 52)
    far: list[svg.Point] = [
        (0, 66),
        (12, rng.uniform(50, 58)),
        (26, 68),
        (40, 60),
        (66, 70),
        (WIDTH, rng.uniform(54, 62)),
    ]
    return "".join(
        [
            _ground(far, svg.blend(hue, SUNLIGHT, 0.35)),
            _ground([(0, 92), (22, 76), (x, y), (WIDTH, 78)], svg.shade(hue, -0.05)),
            svg.polygon(
                [(x, y), (WIDTH, 78), (WIDTH, 100), (x + 2, 100), (x + 6, y + 24)], fill=svg.shade(hue, -0.28)
            ),
            svg.polygon(
                [(x, y), (x + 8, y + 9), (x + 2, y + 8), (x - 2, y + 12), (x - 8, y + 8)],
                fill="#fff",
                opacity=0.85,
            ),
            _ground([(0, 96), (30, 92), (52, 98), (WIDTH, 93)], svg.shade(hue, -0.5)),
            svg.path("M55 98V88a6 6 0 0 1 12 0V96z", fill="#17121a", stroke="#d9b36c", stroke_width=1.6),
            svg.circle(61, 90, 1.6, fill="#ffd873"),
        ]
    )


def _ships(rng: Random, hue: str) -> str:
    ship = "".join(
        [
            svg.path("M0-38V0", stroke="#3a2a1c", stroke_width=1.3),
            svg.path("M1.5-35Q19-20 17-5H1.5z", fill="#fffaf0"),
            svg.path("M-1.5-30Q-10-19-16-5H-1.5z", fill="#eadfc6"),
            svg.path("M0-39l8 2.5-8 2.5z", fill=svg.shade(hue, -0.2)),
            svg.path("M-20-3H21Q17 7 11 7H-12Q-17 5-20-3z", fill="#4a3120"),
            svg.path("M-18 0H19", stroke="#d9b36c", stroke_width=0.9),
        ]
    )
    waves = [
        svg.path(f"M0 {y}{'q5-3 10 0t10 0' * 4}V{HEIGHT}H0z", fill=svg.shade(hue, light))
        for y, light in ((86, -0.25), (97, -0.48))
    ]
    coast = _ground(
        [(0, 62), (10, rng.uniform(58, 64)), (30, 72), (WIDTH, 72)], svg.blend(hue, SUNLIGHT, 0.3)
    )
    sea = svg.rect(0, 71, WIDTH, HEIGHT - 71, fill=svg.shade(hue, -0.04))
    return "".join([coast, sea, svg.at(rng.uniform(51, 57), 81, ship), *waves])


def _city(rng: Random, hue: str) -> str:
    far = [
        svg.rect(x, top := rng.uniform(58, 72), 10.2, HEIGHT - top, fill=svg.blend(hue, SUNLIGHT, 0.3))
        for x in range(0, 70, 10)
    ]
    wall, roof = svg.shade(hue, -0.22), "#e2b552"
    windows = [svg.path(f"M{x} 88v-7a2.5 2.5 0 0 1 5 0v7z", fill="#ffe29a") for x in (39.5, 47.5, 55.5)]
    tower = rng.uniform(48, 56)
    return "".join(
        [
            *far,
            svg.rect(66, tower, 10, HEIGHT - tower, fill=svg.shade(hue, -0.36)),
            svg.polygon([(65, tower), (71, tower - 13), (77, tower)], fill=roof),
            svg.rect(69.5, tower + 5, 3, 7, 1.5, fill="#ffe29a"),
            svg.path("M38 68Q37 55 50 49Q63 55 62 68z", fill=roof),
            svg.path("M50 49Q63 55 62 68H53Q55 57 50 49", fill="#000", opacity=0.15),
            svg.path("M50 49V42", stroke=roof, stroke_width=1.4),
            svg.rect(35, 68, 30, 30, fill=wall),
            svg.rect(33.5, 67, 33, 3, fill=svg.shade(hue, -0.45)),
            *windows,
            _ground([(0, 94), (WIDTH, 94)], svg.shade(hue, -0.52)),
        ]
    )

"""The faces of the expansion. A power reads from left to right: what is paid, and what it brings."""

from collections.abc import Mapping

from gamelab import svg
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import GILT, TILE
from splendorlib.common.art.gems import INK, IVORY
from splendorlib.duel.counterfeiters.glass import GLASS, TOKENS

VELVET = "#3a2658"
ARROW = svg.stroke("M-4 0H4M1-3L4 0L1 3", INK, 1.6)
MASK = svg.path(
    "M-12-4Q-6-8 0-4Q6-8 12-4Q12 6 5 6Q2 6 0 3Q-2 6-5 6Q-12 6-12-4z"
    "M-9-1Q-6 4-3 0Q-6-3-9-1zM9-1Q6 4 3 0Q6-3 9-1z",
    fill=GLASS.hue,
    fill_rule="evenodd",
    stroke="#2a1745",
    stroke_width=0.8,
)
CARD = svg.rect(-7, -9.5, 14, 19, 2, fill=faces.BACKS[2], stroke=GILT) + svg.polygon(
    svg.ring(4, 4), fill="#f3dc9c"
)
EYE = svg.path("M-8 0Q0-8 8 0Q0 8-8 0z", fill=IVORY, stroke=INK) + svg.circle(0, 0, 2.6, fill=INK)


def row(*icons: str, step: float = 21) -> str:
    """Icons side by side, centred on (0, 0)."""
    return "".join(svg.at(step * (n - (len(icons) - 1) / 2), 0, icon) for n, icon in enumerate(icons))


def sign(text: str, size: float = 14) -> str:
    """A few bold characters, as an icon."""
    return svg.text(text, 0, 0, size, fill=INK, font_weight=700)


def trade(paid: str, gained: str, note: str = "") -> str:
    """Two icons with an arrow between them, and a note below it."""
    footnote = svg.at(0, 13, sign(note, 11)) if note else ""
    return row(paid, ARROW, gained, step=18) + footnote


def counterfeiter(icon: str, cost: Mapping[str, int]) -> str:
    """A counterfeiter's face: its power above its cost."""
    price = [gems.pip(TOKENS.named[name], count, 10) for name, count in cost.items() if count]
    return "".join(
        [
            faces.blank(TILE, VELVET),
            svg.rect(4, 4, 68, 40, 4, fill="#efe6f7"),
            svg.at(38, 23, icon),
            svg.rect(3, 3, 70, 70, 4.5, fill="none", stroke=GILT, stroke_width=1.3),
            svg.at(38, 58, row(*price, step=24), scale=1 if len(price) < 3 else 0.88),
        ]
    )


def back(size: int) -> str:
    """The deck of counterfeiters."""
    border = svg.rect(4, 4, 68, 68, 4, fill="none", stroke=GILT, stroke_width=1.3)
    count = svg.text(size, 38, 58, 15, fill="#f8e8bb", font_weight=700)
    return faces.blank(TILE, VELVET) + border + svg.at(38, 30, MASK, scale=2) + count

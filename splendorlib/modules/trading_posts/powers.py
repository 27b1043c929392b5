"""The powers that a trading post can give. Each icon is about 64 wide and 26 high."""

from dataclasses import dataclass

from gamelab import svg
from gamelab.i18n import N_
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import GILT
from splendorlib.common.art.gems import IVORY
from splendorlib.common.colours import GOLD, RED, Colour
from splendorlib.common.powers import Power

LETTERING = "#ffe9a8"


@dataclass(frozen=True, kw_only=True)
class PostPower(Power):
    points: int = 0
    points_per_post: int = 0


def stall(fill: str) -> str:
    return svg.path("M-11-3l3-7h16l3 7zM-8-2h2.5v6h11v-6H8v12H-8z", fill=fill)


def _sign(text: str, x: float, size: float = 17) -> str:
    return svg.text(text, x, 0, size, fill=LETTERING, font_weight=700)


def _card(x: float, fill: str, height: float = 23) -> str:
    return svg.rect(x - height * 0.36, -height / 2, height * 0.72, height, 2.5, fill=fill, stroke=GILT)


_GEM = svg.at(20, 0, gems.gem(Colour("gem", str, "#8fd3d0", svg.ring(8, 1, 22.5), ""), 9.5))
_PAIR = "".join(svg.circle(x, 0, 8, fill=RED.hue, stroke=IVORY, stroke_width=1.5) for x in (-23, -14))
_ARROW = svg.path("M-1-5l8 5-8 5z", fill=LETTERING)

POWERS = {
    power.name: power
    for power in (
        PostPower(
            "gem_after_purchase",
            N_("a gem after each purchase"),
            icon=_card(-20, IVORY) + _sign("+", 0) + _GEM,
            appeal=22,
        ),
        PostPower(
            "extra_gem_after_take_two",
            N_("a third gem after taking two alike"),
            icon=_PAIR + _sign("+", 2) + _GEM,
            appeal=8,
        ),
        PostPower(
            "gold_worth_two",
            N_("each gold pays for two of one colour"),
            icon=svg.at(-15, 0, gems.token(GOLD), scale=0.48) + _sign("×2", 14, 19),
            appeal=16,
        ),
        PostPower(
            "blind_reserve_draw_two",
            N_("two cards to choose from when reserving from a deck"),
            icon=_card(-23, "#2f4a8a") + _card(-14, "#2e6b52") + _ARROW + _card(21, IVORY),
            appeal=2,
        ),
        PostPower(
            "point_per_post",
            N_("a point for each of one's posts"),
            icon=faces.numeral(1, -20, 0, 25, LETTERING) + _sign("×", -3) + svg.at(18, 0, stall(IVORY)),
            appeal=28,
            points_per_post=1,
        ),
        PostPower(
            "five_points", N_("5 points"), icon=faces.numeral(5, 0, 0, 28, LETTERING), appeal=50, points=5
        ),
    )
}

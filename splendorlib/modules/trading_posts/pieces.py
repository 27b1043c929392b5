"""A trading post: what it asks, what it gives, and how it looks."""

from dataclasses import dataclass
from functools import cache

from gamelab import svg
from gamelab.core.options import choice, whole_number
from gamelab.decks.columns import Choice, Column, Option
from gamelab.words import N_, _, all_of
from splendorlib.art import faces, gems
from splendorlib.art.faces import GILT
from splendorlib.art.gems import IVORY
from splendorlib.pieces import columns
from splendorlib.pieces.cards import Tile
from splendorlib.pieces.colours import GOLD, RED, Colour, Palette

POWERS = {
    "gem_after_purchase": N_("a gem after each purchase"),
    "extra_gem_after_take_two": N_("a third gem after taking two alike"),
    "gold_worth_two": N_("each gold pays for two of one colour"),
    "blind_reserve_draw_two": N_("two cards to choose from when reserving from a deck"),
    "point_per_post": N_("a point for each of one's posts"),
    "five_points": N_("5 points"),
}
TIMBER = "#6a3b1c"
SOME_GEM = Colour("gem", str, "#8fd3d0", svg.ring(8, 1, 22.5), "")
CROWN = Colour(
    "noble",
    str,
    "#4b2140",
    [(-1.2, 0.9), (-1.4, -0.9), (-0.6, 0), (0, -1.1), (0.6, 0), (1.4, -0.9), (1.2, 0.9)],
    "",
)


@dataclass(frozen=True, kw_only=True, repr=False)
class Post(Tile):
    power: str
    nobles: int = 0
    """How many nobles it asks for, besides the cards."""

    def __post_init__(self) -> None:
        super().__post_init__()
        choice(_("power"), self.power, POWERS)
        whole_number("nobles", self.nobles, 0, 1)

    @classmethod
    def kind_title(cls) -> Option:
        return Option("post", _("Trading posts"), "trading_post posto entreposto")

    @classmethod
    def columns(cls) -> list[Column]:
        powers = [Option(name, _(told)) for name, told in POWERS.items()]
        return [
            Choice("power", _("Power"), "poder", options=powers, unique=str),
            columns.count("nobles", _("Nobles"), "nobres", high=1),
        ]

    def tell_power(self) -> str:
        return _(POWERS[self.power])

    def describe(self) -> str:
        asked = all_of(
            filter(None, [self.palette.tell(self.cost.values()), *[_("a noble")] * self.nobles])
        ) or _("none")
        return _("Trading post: {power}. It asks for these cards: {cards}.").format(
            power=self.tell_power(), cards=asked
        )

    def face(self) -> str:
        awning = [
            svg.path(f"M{3 + 10 * n} 4h10v5a5 3.5 0 0 1-10 0z", fill=IVORY if n % 2 else "#c9553a")
            for n in range(7)
        ]
        asked = faces.requirement(Palette([*self.palette, CROWN]), {**self.cost, "noble": self.nobles})
        return faces.tile(TIMBER, "".join(awning) + svg.at(38, 28, sign(self.power)), asked)


@cache
def sign(power: str) -> str:
    """A power as a picture, about 64 wide and 26 high, centred on (0, 0)."""

    def words(text: str, x: float, size: float = 17) -> str:
        return svg.text(text, x, 0, size, fill="#ffe9a8", font_weight=700)

    def card(x: float, fill: str, height: float = 23) -> str:
        return svg.rect(x - height * 0.36, -height / 2, height * 0.72, height, 2.5, fill=fill, stroke=GILT)

    gem = svg.at(20, 0, gems.gem(SOME_GEM, 9.5))
    pair = "".join(svg.circle(x, 0, 8, fill=RED.hue, stroke=IVORY, stroke_width=1.5) for x in (-23, -14))
    return {
        "gem_after_purchase": card(-20, IVORY) + words("+", 0) + gem,
        "extra_gem_after_take_two": pair + words("+", 2) + gem,
        "gold_worth_two": svg.at(-15, 0, gems.token(GOLD), scale=0.48) + words("×2", 14, 19),
        "blind_reserve_draw_two": card(-23, "#2f4a8a")
        + card(-14, "#2e6b52")
        + svg.path("M-1-5l8 5-8 5z", fill="#ffe9a8")
        + card(21, IVORY),
        "point_per_post": faces.numeral(1, -20, 0, 25, "#ffe9a8")
        + words("×", -3)
        + svg.at(18, 0, stall(IVORY)),
        "five_points": faces.numeral(5, 0, 0, 28, "#ffe9a8"),
    }[power]


def stall(fill: str) -> str:
    return svg.path("M-11-3l3-7h16l3 7zM-8-2h2.5v6h11v-6H8v12H-8z", fill=fill)

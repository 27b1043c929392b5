"""A trading post: what it asks, what it gives, and how it looks."""

from dataclasses import dataclass

from gamelab import svg
from gamelab.core.options import choice, whole_number
from gamelab.decks.columns import Choice, Column, Option
from gamelab.i18n import _, all_of
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.art.gems import IVORY
from splendorlib.common.cards import Tile
from splendorlib.common.colours import CROWN, Palette
from splendorlib.modules.trading_posts.powers import POWERS

TIMBER = "#6a3b1c"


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
        powers = [power.option() for power in POWERS.values()]
        return [
            Choice("power", _("Power"), "poder", options=powers, unique=str),
            columns.count("nobles", _("Nobles"), "nobres", high=1),
        ]

    def tell_power(self) -> str:
        return _(POWERS[self.power].text)

    def describe(self) -> str:
        asked = all_of(
            filter(None, [self.palette.tell(self.cost.values()), _("a noble") if self.nobles else ""])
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
        return faces.tile(TIMBER, "".join(awning) + svg.at(38, 28, POWERS[self.power].icon), asked)

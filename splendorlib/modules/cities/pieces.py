"""A city: what it asks, and how it looks."""

from dataclasses import dataclass

from gamelab import InvalidOption, svg
from gamelab.core.chance import SplitMix
from gamelab.core.options import whole_number
from gamelab.decks.columns import Column, Number, Option, in_column
from gamelab.i18n import _, all_of
from splendorlib.common import columns
from splendorlib.common.art import faces, gems
from splendorlib.common.cards import LARGEST
from splendorlib.common.colours import Amounts, Colour, Palette, plus
from splendorlib.common.payment import beyond
from splendorlib.common.reach import Means
from splendorlib.common.tiles import Side

ANY_COLOUR = Colour("any", str, "#8c8577", [(-1.2, -0.35), (1.2, -0.35), (1.2, 0.35), (-1.2, 0.35)], "")


@dataclass(frozen=True, kw_only=True, repr=False)
class City(Side):
    """Its `points` are the least score that meets it. It gives none."""

    any_other: int = 0
    """Cards needed in one single colour, among those that `cost` does not ask for."""

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("tile", self.tile, 1, LARGEST)
        if not isinstance(self.name, str):
            raise InvalidOption(_("The card {id} needs a name, as text.").format(id=self.id))
        with in_column("any_other"):
            if whole_number("any_other", self.any_other, 0, LARGEST) and all(self.cost.values()):
                raise InvalidOption(_("This city asks for every colour, so there is no other."))

    @classmethod
    def kind_title(cls) -> Option:
        return Option("city", _("Cities"), "cidade")

    @classmethod
    def columns(cls) -> list[Column]:
        return [
            Column("name", _("Name"), "nome", default="", optional=True),
            Number("tile", _("Tile"), "numero_da_peca no_da_peca", low=1),
            columns.points(),
            columns.count("any_other", _("Of one other colour"), "outra_cor"),
        ]

    def obstacle(self, means: Means) -> str:
        lacking = any(self.lacking(tuple(means.bonuses[colour] for colour in self.cost)))
        return _("It asks for more cards of a colour than can be had.") if lacking else ""

    def lacking(self, owned: Amounts) -> Amounts:
        """The cards still missing, with `any_other` counted in the colour that is nearest."""
        asked = tuple(self.cost.values())
        if self.any_other:
            free = [colour for colour, amount in enumerate(asked) if not amount]
            asked = plus(asked, max(free, key=owned.__getitem__), self.any_other)
        return beyond(asked, owned)

    def title(self) -> str:
        names = {
            "krakow": _("Krakow"),
            "madrid": _("Madrid"),
            "samarkand": _("Samarkand"),
            "seoul": _("Seoul"),
            "delhi": _("Delhi"),
            "timbuktu": _("Timbuktu"),
        }
        return names.get(self.name, self.name.title()) or _("City {number}").format(number=self.tile)

    def describe(self) -> str:
        asked = self.palette.tell(self.cost.values())
        other = _("{count} of one other colour") if asked else _("{count} of any one colour")
        cards = all_of(filter(None, [asked, other.format(count=self.any_other) if self.any_other else ""]))
        message = (
            _("{city} asks for {points} points and these cards: {cards}.")
            if cards
            else _("{city} asks for {points} points, and no particular cards.")
        )
        return message.format(city=self.title(), points=self.points, cards=cards)

    def face(self) -> str:
        asked = faces.requirement(Palette([*self.palette, ANY_COLOUR]), {**self.cost, "any": self.any_other})
        return faces.tile(
            "#17495a",
            _skyline(self.tile),
            svg.text(
                f"{self.points}+",
                6,
                29,
                19,
                text_anchor="start",
                fill="#ffe9a8",
                font_family=svg.SERIF,
                font_weight=700,
            ),
            faces.tile_title(self.title(), gems.IVORY),
            asked or svg.text("—", 38, 58, 14, fill="#8c8577"),
        )


def _skyline(seed: int) -> str:
    rng, drawn = SplitMix(seed), [svg.circle(57, 33, 13, fill="#2b7083")]
    for x in (41, 49, 57, 65):
        top = rng.uniform(27, 35)
        roof = rng.choice((f"M{x - 1} {top:.1f}l4.5-8 4.5 8z", f"M{x} {top:.1f}a3.5 5 0 0 1 7 0z"))
        drawn += [
            svg.rect(x, top, 7, 45 - top, fill=rng.choice(("#f0e2bd", "#d9c393"))),
            svg.path(roof, fill=rng.choice(("#e2b552", "#d0704a"))),
            svg.rect(x + 2.5, top + 3, 2, 4, 1, fill="#17495a"),
        ]
    return "".join(drawn)

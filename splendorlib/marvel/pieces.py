"""Characters and locations: what is printed on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from gamelab import InvalidOption
from gamelab.core.options import whole_number
from gamelab.decks.columns import Column, Option
from gamelab.decks.layout import Worth
from gamelab.i18n import _, ngettext
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.card_powers import CardPower, powers_but
from splendorlib.common.cards import LARGEST, Noble, UnseenCard
from splendorlib.common.colours import Colour, Palette
from splendorlib.common.named import NamedCard
from splendorlib.common.tiles import Side
from splendorlib.marvel import art
from splendorlib.marvel.colours import GREY, STONES


@dataclass(frozen=True, kw_only=True, repr=False)
class Character(NamedCard):
    avengers: int = 0
    """How many Avengers symbols it bears."""

    palette: ClassVar[Palette] = STONES
    wild: ClassVar[Colour] = GREY
    # The Time token and the Avengers tile rest on cards that never leave.
    powers: ClassVar[Mapping[str, CardPower]] = powers_but("double_gold", "discard_cost", "reserve_noble")

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "avengers", whole_number("avengers", self.avengers, 0, 3))

    @classmethod
    def columns(cls) -> list[Column]:
        return [*super().columns(), columns.count("avengers", _("Avengers"), "vingadores", high=3)]

    def worth(self) -> Worth:
        return super().worth()._replace(merits={"avengers": self.avengers, "time": self.level == 3})

    def describe(self) -> str:
        told = [super().describe()]
        if self.avengers:
            symbols = ngettext(
                "It has {count} Avengers symbol.", "It has {count} Avengers symbols.", self.avengers
            )
            told.append(symbols.format(count=self.avengers))
        if self.level == 3:
            told.append(_("A first level 3 card brings the Time token."))
        return " ".join(told)

    def face(self) -> str:
        front = art.character(self.name, self.level, self.colour, self.points, self.avengers)
        return front + faces.price(self.palette, self.cost, tallest=2) + self.overlay(69, 75)


class UnseenCharacter(UnseenCard):
    def face(self) -> str:
        return art.back(self.level)


@dataclass(frozen=True, kw_only=True, repr=False)
class Location(Side, Noble):
    """Marvel's noble. Two with the same `tile` are back to back, and one with none is a tile of its own."""

    tile: int = 0

    palette: ClassVar[Palette] = STONES

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "tile", whole_number("tile", self.tile, 0, LARGEST))
        if not (isinstance(self.name, str) and self.name.strip()):
            raise InvalidOption(_("The card {id} needs a name, as text.").format(id=self.id))

    @classmethod
    def kind_title(cls) -> Option:
        return Option("location", _("Locations"), "locations noble nobles local locais")

    @classmethod
    def columns(cls) -> list[Column]:
        tile = columns.count("tile", _("Tile"), "numero_da_peca no_da_peca")
        return [Column("name", _("Name"), "nome"), tile, *super().columns()]

    def describe(self) -> str:
        return ngettext(
            "{name}, a location worth {points} point. It asks for these cards: {cards}.",
            "{name}, a location worth {points} points. It asks for these cards: {cards}.",
            self.points,
        ).format(name=self.name, points=self.points, cards=self.palette.tell(self.cost.values()) or _("none"))

    def tell_visit(self, who: str) -> str:
        return ngettext(
            "{who} gained {name}, worth {points} point.",
            "{who} gained {name}, worth {points} points.",
            self.points,
        ).format(who=who, name=self.name, points=self.points)

    def face(self) -> str:
        return art.location(self.name, self.points, faces.requirement(self.palette, self.cost))

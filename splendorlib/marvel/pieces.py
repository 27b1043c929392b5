"""Characters and locations: what is printed on them."""

from dataclasses import dataclass
from typing import ClassVar

from gamelab.core.options import whole_number
from gamelab.decks.columns import Column
from gamelab.decks.layout import Worth
from gamelab.i18n import _, ngettext
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.cards import Noble, UnseenCard
from splendorlib.common.colours import Palette
from splendorlib.common.named import NamedCard
from splendorlib.common.tiles import Side
from splendorlib.marvel import art
from splendorlib.marvel.colours import STONES


@dataclass(frozen=True, kw_only=True, repr=False)
class Character(NamedCard):
    avengers: int = 0
    """How many Avengers symbols it bears."""

    palette: ClassVar[Palette] = STONES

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
        front = art.character(
            self.name, self.level, self.palette.named[self.bonus], self.points, self.avengers
        )
        return front + faces.price(self.palette, self.cost, tallest=2)


class UnseenCharacter(UnseenCard):
    def face(self) -> str:
        return art.back(self.level)


@dataclass(frozen=True, kw_only=True, repr=False)
class Location(Side, Noble):
    palette: ClassVar[Palette] = STONES

    def describe(self) -> str:
        message = _("{name}, a location worth {points} points. It asks for these cards: {cards}.")
        return message.format(name=self.name, points=self.points, cards=self.palette.tell(self.cost.values()))

    def tell_visit(self, who: str) -> str:
        return _("{who} gained {name}, worth {points} points.").format(
            who=who, name=self.name, points=self.points
        )

    def face(self) -> str:
        return art.location(self.name, self.points, faces.requirement(self.palette, self.cost))

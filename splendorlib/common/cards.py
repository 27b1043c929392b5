"""Cards and nobles: what is printed on them."""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from gamelab import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.core.spelling import quoted
from gamelab.core.steps import Pending
from gamelab.decks.columns import Choice, Column, Option
from gamelab.decks.layout import Worth
from gamelab.i18n import _, ngettext
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.colours import GEMS, Counts, Palette
from splendorlib.common.reach import Means

LARGEST = 99


def check_id(text: object) -> str:
    if isinstance(text, str) and re.fullmatch(r"[^\W\d_][\w-]{0,29}", text):
        return text
    message = _("An id is one word of up to 30 letters and digits that starts with a letter, not {id}.")
    raise InvalidOption(message.format(id=quoted(text)))


@dataclass(frozen=True, kw_only=True, repr=False)
class Piece:
    """Something with an id, points, and a cost by colour. Colours left out of `cost` count as 0."""

    id: str
    points: int = 0
    cost: Mapping[str, int] = dataclasses.field(default_factory=dict)

    palette: ClassVar[Palette] = GEMS

    def __post_init__(self) -> None:
        check_id(self.id)
        if not isinstance(self.cost, Mapping):
            raise InvalidOption(_('A cost is written as in {"red": 2, "blue": 1}.'))
        for colour in self.cost:
            choice(_("colour"), colour, self.palette.names)
        cost = Counts(
            (name, whole_number(name, self.cost.get(name, 0), 0, LARGEST)) for name in self.palette.names
        )
        object.__setattr__(self, "cost", cost)
        object.__setattr__(self, "points", whole_number("points", self.points, 0, LARGEST))

    def __repr__(self) -> str:
        values = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}
        values["cost"] = {colour: count for colour, count in values.pop("cost").items() if count}
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in values.items())})"

    def describe(self) -> str:
        """Everything on it, for a screen reader."""
        return repr(self)

    # In a spreadsheet, and in the deck check

    @classmethod
    def kind_title(cls) -> Option:
        return Option("card", _("Cards"), "carta")

    @classmethod
    def columns(cls) -> list[Column]:
        """All but its id and its cost."""
        return []

    @classmethod
    def cost_columns(cls) -> list[Column]:
        return [columns.amount(colour, _("Cost")) for colour in cls.palette]

    def worth(self) -> Worth | None:
        return None

    def best_bonuses(self) -> Mapping[str, int]:
        """The most that it can give in each colour."""
        return {}

    def obstacle(self, means: Means) -> str:
        """Why even these means cannot get it. Empty if they may."""
        return means.obstacle(self.cost, 0)


@dataclass(frozen=True, kw_only=True, repr=False)
class Card(Piece):
    """A development card.

    >>> Card(id="X1", level=1, bonus="red", cost={"white": 2}).cost["blue"]
    0
    """

    level: int
    bonus: str

    top_level: ClassVar[int] = 3
    bonus_count = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "level", whole_number("level", self.level, 1, self.top_level))
        choice(_("bonus"), self.bonus, self.bonuses_allowed())

    @classmethod
    def bonuses_allowed(cls) -> tuple[str, ...]:
        return cls.palette.names

    @classmethod
    def bonus_options(cls) -> list[Option]:
        return columns.colours(cls.palette)

    @classmethod
    def columns(cls) -> list[Column]:
        return [
            columns.level(cls.top_level),
            Choice("bonus", _("Bonus"), "colour color gem cor gema", options=cls.bonus_options()),
            columns.points(),
        ]

    def worth(self) -> Worth:
        return Worth(self.bonus, self.cost, self.points)

    def best_bonuses(self) -> Mapping[str, int]:
        return {self.bonus: self.bonus_count}

    @property
    def wild_named(self) -> int:
        """How many wild tokens its price asks for by name."""
        return 0

    @property
    def payment_step(self) -> str:
        """The step in which it is paid for."""
        return "pay"

    def steps(self) -> tuple[Pending, ...]:
        """The steps that follow when it is gained."""
        return ()

    def note(self) -> str:
        """What a printed copy says below its picture."""
        return ""

    def deck_label(self) -> str:
        return _("Level {level}").format(level=self.level)

    @property
    def deck(self) -> str:
        """The name of its deck, as in `reserve deck 2`."""
        return str(self.level)

    def name_in_play(self) -> str:
        """What people call it, who never see ids: "a level 2 red card worth 2 points"."""
        colour = self.palette.named[self.bonus].word(1)
        if not self.points:
            return _("a level {level} {colour} card").format(level=self.level, colour=colour)
        return ngettext(
            "a level {level} {colour} card worth {points} point",
            "a level {level} {colour} card worth {points} points",
            self.points,
        ).format(level=self.level, colour=colour, points=self.points)

    def describe(self) -> str:
        card, cost = self.name_in_play(), self.palette.tell(self.cost.values()) or _("nothing")
        return _("{card}. It costs {cost}.").format(card=card[:1].upper() + card[1:], cost=cost)

    def face(self) -> str:
        """Its picture, with the top left corner at (0, 0)."""
        return faces.card(
            self.id, self.level, self.palette.named[self.bonus], self.points, self.palette, self.cost
        )

    def _repr_svg_(self) -> str:
        return faces.alone(self.face(), self.describe(), faces.CARD)


@dataclass(frozen=True)
class UnseenCard:
    """A card of which only the back is known."""

    deck: str
    level: int
    id = bonus = points = cost = None

    def deck_title(self) -> str:
        return self.deck

    def describe(self) -> str:
        return _("A face-down level {level} card.").format(level=self.level)

    def face(self) -> str:
        return faces.back(self.level)

    def _repr_svg_(self) -> str:
        return faces.alone(self.face(), self.describe(), faces.CARD)


@dataclass(frozen=True, kw_only=True, repr=False)
class Tile(Piece, ABC):
    """A tile's `cost` is never paid: it is the cards that a player must own."""

    @abstractmethod
    def describe(self) -> str: ...

    @abstractmethod
    def face(self) -> str: ...

    @classmethod
    def cost_columns(cls) -> list[Column]:
        return [columns.amount(colour, _("Cards asked")) for colour in cls.palette]

    def obstacle(self, means: Means) -> str:
        lacking = any(count > means.bonuses[colour] for colour, count in self.cost.items())
        return _("It asks for more cards of a colour than can be had.") if lacking else ""

    def _repr_svg_(self) -> str:
        return faces.alone(self.face(), self.describe(), faces.TILE)


@dataclass(frozen=True, kw_only=True, repr=False)
class Noble(Tile):
    """A tile that visits the first player to own its cards."""

    def describe(self) -> str:
        return ngettext(
            "A noble worth {points} point, who visits for these cards: {cost}.",
            "A noble worth {points} points, who visits for these cards: {cost}.",
            self.points,
        ).format(points=self.points, cost=self.palette.tell(self.cost.values()))

    def tell_visit(self, who: str) -> str:
        return _("A noble visited {who}, bringing {points} points.").format(who=who, points=self.points)

    def face(self) -> str:
        return faces.noble(self.id, self.points, self.palette, self.cost)

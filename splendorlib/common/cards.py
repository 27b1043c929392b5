"""Cards and nobles: what is printed on them."""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from gamelab import InvalidOption, svg
from gamelab.core.options import choice, telling_fields, whole_number
from gamelab.core.spelling import quoted
from gamelab.core.steps import Pending
from gamelab.decks.columns import Choice, Column, Option, in_column
from gamelab.decks.layout import Worth
from gamelab.i18n import _, ngettext, one_of
from splendorlib.common import columns
from splendorlib.common.art import faces, icons
from splendorlib.common.card_powers import ANY, NO_POWER, OWN, POWERS, WILD, CardPower
from splendorlib.common.colours import GEMS, GOLD, UNDECIDED, Colour, Counts, Palette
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
        values = {field.name: getattr(self, field.name) for field in telling_fields(self)}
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
    """A development card. It may have an `ability`, and some of those take a number or a colour.

    >>> Card(id="X1", level=1, bonus="red", cost={"white": 2}).cost["blue"]
    0
    >>> Card(id="X2", level=1, bonus="red", ability="discount", ability_colour="blue").describe()
    'A level 1 red card. It costs nothing. While you own it, cards cost you 1 blue less.'
    """

    level: int
    bonus: str
    ability: str = dataclasses.field(default=NO_POWER.name, repr=False)
    ability_count: int = dataclasses.field(default=1, repr=False)
    ability_colour: str = dataclasses.field(default=OWN, repr=False)

    top_level: ClassVar[int] = 3
    powers: ClassVar[Mapping[str, CardPower]] = POWERS
    wild: ClassVar[Colour] = GOLD
    seal_place: ClassVar[svg.Point] = (67, 53)
    bonus_count = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "level", whole_number("level", self.level, 1, self.top_level))
        choice(_("bonus"), self.bonus, self.bonuses_allowed())
        try:
            self._check_power()
        except InvalidOption as error:  # a deck is written as a long list of cards
            error.args = (_("Card {id}: {reason}").format(id=self.id, reason=error),)
            raise

    def _check_power(self) -> None:
        with in_column("ability"):
            power = self.powers[choice(_("ability"), self.ability, self.powers)]
        with in_column("ability_count"):
            if power.most == 1:
                self.must_have("ability_count", [1])
            count = whole_number("ability_count", self.ability_count, 1, power.most)
        object.__setattr__(self, "ability_count", count)
        words = [self.wild.name if word == WILD else word for word in power.colours or [OWN]]
        self.must_have("ability_colour", [*words, *self.palette.names * power.names_a_gem])
        self.fit_power()

    def fit_power(self) -> None:
        """Refuse whatever else on the card does not go with its power."""
        power, colours = self.power, self.palette.names
        if power.bonuses != 1:
            object.__setattr__(self, "bonus_count", power.bonuses)
        self.must_have("bonus", [power.bonus] if power.bonus else colours)
        if power.bonus:
            self.must_have("bonus_count", [power.bonuses])
        if power.gold:  # the rules take one gold card for any other
            self.must_have("points", [0])
        for colour in colours if power.paid_in_cards else ():
            self.must_have(colour, [0])

    def must_have(self, column: str, allowed: Sequence[object]) -> None:
        if (self.cost[column] if column in self.cost else getattr(self, column)) not in allowed:
            message = _("With the ability {ability}, {column} must be {allowed}.")
            with in_column(column):
                raise InvalidOption(
                    message.format(ability=self.ability, column=column, allowed=one_of(map(str, allowed)))
                )

    @property
    def has_power(self) -> bool:
        return self.ability != NO_POWER.name

    @cached_property
    def power(self) -> CardPower:
        """Its ability, with its number and its colour filled in."""
        if not self.has_power:
            return NO_POWER
        power, word = self.powers[self.ability], self.ability_colour
        colour = self.palette.named.get(self.bonus if word == OWN else word)
        return power.given(self.ability_count, self.wild if word == self.wild.name else colour)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "power"}

    @property
    def colour(self) -> Colour:
        """The one in which it is drawn."""
        return self.palette.named.get(self.bonus, UNDECIDED if self.bonus_count else self.wild)

    @classmethod
    def bonuses_allowed(cls) -> tuple[str, ...]:
        return tuple(option.name for option in cls.bonus_options())

    @classmethod
    def bonus_options(cls) -> list[Option]:
        asked = {power.bonus for power in cls.powers.values()}
        others = [Option("copy", _("copy"), "copia"), columns.none()]
        return [*columns.colours(cls.palette), *(option for option in others if option.name in asked)]

    @classmethod
    def columns(cls) -> list[Column]:
        return [*cls.plain_columns(), *cls.power_columns()]

    @classmethod
    def plain_columns(cls) -> list[Column]:
        return [
            columns.level(cls.top_level),
            Choice("bonus", _("Bonus"), "colour color gem cor gema", options=cls.bonus_options()),
            columns.points(),
        ]

    @classmethod
    def power_columns(cls) -> list[Column]:
        powers = cls.powers.values()
        found: list[Column] = [columns.ability((power.option() for power in powers), NO_POWER.name)]
        if (most := max(power.most for power in powers)) > 1:
            found.append(columns.count("ability_count", _("Its number"), "numero_da_habilidade", most, 1, 1))
        if any(power.names_a_gem for power in powers):
            words = Option(OWN, _("its own"), "propria"), Option(ANY, _("any"), "qualquer")
            options = [*words, *columns.colours([*cls.palette, cls.wild])]
            spellings = "ability_color cor_da_habilidade"
            found.append(
                Choice(
                    "ability_colour", _("Its colour"), spellings, options=options, default=OWN, optional=True
                )
            )
        return found

    def worth(self) -> Worth:
        power = self.power
        if power.paid_in_cards:
            return Worth(self.bonus, None, self.points, {"discards": -power.count}, power.colour)
        return Worth(self.bonus, self.cost, self.points, traits=self.power.tell())

    def best_bonuses(self) -> Mapping[str, int]:
        if self.bonus == "copy":  # under a house rule, the copy of a double bonus is double
            return dict.fromkeys(self.palette.names, 2)
        best, power = {self.bonus: self.bonus_count}, self.power
        if power.discount and power.colour:
            best[power.colour.name] = best.get(power.colour.name, 0) + power.discount
        return best

    def obstacle(self, means: Means) -> str:
        power = self.power
        if self.bonus == "copy" and not means.bonuses.total():
            return _("It needs a card to copy, and none can be had.")
        if power.paid_in_cards and power.colour and power.count > means.bonuses[power.colour.name]:
            return _("It asks for more cards of a colour than can be had.")
        return means.obstacle(self.cost, self.wild_named)

    @property
    def wild_named(self) -> int:
        """How many wild tokens its price asks for by name."""
        return 0

    @property
    def payment_step(self) -> str:
        """The step in which it is paid for."""
        return "discard" if self.power.paid_in_cards else "pay"

    def steps(self) -> tuple[Pending, ...]:
        """The steps that follow when it is gained."""
        return self.power.steps_for(self.id) if self.has_power else ()

    def note(self) -> str:
        """What the printed rules say beside its picture."""
        return _(self.power.note) if self.power.note else self.power.tell()

    def caption(self) -> str:
        """What a printed copy says below its picture."""
        return self.power.tell()

    def deck_label(self) -> str:
        return _("Level {level}").format(level=self.level)

    @property
    def deck(self) -> str:
        """The name of its deck, as in `reserve deck 2`."""
        return str(self.level)

    def name_in_play(self) -> str:
        """What people call it, who never see ids: "a level 2 red card worth 2 points"."""
        if self.bonus == "none":
            return _("a gold card")
        if self.bonus == "copy":
            return _("a level {level} copy card").format(level=self.level)
        colour = self.colour.word(1)
        if not self.points:
            return _("a level {level} {colour} card").format(level=self.level, colour=colour)
        return ngettext(
            "a level {level} {colour} card worth {points} point",
            "a level {level} {colour} card worth {points} points",
            self.points,
        ).format(level=self.level, colour=colour, points=self.points)

    def describe(self) -> str:
        told = [self.tell_face(), self.power.tell()]
        if self.points and self.bonus == "copy":
            worth = ngettext("It is worth {points} point.", "It is worth {points} points.", self.points)
            told.append(worth.format(points=self.points))
        return " ".join(filter(None, told))

    def tell_face(self) -> str:
        """What it is, and what it costs in tokens."""
        card, cost = self.name_in_play(), self.palette.tell(self.cost.values()) or _("nothing")
        message = "{card}." if self.power.paid_in_cards else _("{card}. It costs {cost}.")
        return message.format(card=card[:1].upper() + card[1:], cost=cost)

    def face(self) -> str:
        """Its picture, with the top left corner at (0, 0)."""
        if not self.has_power:
            return faces.card(self.id, self.level, self.colour, self.points, self.palette, self.cost)
        frame = faces.frame(self.id, self.level, faces.scenery_hue(self.colour))
        return frame + self.markings() + svg.at(*self.seal_place, icons.seal(self.power.icon))

    def markings(self) -> str:
        """Its points, its bonuses and its price."""
        power, points = self.power, faces.numeral(self.points, 19, 20, 27) if self.points else ""
        in_cards = icons.discards(power.colour, power.count) if power.paid_in_cards and power.colour else ""
        bonuses = icons.bonuses(self.colour, self.bonus_count, self.palette)
        return points + bonuses + (in_cards or faces.price(self.palette, self.cost))

    def overlay(self, x: float, y: float) -> str:
        """For a face that is drawn as if it had no power: a copy's wheel, and the seal at that place."""
        wheel = icons.colour_wheel(12, self.palette) if self.bonus == "copy" else ""
        sign = self.power.icon or (icons.figure("×2") if self.power.bonuses == 2 else "")
        return (wheel and svg.at(67.5, 20, wheel)) + (sign and svg.at(x, y, icons.seal(sign), scale=0.8))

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
    """A tile that visits the first player to own its cards.

    >>> Noble(id="X1", points=4, cost={"red": 5}).describe()
    'A noble worth 4 points, who visits for these cards: 5 red.'
    """

    @classmethod
    def kind_title(cls) -> Option:
        return Option("noble", _("Nobles"), "nobles noble_tile noble_tiles aristocrat nobre nobres")

    @classmethod
    def columns(cls) -> list[Column]:
        """Some tables leave out the points, since all printed ones have 3. That must not pass for 0."""
        return [dataclasses.replace(columns.points(), default=None)]

    def describe(self) -> str:
        return ngettext(
            "A noble worth {points} point, who visits for these cards: {cost}.",
            "A noble worth {points} points, who visits for these cards: {cost}.",
            self.points,
        ).format(points=self.points, cost=self.palette.tell(self.cost.values()) or _("none"))

    def tell_visit(self, who: str) -> str:
        return ngettext(
            "A noble visited {who}, bringing {points} point.",
            "A noble visited {who}, bringing {points} points.",
            self.points,
        ).format(who=who, points=self.points)

    def face(self) -> str:
        return faces.noble(self.id, self.points, self.palette, self.cost)

"""Jewel cards and royals: what is printed on them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from gamelab import InvalidOption, svg
from gamelab.core.options import choice, whole_number
from gamelab.core.steps import Pending
from gamelab.decks.columns import Column, Option, in_column
from gamelab.decks.layout import Worth
from gamelab.i18n import _, all_of, ngettext
from splendorlib.common import columns
from splendorlib.common.art import faces, gems
from splendorlib.common.art.icons import colour_wheel
from splendorlib.common.card_powers import NO_POWER, CardPower
from splendorlib.common.cards import LARGEST, Card, Piece
from splendorlib.common.colours import GEMS, Palette
from splendorlib.common.powers import Power
from splendorlib.common.reach import Means
from splendorlib.duel import art
from splendorlib.duel.colours import PRICES
from splendorlib.duel.powers import PAIRING, POWERS

JOKER, NONE = "joker", "none"
MOST_BONUSES = 9


def tell_points(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def tell_crowns(crowns: int) -> str:
    return ngettext("{count} crown", "{count} crowns", crowns).format(count=crowns)


@dataclass(frozen=True, kw_only=True, repr=False)
class DuelCard(Card):
    """A jewel card. Its `bonus` is a gem colour, "joker" or "none".

    >>> DuelCard(id="X1", level=2, bonus="red", crowns=2, cost={"blue": 3, "pearl": 1}).name_in_play()
    'a level 2 red card with 2 crowns'
    """

    bonus_count: int = 1
    crowns: int = 0
    ability: str = NO_POWER.name

    palette: ClassVar[Palette] = PRICES
    powers: ClassVar[Mapping[str, CardPower]] = POWERS

    def __post_init__(self) -> None:
        super().__post_init__()
        with in_column("bonus_count"):
            low, high = int(self.bonus != NONE), 1 if self.bonus == JOKER else MOST_BONUSES
            count = whole_number("bonus_count", self.bonus_count, low, high)
        object.__setattr__(self, "bonus_count", 0 if self.bonus == NONE else count)
        object.__setattr__(self, "crowns", whole_number("crowns", self.crowns, 0, LARGEST))

    def fit_power(self) -> None:
        """Any bonus goes with any power, but for one that acts on its card's colour."""
        with in_column("ability"):
            if self.power.colours and self.bonus == NONE:
                message = _("A card with no bonus has no colour for {ability} to match.")
                raise InvalidOption(message.format(ability=self.ability))

    def steps(self) -> tuple[Pending, ...]:
        own = self.power.steps_for(self.id)
        return PAIRING.steps + own if self.bonus == JOKER else own

    def note(self) -> str:
        if self.power.text:
            return _(self.power.text)
        if self.bonus == JOKER:
            return _("It becomes, for good, 1 bonus of a colour that you own. You need one to buy it.")
        return ""

    def caption(self) -> str:
        return ""

    @classmethod
    def bonuses_allowed(cls) -> tuple[str, ...]:
        return *GEMS.names, JOKER, NONE

    @classmethod
    def bonus_options(cls) -> list[Option]:
        joker = Option(JOKER, _("joker"), "wild curinga coringa", colour_wheel(10.5))
        return [*columns.colours(GEMS), joker, columns.none()]

    @classmethod
    def columns(cls) -> list[Column]:
        return [
            *cls.plain_columns(),
            columns.bonus_count(0, MOST_BONUSES),
            columns.count("crowns", _("Crowns"), "crown coroas coroa"),
            *cls.power_columns(),
        ]

    def worth(self) -> Worth:
        merits: dict[Hashable, int] = {"bonuses": self.bonus_count, "crowns": self.crowns}
        return super().worth()._replace(merits=merits | {self.ability: self.has_power}, traits=())

    def best_bonuses(self) -> Mapping[str, int]:
        return dict.fromkeys(GEMS.names if self.bonus == JOKER else [self.bonus], self.bonus_count)

    def obstacle(self, means: Means) -> str:
        if self.bonus == JOKER and not means.bonuses.total():
            return _("It needs a card to copy, and none can be had.")
        return super().obstacle(means)

    def name_in_play(self) -> str:
        if self.bonus == JOKER:
            card = _("a level {level} joker").format(level=self.level)
        elif self.bonus == NONE:
            card = _("a level {level} colourless card").format(level=self.level)
        else:
            card = _("a level {level} {colour} card").format(
                level=self.level, colour=GEMS.named[self.bonus].word(1)
            )
        worth = [
            tell(count) for tell, count in ((tell_points, self.points), (tell_crowns, self.crowns)) if count
        ]
        return _("{card} with {worth}").format(card=card, worth=all_of(worth)) if worth else card

    def describe(self) -> str:
        told = [self.tell_face()]
        if self.bonus_count > 1:
            told.append(_("It gives {count} bonuses.").format(count=self.bonus_count))
        if self.bonus == JOKER:
            told.append(_(PAIRING.text))
        if self.power.text:
            told.append(_(self.power.text))
        return " ".join(told)

    def face(self) -> str:
        return _face(self)


def _bonus(card: DuelCard) -> str:
    if card.bonus not in GEMS.named:
        return PAIRING.icon if card.bonus == JOKER else ""
    colour = GEMS.named[card.bonus]
    if card.bonus_count == 2:
        return svg.at(-15, 0, gems.gem(colour, 9.5)) + svg.at(3, 0, gems.gem(colour, 9.5))
    return gems.gem(colour, 11.5) if card.bonus_count == 1 else gems.pip(colour, card.bonus_count, 12)


@lru_cache(maxsize=512)
def _face(card: DuelCard) -> str:
    colour, power = GEMS.named.get(card.bonus), card.power
    scenery = faces.scenery_hue(colour) if colour else "#8d6fa8" if card.bonus == JOKER else "#a8834a"
    return "".join(
        [
            faces.frame(card.id, card.level, scenery),
            faces.numeral(card.points, 18, 20, 27) if card.points else "",
            svg.at(41 if card.points else 26, 20, art.crowns(card.crowns)) if card.crowns else "",
            svg.at(68, 20, _bonus(card)),
            svg.at(68, 52, art.medal(power.icon)) if power.icon else "",
            faces.price(PRICES, card.cost),
        ]
    )


@dataclass(frozen=True, kw_only=True, repr=False)
class Royal(Piece):
    """A royal has no cost: crowns bring it.

    >>> Royal(id="X1", points=1, ability="steal").describe()
    'A royal worth 1 point. Take a token other than gold from your rival.'
    """

    ability: str = NO_POWER.name

    palette: ClassVar[Palette] = Palette([])
    powers: ClassVar[dict[str, Power]] = {
        name: POWERS[name] for name in (NO_POWER.name, "extra_turn", "privilege", "steal")
    }
    """Every power that a royal can have. An expansion adds its own, which work only when it is in play."""

    def __post_init__(self) -> None:
        super().__post_init__()
        with in_column("ability"):
            choice(_("ability"), self.ability, self.powers)

    @classmethod
    def kind_title(cls) -> Option:
        return Option("royal", _("Royals"), "royals royal_card royal_cards realeza realezas")

    @classmethod
    def columns(cls) -> list[Column]:
        return [columns.points(), columns.ability([p.option() for p in cls.powers.values()], NO_POWER.name)]

    @property
    def power(self) -> Power:
        return self.powers[self.ability]

    def note(self) -> str:
        """What its power does, in the display language."""
        return _(self.power.text) if self.power.text else ""

    def name_in_play(self) -> str:
        return _("a royal worth {points}").format(points=tell_points(self.points))

    def describe(self) -> str:
        royal = _("A royal worth {points}.").format(points=tell_points(self.points))
        return f"{royal} {self.note()}".rstrip()

    def face(self) -> str:
        return art.royal(self.id, self.points, self.power.icon)

    def _repr_svg_(self) -> str:
        return faces.alone(self.face(), self.describe(), faces.TILE)


@dataclass(frozen=True, kw_only=True, repr=False)
class ModuleCard(Piece, ABC):
    """A card that a module sells beside the pyramid. Its cost may name gold."""

    @abstractmethod
    def name_in_play(self) -> str:
        """What people call it, who never see ids."""

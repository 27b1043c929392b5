"""Jewel cards and royals: what is printed on them."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from gamelab import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.decks.columns import Column, Option, in_column
from gamelab.decks.layout import Worth
from gamelab.words import N_, _, all_of, ngettext
from splendorlib.art import faces
from splendorlib.duel.colours import PRICES
from splendorlib.duel.show import art
from splendorlib.pieces import columns
from splendorlib.pieces.cards import LARGEST, Card, Piece
from splendorlib.pieces.colours import GEMS, Palette
from splendorlib.pieces.reach import Means

JOKER, NONE = "joker", "none"
MOST_BONUSES = 9

ABILITIES = {
    NONE: "",
    "extra_turn": N_("Take another turn."),
    "take_matching": N_("Take a token of this card's colour from the board."),
    "privilege": N_("Gain a privilege."),
    "steal": N_("Take a token other than gold from your rival."),
}
_IN_PORTUGUESE = {
    NONE: columns.NONE_SPELT,
    "extra_turn": "turno_extra",
    "take_matching": "pegar_da_cor",
    "privilege": "privilegio",
    "steal": "roubar",
}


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
    ability: str = NONE

    palette: ClassVar[Palette] = PRICES

    def __post_init__(self) -> None:
        super().__post_init__()
        with in_column("bonus_count"):
            low, high = int(self.bonus != NONE), 1 if self.bonus == JOKER else MOST_BONUSES
            count = whole_number("bonus_count", self.bonus_count, low, high)
        object.__setattr__(self, "bonus_count", 0 if self.bonus == NONE else count)
        object.__setattr__(self, "crowns", whole_number("crowns", self.crowns, 0, LARGEST))
        with in_column("ability"):
            if (self.bonus, choice(_("ability"), self.ability, ABILITIES)) == (NONE, "take_matching"):
                raise InvalidOption(_("A card with no bonus has no colour for take_matching to match."))

    @classmethod
    def bonuses_allowed(cls) -> tuple[str, ...]:
        return *GEMS.names, JOKER, NONE

    @classmethod
    def bonus_options(cls) -> list[Option]:
        joker = Option(JOKER, _("joker"), "curinga coringa", art.joker(10.5))
        return [*columns.colours(GEMS), joker, columns.none()]

    @classmethod
    def columns(cls) -> list[Column]:
        abilities = [
            Option(name, _(told) if told else _("none"), _IN_PORTUGUESE[name])
            for name, told in ABILITIES.items()
        ]
        return [
            *super().columns(),
            columns.bonus_count(0, MOST_BONUSES),
            columns.count("crowns", _("Crowns"), "crown coroas coroa"),
            columns.ability(abilities, NONE),
        ]

    def worth(self) -> Worth:
        merits: dict[Hashable, int] = {"bonuses": self.bonus_count, "crowns": self.crowns}
        return super().worth()._replace(merits=merits | {self.ability: self.ability != NONE})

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
        told = [super().describe()]
        if self.bonus_count > 1:
            told.append(_("It gives {count} bonuses.").format(count=self.bonus_count))
        if self.bonus == JOKER:
            told.append(_("It takes the colour of a bonus that you own."))
        if self.ability != NONE:
            told.append(_(ABILITIES[self.ability]))
        return " ".join(told)

    def face(self) -> str:
        return art.jewel_card(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class Royal(Piece):
    """A royal has no cost: crowns bring it."""

    ability: str = NONE

    palette: ClassVar[Palette] = Palette([])
    abilities: ClassVar[Mapping[str, str]] = ABILITIES

    def name_in_play(self) -> str:
        return _("a royal worth {points}").format(points=tell_points(self.points))

    def describe(self) -> str:
        royal = _("A royal worth {points}.").format(points=tell_points(self.points))
        return royal if self.ability == NONE else f"{royal} {_(self.abilities[self.ability])}"

    def emblem(self) -> str:
        return art.emblem(self.ability)

    def face(self) -> str:
        return art.royal(self.id, self.points, self.emblem())

    def _repr_svg_(self) -> str:
        return faces.alone(self.face(), self.describe(), faces.TILE)

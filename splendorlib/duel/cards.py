"""Jewel cards and royals: what is printed on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from gamelab import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.core.spelling import fold
from gamelab.words import N_, _, all_of, ngettext
from splendorlib.art import faces
from splendorlib.duel.colours import PRICES
from splendorlib.duel.show import art
from splendorlib.pieces.cards import LARGEST, Card, Piece
from splendorlib.pieces.colours import GEMS, NOTHING, Palette

JOKER, NONE = "joker", "none"

ABILITIES = {
    NONE: "",
    "extra_turn": N_("Take another turn."),
    "take_matching": N_("Take a token of this card's colour from the board."),
    "privilege": N_("Gain a privilege."),
    "steal": N_("Take a token other than gold from your rival."),
}
_SPELLINGS = {"curinga": JOKER, "coringa": JOKER} | dict.fromkeys(("", *NOTHING), NONE)


def _standard(word: object) -> object:
    return _SPELLINGS.get(fold(word), fold(word).replace(" ", "_")) if isinstance(word, str) else word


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
        object.__setattr__(self, "bonus", _standard(self.bonus))
        super().__post_init__()
        count = whole_number(
            "bonus_count", self.bonus_count, int(self.bonus != NONE), 1 if self.bonus == JOKER else 9
        )
        object.__setattr__(self, "bonus_count", 0 if self.bonus == NONE else count)
        object.__setattr__(self, "crowns", whole_number("crowns", self.crowns, 0, LARGEST))
        object.__setattr__(self, "ability", choice(_("ability"), _standard(self.ability), ABILITIES))
        if (self.bonus, self.ability) == (NONE, "take_matching"):
            raise InvalidOption(_("A card with no bonus has no colour for take_matching to match."))

    @classmethod
    def bonuses_allowed(cls) -> tuple[str, ...]:
        return *GEMS.names, JOKER, NONE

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

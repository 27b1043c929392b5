"""The powers that a card may have. `base/powers/rules.py` carries them out, and Duel has steps of its own.

A new one that is made of the steps there needs only a record here.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from gamelab.i18n import N_, _, ngettext
from splendorlib.common.art import icons
from splendorlib.common.colours import Colour
from splendorlib.common.columns import NONE_SPELT
from splendorlib.common.powers import COPY, Power

OWN, ANY, WILD = "own", "any", "wild"
"""Beside the gems, what a power's colour may be: that of its card, the player's choice, or the wild one."""
ITS_COLOUR = "its colour"
"""In a power's steps, it stands for the colour that its card gives it."""
MOST_DISCARDS, HIGHEST_COUNT = 4, 9


@dataclass(frozen=True, kw_only=True)
class CardPower(Power):
    """A power, and what a card that has it must be like. `given` fills in the card's number and colour.

    Args:
        note: What a printed card says, if `text` is not enough at a real table.
        bonus: What the card's `bonus` must be: "copy", "none", or with "" any colour.
        bonuses: How many bonuses the card gives.
        gold: Whether the card can be discarded in a payment, for two gold.
        paid_in_cards: Whether its price is cards to discard.
        most: The highest number that a card may give it. Its steps, its appeal and the next three are for 1.
        points_per_card: While it is owned, the points for each card of its colour.
        discount: While it is owned, how many fewer tokens of its colour a card costs.
        room: While it is owned, how many tokens a player may keep above the limit.
        colours: Which of `OWN`, `ANY` and `WILD` its colour may be. With none, it has no colour.
        names_a_gem: Whether its colour may also be any one gem.
        says: Its sentence for a number and a colour, in the place of `text`.
        shows: The same for `icon`.
    """

    note: str = ""
    bonus: str = ""
    bonuses: int = 1
    gold: bool = False
    paid_in_cards: bool = False
    most: int = 1
    points_per_card: int = 0
    discount: int = 0
    room: int = 0
    colours: tuple[str, ...] = ()
    names_a_gem: bool = False
    says: Callable[[int, Colour | None], str] | None = None
    shows: Callable[[int, Colour | None], str] | None = None
    count: int = 1
    colour: Colour | None = None

    def given(self, count: int, colour: Colour | None) -> Self:
        """The power as one card has it."""
        word = colour.name if colour else ANY
        steps = tuple(tuple(word if each == ITS_COLOUR else each for each in step) for step in self.steps)
        return replace(
            self,
            count=count,
            colour=colour,
            steps=steps * count,
            icon=self.shows(count, colour) if self.shows else self.icon,
            appeal=self.appeal * count,
            points_per_card=self.points_per_card * count,
            discount=self.discount * count,
            room=self.room * count,
        )

    @property
    def lasts(self) -> bool:
        return bool(self.points_per_card or self.discount or self.room)

    def tell(self) -> str:
        """What it does, in the display language."""
        return self.says(self.count, self.colour) if self.says else _(self.text) if self.text else ""


def _word(colour: Colour | None, count: int) -> str:
    return colour.word(count) if colour else ""


def _tell_thefts(count: int, colour: Colour | None) -> str:
    return ngettext(
        "Take {count} token from a rival, but no wild one.",
        "Take {count} tokens from your rivals, but no wild one.",
        count,
    ).format(count=count)


def _tell_tokens(count: int, colour: Colour | None) -> str:
    if colour:
        return _("Take {count} {colour} from the bank.").format(count=count, colour=colour.word(count))
    return ngettext(
        "Take {count} token of your choice from the bank, but no wild one.",
        "Take {count} tokens of your choice from the bank, but no wild one.",
        count,
    ).format(count=count)


def _tell_points(count: int, colour: Colour | None) -> str:
    return ngettext(
        "It is worth {count} more point for each {colour} card that you own.",
        "It is worth {count} more points for each {colour} card that you own.",
        count,
    ).format(count=count, colour=_word(colour, 1))


def _tell_discount(count: int, colour: Colour | None) -> str:
    message = _("While you own it, cards cost you {count} {colour} less.")
    return message.format(count=count, colour=_word(colour, count))


def _tell_room(count: int, colour: Colour | None) -> str:
    return ngettext(
        "While you own it, you may keep {count} more token.",
        "While you own it, you may keep {count} more tokens.",
        count,
    ).format(count=count)


def _tell_discards(count: int, colour: Colour | None) -> str:
    message = _("It costs no tokens: discard {count} {colour} from your own cards.")
    return message.format(count=count, colour=_word(colour, count))


NO_POWER = CardPower("none", "", spellings=NONE_SPELT)

POWERS = {
    power.name: power
    for power in (
        NO_POWER,
        CardPower(
            "extra_turn",
            N_("Take another turn."),
            icon=icons.AGAIN,
            steps=(("extra_turn",),),
            appeal=12,
            spellings="turno_extra",
        ),
        CardPower(
            "steal",
            N_("Take tokens from your rivals."),
            steps=(("steal_token",),),
            appeal=5,
            spellings="roubar",
            most=HIGHEST_COUNT,
            says=_tell_thefts,
            shows=icons.thefts,
        ),
        CardPower(
            "take_matching",
            N_("Take a token of this card's colour from the bank."),
            steps=(("take_token", ITS_COLOUR),),
            appeal=3,
            spellings="pegar_da_cor",
            colours=(OWN,),
            says=_tell_tokens,
            shows=icons.tokens,
        ),
        CardPower(
            "take_tokens",
            N_("Take tokens of a colour from the bank."),
            steps=(("take_token", ITS_COLOUR),),
            appeal=3,
            spellings="pegar_fichas",
            most=HIGHEST_COUNT,
            colours=(OWN, ANY, WILD),
            names_a_gem=True,
            says=_tell_tokens,
            shows=icons.tokens,
        ),
        CardPower(
            "points_per_card",
            N_("It is worth points for each card of a colour."),
            appeal=10,
            spellings="pontos_por_carta",
            most=HIGHEST_COUNT,
            points_per_card=1,
            colours=(OWN,),
            names_a_gem=True,
            says=_tell_points,
            shows=icons.points_per_card,
        ),
        CardPower(
            "discount",
            N_("Cards cost you less of a colour."),
            spellings="desconto",
            most=HIGHEST_COUNT,
            discount=1,
            colours=(OWN,),
            names_a_gem=True,
            says=_tell_discount,
            shows=icons.discount,
        ),
        CardPower(
            "token_limit",
            N_("You may keep more tokens."),
            appeal=1,
            spellings="limite_de_fichas",
            most=HIGHEST_COUNT,
            room=1,
            says=_tell_room,
            shows=icons.room,
        ),
        CardPower(
            "double_gold",
            N_("Discard it in a later purchase for 2 gold."),
            note=N_("It gives no bonus. Discard it in a later purchase for 2 gold."),
            appeal=5,
            bonus="none",
            bonuses=0,
            gold=True,
        ),
        CardPower(
            COPY.name,
            COPY.text,
            note=N_("It becomes, for good, 1 bonus of a colour that you own. You need one to buy it."),
            steps=COPY.steps,
            bonus="copy",
        ),
        CardPower("double_bonus", N_("It gives two bonuses."), bonuses=2),
        CardPower(
            "copy_free_level1",
            N_("It takes the colour of one of your cards, and brings a free level 1 card."),
            note=N_("It becomes 1 bonus of a colour that you own, and brings a face-up level 1 card."),
            icon=icons.free_card(1),
            steps=(*COPY.steps, ("free", "1")),
            appeal=12,
            bonus="copy",
        ),
        CardPower(
            "reserve_noble",
            N_("It sets a noble aside for you alone."),
            icon=icons.CROWN,
            steps=(("claim",),),
            appeal=6,
        ),
        CardPower(
            "free_level1",
            N_("It brings a free level 1 card."),
            note=N_("It brings a face-up level 1 card for nothing, with that card's ability."),
            icon=icons.free_card(1),
            steps=(("free", "1"),),
            appeal=12,
        ),
        CardPower(
            "free_level2",
            N_("It brings a free level 2 card."),
            note=N_("It brings a face-up level 2 card for nothing, with that card's ability."),
            icon=icons.free_card(2),
            steps=(("free", "2"),),
            appeal=30,
        ),
        CardPower(
            "discard_cost",
            N_("It is paid for with cards."),
            note=N_("Pay for it by discarding what it shows, copies first. Their points go too."),
            paid_in_cards=True,
            most=MOST_DISCARDS,
            colours=(OWN,),
            names_a_gem=True,
            says=_tell_discards,
        ),
    )
}


def powers_but(*names: str) -> dict[str, CardPower]:
    return {name: power for name, power in POWERS.items() if name not in names}

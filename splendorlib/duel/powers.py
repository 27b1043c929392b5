"""The powers of jewel cards and royals. One that is made of the steps in `rules.py` needs only a record."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gamelab import svg
from gamelab.i18n import N_
from splendorlib.common.art.gems import INK
from splendorlib.common.columns import NONE_SPELT
from splendorlib.common.powers import COPY, Power
from splendorlib.duel.art import GREY, SCROLL, counter


@dataclass(frozen=True, kw_only=True)
class JewelPower(Power):
    """A power that a jewel card may have.

    Args:
        icon_in: For one that acts on its card's colour, the icon in that hue. Such a card needs a bonus.
    """

    icon_in: Callable[[str], str] | None = None


PAIRING = replace(COPY, steps=(("copy",),))
"""A joker's, besides any other. Its step names no card: it pairs the one that was bought last."""

NO_POWER = JewelPower("none", "", spellings=NONE_SPELT)

POWERS = {
    power.name: power
    for power in (
        NO_POWER,
        JewelPower(
            "extra_turn",
            N_("Take another turn."),
            icon=svg.stroke("M5.5-4A6.8 6.8 0 1 0 6.8 1", INK, 2.3)
            + svg.polygon([(8.6, -8), (8.6, -1), (1.6, -1.6)], fill=INK),
            steps=(("extra_turn",),),
            appeal=12,
            spellings="turno_extra",
        ),
        JewelPower(
            "take_matching",
            N_("Take a token of this card's colour from the board."),
            icon=counter(GREY, "+"),
            icon_in=lambda hue: counter(hue, "+"),
            steps=(("take_matching",),),
            appeal=4,
            spellings="pegar_da_cor",
        ),
        JewelPower(
            "privilege",
            N_("Gain a privilege."),
            icon=svg.at(0, 0, SCROLL, scale=0.8),
            steps=(("privilege",),),
            appeal=4,
            spellings="privilegio",
        ),
        JewelPower(
            "steal",
            N_("Take a token other than gold from your rival."),
            icon=svg.at(3.5, -3.5, counter(), scale=0.66)
            + svg.stroke("M0 0L-6 6M-6.3 0.3V6.3H-0.3", "#b8283a", 2.3),
            steps=(("steal",),),
            appeal=7,
            spellings="roubar",
        ),
    )
}

"""The powers of jewel cards and royals. One that is made of the steps in `rules.py` needs only a record."""

from dataclasses import replace

from gamelab import svg
from gamelab.i18n import N_
from splendorlib.common import card_powers
from splendorlib.common.art.icons import GREY, THEFT, counter
from splendorlib.common.card_powers import NO_POWER, OWN, CardPower
from splendorlib.common.powers import COPY
from splendorlib.duel.art import SCROLL

PAIRING = replace(COPY, steps=(("copy",),))
"""A joker's, besides any other. Its step names no card: it pairs the one that was bought last."""

POWERS = {
    power.name: power
    for power in (
        NO_POWER,
        card_powers.POWERS["extra_turn"],
        CardPower(
            "take_matching",
            N_("Take a token of this card's colour from the board."),
            icon=counter(GREY, "+"),
            shows=lambda count, colour: counter(colour.hue if colour else GREY, "+"),
            colours=(OWN,),
            steps=(("take_matching",),),
            appeal=4,
            spellings="pegar_da_cor",
        ),
        CardPower(
            "privilege",
            N_("Gain a privilege."),
            icon=svg.at(0, 0, SCROLL, scale=0.8),
            steps=(("privilege",),),
            appeal=4,
            spellings="privilegio",
        ),
        CardPower(
            "steal",
            N_("Take a token other than gold from your rival."),
            icon=THEFT,
            steps=(("steal",),),
            appeal=7,
            spellings="roubar",
        ),
    )
}

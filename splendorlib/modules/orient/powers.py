"""The powers of Orient cards. A new one that is made of the steps in `rules.py` needs only a record here."""

from dataclasses import dataclass

from gamelab import svg
from gamelab.i18n import N_
from splendorlib.common import powers
from splendorlib.common.art.faces import BACKS
from splendorlib.common.art.gems import INK
from splendorlib.common.powers import Power


@dataclass(frozen=True, kw_only=True)
class OrientPower(Power):
    """Its icon goes on a seal.

    Args:
        note: What a printed card says below its picture, if `text` is not enough at a real table.
        bonus: What the card's `bonus` must be: "copy", "none", or with "" any colour.
        bonuses: How many bonuses the card gives.
        gold: Whether the card can be discarded in a payment, for two gold.
        paid_in_cards: Whether its price is cards to discard.
    """

    note: str = ""
    bonus: str = ""
    bonuses: int = 1
    gold: bool = False
    paid_in_cards: bool = False


def _free_card(level: int) -> str:
    small_card = svg.rect(-3, -10, 14, 20, 2.5, fill=BACKS[level - 1])
    plus = svg.path("M-13 0h8m-4-4v8", stroke=INK, stroke_width=2)
    return plus + small_card + svg.text(level, 4, 0, 15, fill="#fff", font_weight=700)


POWERS = {
    power.name: power
    for power in (
        OrientPower(
            "double_gold",
            N_("Discard it in a later purchase for 2 gold."),
            note=N_("It gives no bonus. Discard it in a later purchase for 2 gold."),
            appeal=5,
            bonus="none",
            bonuses=0,
            gold=True,
        ),
        OrientPower(
            powers.COPY.name,
            powers.COPY.text,
            note=N_("It becomes, for good, 1 bonus of a colour that you own. You need one to buy it."),
            steps=powers.COPY.steps,
            bonus="copy",
        ),
        OrientPower("double_bonus", N_("It gives two bonuses."), bonuses=2),
        OrientPower(
            "copy_free_level1",
            N_("It takes the colour of one of your cards, and brings a free level 1 card."),
            note=N_("It becomes 1 bonus of a colour that you own, and brings a face-up level 1 card."),
            icon=_free_card(1),
            steps=(*powers.COPY.steps, ("free", "1")),
            appeal=12,
            bonus="copy",
        ),
        OrientPower(
            "reserve_noble",
            N_("It sets a noble aside for you alone."),
            icon=svg.path("M-9 7L-11-7L-5-1L0-9L5-1L11-7L9 7z", fill="#6d3459"),
            steps=(("claim",),),
            appeal=6,
        ),
        OrientPower(
            "free_level2",
            N_("It brings a free level 2 card."),
            note=N_("It brings a face-up level 2 card for nothing, with that card's ability."),
            icon=_free_card(2),
            steps=(("free", "2"),),
            appeal=30,
        ),
        OrientPower(
            "discard_cost",
            N_("It is paid for with cards."),
            note=N_("Pay for it by discarding what it shows, copies first. Their points go too."),
            paid_in_cards=True,
        ),
    )
}

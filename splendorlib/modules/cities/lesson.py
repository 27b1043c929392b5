"""The Cities module, for someone who knows the base game."""

from typing import Any

from gamelab import Game
from gamelab.i18n import _
from gamelab.lessons import Lesson, Step

NEAR_THE_END = """
    turn: 50
    market 3: C14 C10 C15 C17
    market 2: B03 B12 B16 B22
    market 1: A34 A11 A21 A08
    cities: T01 T05 T12
    player 1 cards: A17 A19 B18 A33 A40 B30 C02
    player 1 tokens: 4 green
    player 2 cards: A09 A10 C08 C20 B06
    player 2 tokens: 2 blue
"""


def lesson(game: Game[Any]) -> Lesson:
    steps = [
        Step(
            _(
                "Three cities replace the nobles. Each shows a score and some cards, and you meet it "
                "when you have both. The dashed city asks for 13 points, 3 green cards and 4 black."
            ),
            position=NEAR_THE_END,
            look="T01",
        ),
        Step(
            _(
                "A grey card on a city means that many cards of a single colour. The "
                "dashed city asks for 13 points and six cards of any one colour."
            ),
            look="T12",
        ),
        Step(
            _("In the base game, 15 points would start the last round. You have 11. See what happens here."),
            _("Buy the card worth 4 points that costs 7 green."),
            ["buy C14", "deal C03"],
            _("15 points, and the game goes on! Only a city can end it, and you meet none of them yet."),
            wrong={
                "buy *": _(
                    "That leaves you under 15. Your 3 green bonuses and 4 green gems pay for a bigger card."
                ),
                "take * | reserve *": _("No need to wait: 3 green bonuses and 4 green gems make 7."),
            },
        ),
        Step(
            _(
                "A city gives no points. Meeting one makes this round the last, and then only players "
                "with a city can win. You have the score for the dashed city, so count your cards."
            ),
            _("Meet the dashed city with one purchase."),
            ["take white blue red", "buy A34", "deal A02", "buy B12", "deal B05"],
            _("You win with 15 points! Your rival ended on 16, but has no city."),
            wrong={
                "buy *": _("You have the 3 green cards, but only 3 black. You need a fourth black card."),
                "take * | reserve *": _(
                    "Cities count the cards that you own. Your bonuses already pay for the one you lack."
                ),
            },
            look="T01",
            point=False,
        ),
    ]
    return Lesson(game, _("How to play with Cities"), steps)

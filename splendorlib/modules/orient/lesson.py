"""The Orient module, for someone who knows the base game."""

from typing import Any

from gamelab import Game
from gamelab.i18n import _
from gamelab.lessons import Lesson, Step

TABLE = """
    market 3: C02 C10 C15 C20
    market 2: B03 B09 B16 B24
    market 1: A02 A21 A16 A36
    market orient3: Z02 Z07
    nobles: N01 N03 N07
"""
EARLY = f"""{TABLE}
    turn: 14
    market orient2: Y05 Y06
    market orient1: X01 X07
    player 1 cards: A09 A17
    player 1 tokens: 2 blue, 3 green
    player 2 cards: A11 A25
"""
BEFORE_A_COPY = f"""{TABLE}
    turn: 20
    market orient2: Y03 Y06
    market orient1: X01 X07
    player 1 cards: A09 A17 Y05
    player 1 tokens: 3 white, 2 blue, 1 green, 2 red
    player 2 cards: A11 A25 A04
"""
BEFORE_A_GIFT = f"""{TABLE}
    turn: 38
    market orient2: Y03 Y06
    market orient1: X03 X10
    player 1 cards: A09 A17 A18 A19 Y05 A26
    player 1 tokens: 3 green, 2 red
    player 2 cards: A11 A25 A04 B21 B27
"""
NEAR_THE_END = f"""{TABLE}
    turn: 50
    market orient2: Y03 Y06
    market orient1: X03 X10
    player 1 cards: A09 A17 A18 B18 Y05 C06 A26 A27 C14
    player 2 cards: A11 A25 A04 B21 B27 C08 B06
"""


def lesson(game: Game[Any]) -> Lesson:
    steps = [
        Step(
            _(
                "Orient adds three decks, each with two cards face up. You buy and reserve them "
                "as usual, but each has an ability. The dashed one gives two black bonuses."
            ),
            _("Buy the card with the double bonus."),
            ["buy Y05", "deal Y03"],
            _("Two off every black cost from now on. For a noble, though, it counts as just one card."),
            position=EARLY,
            wrong={
                "buy *": _("That card has no double bonus. Look for the dashed one."),
                "reserve Y05": _("An ability does nothing in your reserve. You can pay, so choose Buy."),
            },
            look="Y05",
        ),
        Step(
            _(
                "A copy card has no colour of its own. When you buy it, it takes a "
                "colour in which you already have a bonus, and keeps it for good."
            ),
            _("Buy the dashed copy card, and make it green."),
            ["buy X07", "copy green", "deal X10"],
            _("It now counts as a green card: one more green bonus, and one more card for a noble."),
            position=BEFORE_A_COPY,
            wrong={
                "copy black": _(
                    "Allowed, but a copy of a double bonus gives only one. Choose green this time."
                ),
                "copy *": _("Any colour that you own is allowed. Choose green this time."),
            },
            look="X07",
        ),
        Step(
            _(
                "A gold card gives no bonus. Instead you may discard it later, during "
                "a purchase, as 2 gold. It does not count towards your ten tokens."
            ),
            _("Buy the gold card that costs 3 white."),
            ["take blue green black", "buy X01", "deal X03"],
            _("The card waits in your panel until you need it."),
            wrong={"reserve X01": _("An ability does nothing in your reserve. You can pay, so choose Buy.")},
            look="X01",
        ),
        Step(
            _("The dashed card costs 4 red. You have only 2 red gems, and your gold card."),
            _("Buy it all the same."),
            ["take white blue green", "buy A16", "deal A40"],
            _("The gold card paid for the other two, and has left the game."),
            wrong={"take *": _("You need no more gems: the gold card stands in for two.")},
            look="A16",
        ),
        Step(
            _(
                "Some cards bring a second card with them. The dashed one "
                "lets you take any face-up level 2 card without paying."
            ),
            _("Buy it, then take the level 2 card worth 3 points."),
            ["buy Z02", "free B24", "deal B30", "deal Z04"],
            _(
                "Two cards and 4 points in one turn. Some level 2 "
                "cards bring a free level 1 card in the same way."
            ),
            position=BEFORE_A_GIFT,
            wrong={"free *": _("It costs nothing, so be greedy: one of these cards is worth 3 points.")},
            look="Z02",
        ),
        Step(
            _(
                "The dashed card costs no gems. You pay by discarding two of your red cards, "
                "and their points go with them. You have 12 points, and three red cards."
            ),
            _("Buy it, and end on 15 points."),
            ["buy Z07", "discard A26 A27", "deal Z04", "take white blue green"],
            _("You gave up two cards that had no points, and you win with 15."),
            position=NEAR_THE_END,
            wrong={
                "discard *": _(
                    "One of those is worth 4 points, which you would lose. Discard the other two."
                ),
                "buy *": _("That leaves you short of 15. The dashed card is worth 3 points."),
            },
            look="Z07",
            point=False,
        ),
    ]
    return Lesson(game, _("How to play with Orient"), steps)

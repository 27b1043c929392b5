"""The Counterfeiters, for someone who knows Duel."""

from typing import Any

from gamelab import Game
from gamelab.i18n import _
from gamelab.lessons import Lesson, Step

TABLE = """
    market 3: C02 C05 C13
    market 2: B03 B08 B14 B24
    board 1: white  -      gold   -      red
    board 3: -      -      green  gold   -
    board 5: green  -      -      white  black
"""
EARLY = f"""{TABLE}
    turn: 6
    market 1: A04 A09 A19 A12 A30
    board 2: -  glass  red  glass  blue
    counterfeiters: F04 F10 F17
    royals: R01 R06 R11 R03
    player 1 tokens: 1 red, 1 pearl
    player 2 tokens: 2 blue, 2 black
"""
WITH_A_FORGER = f"""{TABLE}
    turn: 12
    market 1: A04 A09 A19 A12 A30
    board 2: -  -  blue  -  blue
    counterfeiters: F13 F10 F17
    royals: R01 R06 R11 R03
    player 1 counterfeiters: F04
    player 1 tokens: 2 red, 1 pearl, 1 glass
    player 2 cards: A17
"""
WITH_AN_EXTRA_TURN = f"""{TABLE}
    turn: 22
    market 1: A04 A09 A19 A12 A03
    board 2: -  -  blue  -  blue
    counterfeiters: F13 F15 F17
    royals: R01 R06 R11 R03
    player 1 counterfeiters: F04 F10
    player 1 cards: A30 A07
    player 1 tokens: 1 glass
    player 1 privileges: 1
    player 2 cards: A17 A22 A13
"""
FIVE_CROWNS = f"""{TABLE}
    turn: 40
    market 1: A04 A09 A19 A12 A03
    board 2: -  -  blue  -  blue
    counterfeiters: F13 F15 F17
    royals: - R06 R11 R03
    player 1 counterfeiters: F04
    player 1 cards: A30 A07 A14 C01 B21=blue
    player 1 royals: R01
    player 1 tokens: 3 black, 2 glass, 1 gold
    player 2 cards: A17 A22 A13 C08 B19 C10
"""
SEVEN_CROWNS = f"""{TABLE}
    turn: 48
    market 1: A04 A09 A25 A12 A03
    board 2: -  -  blue  -  blue
    counterfeiters: F13 F15 F17
    royals: - R06 - R03
    player 1 counterfeiters: F04
    player 1 cards: A30 A07 A14 C01 B21=blue A19 B16
    player 1 royals: R01 R11
    player 1 tokens: 2 glass, 1 gold, 2 black
    player 2 cards: A17 A22 A13 C08 B19 C10 C06 B11
"""


def lesson(game: Game[Any]) -> Lesson:
    steps = [
        Step(
            _(
                "The expansion adds four glass tokens. You take them like gems, and they "
                "count towards your ten, but no bonus ever lowers a price in glass."
            ),
            _("Take the line with two glass tokens and a red one."),
            "take b2 c2 d2",
            _("Every counterfeiter costs some glass, and many of their powers use it up."),
            position=EARLY,
            wrong={"take *": _("You will need both glass tokens and the red one between them.")},
        ),
        Step(
            _(
                "Three counterfeiter cards lie face up. Buying one is a new main action, "
                "and gives you its power for the rest of the game. They cannot be reserved."
            ),
            _("Buy the counterfeiter that costs 2 red and 1 glass."),
            ["take d5 e5", "buy F04", "deal F13"],
            _("Its power: in a purchase, 1 glass stands in for 2 red, up to twice."),
            wrong={"take * | gold *": _("You can already pay for the dashed counterfeiter, so buy it now.")},
            look="F04",
        ),
        Step(
            _(
                "Some turns later. The dashed card is worth 3 points, and costs 4 red and a "
                "pearl. You have only 2 red, but also a glass token and your counterfeiter."
            ),
            _("Buy the card, with glass in place of 2 red."),
            ["buy A30", "deal A03"],
            _("One glass did the work of two gems. You keep the counterfeiter for next time."),
            position=WITH_A_FORGER,
            wrong={"take *": _("You need no more red: your counterfeiter turns the glass into two.")},
            look="A30",
        ),
        Step(
            _(
                "Some powers come after your main action, once a turn. Your second "
                "counterfeiter sells an extra turn for 1 glass and 1 privilege."
            ),
            _("Take any line of tokens. Then use the dashed counterfeiter."),
            ["take *", "use F10"],
            _(
                "It is your turn again. Other counterfeiters cost "
                "nothing to use, and simply change a rule for you."
            ),
            position=WITH_AN_EXTRA_TURN,
            wrong={
                "privilege *": _("Keep that privilege: the extra turn costs one."),
                "done": _("You need not use this power, but this time pay for the extra turn."),
            },
            look="F10",
        ),
        Step(
            _(
                "There are twelve royals now, and each game starts with four. The dashed "
                "one lets you win with 9 crowns instead of 10. You have five crowns."
            ),
            _("Buy your sixth crown for 3 black, and choose the dashed royal."),
            ["buy A19", "pay black black black", "deal A25", "royal R11"],
            _("Your race for crowns is now one shorter than your rival's."),
            position=FIVE_CROWNS,
            wrong={
                "pay *": _("Keep your gold, and pay with the 3 black tokens."),
                "royal *": _("That one is useful too, but you are collecting crowns. Take the dashed one."),
            },
            look="R11",
        ),
        Step(
            _(
                "You have seven crowns, and need nine. One of the counterfeiters has "
                "no power but its 2 crowns. The gold in its price must be real gold."
            ),
            _("Win with one purchase."),
            ["buy F17", "deal F01"],
            _("Nine crowns, and with your royal that is a win!"),
            position=SEVEN_CROWNS,
            wrong={
                "buy *": _("That leaves you short of nine crowns. Look among the counterfeiters for two."),
                "take * | gold * | replenish": _(
                    "No need to wait. You hold the 2 glass and the gold that it costs."
                ),
            },
            point=False,
        ),
    ]
    return Lesson(game, _("How to play with The Counterfeiters"), steps)

"""The Trading Posts module, for someone who knows the base game."""

from typing import Any

from gamelab import Game
from gamelab.i18n import _
from gamelab.lessons import Lesson, Step

TABLE = """
    market 3: C02 C10 C15 C20
    market 2: B03 B09 B16 B24
    nobles: N01 N04 N05
"""
ONE_WHITE_CARD = f"""{TABLE}
    turn: 8
    market 1: A02 A25 A16 A36
    player 1 cards: A03
    player 1 tokens: 3 blue, 1 green
    player 2 cards: A11
"""
TWO_POSTS = f"""{TABLE}
    turn: 24
    market 1: A09 A21 A16 A36
    player 1 cards: A03 A02 A25 A26 A27
    player 1 posts: P01 P02
    player 1 tokens: 3 black
    player 2 cards: A11 A17 A33 A06
"""
TWO_GOLD = f"""{TABLE}
    turn: 36
    market 1: A24 A21 A16 A36
    player 1 cards: A03 A09 A10 A12 A35
    player 1 posts: P03
    player 1 tokens: 2 gold
    player 2 cards: A11 A17 A33 A06 B21
"""
THREE_BLACK_CARDS = f"""{TABLE}
    turn: 36
    market 1: A24 A21 A16 A36
    player 1 cards: A03 A09 A34 A35 A38
    player 1 posts: P04
    player 2 cards: A11 A17 A33 A06 B21
"""
NEAR_THE_END = f"""{TABLE}
    turn: 50
    market 1: A18 A40 A16 A36
    player 1 cards: A03 B06 A25 A26 B21 A17 A24 B15 C11 A35
    player 1 posts: P01 P02
    player 1 tokens: 1 blue, 2 white
    player 2 cards: A11 A19 A33 A06 B23 C06 C14 B30
"""


def lesson(game: Game[Any]) -> Lesson:
    steps = [
        Step(
            _(
                "Five trading posts each give a lasting power. Like a noble, a post "
                "comes by itself at the end of your turn if you own its cards, but every "
                "player can gain each one. The dashed post asks for 2 white cards."
            ),
            _("Buy your second white card."),
            ["buy A02", "deal A21"],
            _("The post is yours, and you keep the cards. Its power works from your next turn."),
            position=ONE_WHITE_CARD,
            wrong={
                "buy *": _("That card is red. The post needs one with a white gem in its top corner."),
                "take *": _("Posts count cards, not tokens. Your 3 blue gems already pay for a white card."),
            },
            look="P02",
        ),
        Step(
            _(
                "This post's power: whenever you take two gems "
                "alike, you also take a third of another colour."
            ),
            _("Take two red, and then any other gem."),
            ["take white green black", "take red red", "take *"],
            _("Three gems, with a pair among them. Without this post, nobody can do that."),
            wrong={
                "take * * *": _("Three different gems bring nothing extra. The power needs a pair."),
                "take * *": _("That pair would work too. This time, take the red one."),
            },
            look="P02",
        ),
        Step(
            _(
                "Some turns later, 1 white card and 3 red have brought you "
                "a second post. It gives you a gem after every purchase."
            ),
            _("Buy the blue card that costs 3 black, then take any gem."),
            ["buy A09", "take *"],
            _(
                "A card and a gem in a single turn. You get the "
                "gem even when your bonuses pay for everything."
            ),
            position=TWO_POSTS,
            wrong={"take *": _("This post does nothing when you take gems. Buy first.")},
            look="P01",
        ),
        Step(
            _(
                "In another game, 3 blue cards and 1 black have brought you this "
                "post. Each of your gold tokens now pays for two gems of one colour."
            ),
            _("With just 2 gold, buy the card that costs 4 red."),
            "buy A16",
            _("Two gold paid for four red. With this post, reserving for the gold is a strong move."),
            position=TWO_GOLD,
            wrong={
                "buy *": _("Your gold stretches to that too. But try the card whose whole price is 4 red."),
                "take * | reserve *": _("You have enough already: each gold counts as two red."),
            },
            look="P03",
        ),
        Step(
            _(
                "This post asks for 3 black cards, and you have it. When you reserve "
                "from a deck, you see two cards, keep one, and put the other underneath."
            ),
            _("Reserve from the level 1 deck, and keep either card."),
            ["reserve deck 1", "deal A08", "deal A29", "keep *"],
            _("You chose from two, and your rival saw neither."),
            position=THREE_BLACK_CARDS,
            wrong={
                "reserve deck *": _("The power works on any deck. This time, use level 1."),
                "reserve *": _("The power works only on a deck, not on a face-up card."),
            },
            look="P04",
        ),
        Step(
            _(
                "The last post asks for 5 green cards. It gives a point for each post that you "
                "have, itself included, and those count at once. You have 12 points and two posts."
            ),
            _("Reach 15 points this turn."),
            ["buy A18", "take *", "deal A13", "take white blue green"],
            _("Three posts, 3 points, and you win with 15. The card itself was worth nothing!"),
            position=NEAR_THE_END,
            wrong={
                "buy *": _("That leaves you short of 15. You have 4 green cards: a fifth brings the post."),
                "take * | reserve *": _(
                    "Posts count the cards that you own, and you can afford a fifth green one now."
                ),
            },
            look="P05",
            point=False,
        ),
    ]
    return Lesson(game, _("How to play with Trading Posts"), steps)

"""What the base game, its modules, Marvel and Pokémon have in common."""

from collections.abc import Callable
from typing import Any

from gamelab.printing import Piece, Pile
from gamelab.words import _
from splendorlib.base import BaseGame
from splendorlib.base.position import UNSEEN
from splendorlib.printing.pieces import counters, deck, token


def decks(game: BaseGame, note: Callable[[Any], str] = lambda card: "") -> list[Pile]:
    return [
        deck(
            game.deck_title(name),
            [card for card in game.card.values() if card.deck == name],
            game.shown(UNSEEN + name).face(),
            note,
        )
        for name in game.deck_names
    ]


def bank(game: BaseGame, *others: Piece) -> Pile:
    return counters(_("Tokens"), [*map(token, game.palette, game.full_bank()), *others])


def setting_up(game: BaseGame) -> list[str]:
    return [
        _(
            "For {players} players. Shuffle each deck, and lay 4 cards of each level face up as the market."
        ).format(players=game.players),
        _("The bank holds these tokens: {tokens}.").format(tokens=game.palette.tell(game.full_bank())),
    ]


def a_turn(game: BaseGame) -> list[str]:
    wild = game.palette[-1].word(1)
    reserving = _(
        "Reserve: set aside a market card, or the top card of a deck without showing it, and take 1 {wild} if"
        " any is left. Your reserve holds {limit}."
    )
    return [
        _("Do one of these, or pass if you can do none. The {wild} token is wild.").format(wild=wild),
        _("Take three: 1 token of each of three colours, or of as many as are left, but no wild one."),
        _("Take two: 2 tokens of one colour that is not wild, from a pile of 4 or more."),
        *[reserving.format(wild=wild, limit=game.reserve_limit)] * bool(game.reserve_limit),
        _(
            "Buy: pay the bank for a card in the market or in your reserve. Its cost is at the bottom, and"
            " its points and bonus at the top. Each bonus that you own takes 1 of its colour off every later"
            " cost."
        ),
        _("Then refill the market, and give tokens back until you hold no more than {limit}.").format(
            limit=game.token_limit
        ),
    ]


def ranking(*tie_breaks: str) -> str:
    return _(
        "Most points wins. Ties go, in this order, to: {tie_breaks}. A tie that remains is shared."
    ).format(tie_breaks="; ".join(filter(None, tie_breaks)))


def race_to(target: int) -> str:
    message = _("Once someone has {target} points, finish the round, so that all have had as many turns.")
    return message.format(target=target)

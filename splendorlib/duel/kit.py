"""Duel for print and play."""

from typing import Any

from gamelab import svg
from gamelab.i18n import _
from gamelab.printing import Kit, Piece, Pile
from splendorlib.common.art import gems
from splendorlib.common.module import parts
from splendorlib.common.printing import (
    ModuleKit,
    counter,
    counters,
    decks,
    house_rules,
    rights,
    tile_back,
    tiles,
    token,
)
from splendorlib.duel import art
from splendorlib.duel.picture import BOARD, Picture
from splendorlib.duel.position import PRIVILEGES
from splendorlib.duel.rules import Rules

BOARD_SIDE, TOKEN_SIDE = 186, 30


def duel_kit(game: Rules) -> Kit:
    """The pieces of a game and of its modules, and a summary of their rules."""
    added: list[ModuleKit[Any]] = parts(game.in_play, "kit")
    royals = [Piece(royal.id, royal.face(), note=royal.note()) for royal in game.royal.values()]
    tokens = [token(colour, n, art.token) for colour, n in zip(game.palette, game.all_tokens, strict=True)]
    privileges = counter(_("a privilege"), svg.at(0, 0, art.SCROLL, scale=2.1), gems.IVORY, PRIVILEGES)
    board = Piece(_("Board"), Picture(game).draw_board(game.initial()))
    piles = [
        *decks(game),
        tiles(_("Royals"), royals, tile_back("#4b2140", art.CROWN)),
        *(pile for part in added for pile in part.piles()),
        counters(_("Tokens"), [*tokens, privileges], TOKEN_SIDE),
        Pile(_("Board"), [board], (BOARD_SIDE, BOARD_SIDE), (BOARD, BOARD)),
    ]
    credit = _("Splendor Duel is by Marc André and Bruno Cathala, and is published by Space Cowboys.")
    return Kit("Splendor Duel", piles, _rules(game, added), rights(credit))


def _rules(game: Rules, added: list[ModuleKit[Any]]) -> dict[str, list[str]]:
    laying_out = _("Lay out 4 royals at random.") if game.royals_dealt else _("Lay out the royals.")
    setting_up = [
        _("For two. Shuffle each deck, and turn up 5, 4 and 3 cards of levels 1, 2 and 3."),
        *([laying_out] if game.royal else []),
        _(
            "Put the tokens in a bag or a cup, and draw them blind onto the board, in the order of its"
            " numbers. Keep the 3 scrolls apart: they are privileges, and the second player starts with one."
        ),
    ]
    reserving = _(
        "Reserve: take a gold, and set aside a face-up card or the top of a deck. Your reserve holds {limit}."
    )
    turn = [
        _(
            "First you may spend privileges, each for any 1 token but gold. Then you may replenish, by"
            " filling the board from the bag; you must if you can do nothing else. Then do one of these."
        ),
        _("Take: up to 3 tokens that touch along a row, a column or a diagonal. Gold and gaps break a line."),
        *([reserving.format(limit=game.reserve_limit)] if game.reserve_limit else []),
        _(
            "Buy: pay into the bag for a card that is face up or in your reserve, and use its ability. Each"
            " bonus that you own takes 1 of its colour off the cost. Gold stands in for any token."
        ),
        _(
            "Refill the cards. On reaching 3 crowns, and again at 6, take a royal and use its ability. Then"
            " put tokens in the bag until you hold no more than {limit}."
        ).format(limit=game.token_limit),
    ]
    privileges = _(
        "Your rival gains one when you replenish, take three tokens alike, or take both pearls. It comes from"
        " the supply, or from you if the supply is empty."
    )
    winning = _(
        "You win at the end of your turn with {target} points, or {crowns} crowns, or {colour} points on"
        " cards of one colour."
    )
    winning = winning.format(target=game.target, crowns=game.crown_target, colour=game.colour_target)
    summary = {_("Setting up"): setting_up, _("A turn"): turn, _("Privileges"): [privileges]}
    for part in added:
        summary, winning = summary | part.summary(), part.ending(winning)
    told = [rules.module.name for rules in game.in_play]
    return {**summary, _("Winning"): [winning], **house_rules(game, told)}

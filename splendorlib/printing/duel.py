"""Splendor Duel, with or without The Counterfeiters."""

from gamelab import svg
from gamelab.printing import Kit, Piece, Pile
from gamelab.words import _
from splendorlib.art import gems
from splendorlib.base.position import UNSEEN
from splendorlib.duel.cards import ABILITIES, JOKER, NONE, DuelCard, Royal
from splendorlib.duel.components import DECKS
from splendorlib.duel.counterfeiters.art import MASK, VELVET
from splendorlib.duel.counterfeiters.show import CounterfeiterPicture
from splendorlib.duel.position import PRIVILEGES
from splendorlib.duel.show import art
from splendorlib.duel.show.picture import BOARD, Picture
from splendorlib.printing.pieces import counter, counters, deck, house_rules, rights, tile_back, tiles, token

BOARD_SIDE, TOKEN_SIDE = 186, 30


def duel_kit(game: CounterfeiterPicture) -> Kit:
    decks = [
        deck(
            name,
            [c for c in game.card.values() if c.deck == name],
            game.shown(UNSEEN + name).face(),
            _ability,
        )
        for name in DECKS
    ]
    royals = [Piece(royal.id, royal.face(), note=_ability(royal)) for royal in game.royal.values()]
    counterfeiters = [Piece(card.id, card.face(), note=card.power()) for card in game.counterfeiter.values()]
    tokens = [token(colour, n, art.token) for colour, n in zip(game.palette, game.all_tokens, strict=True)]
    privileges = counter(_("a privilege"), svg.at(0, 0, art.SCROLL, scale=2.1), gems.IVORY, PRIVILEGES)
    board = Piece(_("Board"), Picture.draw_board(game, game.initial()))
    piles = [
        *decks,
        tiles(_("Royals"), royals, tile_back("#4b2140", art.CROWN)),
        tiles(_("Counterfeiters"), counterfeiters * game.counterfeiters, tile_back(VELVET, MASK)),
        counters(_("Tokens"), [*tokens, privileges], TOKEN_SIDE),
        Pile(_("Board"), [board], (BOARD_SIDE, BOARD_SIDE), (BOARD, BOARD)),
    ]
    credit = _("Splendor Duel is by Marc André and Bruno Cathala, and is published by Space Cowboys.")
    return Kit("Splendor Duel", piles, _rules(game), rights(credit))


def _ability(card: DuelCard | Royal) -> str:
    if card.ability != NONE:
        return _((card.abilities if isinstance(card, Royal) else ABILITIES)[card.ability])
    if isinstance(card, DuelCard) and card.bonus == JOKER:
        return _("It becomes, for good, 1 bonus of a colour that you own. You need one to buy it.")
    return ""


def _rules(game: CounterfeiterPicture) -> dict[str, list[str]]:
    setting_up = [
        _("For two. Shuffle each deck, and turn up 5, 4 and 3 cards of levels 1, 2 and 3. Lay out 4 royals."),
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
        *[reserving.format(limit=game.reserve_limit)] * bool(game.reserve_limit),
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
    expansion = [
        _("Glass is taken like a gem, but no bonus lowers a cost in glass. Deal the 4 royals at random."),
        _(
            "Turn up 3 counterfeiters. Buying one is a fourth action. They cannot be reserved, and a gold in"
            " their cost must be paid in gold. Each power works once a turn."
        ),
    ]
    winning = _(
        "You win at the end of your turn with {target} points, or {crowns} crowns, or {colour} points on"
        " cards of one colour."
    )
    return {
        _("Setting up"): setting_up,
        _("A turn"): turn,
        _("Privileges"): [privileges],
        _("The Counterfeiters"): expansion * game.counterfeiters,
        _("Winning"): [
            winning.format(target=game.target, crowns=game.crown_target, colour=game.colour_target)
        ],
        **house_rules(game, ["counterfeiters"]),
    }

"""Splendor Marvel."""

from operator import attrgetter

from gamelab.i18n import _
from gamelab.printing import Kit, Piece
from splendorlib.base import kit as base
from splendorlib.common.printing import decks, house_rules, rights, tiles, token, two_sided
from splendorlib.marvel import art
from splendorlib.marvel.colours import TIME
from splendorlib.marvel.rules import AVENGERS_POINTS, SYMBOLS_NEEDED, MarvelRules


def marvel_kit(game: MarvelRules) -> Kit:
    goals = {
        _("Gauntlet"): art.gauntlet(_("Gauntlet"), game.target),
        _("Avengers"): art.avengers_tile(_("Avengers"), SYMBOLS_NEEDED, AVENGERS_POINTS),
    }
    locations = two_sided(game.location.values(), attrgetter("name"))
    piles = [
        *decks(game),
        tiles(_("Tiles"), [*locations, *(Piece(name, face, reverse=face) for name, face in goals.items())]),
        base.bank(game, token(TIME, game.players)),
    ]
    laid_out = _("Lay out {count} locations, either side up, the two other tiles, and the green Time tokens.")
    gains = [
        _("Your first level 3 card brings a Time token. It is never spent, and counts towards your limit."),
        _(
            "The first player with {count} Avengers symbols on their cards takes the Avengers tile, worth"
            " {points} points. It passes to anyone who gets more symbols than its holder."
        ).format(count=SYMBOLS_NEEDED, points=AVENGERS_POINTS),
        _("If you own the cards that a location shows, take it, with its points. Only one comes in a turn."),
    ]
    winning = [
        _(
            "You have the Gauntlet with {target} points, a card of each of the five colours, and a Time"
            " token. The game ends when someone has it as a round closes. Only players who have it can win."
        ).format(target=game.target),
        base.ranking(
            _("the Avengers tile"), _("fewest cards"), _("most locations") if game.noble_tiebreak else ""
        ),
    ]
    rules = {
        _("Setting up"): [*base.setting_up(game), laid_out.format(count=game.nobles_dealt())],
        _("A turn"): base.a_turn(game),
        _("Before you give tokens back"): gains,
        **base.module_rules(game),
        _("Winning"): winning,
        **house_rules(game),
    }
    credit = _("Splendor Marvel is based on Marc André's Splendor, and is published by Space Cowboys.")
    return Kit("Splendor Marvel", piles, rules, rights(credit))

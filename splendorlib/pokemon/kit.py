"""Splendor Pokémon."""

from gamelab import svg
from gamelab.i18n import _
from gamelab.printing import Kit, Piece, Pile
from splendorlib.base import kit as base
from splendorlib.common.art import faces
from splendorlib.common.printing import CARD, decks, house_rules, rights
from splendorlib.pokemon import art
from splendorlib.pokemon.rules import TRAINERS, PokemonRules


def pokemon_kit(game: PokemonRules) -> Kit:
    trainers = [Piece(TRAINERS[seat], _trainer(seat), reverse=_trainer(seat)) for seat in range(game.players)]
    piles = [*decks(game), Pile(_("Trainers"), trainers, CARD, faces.CARD), base.bank(game)]
    special = _(
        "They give two bonuses, and cannot be reserved. The purple token in their cost is a Master Ball,"
        " which nothing can replace."
    )
    evolving = _(
        "Last in your turn, you may evolve one Pokémon. Under its name is what it becomes, and the bonuses"
        " that you must own. Take that card from the market or your reserve without paying, and put the old"
        " one under your trainer, where it gives no points and no bonus."
    )
    rules = {
        _("Setting up"): [
            *base.setting_up(game),
            _("Turn up 1 rare card and 1 legendary card, and give each player a trainer."),
        ],
        _("A turn"): base.a_turn(game),
        _("Rare and legendary cards"): [special],
        _("Evolution"): [evolving],
        **base.module_rules(game),
        _("Winning"): [base.race_to(game.target), base.ranking(_("most evolutions"), _("most cards"))],
        **house_rules(game),
    }
    credit = _("Splendor Pokémon is based on Marc André's Splendor, and is published by Korea Boardgames.")
    return Kit("Splendor Pokémon", piles, rules, rights(credit))


def _trainer(seat: int) -> str:
    """As large as a card, since it covers those that have evolved."""
    return "".join(
        [
            faces.blank(faces.CARD, art.BACKS[seat]),
            svg.rect(5, 5, 78, 110, 6, fill="none", stroke="#fff", stroke_width=1.6),
            svg.text(TRAINERS[seat], 44, 28, 14, width=70, fill="#fff", font_weight=700),
            svg.at(44, 70, art.arrow(), scale=2.4),
        ]
    )

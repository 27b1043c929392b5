"""Splendor for print and play, with any of its modules."""

from gamelab import svg
from gamelab.i18n import _
from gamelab.printing import Kit, Piece
from splendorlib.base import kit as base
from splendorlib.base.rules import Rules
from splendorlib.common.art.faces import GILT
from splendorlib.common.colours import CROWN
from splendorlib.common.printing import decks, house_rules, rights, tile_back, tiles


def splendor_kit(game: Rules) -> Kit:
    crown = svg.polygon([(8 * x, 8 * y) for x, y in CROWN.outline], fill=GILT)
    nobles = [Piece(noble.id, noble.face()) for noble in game.noble.values()]
    piles = [*decks(game), tiles(_("Nobles"), nobles, tile_back(CROWN.hue, crown))]
    visiting = _(
        "Lay out {count} at random. If you own the cards that one shows at the end of your turn, take it,"
        " with its points. It costs nothing, and only one comes in a turn."
    )
    rules = {
        _("Setting up"): base.setting_up(game),
        _("A turn"): base.a_turn(game),
        _("Nobles"): [visiting.format(count=game.nobles_dealt())] if nobles else [],
    }
    ending = base.race_to(game.target)
    for module in ((each.module.kit or base.ModuleKit)(each) for each in game.in_play):
        piles += module.piles()
        rules |= module.summary()
        ending = module.ending(ending)
    last_tie_break = _("most nobles") if game.noble_tiebreak and nobles else ""
    rules[_("Winning")] = [ending, base.ranking(_("fewest cards"), last_tie_break)]
    rules |= house_rules(game, ["extra_nobles", "take_city"])
    credit = _("Splendor is by Marc André, and is published by Space Cowboys.")
    return Kit("Splendor", [*piles, base.bank(game)], rules, rights(credit))

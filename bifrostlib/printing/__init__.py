"""What Bifrost offers to be printed: its calls, and a summary of its rules in our own words."""

from bifrostlib.art import faces
from bifrostlib.cards.card import Card
from bifrostlib.cards.printed import GODS
from bifrostlib.rules.options import HouseRules
from gamelab.i18n import _, all_of
from gamelab.printing import Kit, Piece, Pile

CARD = (56, 88)
"""In millimetres."""
NAMED_IN_THE_RULEBOOK = 5


def bifrost_kit(game: HouseRules) -> Kit:
    """The cards and the summary of the rules, under this game's house rules."""
    calls = [
        Piece(card.title, faces.face(card), card.copies, note=_note(card)) for card in game.deck.values()
    ]
    rights = _(
        "Bifrost: Chamado aos Deuses is by Cussa Mitre, © 2015 Hod Studio. Its rulebook reserves all rights,"
        " and permits printing for personal use. This kit is unofficial, and its pictures and words are our"
        " own."
    )
    return Kit("Bifrost", [Pile(_("Calls"), calls, CARD, faces.CARD, faces.back())], _rules(game), rights)


def _note(card: Card) -> str:
    return "" if card.type == "god" else faces.describe(card)


def _rules(game: HouseRules) -> dict[str, list[str]]:
    setting_up = [
        _(
            "For {players} warriors. Shuffle the cards, or calls, and deal {count} to each. The rest lie face"
            " down as Valhalla. To invoke is to draw, to silence is to discard, and to pillage is to steal a"
            " random call."
        ).format(players=game.players, count=game.hand_size)
    ]
    if ours := [name for name in GODS[NAMED_IN_THE_RULEBOOK:] if name.lower() in game.deck.gods]:
        setting_up.append(_("The rulebook names five gods. We added: {names}.").format(names=all_of(ours)))
    turn = [
        _("1. Receive the call that was sent to you, and keep it a little apart from your hand."),
        _("2. If you wish, play one call that is not a god. Do what it says, and silence it."),
        _("3. Send one call face down to the next warrior, who at first is the one on your left."),
        _("4. Invoke until you hold {count}. You may hold more.").format(count=game.hand_size),
    ]
    winning = _(
        "As soon as you hold {count} different gods, even out of turn, quietly lay your hand down: you have"
        " won. Everyone else must then lay down too, and the last to notice loses. The winner starts the next"
        " battle."
    )
    details = [
        _(
            "A trade cannot be refused. A warrior who lacks the type that is asked for says which types they"
            " hold."
        ),
        _("A warrior with one call cannot be pillaged. A defence is played out of turn, and then silenced."),
        _("A call that is revealed and not taken stays face up on Valhalla."),
        _("A frozen warrior misses their next turn, and sends pass them by.")
        if game.isa == "turn"
        else _("A frozen warrior misses only step 2 of their next turn."),
        _("When Valhalla runs out, shuffle the silenced calls back in.")
        if game.reshuffle
        else _(
            "Valhalla is not reshuffled when it runs out. Each call that a rune would invoke may then be"
            " pillaged from the nearest warrior, in the order of play, who holds more than {count}."
        ).format(count=game.hand_size),
    ]
    return {
        _("Setting up"): setting_up,
        _("A turn"): turn,
        _("Winning"): [winning.format(count=game.target)],
        _("Details"): details,
    }

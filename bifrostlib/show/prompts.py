"""What to do now, and each move in words for its button."""

from bifrostlib.cards.deck import ANY
from bifrostlib.language.explain import capitalised, describe, one_of_type
from bifrostlib.language.tree import children
from bifrostlib.rules.bargain import wish_in
from bifrostlib.rules.battle import Rules
from bifrostlib.rules.position import Position
from bifrostlib.rules.steps import PASS, seat_in
from bifrostlib.rules.table import Table
from bifrostlib.show.phrases import Phrases
from gamelab import Move, View
from gamelab.words import N_, _, name_of, ngettext

_WITH_A_CARD = {
    "play": N_("Play {card}"),
    "send": N_("Send {card}"),
    "give": N_("Give {card}"),
    "offer": N_("Offer {card} face down"),
    "show": N_("Offer {card} face up"),
    "silence": N_("Silence {card}"),
    "defend": N_("Defend with {card}"),
    "deflect": N_("Deflect with {card}"),
}
_ALONE = {
    "propose": N_("Put the offer"),
    "accept": N_("Accept the offer"),
    "decline": N_("Decline the offer"),
}
_PASSING = {
    "act": N_("Play nothing"),
    "defend": N_("Do not defend"),
    "forage": N_("Do not pillage"),
    "bargain": N_("Stop bargaining"),
    "haggle": N_("Withdraw the offer"),
    "ask": N_("Drop the trade"),
    "offer": N_("Drop the trade"),
}


class Prompts(Rules):
    def option_labels(self) -> dict[str, str]:
        return {
            "players": _("Number of players"),
            "first": _("Seat that starts, from 0"),
            "isa": _("What a frozen warrior loses"),
            "reshuffle": _("Reshuffle when Valhalla runs out"),
            "gods": _("Different gods"),
            "copies": _("Copies of each god"),
            "hand_size": _("Cards dealt to each"),
            "target": _("Different gods to win"),
            "remove": _("Cards left out"),
        }

    def prompt(self, view: View[Position]) -> str:
        position, words = view.position, Phrases(self)
        name, seat, *arguments = position.steps[0]
        table, stuck = Table(self, *position), view.moves() == (PASS,)
        who, card = name_of(table.actor), words.card(position.playing)
        match name:
            case "act" if stuck:
                return _("You hold nothing that can be played, so go on to send.")
            case "act":
                return (
                    _("You have another action. Play a call, or nothing.")
                    if position.plays
                    else _("Play a call that is not a god, or play nothing.")
                )
            case "send":
                return _("Send a call to {whom}.").format(whom=name_of(table.recipient(seat) or 0))
            case "aim":
                action = describe(table.card.tree.parts[arguments[0]])
                return _("{card}: {action}. Choose the warrior.").format(card=card, action=action)
            case "choose":
                return _("{card} gives you a choice.").format(card=card)
            case "silence" if stuck:
                return _("You do not hold {what} to silence.").format(what=words.wish(arguments[0]))
            case "silence":
                return _("Silence {what} from your hand.").format(what=words.wish(arguments[0]))
            case "forage":
                return _("Valhalla is empty. Your rune may pillage instead.")
            case "defend":
                attack = _("{who} would pillage you with {card}.").format(who=who, card=card)
                return (
                    attack
                    + " "
                    + (_("You have no defence, but only you know that.") if stuck else _("Will you defend?"))
                )
            case "deflect":
                return _("Choose the warrior who is pillaged instead.")
            case "replace":
                wanted = _("a different call") if arguments[0] == ANY else words.wish(arguments[0])
                returned = words.card(position.received.card if position.received else "")
                return _("{who} gives {card} back, and must get {what}.").format(
                    who=who, card=returned, what=wanted
                )
            case "resend":
                return _("{who} passed your call on. Give another.").format(who=who)
            case "pick":
                return _("Everyone passes a call at once. Pick yours for {whom}.").format(
                    whom=name_of(table.others(seat)[0])
                )
        return self.prompt_in_trade(view)

    def prompt_in_trade(self, view: View[Position]) -> str:
        position, words = view.position, Phrases(self)
        name, _seat, *arguments = position.steps[0]
        who = name_of(position.active or 0)
        match name:
            case "offer" | "ask" if position.told:
                message = _("{whom} holds only {types}. Try once more, or drop the trade.")
                return message.format(whom=name_of(arguments[0]), types=words.types(position.told[1]))
            case "offer" if arguments[1] == "like":
                return _("Offer {whom} a call. You will get one of the same type.").format(
                    whom=name_of(arguments[0])
                )
            case "offer":
                return _("Offer {whom} a call, face down.").format(whom=name_of(arguments[0]))
            case "ask":
                return _("Name the type that {whom} must give.").format(whom=name_of(arguments[0]))
            case "give" | "pay":
                return _("You must give {who} {what}.").format(who=who, what=words.wish(arguments[-1]))
            case "bargain":
                left = ngettext(
                    "Choose a warrior to bargain with. {count} offer is left.",
                    "Choose a warrior to bargain with. {count} offers are left.",
                    arguments[1],
                )
                return left.format(count=arguments[1])
            case "haggle":
                task = _("Add calls of yours, and calls to ask of {whom}.").format(whom=name_of(arguments[0]))
                return f"{task} {words.terms(position)}" if position.offered or arguments[1:] else task
        return words.terms(position)

    def label(self, view: View[Position], move: Move) -> str:
        position, words = view.position, Phrases(self)
        name, _seat, *arguments = position.steps[0]
        match move.verb:
            case "pass":
                return _(_PASSING[name]) if name in _PASSING else _("I have none")
            case "target":
                return name_of(seat_in(move))
            case "choose":
                options = children(self.deck[position.playing].tree.parts[arguments[0]])
                return capitalised(describe(options[int(move.args[0]) - 1]))
            case "ask":
                return _("Ask for {what}").format(what=one_of_type(move.args[0]))
            case "want":
                return _("Ask for {what}").format(what=words.wish(wish_in(move)))
            case "tell":
                return _("Tell the table: I hold only {types}").format(types=words.types(move.args))
            case verb if verb in _WITH_A_CARD:
                return _(_WITH_A_CARD[verb]).format(card=words.card(move.args[0]))
        return _(_ALONE[move.verb]) if move.verb in _ALONE else str(move)

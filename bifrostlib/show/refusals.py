"""Reading a typed move, and naming the rule that an illegal one breaks."""

from collections.abc import Collection, Mapping
from functools import cached_property

from bifrostlib.cards.deck import OTHER_NAMES
from bifrostlib.language.explain import one_of_type
from bifrostlib.language.icons import SPELLINGS, TYPES
from bifrostlib.language.tree import Action
from bifrostlib.rules.pillage import can_be_pillaged
from bifrostlib.rules.position import Position
from bifrostlib.rules.table import Table
from bifrostlib.show.phrases import Phrases
from bifrostlib.show.prompts import Prompts
from gamelab import CHANCE, View
from gamelab.core.spelling import quoted, suggestion
from gamelab.words import _, name_of

_IN_PORTUGUESE = {
    "play": "jogar jogue usar use",
    "send": "enviar envie",
    "pass": "passar passe passo",
    "target": "alvo",
    "defend": "defender defenda",
    "deflect": "desviar desvie",
    "give": "dar entregar entregue",
    "offer": "oferecer ofereca",
    "show": "mostrar mostre",
    "ask": "pedir peca",
    "want": "querer quero",
    "tell": "dizer diga",
    "silence": "silenciar silencie",
    "choose": "escolher escolha",
    "propose": "propor proponha",
    "accept": "aceitar aceito",
    "decline": "recusar recuso",
    "deal": "distribuir",
    "steal": "pilhar",
    "lay": "baixar",
    "any": "qualquer",
}
WITH_A_CARD = ("play", "send", "give", "offer", "show", "silence", "defend", "deflect")


class Refusals(Prompts):
    @cached_property
    def synonyms(self) -> Mapping[str, str]:
        verbs = {word: verb for verb, words in _IN_PORTUGUESE.items() for word in words.split()}
        types = {word: kind for word, kind in SPELLINGS.items() if kind in TYPES.values()}
        return {
            word: meaning for word, meaning in (verbs | types | OTHER_NAMES).items() if word not in self.deck
        }

    @property
    def unordered_verbs(self) -> Collection[str]:
        return ("tell",)

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        table, (verb, *args), name = Table(self, *view.position), words, view.position.steps[0][0]
        if view.to_move is None or view.to_move == CHANCE:
            return None
        if verb in WITH_A_CARD and len(args) == 1 and _belongs(verb, name):
            return self.refuse_card(view, table, verb, args[0])
        match name, verb, args:
            case "act", "send", _:
                return _('The action comes before the send. Play a call, or "pass" to play nothing.')
            case "send", "play", _:
                return _("The action of this turn is over. Now send a call.")
            case "send", "pass", _:
                return _("You must send a call, even if it is a god.")
            case "aim" | "deflect" | "forage" | "bargain", "target", [seat]:
                return self.refuse_target(table, view.to_move, seat)
            case "ask", "ask", [kind] if table.told and kind in TYPES.values():
                return _("You were told the types they hold. Ask for one of those, or drop the trade.")
            case "give", "tell", _ if view.moves()[0].verb == "give":
                return _("You hold the type that was asked for, so you must give it.")
            case "give" | "pay" | "pick" | "replace" | "resend", "pass" | "decline", _:
                return _("This trade cannot be refused.") + " " + self.prompt(view)
            case "haggle", "propose", []:
                return _("An offer needs at least one call, given or asked for.")
            case "haggle", "want", _ if not any(move.verb == "want" for move in view.moves()):
                return _("You cannot ask for more calls than they hold.")
            case "reply", "accept", []:
                return _("You do not hold all that is asked for, so you cannot accept.")
        if verb in _IN_PORTUGUESE and all(move.verb != verb for move in view.moves()):
            return _("That is not what is asked now.") + " " + self.prompt(view)
        return None

    def refuse_card(self, view: View[Position], table: Table, verb: str, card: str) -> str:
        name, seat, *arguments = table.steps[0]
        if card not in self.deck:
            return _("This battle has no call named {name}.").format(name=quoted(card)) + suggestion(
                card, self.deck
            )
        kind, words = self.deck[card], Phrases(self)
        if card not in table.hands[seat]:
            return _("You do not hold {card}.").format(card=kind.title)
        if verb == "play":
            return _("{card} is a god, and gods are never played: keep them or send them.").format(
                card=kind.title
            )
        if verb in ("defend", "deflect"):
            ways = [defence for defence in kind.tree.defences if defence.verb == verb]
            if not ways:
                message = (
                    _("{card} cannot stop a pillage.")
                    if verb == "defend"
                    else _("{card} cannot deflect a pillage.")
                )
                return message.format(card=kind.title)
            if any(defence.against in ("", table.card.type) for defence in ways):
                return _("There is nobody to deflect it to. It may not go back to the attacker.")
            message = _("{card} answers only a pillage by {what}, and {attack} is not one.")
            return message.format(card=kind.title, what=one_of_type(ways[0].against), attack=table.card.title)
        if name == "offer":
            return _("You were told the types they hold. Offer one of those, or drop the trade.")
        if card in self.deck.fitting[arguments[-1]]:
            return _("You must give a call with another name than the one that comes back.")
        return _("{card} is not {what}.").format(card=kind.title, what=words.wish(arguments[-1]))

    def refuse_target(self, table: Table, seat: int, target: str) -> str:
        if target not in map(str, range(self.players)):
            return _("A target is a seat, from 0 to {last}.").format(last=self.players - 1)
        other, (name, _seat, *arguments) = int(target), table.steps[0]
        who = name_of(other)
        action = table.card.tree.parts[arguments[0]] if name in ("aim", "bargain") else None
        if other == seat:
            return _("Choose another warrior than yourself.")
        if name == "forage":
            message = _("A rune may pillage only the next warrior round who holds more than {count} calls.")
            return message.format(count=self.hand_size)
        if name == "deflect" and other == table.active:
            return _("A pillage cannot be deflected to the attacker.")
        if isinstance(action, Action) and other not in table.within_reach(seat, action.sides):
            return _("{who} sits out of this call's reach.").format(who=who)
        if not table.hands[other]:
            return _("{who} holds no call.").format(who=who)
        if not can_be_pillaged(table, other):
            return _("{who} holds only one call, and so cannot be pillaged.").format(who=who)
        return _("{who} sits out of this call's reach.").format(who=who)


def card_verb(step: str) -> str | None:
    """The verb with which a step takes a card from the hand, if it does."""
    if step in ("replace", "resend", "pick", "pay"):
        return "give"
    return {"act": "play", "haggle": "offer"}.get(
        step, step if step in ("send", "give", "offer", "silence", "defend") else None
    )


def _belongs(verb: str, step: str) -> bool:
    return verb == card_verb(step) or (step, verb) in (("defend", "deflect"), ("haggle", "show"))

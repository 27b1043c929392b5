"""The words of the steps that the card language itself asks: an option, a target, a card to silence."""

from bifrostlib.cards.card import Card
from bifrostlib.language.explain import capitalised, describe
from bifrostlib.language.tree import children, verbs
from bifrostlib.rules.steps import seat_in
from bifrostlib.words.step import ChoiceOfWarrior, StepWords
from gamelab import Move
from gamelab.i18n import N_, _, name_of


class Choose(StepWords):
    def prompt(self) -> str:
        return _("{card} gives you a choice.").format(card=self.battle.card.title)

    def label(self, move: Move) -> str:
        return capitalised(self._option(move))

    def tell(self, move: Move) -> str:
        return _("{who} chose: {option}.").format(who=name_of(self.seat), option=self._option(move))

    def _option(self, move: Move) -> str:
        return describe(children(self.part)[int(move.args[0]) - 1])


class Aim(ChoiceOfWarrior):
    def prompt(self) -> str:
        message = _("{card}: {action}. Choose the warrior.")
        return message.format(card=self.battle.card.title, action=describe(self.part))

    def tell(self, move: Move) -> str:
        """Any other verb is told by what comes of it."""
        if verbs(self.part) != {"look"}:
            return ""
        message = _("{who} looked at the hand of {whom}.")
        return message.format(who=name_of(self.seat), whom=name_of(seat_in(move)))


class Flip(StepWords):
    story = {"deal": N_("{actor} revealed {card}.")}


class Silence(StepWords):
    card_labels = {"silence": N_("Silence {card}")}
    story = {"silence": N_("{who} silenced {card}."), "pass": N_("{who} had nothing to silence.")}

    def prompt(self) -> str:
        message = (
            _("You do not hold {what} to silence.") if self.must_pass else _("Silence {what} from your hand.")
        )
        return message.format(what=self.phrases.wish(self.arguments[0]))

    def destination(self, verb: str) -> str:
        return "silenced"

    def refuse_card(self, verb: str, card: Card) -> str:
        return self.refuse_wrong_card(card, self.arguments[0])

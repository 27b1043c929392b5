"""The words of a pillage, and of the defences against it."""

from bifrostlib.cards.card import Card
from bifrostlib.language.explain import one_of_type
from bifrostlib.words.step import ChoiceOfWarrior, StepWords
from gamelab.i18n import N_, _, name_of


class Forage(ChoiceOfWarrior):
    labels = {"pass": N_("Do not pillage")}
    story = {"pass": N_("{who} chose not to pillage.")}

    def prompt(self) -> str:
        return _("Valhalla is empty. Your rune may pillage instead.")

    def refuse_target(self, target: int) -> str:
        message = _("A rune may pillage only the next warrior round who holds more than {count} calls.")
        return message.format(count=self.battle.game.hand_size)


class Defend(StepWords):
    card_labels = {"defend": N_("Defend with {card}"), "deflect": N_("Deflect with {card}")}
    labels = {"pass": N_("Do not defend")}
    story = {
        "defend": N_("{who} defended with {card}."),
        "deflect": N_("{who} deflected it with {card}."),
        "pass": N_("{who} did not defend."),
    }

    def prompt(self) -> str:
        attack = _("{who} would pillage you with {card}.")
        task = _("You have no defence, but only you know that.") if self.must_pass else _("Will you defend?")
        return f"{attack.format(who=name_of(self.other), card=self.battle.card.title)} {task}"

    def destination(self, verb: str) -> str:
        return "middle"

    def refuse_card(self, verb: str, card: Card) -> str:
        ways, attack = [defence for defence in card.tree.defences if defence.verb == verb], self.battle.card
        if not ways and verb == "defend":
            return _("{card} cannot stop a pillage.").format(card=card.title)
        if not ways:
            return _("{card} cannot deflect a pillage.").format(card=card.title)
        if any(defence.against in ("", attack.type) for defence in ways):
            return _("There is nobody to deflect it to. It may not go back to the attacker.")
        message = _("{card} answers only a pillage by {what}, and {attack} is not one.")
        return message.format(card=card.title, what=one_of_type(ways[0].against), attack=attack.title)


class Deflect(ChoiceOfWarrior):
    def prompt(self) -> str:
        return _("Choose the warrior who is pillaged instead.")

    def refuse_target(self, target: int) -> str:
        if target == self.battle.active:
            return _("A pillage cannot be deflected to the attacker.")
        return super().refuse_target(target)

    def reaches(self, target: int) -> bool:
        return True  # the played card's sides do not limit a deflection


class Steal(StepWords):
    story = {"steal": N_("{actor} took {card} from {who}.")}

"""The words of Othala's bargain: choosing a partner, putting an offer together, and the reply."""

from collections.abc import Mapping, Sequence

from bifrostlib.rules.bargain import want, wish_in
from bifrostlib.words.step import ChoiceOfWarrior, StepWords
from gamelab import Move
from gamelab.i18n import N_, _, name_of, ngettext

FACE_DOWN, FACE_UP = "face down", "face up"
"""The parts of the picture where an offered card goes."""


class Bargain(ChoiceOfWarrior):
    labels = {"pass": N_("Stop bargaining")}
    story = {"target": N_("{who} turned to {whom}.")}

    def prompt(self) -> str:
        offers = self.arguments[1]
        return ngettext(
            "Choose a warrior to bargain with. {count} offer is left.",
            "Choose a warrior to bargain with. {count} offers are left.",
            offers,
        ).format(count=offers)


class Haggle(StepWords):
    card_labels = {"offer": N_("Offer {card} face down"), "show": N_("Offer {card} face up")}
    labels = {"propose": N_("Put the offer"), "pass": N_("Withdraw the offer")}
    story = {"show": N_("{who} showed {card}."), "pass": N_("{who} withdrew the offer.")}

    def prompt(self) -> str:
        partner, *wishes = self.arguments
        task = _("Add calls of yours, and calls to ask of {whom}.").format(whom=name_of(partner))
        return f"{task} {self.phrases.terms(self.view.position)}" if self.battle.offered or wishes else task

    def label(self, move: Move) -> str:
        return self.phrases.asking(wish_in(move)) if move.verb == "want" else super().label(move)

    def clicks(self, move: Move) -> Sequence[str]:
        return [f"wish {wish_in(move)}"] if move.verb == "want" else super().clicks(move)

    def destination(self, verb: str) -> str:
        return FACE_UP if verb == "show" else FACE_DOWN

    def withdrawals(self) -> Mapping[str, Move]:
        """A card that was shown stays: everyone has seen it, and a take-back would make bots forget."""
        offered, wishes = enumerate(self.battle.offered), enumerate(self.arguments[1:])
        cards = {f"offered {n}": Move("offer", each.card) for n, each in offered if not each.is_face_up}
        return cards | {f"wanted {n}": want(wish) for n, wish in wishes}

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        if verb == "propose" and not args:
            return _("An offer needs at least one call, given or asked for.")
        if verb == "want" and not any(move.verb == "want" for move in self.view.moves()):
            return _("You cannot ask for more calls than they hold.")
        return super().refusal(verb, args)

    def tell(self, move: Move) -> str:
        return self.phrases.terms(self.view.position) if move.verb == "propose" else super().tell(move)


class Reply(StepWords):
    labels = {"accept": N_("Accept the offer"), "decline": N_("Decline the offer")}
    story = {"accept": N_("{who} accepted."), "decline": N_("{who} declined.")}

    def prompt(self) -> str:
        return self.phrases.terms(self.view.position)

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        if verb == "accept" and not args:
            return _("You do not hold all that is asked for, so you cannot accept.")
        return None

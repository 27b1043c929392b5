"""The words of a turn's own steps, and of the race that ends the battle."""

from collections.abc import Sequence

from bifrostlib.cards.card import Card
from bifrostlib.rules.steps import seat_in
from bifrostlib.words.step import StepWords
from gamelab import Move
from gamelab.i18n import N_, _, name_of


class Act(StepWords):
    card_labels = {"play": N_("Play {card}")}
    labels = {"pass": N_("Play nothing")}
    story = {"play": N_("{who} played {card}.")}

    def prompt(self) -> str:
        if self.must_pass:
            return _("You hold nothing that can be played, so go on to send.")
        if self.battle.plays:
            return _("You have another action. Play a call, or nothing.")
        return _("Play a call that is not a god, or play nothing.")

    def destination(self, verb: str) -> str:
        return "middle"

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        if verb == "send":
            return _('The action comes before the send. Play a call, or "pass" to play nothing.')
        return super().refusal(verb, args)

    def refuse_card(self, verb: str, card: Card) -> str:
        return _("{card} is a god, and gods are never played: keep them or send them.").format(
            card=card.title
        )


class Send(StepWords):
    card_labels = {"send": N_("Send {card}")}
    story = {"send": N_("{who} sent {card} to {whom}.")}

    @property
    def other(self) -> int:
        return self.battle.recipient(self.seat) or 0

    def prompt(self) -> str:
        return _("Send a call to {whom}.").format(whom=name_of(self.other))

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        if verb == "play":
            return _("The action of this turn is over. Now send a call.")
        if verb == "pass":
            return _("You must send a call, even if it is a god.")
        return super().refusal(verb, args)


class Draw(StepWords):
    story = {"deal": N_("{who} invoked {card}.")}


class Claim(StepWords):
    def tell(self, move: Move) -> str:
        return _("{who} quietly laid down a winning hand.").format(who=name_of(seat_in(move)))


class Race(StepWords):
    def tell(self, move: Move) -> str:
        return _("{who} laid down.").format(who=name_of(seat_in(move)))

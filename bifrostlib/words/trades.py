"""The words of the exchanges that cannot be refused."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from bifrostlib.cards.card import Card
from bifrostlib.cards.deck import ANY, any_of
from bifrostlib.language.explain import one_of_type
from bifrostlib.language.icons import TYPES
from bifrostlib.words.step import StepWords
from gamelab import Move
from gamelab.i18n import N_, _, name_of


class _Forced(StepWords):
    """A step in which a warrior must hand a card over."""

    card_labels = {"give": N_("Give {card}")}
    story = {"give": N_("{who} gave {card} to {actor}.")}

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        if verb in ("pass", "decline"):
            return _("This trade cannot be refused.") + " " + self.prompt()
        return super().refusal(verb, args)


class Replace(_Forced):
    story = {
        "give": N_("{who} took the call back, and gave {card} to {actor}."),
        "pass": N_("{who} had nothing to give instead."),
    }

    def prompt(self) -> str:
        (wish,), received = self.arguments, self.battle.received
        return _("{who} gives {card} back, and must get {what}.").format(
            who=name_of(self.other),
            card=self.phrases.card(received.card if received else ""),
            what=_("a different call") if wish == ANY else self.phrases.wish(wish),
        )

    def refuse_card(self, verb: str, card: Card) -> str:
        (wish,) = self.arguments
        if card.id in self.battle.game.deck.fitting[wish]:
            return _("You must give a call with another name than the one that comes back.")
        return self.refuse_wrong_card(card, wish)


class Resend(_Forced):
    def prompt(self) -> str:
        return _("{who} passed your call on. Give another.").format(who=name_of(self.other))


class Pick(_Forced):
    story = {"give": N_("{who} picked {card} to pass.")}

    @property
    def other(self) -> int:
        return self.battle.others(self.seat)[0]

    def prompt(self) -> str:
        return _("Everyone passes a call at once. Pick yours for {whom}.").format(whom=name_of(self.other))


class Pay(_Forced):
    """The step's last argument is the wish that the card must meet."""

    def prompt(self) -> str:
        wanted = self.phrases.wish(self.arguments[-1])
        return _("You must give {who} {what}.").format(who=name_of(self.other), what=wanted)

    def refuse_card(self, verb: str, card: Card) -> str:
        return self.refuse_wrong_card(card, self.arguments[-1])


class Give(Pay):
    """A partner who lacks the type tells which types they hold instead."""

    def label(self, move: Move) -> str:
        if move.verb == "tell":
            return _("Tell the table: I hold only {types}").format(types=self.phrases.types(move.args))
        return super().label(move)

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        if verb == "tell" and self.view.moves()[0].verb == "give":
            return _("You hold the type that was asked for, so you must give it.")
        return super().refusal(verb, args)

    def tell(self, move: Move) -> str:
        if move.verb == "tell":
            message = _("{who} had none, and held only {types}.")
            return message.format(who=name_of(self.seat), types=self.phrases.types(move.args))
        return super().tell(move)


class _Opening(StepWords, ABC):
    """A step of the warrior who opens a trade. Its first argument is the partner."""

    labels = {"pass": N_("Drop the trade")}
    story = {"offer": N_("{who} offered {card} to {whom}."), "pass": N_("{who} dropped the trade.")}

    @property
    def other(self) -> int:
        partner: int = self.arguments[0]
        return partner

    def prompt(self) -> str:
        if told := self.battle.told:
            message = _("{whom} holds only {types}. Try once more, or drop the trade.")
            return message.format(whom=name_of(self.other), types=self.phrases.types(told[1]))
        return self.first_prompt().format(whom=name_of(self.other))

    @abstractmethod
    def first_prompt(self) -> str:
        """The prompt before the partner has told any types, with `{whom}`."""


class Offer(_Opening):
    card_labels = {"offer": N_("Offer {card} face down")}

    def first_prompt(self) -> str:
        if self.arguments[1] == "like":
            return _("Offer {whom} a call. You will get one of the same type.")
        return _("Offer {whom} a call, face down.")

    def refuse_card(self, verb: str, card: Card) -> str:
        return _("You were told the types they hold. Offer one of those, or drop the trade.")

    def tell(self, move: Move) -> str:
        if stated_type := move.args[1:]:
            card = one_of_type(stated_type[0])
            return _(self.story["offer"]).format(who=name_of(self.seat), card=card, whom=name_of(self.other))
        return super().tell(move)


class Ask(_Opening):
    def first_prompt(self) -> str:
        return _("Name the type that {whom} must give.")

    def label(self, move: Move) -> str:
        return self.phrases.asking(any_of(move.args[0])) if move.verb == "ask" else super().label(move)

    def clicks(self, move: Move) -> Sequence[str]:
        return (f"wish {any_of(move.args[0])}", f"seat {self.other}") if move.verb == "ask" else ()

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        if verb == "ask" and self.battle.told and len(args) == 1 and args[0] in TYPES.values():
            return _("You were told the types they hold. Ask for one of those, or drop the trade.")
        return None

    def tell(self, move: Move) -> str:
        if move.verb == "ask":
            return _("{who} asked for {what}.").format(who=name_of(self.seat), what=one_of_type(move.args[0]))
        return super().tell(move)

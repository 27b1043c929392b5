"""What the words of every kind of step have in common."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from bifrostlib.cards.card import Card
from bifrostlib.language.tree import Action, Part
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.pillage import can_be_pillaged
from bifrostlib.rules.position import Position
from bifrostlib.rules.steps import PASS, seat_in
from bifrostlib.words.phrases import Phrases
from gamelab import Move, View
from gamelab.core.spelling import quoted, suggestion
from gamelab.i18n import N_, _, name_of


class StepWords:
    """The prompt, labels, clicks, refusals and story of the step that comes first in a view.

    Each kind of step that takes a move has a subclass, which bears the name of its rule.
    """

    card_labels: ClassVar[Mapping[str, str]] = {}
    """For each verb that takes a card from the hand, its label, with `{card}`. The usual verb is first."""
    labels: ClassVar[Mapping[str, str]] = {"pass": N_("I have none")}
    """For each verb that stands alone, its label."""
    story: ClassVar[Mapping[str, str]] = {}
    """For each verb that is told, its sentence, with any of `{who}`, `{whom}`, `{actor}` and `{card}`."""

    def __init__(self, view: View[Position]) -> None:
        self.view, self.battle = view, Battle.of(view)
        self.phrases = Phrases(self.battle.game.deck)
        seat, *arguments = self.battle.steps[0][1:] or (self.battle.actor,)
        self.seat: int = seat
        """Whose step it is."""
        self.arguments: list[Any] = arguments
        """The step's arguments after that seat."""

    @property
    def other(self) -> int:
        """The seat on the other side of the step, which gets any card that is handed over."""
        return self.battle.actor

    @property
    def part(self) -> Part:
        """The part of the played card's effect that the step's first argument numbers."""
        number: int = self.arguments[0]
        return self.battle.card.tree.parts[number]

    @property
    def must_pass(self) -> bool:
        """Whether a pass is the only legal move."""
        return self.view.moves() == (PASS,)

    def prompt(self) -> str:
        """What the seat should do now. Chance is told nothing."""
        return ""

    def label(self, move: Move) -> str:
        """A legal move in words, for its button."""
        if move.verb in self.card_labels:
            return _(self.card_labels[move.verb]).format(card=self.phrases.card(move.args[0]))
        return _(self.labels[move.verb]) if move.verb in self.labels else str(move)

    def clicks(self, move: Move) -> Sequence[str]:
        """The parts of the picture that make a legal move. With none, it gets a button."""
        return (f"card {move.args[0]}", self.destination(move.verb)) if move.verb in self.card_labels else ()

    def destination(self, verb: str) -> str:
        """The part of the picture where a card goes with this verb."""
        return f"seat {self.other}"

    def withdrawals(self) -> Mapping[str, Move]:
        """The parts whose click takes one of the viewer's moves back, each with its move."""
        return {}

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        """The rule that an illegal move breaks, or `None` if the step has nothing special to say."""
        if verb not in self.card_labels or len(args) != 1:
            return None
        card, deck = args[0], self.battle.game.deck
        if card not in deck:
            return _("This battle has no call named {name}.").format(name=quoted(card)) + suggestion(
                card, deck
            )
        if card not in self.battle.hands[self.seat]:
            return _("You do not hold {card}.").format(card=deck[card].title)
        return self.refuse_card(verb, deck[card])

    def refuse_card(self, verb: str, card: Card) -> str | None:
        """Why a card that the seat holds cannot go with this verb. `None` if every card can."""
        return None

    def refuse_wrong_card(self, card: Card, wish: str) -> str:
        """The refusal of a card that does not meet a wish."""
        return _("{card} is not {what}.").format(card=card.title, what=self.phrases.wish(wish))

    def tell(self, move: Move) -> str:
        """A move of this step, as the viewer saw it, in a sentence. Empty if it is not told."""
        if move.verb not in self.story:
            return ""
        return _(self.story[move.verb]).format(
            who=name_of(self.seat),
            whom=name_of(seat_in(move) if move.verb == "target" else self.other),
            actor=name_of(self.battle.actor),
            card=self.phrases.card(move.args[0]) if move.args else "",
        )


class ChoiceOfWarrior(StepWords):
    """A step that is answered with `target` and a seat."""

    def label(self, move: Move) -> str:
        return name_of(seat_in(move)) if move.verb == "target" else super().label(move)

    def clicks(self, move: Move) -> Sequence[str]:
        return [f"seat {move.args[0]}"] if move.verb == "target" else ()

    def refusal(self, verb: str, args: Sequence[str]) -> str | None:
        players = len(self.battle.hands)
        if verb != "target" or len(args) != 1:
            return None
        if args[0] not in map(str, range(players)):
            return _("A target is a seat, from 0 to {last}.").format(last=players - 1)
        if int(args[0]) == self.seat:
            return _("Choose another warrior than yourself.")
        return self.refuse_target(int(args[0]))

    def refuse_target(self, target: int) -> str:
        """Why another warrior cannot be chosen."""
        if self.reaches(target):
            if not self.battle.hands[target]:
                return _("{who} holds no call.").format(who=name_of(target))
            if not can_be_pillaged(self.battle, target):
                return _("{who} holds only one call, and so cannot be pillaged.").format(who=name_of(target))
        return _("{who} sits out of this call's reach.").format(who=name_of(target))

    def reaches(self, target: int) -> bool:
        """Whether a warrior sits on a side that the played card names."""
        sides = self.part.sides if isinstance(self.part, Action) else ()
        return target in self.battle.within_reach(self.seat, sides)

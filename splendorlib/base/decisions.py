"""Each step and main action of the base game, as people meet it.

The parts of the picture are `bank red`, `held 0 red` (a seat's tokens), `deck 2`, and a card's or tile's id.
"""

from collections.abc import Collection, Sequence

from gamelab import Move, View
from gamelab.i18n import _, name_of
from splendorlib.base.position import Position
from splendorlib.base.rules import PILE_FOR_TWO, Rules
from splendorlib.base.words import Decision, R
from splendorlib.common import shared_steps
from splendorlib.common.colours import Amounts
from splendorlib.common.decisions import Typed
from splendorlib.common.payment import beyond
from splendorlib.common.shared_steps import (
    Identify,
    Return,
    piles_clicked,
    tell_more,
    tell_reserve_full,
    tokens_in,
)


class Action(Decision[R]):
    step = "action"

    def prompt(self, view: View[Position]) -> str:
        verbs = {move.verb for move in view.moves()}
        task = (
            _("You cannot take, reserve or buy anything, so pass.") if "pass" in verbs else self.task(verbs)
        )
        added = (self.words.decisions.get(verb) for verb in self.game.module_actions if verb in verbs)
        worded = (each for each in added if each and type(each).prompt is not Decision.prompt)
        task = " ".join([task, *(decision.prompt(view) for decision in worded)])
        return _("Last round! {task}").format(task=task) if self.game.last_round(view.position) else task

    def task(self, verbs: set[str]) -> str:
        if "take" not in verbs:
            return _("The bank has no gems. Choose a card.")
        if "buy" in verbs:
            return _("Take 3 different gems or 2 alike, buy a glowing card, or reserve one.")
        if "reserve" in verbs:
            return _("Take 3 different gems or 2 alike, or choose a card to reserve.")
        return _("Take 3 different gems or 2 alike.")


class Reserve(Decision[R]):
    step = "reserve"
    verbs = {"reserve": ""}

    def label(self, view: View[Position], move: Move) -> str:
        return _("Reserve the top card, unseen") if move.args[0] == "deck" else _("Reserve")

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        """With the gold, so that one click on a card never reserves it by accident."""
        return [" ".join(move.args), f"bank {self.game.palette.names[-1]}"]

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        if parts[-1] == f"bank {self.game.palette.names[-1]}" and parts[0] in self.game.card:
            return "reserve", parts[0]
        return ("reserve", *parts[-1].split()) if parts[-1].startswith("deck ") else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        game, position = self.game, view.position
        match typed[1:]:
            case ["deck", deck] if deck in game.deck_names:
                refusal = _("Deck {deck} is empty.").format(deck=game.deck_title(deck))
            case [card] if card in game.card:
                refusal = self.words.refuse_card(position, card)
            case _:
                return None
        if len(position.me.reserved) < game.reserve_limit:
            return refusal
        return tell_reserve_full(game.reserve_limit)

    def tell(self, was: Position, move: Move, now: Position) -> str:
        if move.args[0] == "deck":
            card = _("the top card of deck {deck}").format(deck=self.game.deck_title(move.args[1]))
        else:
            card = self.game.card[move.args[0]].name_in_play()
        message = (
            _("{who} reserved {card} and got 1 {wild}.") if was.bank[-1] else _("{who} reserved {card}.")
        )
        return message.format(who=name_of(was.seat), card=card, wild=self.game.palette[-1].word(1))

    def marks(self, was: Position, move: Move) -> Sequence[str]:
        return [" ".join(move.args)]


class Take(Decision[R]):
    step = "take"
    verbs = {"take": ""}

    def label(self, view: View[Position], move: Move) -> str:
        return _("Take {tokens}").format(tokens=self.game.palette.tell_names(move.args))

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return [f"bank {colour}" for colour in move.args]

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        return ("take", *colours) if (colours := piles_clicked("bank", parts)) else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        palette, bank = self.game.palette, view.position.bank
        if (tokens := tokens_in(palette, typed)) is None:
            return None
        if tokens[-1]:
            message = _("You cannot take {wild}: it only comes with reserving a card.")
            return message.format(wild=palette[-1].word(1))
        piles = [(colour, pile) for colour, pile, count in zip(palette, bank, tokens, strict=True) if count]
        for colour, pile in piles:
            if not pile:
                return _("The bank has no {colour} token left.").format(colour=colour.word(1))
        if len(piles) == 1 and sum(tokens) == 2:
            message = _("You cannot take two {colour}: the pile has {pile}, and taking two needs {needed}.")
            return message.format(colour=piles[0][0].word(2), pile=piles[0][1], needed=PILE_FOR_TWO)
        return self.rule(tokens, sum(pile > 0 for pile in bank[:-1]))

    def rule(self, tokens: Amounts, colours_left: int) -> str:
        """What may be taken, for someone who tried these tokens."""
        if max(tokens) == 1 and sum(tokens) < colours_left < 3:
            return _("Only two colours are left in the bank, so take one of each.")
        if max(tokens) == 1 and sum(tokens) < 3 <= colours_left:
            return _("Take three different gems. You may take fewer only when the bank runs out of colours.")
        return _("Take three gems of different colours, or two of one colour and nothing else.")

    def tell(self, was: Position, move: Move, now: Position) -> str:
        tokens = self.game.palette.tell_names(move.args)
        return _("{who} took {tokens}.").format(who=name_of(was.seat), tokens=tokens)

    def marks(self, was: Position, move: Move) -> Sequence[str]:
        return [f"held {was.seat} {colour}" for colour in move.args]


class Buy(Decision[R]):
    step = "buy"
    verbs = {"buy": ""}

    def label(self, view: View[Position], move: Move) -> str:
        if self.game.card[move.args[0]].power.paid_in_cards:
            return _("Buy by discarding cards")
        due = self.game.palette.tell(self.game.due(view.position.me, move.args[0]))
        return _("Buy for {tokens}").format(tokens=due) if due else _("Buy for free")

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.row_of

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        position, card = view.position, " ".join(typed[1:])
        if card not in self.game.card:
            return None
        if card not in position.me.reserved and card not in self.game.on_offer(position):
            return self.words.refuse_card(position, card)
        return self.words.refuse_price(position.me, card)

    def tell(self, was: Position, move: Move, now: Position) -> str:
        card = self.game.card[move.args[0]].name_in_play()
        return _("{who} bought {card}.").format(who=name_of(was.seat), card=card)

    def marks(self, was: Position, move: Move) -> Sequence[str]:
        return [f"bonus {was.seat} {self.game.card[move.args[0]].bonus}"]


class Pass(shared_steps.Pass[R]):
    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return _("You may pass only when you cannot take, reserve or buy anything.")


class Pay(shared_steps.Pay[R]):
    game: Rules

    def due(self, position: Position) -> Amounts:
        return self.game.due(position.me, position.steps[0][1])

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if (refusal := super().refusal(view, typed)) is None:
            return None
        for part in self.words.parts:
            refusal = part.refuse_payment(view.position.me, view.position.steps[0][1], refusal)
        return refusal


class Visit(Decision[R]):
    step = "noble"
    verbs = {"noble": ""}

    def prompt(self, view: View[Position]) -> str:
        return _("Several nobles would visit you. Choose one.")

    def label(self, view: View[Position], move: Move) -> str:
        return _("The noble of {cards}").format(cards=self.game.palette.tell(self.game.cost[move.args[0]]))

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.noble

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        game, position, noble = self.game, view.position, " ".join(typed[1:])
        if noble not in game.nobles_open(position, position.me):
            return _("That noble is not on the table.") if noble in game.noble else None
        lacking = tell_more(game, beyond(game.cost[noble], game.counted(position.me)))
        message = _("A noble visits by itself once you own enough cards. For this one you need {cards}.")
        return message.format(cards=lacking)

    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        if not self.game.noble:
            return _("There are no nobles in this game.")
        return _("A noble is not bought: one visits at the end of your turn if you own its cards.")


class Refill(shared_steps.Refill[R]):
    """Chance answers this one, and the two below."""

    def marks(self, was: Position, move: Move) -> Sequence[str]:
        turn = self.game.whole_turn
        setting_up = not was.turn and was.steps[-len(turn) :] == turn
        return () if setting_up else move.args


class DealNoble(Refill[R]):
    step = "invite"


class Draw(Refill[R]):
    step = "draw"

    def tell(self, was: Position, move: Move, now: Position) -> str:
        card = self.game.card.get(move.args[0])
        return _("It is {card}.").format(card=card.name_in_play()) if card else ""


DECISIONS = (Action, Reserve, Take, Buy, Pass, Return, Pay, Visit, Refill, DealNoble, Draw, Identify)

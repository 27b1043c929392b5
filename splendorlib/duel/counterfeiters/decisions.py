"""The expansion's steps as people meet them, and its changes to buying and paying."""

from collections.abc import Collection, Sequence

from gamelab import Move, View
from gamelab.i18n import _, name_of
from splendorlib.common.colours import Amounts
from splendorlib.common.decisions import Typed
from splendorlib.common.shared_steps import Refill
from splendorlib.duel import actions, decisions
from splendorlib.duel.counterfeiters.buying import discounting
from splendorlib.duel.counterfeiters.cards import DISCOUNT_OF, POWER_OF
from splendorlib.duel.counterfeiters.picture import DECK_PART
from splendorlib.duel.counterfeiters.power_steps import glass_for
from splendorlib.duel.counterfeiters.powers import ROYAL_POWERS
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules
from splendorlib.duel.counterfeiters.state import owned
from splendorlib.duel.position import Position
from splendorlib.duel.words import Decision

# Buying


class Buy(actions.Buy[CounterfeiterRules]):
    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        return ("use", parts[-1]) if parts[-1] in owned(view.position.me) else super().meant(view, parts)

    def refuse_price(self, position: Position, card: str) -> str:
        me = position.me
        if (purse := self.rules.buying.purse(me, card))[-1] < 0:
            return _("This card's cost names a gold, and only a real gold can pay that.")
        refusal = super().refuse_price(position.with_me(me._replace(tokens=purse)), card)
        if discounting(owned(me)):
            return refusal + " " + _("Your counterfeiters cannot make up for it.")
        return refusal


class Pay(decisions.Pay[CounterfeiterRules]):
    def due(self, position: Position) -> Amounts:
        return *super().due(position), self.rules.buying.named_gold.get(position.steps[0][1], 0)


class UsePower(Decision[CounterfeiterRules]):
    step = "powers"
    verbs = {"use": "usar usa", "done": ""}
    extra = True

    def prompt(self, view: View[Position]) -> str:
        return _("You may use a counterfeiter before your turn ends.")

    def label(self, view: View[Position], move: Move) -> str:
        return _(POWER_OF[move.args[0]].label)

    def tell(self, was: Position, move: Move, now: Position) -> str:
        return _("{who} used a counterfeiter.").format(who=name_of(was.seat))


class UseDiscount(UsePower):
    step = "discount"
    extra = False

    def due(self, position: Position) -> Amounts:
        return Pay(self.words, self.rules).due(position)

    def prompt(self, view: View[Position]) -> str:
        message = _("The price is now {due}. Use a counterfeiter to change it.")
        return message.format(due=self.game.palette.tell(self.due(view.position)))

    def label(self, view: View[Position], move: Move) -> str:
        palette, (card, colour) = self.game.palette, move.args
        saved = min(DISCOUNT_OF[card].amount, self.due(view.position)[palette.number[colour]])
        glass = palette.tell_names(["glass"] * DISCOUNT_OF[card].glass)
        return _("{glass} for {tokens}").format(glass=glass, tokens=palette.tell_names([colour] * saved))

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if typed == ("done",):
            return _("You cannot pay that yet. {task}").format(task=self.prompt(view))
        return None


class Spend(decisions.Pay[CounterfeiterRules]):
    step = "spend"

    def due(self, position: Position) -> Amounts:
        return glass_for(position.me, position.steps[0][1])


class Claim(Decision[CounterfeiterRules]):
    step = "free_counterfeiter"
    verbs = {"claim": "ganhar ganha ganhe"}

    def prompt(self, view: View[Position]) -> str:
        return _(ROYAL_POWERS[self.step].text)

    def label(self, view: View[Position], move: Move) -> str:
        return _("Take the top one, unseen") if move.args[0] == "deck" else POWER_OF[move.args[0]].tell()

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return [DECK_PART] if move.args[0] == "deck" else move.args


# Royals and tokens


class BuyRoyal(decisions.TakeRoyal[CounterfeiterRules]):
    step = "buy_royal"

    def prompt(self, view: View[Position]) -> str:
        return _("Choose a royal.")


class BuySteal(decisions.Steal[CounterfeiterRules]):
    step = "buy_steal"


class TakeMore(decisions.TakeMatching[CounterfeiterRules]):
    step = "more"
    verbs = {"lift": "", "done": ""}

    def prompt(self, view: View[Position]) -> str:
        return _("You may take another token from the board.")


class TakeGold(decisions.TakeMatching[CounterfeiterRules]):
    step = "take_gold"

    def prompt(self, view: View[Position]) -> str:
        return _(ROYAL_POWERS[self.step].text)


class TakeOneKind(TakeGold):
    step = "take_one_kind"


class TakeAnyThree(TakeGold):
    step = "take_any_three"


# Reserving


class ReserveSecond(decisions.Reserve[CounterfeiterRules]):
    step = "second"
    verbs = {"reserve": "", "done": ""}

    def prompt(self, view: View[Position]) -> str:
        return _("You may reserve a second card.")


class Look(decisions.Reserve[CounterfeiterRules]):
    step = "buy_deck_pick"
    verbs = {"look": "olhar olha olhe"}

    def prompt(self, view: View[Position]) -> str:
        return _("Choose a deck to look into.")

    def label(self, view: View[Position], move: Move) -> str:
        return _("Look into deck {deck}").format(deck=move.args[1])

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        return ("look", *parts[-1].split()) if parts[-1].startswith("deck ") else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return super().refusal(view, typed) if "deck" in typed else None

    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        return None


class Pick(decisions.Reserve[CounterfeiterRules]):
    step = "pick"

    def prompt(self, view: View[Position]) -> str:
        return _("Choose one of these cards to reserve.")

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return self.prompt(view)


class Bury(Decision[CounterfeiterRules]):
    step = "bury"
    verbs = {"bury": "enterrar enterra enterre"}
    extra = True

    def prompt(self, view: View[Position]) -> str:
        return _("Choose which card goes under the deck first.")

    def label(self, view: View[Position], move: Move) -> str:
        return _("Put back {card}").format(card=self.words.name_in_play(move.args[0]))

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.card

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return self.prompt(view)


# Chance answers the rest


class Grab(decisions.Fill[CounterfeiterRules]):
    step = "grab"

    def tell(self, was: Position, move: Move, now: Position) -> str:
        tokens = self.game.palette.tell_names(move.args)
        return _("{who} drew {tokens} from the bag.").format(who=name_of(was.seat), tokens=tokens)


class Restock(Refill[CounterfeiterRules]):
    step = "restock"


class Gift(Restock):
    step = "gift"


class Peek(Restock):
    step = "peek"


DECISIONS = (
    *(Buy, Pay, UsePower, UseDiscount, Spend, Claim),
    *(BuyRoyal, BuySteal, TakeMore, TakeGold, TakeOneKind, TakeAnyThree),
    *(ReserveSecond, Look, Pick, Bury),
    *(Grab, Restock, Gift, Peek),
)

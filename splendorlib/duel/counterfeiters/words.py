"""What the expansion adds to the words of every step. Its own steps are in `decisions.py`."""

from collections.abc import Sequence

from gamelab import Move, View
from gamelab.i18n import _, name_of
from splendorlib.common.decisions import Typed
from splendorlib.duel.counterfeiters.cards import DISCOUNT_OF, POWER_OF
from splendorlib.duel.counterfeiters.glass import Discount
from splendorlib.duel.counterfeiters.power_steps import glass_for
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules
from splendorlib.duel.counterfeiters.state import Discounts, has, owned
from splendorlib.duel.position import Position
from splendorlib.duel.words import ModuleWords


class CounterfeiterWords(ModuleWords[CounterfeiterRules]):
    spellings = {"counterfeiters": "falsarios"}

    def spell(self, typed: Typed) -> Typed:
        """A discount that has only one colour may be typed without it."""
        match typed:
            case ("use", card) if card in DISCOUNT_OF and len(DISCOUNT_OF[card].colours) == 1:
                return "use", card, *DISCOUNT_OF[card].colours
        return typed

    def phrase(self, move: Move, phrase: str) -> str:
        if move.verb == "use" and move.args[0] in DISCOUNT_OF:
            return f"{phrase} ({POWER_OF[move.args[0]].tell().rstrip('.')})"
        return phrase

    def is_payment(self, was: Position, move: Move) -> bool:
        return move.verb == "use" or was.steps[0][0] == "discount"

    def tell_gains(self, was: Position, now: Position) -> list[str]:
        gained = owned(now.players[was.seat])[len(owned(was.me)) :]
        message = _("{who} has a new power: “{power}”")
        return [message.format(who=name_of(was.seat), power=POWER_OF[card].tell()) for card in gained]

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        position, counterfeiters = view.position, self.rules.buying.counterfeiter
        match typed:
            case ("use", card, *colour) if card in counterfeiters:
                return self.refuse_use(position, card, colour)
            case ("buy", card) if card in (*owned(position.me), *owned(position.rival)):
                return _("That counterfeiter already has an owner.")
            case ("reserve", card) if card in counterfeiters:
                return _("A counterfeiter cannot be reserved.")
            case ("return", "glass") if position.steps[0] == ("return",) and has(
                position.me, "glass_off_limit"
            ):
                return _("Your glass does not count towards the token limit.")
        return None

    def refuse_use(self, position: Position, card: str, colour: Sequence[str]) -> str | None:
        """Why the mover cannot use that counterfeiter now, with any words that were typed after it."""
        me, power = position.me, POWER_OF[card]
        if card not in owned(me):
            return _("You do not own that counterfeiter.")
        if not (power.discount or power.steps):
            return _("That counterfeiter works by itself.")
        if position.steps[0][0] != ("discount" if power.discount else "powers"):
            return _("Not now. {power}").format(power=power.tell())
        times = sum(use.card == card for use in position.state(Discounts).taken)
        if card in position.used or (power.discount and times == power.discount.times):
            return _("That counterfeiter has done all that it can this turn.")
        if power.discount:
            return self.refuse_discount(position, card, power.discount, colour)
        if power.privilege and not me.privileges:
            return _("You have no privilege to spend.")
        if not self.rules.powers.payments(position, card):
            return _("Using it costs {tokens}.").format(tokens=self.game.palette.tell(glass_for(me, card)))
        return None if colour else _("It would bring you nothing now.")

    def refuse_discount(
        self, position: Position, card: str, discount: Discount, colour: Sequence[str]
    ) -> str:
        due = self.game.palette.counts(self.game.due(position, position.steps[0][1]))
        useful = [name for name in discount.colours if due[name] and name in (colour or discount.colours)]
        if not useful:
            return _("Nothing that it could replace is due.")
        if colour or len(discount.colours) == 1 or not any(card in m.args for m in self.game.moves(position)):
            return _("You could not pay the rest after that.")
        message = _("Name the colour that it replaces, as in: use {id} {colour}.")
        return message.format(id=card, colour=useful[0])

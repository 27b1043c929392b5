"""Trading posts in words: prompts, refusals and the story."""

from collections.abc import Sequence

from gamelab import Move, View
from gamelab.words import _, name_of
from splendorlib.base.position import Player, Position
from splendorlib.modules.trading_posts.rules import PostRules
from splendorlib.pieces.colours import Amounts
from splendorlib.pieces.payment import beyond


class PostWords(PostRules):
    def verbs(self) -> tuple[str, ...]:
        return (*super().verbs(), "post", "keep")

    def new_words(self) -> dict[str, str]:
        words = {
            "post": "entreposto",
            "posts": "entrepostos",
            "keep": "manter ficar",
            "underneath": "embaixo",
        }
        return super().new_words() | words

    def prompt(self, view: View[Position]) -> str:
        match view.position.steps[0]:
            case ("post",):
                return _("You have earned several trading posts. Choose one for this turn.")
            case ("gem",):
                return _("Your trading post gives you a gem for this purchase. Take one.")
            case ("gem", _taken):
                return _("Your trading post gives you a third gem. Take one of another colour.")
            case ("keep",):
                return _("Keep one of the two cards that you drew. The other goes under its deck.")
        return super().prompt(view)

    def label(self, view: View[Position], move: Move) -> str:
        match move.verb:
            case "post":
                return self.post[move.args[0]].tell_power().capitalize()
            case "keep":
                return _("Keep the first card") if move == view.moves()[0] else _("Keep the second card")
        return super().label(view, move)

    def meant_by(self, view: View[Position], parts: Sequence[str]) -> tuple[str, ...] | None:
        if parts[-1] in self.post:
            return "post", parts[-1]
        if view.position.steps[0] == ("keep",) and parts[-1] in self.card:
            return "keep", parts[-1]
        return super().meant_by(view, parts)

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        match view.position.steps[0], words:
            case _, ("post", post) if post in self.post:
                return self.refuse_post(view.position.me, post)
            case ("gem", *taken), ("take", *colours):
                if len(colours) != 1 or colours[0] not in self.palette.names[:-1]:
                    return _("The trading post gives exactly one gem, and never gold.")
                if colours == taken:
                    return _("The third gem must be of another colour than the two.")
                return self.refuse_take(view.position, self.palette.amounts(colours))
            case ("keep",), ("keep", *_):
                return _("Keep one of the two cards that you have just drawn.")
            case ("action",), ("keep", *_):
                return _("You choose a card to keep only when a trading post lets you draw two.")
        return super().refusal(view, words)

    def refuse_post(self, me: Player, post: str) -> str:
        if post in me.pile("posts"):
            return _("You already have that trading post.")
        told = [_("A trading post is not bought: you gain one at the end of a turn if you own its cards.")]
        if any(lacking := beyond(self.cost[post], self.counted(me))):
            told.append(_("In cards, you need {cards}.").format(cards=self.more(lacking)))
        if len(me.nobles) < self.post[post].nobles:
            told.append(_("This one also asks for a noble."))
        return " ".join(told)

    def refuse_price(self, me: Player, card: str) -> str:
        if not (me.tokens[-1] and self.has(me, "gold_worth_two")):
            return super().refuse_price(me, card)
        message = _(
            "You need {tokens}. At two of one colour each, that takes {needed} gold, and you have {held}."
        )
        lacking = self.more(beyond(self.due(me, card), me.tokens))
        return message.format(tokens=lacking, needed=self.doubled_gold_needed(me, card), held=me.tokens[-1])

    def refuse_payment(self, position: Position, card: str, tokens: Amounts) -> str:
        told = [super().refuse_payment(position, card, tokens)]
        if self.has(position.me, "gold_worth_two"):
            told.append(
                _("Each of your gold pays for up to two of one colour, and nothing may be paid needlessly.")
            )
        return " ".join(told)

    def tell_move(self, was: Position, move: Move, now: Position) -> str:
        if was.steps[1:2] == (("keep",),) and move.args[0] in self.card:
            return _("The next one is {card}.").format(card=self.card[move.args[0]].name_in_play())
        if move.verb == "keep":
            return _("{who} drew two, kept one, and put the other under the deck.").format(
                who=name_of(was.seat)
            )
        return super().tell_move(was, move, now)

    def tell_effects(self, was: Position, move: Move, now: Position) -> list[str]:
        gained = [post for post in now.players[was.seat].pile("posts") if post not in was.me.pile("posts")]
        message = _("{who} gained a trading post: {power}.")
        told = [message.format(who=name_of(was.seat), power=self.post[post].tell_power()) for post in gained]
        return super().tell_effects(was, move, now) + told

"""Trading posts in words: their decisions, the refusals that gold worth two changes, and the story."""

from collections.abc import Collection

from gamelab import Move, View
from gamelab.i18n import _, name_of
from splendorlib.base.decisions import Draw, Take
from splendorlib.base.position import Player, Position
from splendorlib.base.words import Decision, ModuleWords, tell_cards_lacking
from splendorlib.common.decisions import Typed
from splendorlib.common.payment import beyond, halved
from splendorlib.common.shared_steps import tell_more
from splendorlib.modules.trading_posts.rules import PostRules, Posts


class GainPost(Decision[PostRules]):
    step = "post"
    verbs = {"post": "entreposto"}

    def prompt(self, view: View[Position]) -> str:
        return _("You have earned several trading posts. Choose one for this turn.")

    def label(self, view: View[Position], move: Move) -> str:
        return self.rules.post[move.args[0]].tell_power().capitalize()

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.rules.post

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        game, me, post = self.game, view.position.me, self.rules.post.get(" ".join(typed[1:]))
        if post is None:
            return None
        if post.id in me.state(Posts).tiles:
            return _("You already have that trading post.")
        told = [_("A trading post is not bought: you gain one at the end of a turn if you own its cards.")]
        told += tell_cards_lacking(game, beyond(game.cost[post.id], game.counted(me)))
        if len(me.nobles) < post.nobles:
            told.append(_("This one also asks for a noble."))
        return " ".join(told)

    too_early = refusal


class ExtraGem(Take[PostRules]):
    step = "gem"
    extra = True

    def prompt(self, view: View[Position]) -> str:
        if view.position.steps[0] == ("gem",):
            return _("Your trading post gives you a gem for this purchase. Take one.")
        return _("Your trading post gives you a third gem. Take one of another colour.")

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if len(typed) != 2 or typed[1] not in self.game.palette.names[:-1]:
            return _("The trading post gives exactly one gem, and never gold.")
        if typed[1:] == view.position.steps[0][1:]:
            return _("The third gem must be of another colour than the two.")
        return super().refusal(view, typed)


class DrawTwo(Draw[PostRules]):
    def tell(self, was: Position, move: Move, now: Position) -> str:
        if was.steps[1:2] == (("keep",),) and move.args[0] in self.game.card:
            return _("The next one is {card}.").format(card=self.game.card[move.args[0]].name_in_play())
        return super().tell(was, move, now)


class Keep(Decision[PostRules]):
    step = "keep"
    verbs = {"keep": "manter ficar"}
    after_a_deal = True

    def prompt(self, view: View[Position]) -> str:
        return _("Keep one of the two cards that you drew. The other goes under its deck.")

    def label(self, view: View[Position], move: Move) -> str:
        return _("Keep the first card") if move == view.moves()[0] else _("Keep the second card")

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.card

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return _("Keep one of the two cards that you have just drawn.")

    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        return _("You choose a card to keep only when a trading post lets you draw two.")

    def tell(self, was: Position, move: Move, now: Position) -> str:
        return _("{who} drew two, kept one, and put the other under the deck.").format(who=name_of(was.seat))


DECISIONS = [GainPost, ExtraGem, DrawTwo, Keep]


class PostWords(ModuleWords[PostRules]):
    spellings = {"posts": "entrepostos", "underneath": "embaixo"}

    def refuse_price(self, me: Player, card: str, refusal: str) -> str:
        me = self.game.purse(me)
        if not (me.tokens[-1] and self.rules.has(me, "gold_worth_two")):
            return refusal
        message = _(
            "You need {tokens}. At two of one colour each, that takes {needed} gold, and you have {held}."
        )
        lacking = beyond(self.game.due(me, card), me.tokens)
        needed = sum(map(halved, lacking))
        return message.format(tokens=tell_more(self.game, lacking), needed=needed, held=me.tokens[-1])

    def refuse_payment(self, me: Player, card: str, refusal: str) -> str:
        if not self.rules.has(me, "gold_worth_two"):
            return refusal
        rule = _("Each of your gold pays for up to two of one colour, and nothing may be paid needlessly.")
        return f"{refusal} {rule}"

    def tell_effects(self, was: Position, move: Move, now: Position, told: list[str]) -> list[str]:
        had, has = was.me.state(Posts).tiles, now.players[was.seat].state(Posts).tiles
        powers = [self.rules.post[post].tell_power() for post in has if post not in had]
        message = _("{who} gained a trading post: {power}.")
        return told + [message.format(who=name_of(was.seat), power=power) for power in powers]

"""Orient in words and clicks: a decision for each step, its refusals of a price, and the story."""

from collections.abc import Collection, Sequence

from gamelab import Move, View
from gamelab.i18n import _, all_of, name_of, ngettext
from splendorlib.base.components import LEVELS
from splendorlib.base.decisions import Buy, Pay, Visit
from splendorlib.base.position import Player, Position
from splendorlib.base.words import Decision, ModuleWords
from splendorlib.common.decisions import Typed
from splendorlib.modules.orient.pieces import GOLD_CARD
from splendorlib.modules.orient.rules import Holdings, OrientRules


def tell_discard_cost(rules: OrientRules, card: str) -> str:
    message = (
        _("This card is paid for by discarding {count} {colour} bonuses of your own.")
        if rules.game.edition == "2017"
        else _("This card is paid for by discarding {count} {colour} cards of your own.")
    )
    count, colour = rules.card[card].discard_count, rules.card[card].discard_colour
    return message.format(count=count, colour=rules.game.palette.named[colour].word(count))


class OrientBuy(Buy[OrientRules]):
    def label(self, view: View[Position], move: Move) -> str:
        in_cards = move.args[0] in self.rules.paid_in_cards
        return _("Buy by discarding cards") if in_cards else super().label(view, move)


class OrientPay(Pay[OrientRules]):
    any_order = True

    def label(self, view: View[Position], move: Move) -> str:
        if not (cards := move.args.count(GOLD_CARD)):
            return super().label(view, move)
        tokens = self.game.palette.tell_names(move.args[:-cards])
        told = ngettext("{count} gold card", "{count} gold cards", cards).format(count=cards)
        paid = _("{tokens}, with {cards}").format(tokens=tokens, cards=told) if tokens else told
        return _("Pay {tokens}").format(tokens=paid)

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if GOLD_CARD not in typed:
            return super().refusal(view, typed)
        if typed.count(GOLD_CARD) > len(self.rules.gold_cards(view.position.me)):
            return _("You do not have that many gold cards.")
        message = _("Pay exactly {due}. A gold card stands for 2 gold, and nothing may be paid needlessly.")
        return message.format(due=self.tell_due(view.position))


class OfAPower(Decision[OrientRules]):
    def too_early(self, view: View[Position], typed: Typed) -> str | None:
        return _("That takes the ability of an Orient card. Buy the card first.")


class Discard(OfAPower):
    step = "discard"
    verbs = {"discard": "descartar"}
    any_order = True

    def prompt(self, view: View[Position]) -> str:
        return _("Choose the cards to give up. Their points and bonuses go with them.")

    def label(self, view: View[Position], move: Move) -> str:
        laid_out = [*self.rules.discardable(view.position.me, view.position.steps[0][1])]
        numbers = all_of(str(laid_out.index(card) + 1) for card in move.args)
        message = ngettext("Discard card {numbers}", "Discard cards {numbers}", len(move.args))
        return message.format(numbers=numbers)

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.card

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        rules, card, offered = self.rules, view.position.steps[0][1], typed[1:]
        kept_copies = rules.copy_card_ids.intersection(rules.discardable(view.position.me, card)).difference(
            offered
        )
        if kept_copies and not rules.copy_card_ids.issuperset(offered):
            return _("Copies of that colour must be discarded before any other card.")
        return tell_discard_cost(rules, card)


class ChooseColour(OfAPower):
    step = "copy"
    verbs = {"copy": "copiar"}

    def prompt(self, view: View[Position]) -> str:
        return _("Choose a colour for the copy: click one of your bonuses.")

    def label(self, view: View[Position], move: Move) -> str:
        return _("Make it {colour}").format(colour=self.game.palette.named[move.args[0]].word(1))

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return [f"bonus {view.to_move} {move.args[0]}"]

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        mine = view.position.steps[0][0] == self.step and parts[-1].startswith(f"bonus {view.to_move} ")
        return ("copy", parts[-1].split()[-1]) if mine else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return _("A copy can only take a colour in which you already have a bonus.")


class FreeCard(OfAPower):
    step = "free"
    verbs = {"free": "gratis"}

    def prompt(self, view: View[Position]) -> str:
        return _("Take a level {level} card for free.").format(level=view.position.steps[0][1])

    def label(self, view: View[Position], move: Move) -> str:
        return _("Take {card} for free").format(card=self.game.card[move.args[0]].name_in_play())

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.card

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        game, position, card = self.rules.game, view.position, " ".join(typed[1:])
        if card not in game.card:
            return None
        if card not in game.on_offer(position):
            return self.words.refuse_card(position, card)
        if game.card[card].level != int(level := position.steps[0][1]):
            return _("The free card must be of level {level}.").format(level=level)
        if game.free_base_only:
            return _("Under this house rule, the free card cannot be an Orient card.")
        return self.words.refuse_price(position.me, card)


class Claim(OfAPower, Visit[OrientRules]):
    step = "claim"
    verbs = {"claim": "reivindicar"}

    def prompt(self, view: View[Position]) -> str:
        return _("Choose a noble to set aside. Nobody else can have it.")

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return _("That noble is not on the table.")


DECISIONS = [OrientBuy, OrientPay, Discard, ChooseColour, FreeCard, Claim]


class OrientWords(ModuleWords[OrientRules]):
    spellings = {
        "copies": "copias",
        "discarded": "descartadas",
        "claimed": "reivindicados",
        GOLD_CARD: f"{GOLD_CARD} goldcards gold-card cartaouro",
        **{f"orient{level}": f"oriente{level}" for level in LEVELS},
    }

    def refuse_price(self, me: Player, card: str, refusal: str) -> str:
        if card in self.rules.paid_in_cards:
            return tell_discard_cost(self.rules, card)
        if not self.rules.has_the_cards_for(me, card):
            return _("A copy card needs something to copy. Buy a card with a bonus first.")
        return refusal + " " + _("That counts your gold cards.") if self.rules.gold_cards(me) else refusal

    def tell_effects(self, was: Position, move: Move, now: Position, told: list[str]) -> list[str]:
        def names(cards: Sequence[str]) -> str:
            return all_of(self.game.card[card].name_in_play() for card in cards)

        old, new, who = was.me.state(Holdings), now.players[was.seat].state(Holdings), name_of(was.seat)
        gained = [card for card in now.players[was.seat].cards if card not in was.me.cards]
        own = []
        if discarded := new.discarded[len(old.discarded) :]:
            own.append(_("{who} discarded {cards}.").format(who=who, cards=names(discarded)))
        if free := gained if was.steps[0][0] in ("copy", "free") else gained[1:]:  # the first was bought
            own.append(_("{who} took {cards} for free.").format(who=who, cards=names(free)))
        for copy in new.copies:
            if copy not in old.copies:
                own.append(
                    _("The copy became {colour}.").format(colour=self.game.palette[copy.colour].word(1))
                )
        if {*new.claimed} - {*old.claimed}:
            own.append(_("{who} set a noble aside.").format(who=who))
        return own + told

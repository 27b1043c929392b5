"""Orient in words and clicks: prompts, refusals and the story."""

from collections.abc import Sequence

from gamelab import Move, View
from gamelab.words import _, all_of, name_of, ngettext
from splendorlib.base.position import Player, Position, move
from splendorlib.modules.orient.rules import GOLD_CARD, OrientRules

STEPS = ("discard", "copy", "free", "claim")
"""Each is answered with the verb of the same name."""


class OrientWords(OrientRules):
    def verbs(self) -> tuple[str, ...]:
        return (*super().verbs(), *STEPS)

    def new_words(self) -> dict[str, str]:
        verbs = {"discard": "descartar", "copy": "copiar", "free": "gratis", "claim": "reivindicar"}
        lines = {"copies": "copias", "discarded": "descartadas", "claimed": "reivindicados"}
        decks = {f"orient{level}": f"oriente{level}" for level in (1, 2, 3)}
        return super().new_words() | verbs | lines | decks | {GOLD_CARD: "goldcards gold-card cartaouro"}

    def spell(self, text: str) -> tuple[str, ...]:
        words = super().spell(text)
        return (words[0], *sorted(words[1:])) if words[:1] == ("discard",) or GOLD_CARD in words else words

    def deck_title(self, deck: str) -> str:
        level = deck.removeprefix("orient")
        return super().deck_title(deck) if level == deck else _("Orient {level}").format(level=level)

    def prompt(self, view: View[Position]) -> str:
        match view.position.steps[0]:
            case ("discard", _card):
                return _("Choose the cards to give up. Their points and bonuses go with them.")
            case ("copy", _card):
                return _("Choose a colour for the copy: click one of your bonuses.")
            case ("free", level):
                return _("Take a level {level} card for free.").format(level=level)
            case ("claim",):
                return _("Choose a noble to set aside. Nobody else can have it.")
        return super().prompt(view)

    def names_of(self, cards: Sequence[str]) -> str:
        return all_of(self.card[card].name_in_play() for card in cards)

    def label(self, view: View[Position], move: Move) -> str:
        match move.verb:
            case "discard":
                laid_out = [*self.discardable(view.position.me, view.position.steps[0][1])]
                numbers = all_of(str(laid_out.index(card) + 1) for card in move.args)
                return ngettext("Discard card {numbers}", "Discard cards {numbers}", len(move.args)).format(
                    numbers=numbers
                )
            case "copy":
                return _("Make it {colour}").format(colour=self.palette.named[move.args[0]].word(1))
            case "free":
                return _("Take {card} for free").format(card=self.names_of(move.args))
            case "claim":
                return _("The noble of {cards}").format(cards=self.palette.tell(self.cost[move.args[0]]))
            case "buy" if move.args[0] in self.with_ability["discard_cost"]:
                return _("Buy by discarding cards")
        return super().label(view, move)

    def tell_tokens(self, played: Move) -> str:
        if not (cards := played.args.count(GOLD_CARD)):
            return super().tell_tokens(played)
        tokens = super().tell_tokens(move("pay", *played.args[:-cards]))
        told = ngettext("{count} gold card", "{count} gold cards", cards).format(count=cards)
        return _("{tokens}, with {cards}").format(tokens=tokens, cards=told) if tokens else told

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return [f"bonus {view.to_move} {move.args[0]}"] if move.verb == "copy" else super().clicks(view, move)

    def meant_by(self, view: View[Position], parts: Sequence[str]) -> tuple[str, ...] | None:
        step, part = view.position.steps[0][0], parts[-1]
        if step == "copy" and part.startswith(f"bonus {view.to_move} "):
            return step, part.split()[-1]
        if step in STEPS and step != "copy" and part in (self.noble if step == "claim" else self.card):
            return step, part
        return super().meant_by(view, parts)

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        position, (verb, *args) = view.position, words
        match position.steps[0], verb, args:
            case ("action",), _, _ if verb in STEPS:
                return _("That takes the ability of an Orient card. Buy the card first.")
            case ("pay", card), "pay", _ if GOLD_CARD in args:
                return self.refuse_gold_cards(position.me, card, args.count(GOLD_CARD))
            case ("discard", card), "discard", _:
                return self.refuse_discard(position.me, card, args)
            case ("copy", _card), "copy", _:
                return _("A copy can only take a colour in which you already have a bonus.")
            case ("free", level), "free", [card] if card in self.card:
                if card not in self.on_offer(position):
                    return self.refuse_card(position, card)
                if self.card[card].level != int(level):
                    return _("The free card must be of level {level}.").format(level=level)
                return (
                    _("Under this house rule, the free card cannot be an Orient card.")
                    if self.free_base_only
                    else None
                )
            case ("claim",), "claim", _:
                return _("That noble is not on the table.")
        return super().refusal(view, words)

    def refuse_price(self, me: Player, card: str) -> str:
        if card in self.with_ability["discard_cost"]:
            return self.tell_discard_cost(card)
        if not self.may_gain(me, card):
            return _("A copy card needs something to copy. Buy a card with a bonus first.")
        told = super().refuse_price(self.cashing(me), card)
        return told + " " + _("That counts your gold cards.") if self.gold_cards(me) else told

    def tell_discard_cost(self, card: str) -> str:
        special = self.orient[card]
        message = (
            _("This card is paid for by discarding {count} {colour} bonuses of your own.")
            if self.edition == "2017"
            else _("This card is paid for by discarding {count} {colour} cards of your own.")
        )
        count = special.discard_count
        return message.format(count=count, colour=self.palette.named[special.discard_colour].word(count))

    def refuse_discard(self, me: Player, card: str, offered: list[str]) -> str:
        kept_copies = self.with_ability["copy"].intersection(self.discardable(me, card)).difference(offered)
        if kept_copies and not self.with_ability["copy"].issuperset(offered):
            return _("Copies of that colour must be discarded before any other card.")
        return self.tell_discard_cost(card)

    def refuse_gold_cards(self, me: Player, card: str, offered: int) -> str:
        if offered > len(self.gold_cards(me)):
            return _("You do not have that many gold cards.")
        message = _("Pay exactly {due}. A gold card stands for 2 gold, and nothing may be paid needlessly.")
        return message.format(due=self.palette.tell(self.due(me, card)))

    def refuse_noble(self, position: Position, noble: str) -> str:
        return super().refuse_noble(self.open_to_me(position), noble)

    def tell_effects(self, was: Position, move: Move, now: Position) -> list[str]:
        old, new, who = was.me, now.players[was.seat], name_of(was.seat)
        gained = [card for card in new.cards if card not in old.cards]
        told = []
        if discarded := new.pile("discarded")[len(old.pile("discarded")) :]:
            told.append(_("{who} discarded {cards}.").format(who=who, cards=self.names_of(discarded)))
        if free := gained[was.steps[0][0] not in ("copy", "free") :]:
            told.append(_("{who} took {cards} for free.").format(who=who, cards=self.names_of(free)))
        for copy in new.pile("copies"):
            if copy not in old.pile("copies"):
                told.append(_("The copy became {colour}.").format(colour=self.palette[copy[1]].word(1)))
        if {*new.pile("claimed")} - {*old.pile("claimed")}:
            told.append(_("{who} set a noble aside.").format(who=who))
        return told + super().tell_effects(was, move, now)

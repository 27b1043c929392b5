"""Reading a typed move, and naming the rule that an illegal one breaks."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from gamelab import CHANCE, View
from gamelab.core.spelling import fold
from gamelab.words import _, all_of, ngettext
from splendorlib.base.position import Player, Position
from splendorlib.base.rules import PILE_FOR_TWO, Rules
from splendorlib.pieces.colours import Amounts
from splendorlib.pieces.notation import SYNONYMS
from splendorlib.pieces.payment import beyond


class Refusals(Rules):
    def verbs(self) -> tuple[str, ...]:
        return ("take", "reserve", "buy", "pass", "pay", "return", "noble", "deal")

    @cached_property
    def synonyms(self) -> Mapping[str, str]:
        return SYNONYMS | self.palette.synonyms

    def spell(self, text: str) -> tuple[str, ...]:
        words = self.palette.spell_out(super().spell(text))
        if all(word in self.palette.number for word in words[1:]):
            words[1:] = sorted(words[1:], key=self.palette.number.__getitem__)
        return tuple(self._ids.get(word, word) for word in words)

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {fold(piece): piece for piece in self.cost}

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        position, (verb, *args) = view.position, words
        tokens = self.palette.amounts(args) if all(arg in self.palette.number for arg in args) else None
        match position.steps[0], verb, args:
            case ("action",), "take", _ if tokens is not None:
                return self.refuse_take(position, tokens)
            case ("action",), "reserve", ["deck", deck] if deck in self.deck_names:
                return self.refuse_reserve(position) or _("Deck {deck} is empty.").format(
                    deck=self.deck_title(deck)
                )
            case ("action",), "reserve", [card] if card in self.card:
                return self.refuse_reserve(position) or self.refuse_card(position, card)
            case ("action",), "buy", [card] if card in self.card:
                return self.refuse_buy(position, card)
            case ("action",), "pass", []:
                return _("You may pass only when you cannot take, reserve or buy anything.")
            case ("action",), "return", _:
                message = _("Tokens go back only when you hold more than {limit} at the end of your turn.")
                return message.format(limit=self.token_limit)
            case ("action",), "noble", _:
                return _("A noble is not bought: one visits at the end of your turn if you own its cards.")
            case ("action",), "pay", _:
                return _("Buy a card first. You are asked to pay only when there are several ways to.")
            case ("action",), "deal", _:
                return _("Nothing is being dealt now.")
            case ("pay", card), "pay", _ if tokens is not None:
                return self.refuse_payment(position, card, tokens)
            case ("return",), "return", [colour] if tokens is not None:
                return _("You hold no {colour} token.").format(colour=self.palette.named[colour].word(1))
            case ("return",), "return", [_, _, *_] if tokens is not None:
                return _("Give back one token at a time.")
            case ("noble",), "noble", [noble] if noble in self.noble:
                return self.refuse_noble(position, noble)
            case _, "deal", [piece] if view.to_move == CHANCE and piece in self.cost:
                message = _("{id} is not among those being dealt from {source}.")
                return message.format(id=piece, source=self.source(position).name)
        if view.to_move == CHANCE and verb in self.verbs() and verb != "deal":
            return _("Chance must deal first. A Match does that for you.")
        if (
            verb in self.verbs()
            and all(move.verb != verb for move in view.moves())
            and position.steps[0] != ("action",)
        ):
            return _("Not yet. {task}").format(task=self.prompt(view)) if view.moves() else None
        return None

    def refuse_take(self, position: Position, tokens: Amounts) -> str:
        piles = [
            (colour, pile, n)
            for colour, pile, n in zip(self.palette, position.bank, tokens, strict=True)
            if n
        ]
        stocked = sum(pile > 0 for pile in position.bank[:-1])
        if tokens[-1]:
            message = _("You cannot take {wild}: it only comes with reserving a card.")
            return message.format(wild=self.palette[-1].word(1))
        for colour, pile, _wanted in piles:
            if not pile:
                return _("The bank has no {colour} token left.").format(colour=colour.word(1))
        if len(piles) == 1 and sum(tokens) == 2:
            message = _("You cannot take two {colour}: the pile has {pile}, and taking two needs {needed}.")
            return message.format(colour=piles[0][0].word(2), pile=piles[0][1], needed=PILE_FOR_TWO)
        if max(tokens) == 1 and sum(tokens) < stocked < 3:
            return _("Only two colours are left in the bank, so take one of each.")
        if max(tokens) == 1 and sum(tokens) < 3 <= stocked:
            return _("Take three different gems. You may take fewer only when the bank runs out of colours.")
        return _("Take three gems of different colours, or two of one colour and nothing else.")

    def refuse_reserve(self, position: Position) -> str | None:
        if len(position.me.reserved) < self.reserve_limit:
            return None
        if not self.reserve_limit:
            return _("Nobody may reserve in this game.")
        return ngettext(
            "You already hold {limit} reserved card, which is the limit. Buy it to make room.",
            "You already hold {limit} reserved cards, which is the limit. Buy one to make room.",
            self.reserve_limit,
        ).format(limit=self.reserve_limit)

    def refuse_card(self, position: Position, card: str) -> str:
        """Why a card is not on offer. One in a deck and one secretly reserved get the same words."""
        if card in position.me.reserved:
            return _("That card is already in your reserve.")
        if any(card in player.reserved for player in position.players):
            return _("That card is in another player's reserve.")
        return _("{id} is not in the market.").format(id=card)

    def refuse_buy(self, position: Position, card: str) -> str:
        me = position.me
        if card not in me.reserved and card not in self.on_offer(position):
            return self.refuse_card(position, card)
        return self.refuse_price(me, card)

    def refuse_price(self, me: Player, card: str) -> str:
        message = _("You need {tokens}.").format(tokens=self.more(beyond(self.due(me, card), me.tokens)))
        if me.tokens[-1]:
            cover = _("Your {wild} can stand in for only {count} of them.")
            message += " " + cover.format(wild=self.palette[-1].word(1), count=me.tokens[-1])
        return message

    def more(self, amounts: Sequence[int]) -> str:
        """As in "2 more red and 1 more black"."""
        lacking = zip(self.palette, amounts, strict=False)
        return all_of(
            _("{count} more {colour}").format(count=n, colour=colour.word(n)) for colour, n in lacking if n
        )

    def refuse_payment(self, position: Position, card: str, tokens: Amounts) -> str:
        if any(lacking := beyond(tokens, position.me.tokens)):
            return _("You do not hold that much: you would need {tokens}.").format(tokens=self.more(lacking))
        message = _("Pay exactly {due}, with {wild} standing in for any of it.")
        return message.format(
            due=self.palette.tell(self.due(position.me, card)), wild=self.palette[-1].word(1)
        )

    def refuse_noble(self, position: Position, noble: str) -> str:
        if noble not in position.nobles:
            return _("That noble is not on the table.")
        lacking = beyond(self.cost[noble], self.counted(position.me))
        if not any(lacking):
            return _("You have the cards for this noble. One noble visits at the end of each of your turns.")
        return _("A noble visits by itself once you own enough cards. For this one you need {cards}.").format(
            cards=self.more(lacking)
        )

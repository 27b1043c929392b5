"""The row of counterfeiters, and buying any card with their discounts."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

from gamelab import Move, Source
from gamelab.core.steps import Step, first
from splendorlib.common.colours import Amounts, plus
from splendorlib.common.payment import beyond
from splendorlib.common.position import move, put, without
from splendorlib.duel.counterfeiters import glass
from splendorlib.duel.counterfeiters.cards import DISCOUNT_OF, POWER_OF, Counterfeiter
from splendorlib.duel.counterfeiters.glass import AT_GLASS, Discount
from splendorlib.duel.counterfeiters.state import Discounts, FaceUp, Owned, Use, owned
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import DONE, Rules, or_done, royal_steps

DECK = Source("counterfeiters", stacked=True)
BEST_RATE = max(math.ceil(discount.amount / discount.glass) for discount in DISCOUNT_OF.values())
"""No glass replaces more tokens than this."""


@lru_cache(maxsize=1024)
def discounting(cards: tuple[str, ...]) -> tuple[str, ...]:
    """Those of these counterfeiters that give a discount, each as often as one purchase allows it."""
    return tuple(
        card for card in sorted(cards) if card in DISCOUNT_OF for _ in range(DISCOUNT_OF[card].times)
    )


@lru_cache(maxsize=1024)
def discounts_of(cards: tuple[str, ...]) -> tuple[Discount, ...]:
    """The discount of each of these counterfeiters."""
    return tuple(map(DISCOUNT_OF.__getitem__, cards))


def with_counterfeiter(player: Player, card: str) -> Player:
    """The player with one more counterfeiter, and its crowns."""
    player = player.with_state(Owned((*owned(player), card)))
    return player._replace(crowns=player.crowns + POWER_OF[card].crowns)


def without_discounts(position: Position) -> Position:
    """The position with no discount taken, as a purchase starts and ends."""
    return position.with_state(Discounts()) if position.state(Discounts).taken else position


class Buying:
    def __init__(self, game: Rules) -> None:
        self.game = game

    def steps(self) -> dict[str, Step]:
        return {
            "restock": Step(self.restock, self.restockings, source=lambda position: DECK),
            "discount": Step(self.discount, self.discounts),
            "pay": Step(self.pay, self.payments),
            "free_counterfeiter": Step(self.claim, self.claims),
            "gift": Step(self.receive, self.deals, source=lambda position: DECK),
        }

    @cached_property
    def counterfeiter(self) -> dict[str, Counterfeiter]:
        """This game's counterfeiter cards, by id."""
        return self.game.deck_of(Counterfeiter)

    @cached_property
    def named_gold(self) -> dict[str, int]:
        """For each card whose cost names gold, how much. Only real gold pays for that."""
        return {card.id: card.cost["gold"] for card in self.counterfeiter.values() if card.cost["gold"]}

    # The deck and the row

    def deck(self, position: Position) -> list[str]:
        """The counterfeiters that are still face down."""
        seen = {*position.state(FaceUp).slots, *owned(position.me), *owned(position.rival)}
        return [card for card in self.counterfeiter if card not in seen]

    def deals(self, position: Position) -> list[Move]:
        return [move("deal", card) for card in self.deck(position)]

    def restockings(self, position: Position) -> list[Move]:
        return self.deals(position) if "" in position.state(FaceUp).slots else []

    def restock(self, position: Position, deal: Move) -> Position:
        slots = position.state(FaceUp).slots
        return first(position.with_state(FaceUp(put(slots, slots.index(""), deal.args[0]))), ("restock",))

    def gain(self, position: Position, card: str) -> Position:
        """The mover owns a counterfeiter from now on."""
        me, owner = position.me, with_counterfeiter(position.me, card)
        left = FaceUp(tuple("" if slot == card else slot for slot in position.state(FaceUp).slots))
        return first(position.with_me(owner).with_state(left), ("restock",), *royal_steps(me, owner))

    def claims(self, position: Position) -> list[Move]:
        found = [move("claim", card) for card in position.state(FaceUp).slots if card]
        return [*found, move("claim", "deck")] if self.deck(position) else found

    def claim(self, position: Position, choice: Move) -> Position:
        return first(position, ("gift",)) if choice.args[0] == "deck" else self.receive(position, choice)

    def receive(self, position: Position, choice: Move) -> Position:
        return self.gain(position, choice.args[0])

    # Paying

    def purse(self, player: Player, card: str) -> Amounts:
        """A player's tokens, less the gold that a card's cost names."""
        named = self.named_gold.get(card)
        return plus(player.tokens, len(player.tokens) - 1, -named) if named else player.tokens

    def affordable(self, player: Player, cards: Sequence[str], found: list[str]) -> list[str]:
        """As the hook of this name: discounts add to the cards `found`, and named gold takes from them."""
        gold, uses = player.tokens[-1], discounts_of(discounting(owned(player)))
        if uses and (fuel := player.tokens[AT_GLASS] + gold):
            at_best = min(BEST_RATE * fuel, gold + sum([use.amount for use in uses]))
            near = self.game.within_means(player._replace(tokens=(*player.tokens[:-1], at_best)), cards)
            found = [card for card in near if card in found or self.can_pay(player, card, uses)]
        return [card for card in found if card not in self.named_gold or self.can_pay(player, card, uses)]

    def can_pay(self, player: Player, card: str, uses: tuple[Discount, ...]) -> bool:
        due, tokens = beyond(self.game.cost[card], player.bonuses), self.purse(player, card)
        return glass.least_gold(due, tokens, uses) <= tokens[-1]

    def discounts(self, position: Position, card: str) -> list[Move]:
        """Each discount that takes something off the price, and leaves it possible to pay."""
        left = discounting(owned(position.me))
        for use in position.state(Discounts).taken:
            left = without(left, use.card)
        due, tokens = self.game.due(position, card), self.purse(position.me, card)
        found = [
            move("use", each, colour)
            for each in dict.fromkeys(left)
            for colour in DISCOUNT_OF[each].useful_colours(due, tokens, discounts_of(without(left, each)))
        ]
        return or_done(found) if glass.gold_needed(due, tokens) <= tokens[-1] else found

    def discount(self, position: Position, choice: Move, card: str) -> Position:
        if choice == DONE:
            return position
        taken = (*position.state(Discounts).taken, Use(*choice.args))
        return first(position.with_state(Discounts(taken)), ("discount", card))

    def payments(self, position: Position, card: str) -> list[Move]:
        ways = self.game.ways_to_hand_over(self.game.due(position, card), self.purse(position.me, card))
        named = self.named_gold.get(card)
        return [move(way, *["gold"] * named) for way in ways] if named else ways

    def pay(self, position: Position, payment: Move, card: str) -> Position:
        position = without_discounts(position)
        if card in self.counterfeiter:
            return self.gain(self.game.spend(position, payment), card)
        return self.game.pay(position, payment, card)

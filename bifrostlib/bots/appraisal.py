"""What getting or giving a card is worth to a seat that counts cards. A god that it lacks is worth about 1.

The weights were tuned together, by play against `greedy` and `hoarder` at 2 to 5 players.
"""

from bifrostlib.bots.counting import Count
from bifrostlib.bots.estimates import estimate_effect
from bifrostlib.bots.styles import LAST_COPY
from bifrostlib.cards.deck import any_of
from bifrostlib.language.tree import Action
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import HIDDEN, Cards

# What a card is worth to hold.
WINNING_GOD = 2.5
SPARE_GOD = 0.5
SCARCITY = 3.4  # how much more a god matters when few copies are outside the hand
PER_APPEAL = 0.22
DEFENCE = 0.08
UNKNOWN_CALL = 0.55  # one that is not a god

# What it costs to help another warrior, and what it brings to hinder one. Each is multiplied by their threat.
THREAT_PER_GOD = 5.2
GIVING_A_GOD = 3.1
GIVING_APPEAL = 0.95
TAKING_A_GOD = 0.9
FREEZING = 0.9

# How much to trust each way of getting a card from another hand.
PILLAGE = 1.5
PAST_A_DEFENCE = 0.3
DEMANDING_A_GOD = 2.1
GIVEN_FREELY = 0.57
ONLY_COPY = 0.15  # a warrior who picks the card seldom parts with one


class Appraisal:
    """One decision, seen from one seat. Where a method takes a `hand`, it is the seat's at that moment."""

    def __init__(self, battle: Battle, seat: int) -> None:
        self.battle, self.seat, self.deck, self.hand = battle, seat, battle.game.deck, battle.hands[seat]
        self.gods = self.deck.gods.intersection(self.hand)
        self.count = Count(battle, seat)
        self.threat = self.count.threats(THREAT_PER_GOD)
        self.rarity = {
            god: _rarity(self.deck[god].copies - self.hand.count(god)) / _rarity(3) for god in self.deck.gods
        }

    def worth(self, card: str) -> float:
        """What it is worth to get a card, or to hold one that is not a god."""
        if card in self.gods:
            return SPARE_GOD
        if card in self.deck.gods:
            return self.rarity[card] * (WINNING_GOD if len(self.gods) == self.battle.game.target - 1 else 1)
        kind = self.deck[card]
        return PER_APPEAL * estimate_effect(kind.effect).appeal + (DEFENCE if kind.tree.defences else 0)

    def loss(self, card: str, hand: Cards) -> float:
        """What it costs to be without a card of the hand."""
        return LAST_COPY if card in self.gods and hand.count(card) == 1 else self.worth(card)

    def cost(self, card: str, hand: Cards, to: int) -> float:
        """What it costs to give a card away: its loss, and the good that it does the other warrior."""
        if card in self.gods:
            good = GIVING_A_GOD * self.count.lacks[to][card] * self.rarity[card]
        else:
            good = GIVING_APPEAL * estimate_effect(self.deck[card].effect).appeal
        return self.loss(card, hand) + self.threat[to] * good

    def least_cost(self, hand: Cards, to: int, kind: str = "") -> float:
        """The cost of the cheapest card to give, of a type or of any."""
        cards = self.deck.fitting[any_of(kind)].intersection(hand)
        return min((self.cost(card, hand, to) for card in cards), default=LAST_COPY)

    def given_by(self, other: int, kind: str = "", but: str = "") -> float:
        """What to expect of a card that another warrior picks, of a type or of any, and not called `but`."""
        count = self.count
        odds = {
            god: count.spares(other, god) + ONLY_COPY * count.copies(other, god)
            for god in count.unseen
            if god != but
        }
        if kind not in ("", "god") or not (total := sum(odds.values())):
            return 0
        worth = sum(each * self.worth(god) for god, each in odds.items()) / total
        if kind:
            return DEMANDING_A_GOD * worth + 0.4 * TAKING_A_GOD * self.threat[other]
        return GIVEN_FREELY * min(1, total) * worth

    def aimed(self, action: Action, other: int, hand: Cards) -> float:
        """What an action is worth against one warrior."""
        match action.verb:
            case "pillage":
                return self._pillage(other, action.unstoppable)
            case "freeze":
                return FREEZING * self.threat[other] * (other not in self.battle.frozen)
            case "look":
                return 0.02 * self.count.hands[other][HIDDEN]
            case "like trade" if (cost := self.least_cost(hand, other, "god")) < LAST_COPY / 2:
                return self.given_by(other, "god") - cost
            case "like trade":
                return 0 if self.least_cost(hand, other) < LAST_COPY / 2 else -LAST_COPY
        kind = action.type or ("god" if action.verb == "named trade" else "")
        return self.given_by(other, kind) - self.least_cost(hand, other)

    def _pillage(self, other: int, unstoppable: bool) -> float:
        count, hand = self.count, self.count.hands[other]
        total = UNKNOWN_CALL * hand.total()
        for god in count.unseen:
            copies = count.copies(other, god)
            only_copies = max(0, copies - 2 * count.spares(other, god))
            total += (
                copies * (self.worth(god) - UNKNOWN_CALL) + TAKING_A_GOD * self.threat[other] * only_copies
            )
        defended = not unstoppable and any(self.deck[card].tree.defences for card in hand if card != HIDDEN)
        return PILLAGE * total / hand.total() * (PAST_A_DEFENCE if defended else 1)


def _rarity(copies_elsewhere: int) -> float:
    return 1 + SCARCITY / (0.5 + copies_elsewhere)

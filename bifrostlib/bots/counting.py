"""Card counting: where one seat should expect the gods to be, from what its view records."""

import math
from collections import Counter

from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import HIDDEN
from bifrostlib.rules.secrets import unseen


class Count:
    """What `seat` can work out. The battle is its view's, with `HIDDEN` for the cards that it cannot see."""

    def __init__(self, battle: Battle, seat: int) -> None:
        deck, pool = battle.game.deck, unseen(battle)
        self.unseen = {god: pool[god] for god in sorted(deck.gods)}
        """The copies of each god that the seat cannot place."""
        self.hands = {other: Counter(battle.hands[other]) for other in battle.others(seat)}
        """Each other hand, with the cards that are on their way to it."""
        for transfer in battle.waiting:
            if transfer.recipient != seat:
                self.hands[transfer.recipient][transfer.card] += 1
        if battle.received and battle.received.recipient == seat:
            self._assume(battle.received.card, battle.received.sender)  # few send their only copy of a god

        # Warriors play the other cards and keep the gods, so hands grow richer in gods than Valhalla is.
        gods, face_down = sum(self.unseen.values()), len(battle.valhalla)
        in_hands = max(1, sum(hand[HIDDEN] for hand in self.hands.values()))
        share = min(
            sum(deck[god].copies for god in deck.gods) / len(deck.pile), gods / (face_down + in_hands)
        )
        in_valhalla = max(share * face_down, gods - in_hands)
        self.drawn = self._by_god(in_valhalla / max(1, face_down))
        """The chance that a face-down card of Valhalla is each god."""
        self.hidden = self._by_god((gods - in_valhalla) / in_hands)
        """The chance that a hidden card of a hand is each god."""
        self.lacks = {
            other: {god: self._lacks(hand, god) for god in self.unseen} for other, hand in self.hands.items()
        }
        """The chance that each other seat has no copy of each god."""

    def copies(self, other: int, god: str) -> float:
        """How many copies of a god to expect in another's hand."""
        return self.hands[other][god] + self.hands[other][HIDDEN] * self.hidden[god]

    def spares(self, other: int, god: str) -> float:
        """How many of those copies to expect beyond the first."""
        return max(0, self.copies(other, god) - 1 + self.lacks[other][god])

    def threats(self, per_god: float) -> dict[int, float]:
        """Each other seat's share of the danger, if every different god multiplies its odds by `per_god`."""
        odds = {
            other: math.prod(per_god - (per_god - 1) * lack for lack in lacks.values())
            for other, lacks in self.lacks.items()
        }
        total = sum(odds.values())
        return {other: each / total for other, each in odds.items()}

    def _assume(self, card: str, holder: int) -> None:
        hand = self.hands.get(holder, Counter())
        if self.unseen.get(card) and hand[HIDDEN] and not hand[card]:
            hand[HIDDEN] -= 1
            hand[card] += 1
            self.unseen[card] -= 1

    def _by_god(self, chance_of_any: float) -> dict[str, float]:
        gods = max(1, sum(self.unseen.values()))
        return {god: min(1, chance_of_any) * copies / gods for god, copies in self.unseen.items()}

    def _lacks(self, hand: Counter[str], god: str) -> float:
        copies = self.unseen[god]
        each_is_there = self.hidden[god] * hand[HIDDEN] / max(1, copies)
        return 0 if hand[god] else max(0, 1 - each_is_there) ** copies

"""What the general bots ask of the game: its styles, a rating of moves, and a guess at who will win."""

import math
from collections.abc import Callable, Mapping, Sequence

from bifrostlib.bots.promise import promise_of_effect
from bifrostlib.bots.styles import STYLES, Style
from bifrostlib.rules.battle import Rules
from bifrostlib.rules.position import Position
from bifrostlib.rules.table import Table
from gamelab import Move
from gamelab.bots import Bot

# What each adds to the log-odds of winning, by a logistic fit to four-warrior battles between the styles.
PER_GOD = 0.36
ONE_GOD_SHORT = 0.46
PER_SPARE = -0.12  # it takes the place of a card that could be invoked
PER_APPEAL = 0.15


class Strategy(Rules):
    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        return {style.name: _maker(style) for style in STYLES}

    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        return STYLES[0].rate(Table(self, *position), moves)

    def evaluate(self, position: Position) -> Sequence[float]:
        if position.laid:
            return [float(seat == position.laid[0]) for seat in range(self.players)]
        hands = [list(hand) for hand in position.hands]
        for parcel in position.waiting:
            hands[parcel.recipient].append(parcel.card)
        for parcel in position.offered:
            hands[parcel.sender].append(parcel.card)
        odds = [math.exp(self._strength(hand)) for hand in hands]
        return [each / sum(odds) for each in odds]

    def _strength(self, hand: list[str]) -> float:
        gods = len(self.deck.gods.intersection(hand))
        appeal = sum(
            promise_of_effect(self.deck[card].effect).appeal for card in hand if card not in self.deck.gods
        )
        spare = len(hand) - gods
        return (
            PER_GOD * gods
            + ONE_GOD_SHORT * (gods >= self.target - 1)
            + PER_SPARE * spare
            + PER_APPEAL * appeal
        )


def _maker(style: Style) -> Callable[..., Bot]:
    def make(
        spare_god: float = style.spare_god, raiding: float = style.raiding, caution: float = style.caution
    ) -> Bot:
        return Style(style.name, spare_god, raiding, caution)

    return make

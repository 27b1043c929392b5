"""What the general bots ask of the game: its styles, a rating of moves, and a guess at who will win."""

import math
from collections.abc import Callable, Mapping, Sequence

from bifrostlib.bots.styles import STYLES, Style
from bifrostlib.rules.battle import Rules
from bifrostlib.rules.position import Position
from bifrostlib.rules.table import Table
from gamelab import Move
from gamelab.bots import Bot

PER_GOD = 1.0
"""What one more different god adds to the log-odds of winning."""
PER_SPARE = 0.1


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
        return PER_GOD * gods + PER_SPARE * min(len(hand) - gods, 3)


def _maker(style: Style) -> Callable[..., Bot]:
    def make(
        spare_god: float = style.spare_god, raiding: float = style.raiding, caution: float = style.caution
    ) -> Bot:
        return Style(style.name, spare_god, raiding, caution)

    return make

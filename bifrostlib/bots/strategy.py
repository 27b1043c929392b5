"""What the general bots ask of the game: its styles, a rating of moves, and a guess at who will win."""

import math
from collections.abc import Callable, Mapping, Sequence

from bifrostlib.bots.estimates import estimate_effect
from bifrostlib.bots.expert import Expert
from bifrostlib.bots.styles import STYLES, Style
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import Position
from gamelab import Move
from gamelab.bots import Bot
from gamelab.bots.playouts import Playouts

# What each adds to the log-odds of winning. They are rules of thumb, to rank moves, and are not calibrated.
PER_GOD = 1.0
PER_DRAW = 0.2  # about one card in five is a god that the hand lacks
PER_APPEAL = 0.05


class Strategy:
    """`game.strategy`."""

    def __init__(self, game: HouseRules) -> None:
        self.game = game

    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        """The makers of Bifrost's own bots, by name."""
        return {style.name: _maker(style) for style in STYLES} | {"expert": _expert}

    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        """How good each legal move looks to the `greedy` style."""
        return STYLES[0].rate(Battle(self.game, position), moves)

    def evaluate(self, position: Position) -> Sequence[float]:
        """Each seat's share of the win: a softmax of the hands' strengths."""
        if position.laid:
            return [float(seat == position.laid[0]) for seat in range(self.game.players)]
        hands = [list(hand) for hand in position.hands]
        for transfer in position.waiting:
            hands[transfer.recipient].append(transfer.card)
        for transfer in position.offered:
            hands[transfer.sender].append(transfer.card)
        strengths = [self._strength(hand) for hand in hands]
        if position.active is not None:
            strengths[position.active] += PER_DRAW * self._draws_to_come(position, position.active)
        odds = [math.exp(strength) for strength in strengths]
        return [each / sum(odds) for each in odds]

    def _strength(self, hand: list[str]) -> float:
        effects = [self.game.deck[card].effect for card in hand if card not in self.game.deck.gods]
        appeal = sum(estimate_effect(effect).appeal for effect in effects)
        return PER_GOD * len(self.game.deck.gods.intersection(hand)) + PER_APPEAL * appeal

    def _draws_to_come(self, position: Position, seat: int) -> int:
        """How many cards step 4 will invoke. Without them, playing a spare card would look like a loss."""
        held = len(position.hands[seat]) + sum(transfer.sender == seat for transfer in position.offered)
        if ("send", seat) in position.steps:
            held -= 1
        room = self.game.hand_size - held
        return max(0, min(room, len(position.valhalla + position.top)))


def _expert(iterations: int = 0, seconds: float | None = None) -> Bot:
    """The card counter, unless a search is asked for: luck swamps one of any bearable size."""
    return Playouts(iterations, seconds) if iterations else Expert()


def _maker(style: Style) -> Callable[..., Bot]:
    def make(
        spare_god: float = style.spare_god, raiding: float = style.raiding, caution: float = style.caution
    ) -> Bot:
        return Style(style.name, spare_god, raiding, caution)

    return make

"""The market, as the modules in play change it."""

from collections.abc import Sequence
from random import Random

from gamelab import Move
from splendorlib.base.components import Components
from splendorlib.base.guards import is_own
from splendorlib.base.position import Position


class ModularMarket(Components):
    def on_top(self, position: Position, row: int) -> Sequence[str]:
        cards: Sequence[str] = position.decks[row]
        for module in self.in_play:
            cards = module.on_top(position, cards)
        return cards

    def off_the_deck(self, position: Position, card: str) -> Position:
        for module in self.in_play:
            position = module.card_dealt(card, position)
        return super().off_the_deck(position, card)

    def lift(self, position: Position, card: str) -> Position:
        for module in self.in_play:
            position = module.card_taken(card, position)
        return super().lift(position, card)

    def observe(self, position: Position, seat: int | None) -> Position:
        for module in self.in_play:
            position = module.observe(seat, position)
        return super().observe(position, seat)

    def sample(self, observed: Position, seat: int | None, rng: Random) -> Position:
        for module in self.in_play:
            observed = module.sample(seat, rng, observed)
        return super().sample(observed, seat, rng)

    def as_known(self, observed: Position) -> Position | None:
        if any(is_own(type(rules).observe) for rules in (self, *self.in_play)):  # type: ignore[attr-defined]
            return None
        for module in self.in_play:
            observed = module.as_known(observed)
        return observed

    def is_private(self, position: Position, played: Move) -> bool:
        return super().is_private(position, played) or any(each.is_private(played) for each in self.in_play)

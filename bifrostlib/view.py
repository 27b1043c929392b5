"""What a bot reads: one seat's knowledge in plain words."""

from bifrostlib.cards.card import Card
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import HIDDEN, LEFT, Cards, Position
from bifrostlib.rules.secrets import unseen
from gamelab import View


class BifrostView(View[Position]):
    """The fields are listed in `docs/bifrost.md`. "You" is the seat whose view it is."""

    __slots__ = ()
    _game: HouseRules

    @property
    def hand(self) -> tuple[Card, ...]:
        """Every card that you hold, gods first. The received card is among them."""
        return () if self.seat is None else self.known[self.seat]

    @property
    def received(self) -> Card | None:
        """The card that you received in this turn, while you still keep it apart."""
        transfer = self.position.received
        return self._game.deck[transfer.card] if transfer and transfer.recipient == self.seat else None

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self.position.hands))

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """For each seat, the cards that you know it holds."""
        return tuple(self._cards(self._game.deck.in_order(hand)) for hand in self.position.hands)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that you cannot place: they are in Valhalla, in other hands, or on their way."""
        return self._cards(self._game.deck.in_order(unseen(self._battle).elements()))

    @property
    def silenced(self) -> tuple[Card, ...]:
        """The silenced pile, the latest card last."""
        return self._cards(self.position.silenced)

    @property
    def top(self) -> tuple[Card, ...]:
        """The cards that lie face up on Valhalla, the topmost first."""
        return self._cards(self.position.top)

    @property
    def valhalla_size(self) -> int:
        """How many cards Valhalla has, face up or down."""
        return len(self.position.valhalla) + len(self.position.top)

    @property
    def playing(self) -> Card | None:
        """The card whose effect is under way."""
        return self._game.deck.get(self.position.playing)

    @property
    def active(self) -> int | None:
        """Whose turn it is. Someone else may be `to_move`, to defend or to trade."""
        return self.position.active

    @property
    def recipient(self) -> int | None:
        """The seat that would get a card sent by you now."""
        return None if self.seat is None else self._battle.recipient(self.seat)

    @property
    def direction(self) -> str:
        """Play goes `"left"`, up the seats, or `"right"`."""
        return "left" if self.position.direction == LEFT else "right"

    @property
    def frozen(self) -> tuple[int, ...]:
        """The seats that are frozen."""
        return self.position.frozen

    @property
    def _battle(self) -> Battle:
        return Battle.of(self)

    def _cards(self, ids: Cards | list[str]) -> tuple[Card, ...]:
        return tuple(self._game.deck[card] for card in ids if card != HIDDEN)

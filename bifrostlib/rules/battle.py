"""A battle while one move is carried out: a working copy of a position, and the ways to move cards."""

from typing import Any, Self

from bifrostlib.cards.card import Card
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import LEFT, RIGHT, Cards, Position, Seats, Transfer, without
from gamelab import View
from gamelab.core.steps import Pending

_WAYS = {"left": (LEFT,), "right": (RIGHT,), "neighbours": (LEFT, RIGHT)}


class Battle:
    """The game, and the fields of a position. Changing them leaves that position as it was."""

    __slots__ = ("game", *Position._fields)

    def __init__(self, game: HouseRules, position: Position) -> None:
        self.game = game
        (
            self.hands,
            self.valhalla,
            self.steps,
            self.known,
            self.top,
            self.silenced,
            self.turn,
            self.active,
            self.direction,
            self.frozen,
            self.waiting,
            self.received,
            self.plays,
            self.playing,
            self.worked,
            self.shown,
            self.revealed,
            self.offered,
            self.told,
            self.laid,
        ) = position

    @classmethod
    def of(cls, view: View[Position]) -> Self:
        """The battle as a view shows it, with `HIDDEN` for the cards that it cannot see."""
        game: Any = view.game
        return cls(game, view.position)

    def position(self) -> Position:
        """The battle as it now stands, as a value."""
        fields = (
            self.hands,
            self.valhalla,
            self.steps,
            self.known,
            self.top,
            self.silenced,
            self.turn,
            self.active,
            self.direction,
            self.frozen,
            self.waiting,
            self.received,
            self.plays,
            self.playing,
            self.worked,
            self.shown,
            self.revealed,
            self.offered,
            self.told,
            self.laid,
        )
        return tuple.__new__(Position, fields)

    def _replace(self, steps: tuple[Pending, ...]) -> Self:
        """How `StepGame` drops the steps that it has begun. Unlike a position, a battle changes in place."""
        self.steps = steps
        return self

    def next(self, *steps: Pending) -> None:
        """Put these steps before all that are pending."""
        self.steps = steps + self.steps

    def cancel(self, name: str) -> None:
        """Drop every pending step of one kind."""
        self.steps = tuple([step for step in self.steps if step[0] != name])

    @property
    def card(self) -> Card:
        """The card being played."""
        return self.game.deck[self.playing]

    @property
    def actor(self) -> int:
        """The active warrior, for steps that only happen within a turn."""
        return self.active or 0

    def winners(self) -> list[int]:
        """The seats that hold enough different gods to win."""
        gods, target, winners = self.game.deck.gods, self.game.target, []
        for seat, hand in enumerate(self.hands):
            # The first test is quick: a hand with no card to spare must be all gods.
            if (len(hand) > target or gods.issuperset(hand)) and len(gods.intersection(hand)) >= target:
                winners.append(seat)
        return winners

    # Seats

    def others(self, seat: int) -> list[int]:
        """The other warriors in the order of play, the next one first."""
        players = len(self.hands)
        return [(seat + self.direction * distance) % players for distance in range(1, players)]

    def within_reach(self, seat: int, sides: tuple[str, ...]) -> list[int]:
        """The warriors on these sides of a seat; with no side given, all the others."""
        if not sides:
            return [other for other in range(len(self.hands)) if other != seat]
        return sorted({(seat + way) % len(self.hands) for side in sides for way in _WAYS[side]})

    def recipient(self, seat: int) -> int | None:
        """Who gets what `seat` sends: the next warrior whose turn will not be skipped."""
        if not self.frozen or self.game.isa == "action":
            return (seat + self.direction) % len(self.hands)
        return next((other for other in self.others(seat) if other not in self.frozen), None)

    # Hands, and who knows what about them

    def add(self, seat: int, card: str, witnesses: Seats = ()) -> None:
        """Put a card in a hand. The witnesses remember that it is there."""
        hand = [*self.hands[seat], card]
        hand.sort()
        self._set_hand(seat, tuple(hand))
        if witnesses:
            self._remember(seat, (card,), witnesses)

    def take(self, seat: int, card: str, witnesses: Seats) -> Seats:
        """Take a card from a hand, and return who knows which it was. Everyone else forgets that hand."""
        if self.received and self.is_received(seat, card):
            return tuple(sorted({*witnesses, *self.take_received().witnesses}))
        self._set_hand(seat, without(self.hands[seat], card))
        if self.known:
            kept = [sighting for sighting in self.known if sighting[1] != seat or sighting[0] in witnesses]
            for witness in witnesses:
                if (witness, seat, card) in kept:
                    kept.remove((witness, seat, card))
            self.known = tuple(kept)
        return witnesses

    def show_hand(self, seat: int, witnesses: Seats) -> None:
        """Let the witnesses see a whole hand."""
        if seat == self.active:
            self.pick_up()
        self.known = tuple(each for each in self.known if each[1] != seat or each[0] not in witnesses)
        self._remember(seat, self.hands[seat], witnesses)

    def silence(self, seat: int, card: str) -> None:
        """Move a card from a hand to the silenced pile."""
        self.take(seat, card, self.game.everyone)
        self.silenced += (card,)

    def _remember(self, seat: int, cards: Cards, witnesses: Seats) -> None:
        known = [(witness, seat, card) for witness in witnesses if witness != seat for card in cards]
        known += self.known
        known.sort()
        self.known = tuple(known)

    def _set_hand(self, seat: int, hand: Cards) -> None:
        hands = list(self.hands)
        hands[seat] = hand
        self.hands = tuple(hands)

    # The received card

    def receive(self, transfer: Transfer) -> None:
        """Give a card to its recipient, who keeps it apart in place of any that was."""
        self.pick_up()
        self.add(transfer.recipient, transfer.card)
        if transfer.recipient not in transfer.witnesses:
            transfer = transfer._replace(witnesses=tuple(sorted((*transfer.witnesses, transfer.recipient))))
        self.received = transfer

    def is_received(self, seat: int, card: str) -> bool:
        """Whether naming this card means the one kept apart. A copy in the hand always goes first."""
        apart = self.received
        return bool(
            apart and apart.card == card and apart.recipient == seat and self.hands[seat].count(card) == 1
        )

    def take_received(self) -> Transfer:
        """Take the card kept apart out of the hand, and return it with its sender and witnesses."""
        transfer, self.received = self.received, None
        assert transfer
        self._set_hand(transfer.recipient, without(self.hands[transfer.recipient], transfer.card))
        return transfer

    def pick_up(self) -> None:
        """Let the received card join the rest of the hand."""
        if transfer := self.received:
            self._remember(transfer.recipient, (transfer.card,), transfer.witnesses)
            self.received = None

    # Cards between hands

    def lift(self, card: str, sender: int, recipient: int, witnesses: Seats) -> Transfer:
        """Take a card from the sender's hand, and return it on its way to the recipient."""
        return Transfer(card, sender, recipient, self.take(sender, card, witnesses))

    def deliver(self) -> None:
        """Move every offered card at once."""
        for card, _sender, recipient, witnesses in self.offered:
            self.add(recipient, card, witnesses)
        self.offered, self.told, self.worked = (), None, True

    def withdraw(self) -> None:
        """Give every offered card back to its owner."""
        for card, sender, _recipient, witnesses in self.offered:
            self.add(sender, card, witnesses)
        self.offered = ()

    # Valhalla

    def restock(self) -> None:
        """Under the house rule `reshuffle`, the silenced pile replaces a Valhalla that has run out."""
        if self.game.reshuffle and not self.valhalla:
            self.valhalla, self.silenced = tuple(sorted(self.silenced)), ()

    def take_top(self, card: str) -> None:
        """Take a face-up card off Valhalla."""
        if self.top.index(card) < self.shown:
            self.shown -= 1
        self.top = without(self.top, card)

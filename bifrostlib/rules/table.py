"""The table on which one move is carried out: a working copy of a position, and the ways to move cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING

from bifrostlib.cards.card import Card
from bifrostlib.rules.position import LEFT, RIGHT, SPECTATOR, Cards, Glimpse, Parcel, Position, Seats, without
from gamelab.core.steps import Pending

if TYPE_CHECKING:
    from bifrostlib.rules.battle import Rules

_WAYS = {"left": (LEFT,), "right": (RIGHT,), "neighbours": (LEFT, RIGHT)}
_fields_of = attrgetter(*Position._fields)


@dataclass(slots=True)
class Table:
    """`Table(game, *position)` has the fields of the position, and changing them leaves it untouched."""

    game: Rules
    hands: tuple[Cards, ...]
    valhalla: Cards
    steps: tuple[Pending, ...]
    known: tuple[Glimpse, ...]
    top: Cards
    silenced: Cards
    turn: int
    active: int | None
    direction: int
    frozen: Seats
    waiting: tuple[Parcel, ...]
    received: Parcel | None
    plays: int
    playing: str
    worked: bool
    shown: int
    revealed: Cards
    offered: tuple[Parcel, ...]
    told: tuple[int, Cards] | None
    laid: Seats

    def position(self) -> Position:
        return tuple.__new__(Position, _fields_of(self))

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
        """Who holds enough different gods."""
        gods_in, target = self.game.deck.gods.intersection, self.game.target
        return [seat for seat, hand in enumerate(self.hands) if len(gods_in(hand)) >= target]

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

    def add(self, seat: int, card: str, witnesses: Iterable[int] = ()) -> None:
        """Put a card in a hand. The witnesses remember that it is there."""
        self._set_hand(seat, tuple(sorted((*self.hands[seat], card))))
        if witnesses:
            self._remember(seat, card, witnesses)

    def take(self, seat: int, card: str, witnesses: Seats) -> Seats:
        """Take a card from a hand, and return who knows which it was. Everyone else forgets that hand."""
        if self.is_received(seat, card):
            return tuple(sorted({*witnesses, *self.take_received().witnesses}))
        self._set_hand(seat, without(self.hands[seat], card))
        if self.known:
            kept = [glimpse for glimpse in self.known if glimpse[1] != seat or glimpse[0] in witnesses]
            for witness in witnesses:
                if (witness, seat, card) in kept:
                    kept.remove((witness, seat, card))
            self.known = tuple(kept)
        return witnesses

    def show_hand(self, seat: int, witnesses: Seats) -> None:
        if seat == self.active:
            self.pick_up()
        self.known = tuple(each for each in self.known if each[1] != seat or each[0] not in witnesses)
        for card in self.hands[seat]:
            self._remember(seat, card, witnesses)

    def silence(self, seat: int, card: str) -> None:
        self.take(seat, card, self.game.everyone)
        self.silenced += (card,)

    def _remember(self, seat: int, card: str, witnesses: Iterable[int]) -> None:
        glimpses = [(witness, seat, card) for witness in witnesses if witness != seat]
        self.known = tuple(sorted((*self.known, *glimpses)))

    def _set_hand(self, seat: int, hand: Cards) -> None:
        hands = list(self.hands)
        hands[seat] = hand
        self.hands = tuple(hands)

    # The received card

    def receive(self, parcel: Parcel) -> None:
        """Keep a card apart, in place of any that was."""
        self.pick_up()
        self.add(parcel.recipient, parcel.card)
        if parcel.recipient not in parcel.witnesses:
            parcel = parcel._replace(witnesses=tuple(sorted((*parcel.witnesses, parcel.recipient))))
        self.received = parcel

    def is_received(self, seat: int, card: str) -> bool:
        """Whether naming this card means the one kept apart. A copy in the hand always goes first."""
        apart = self.received
        return bool(
            apart and apart.card == card and apart.recipient == seat and self.hands[seat].count(card) == 1
        )

    def take_received(self) -> Parcel:
        parcel, self.received = self.received, None
        assert parcel
        self._set_hand(parcel.recipient, without(self.hands[parcel.recipient], parcel.card))
        return parcel

    def pick_up(self) -> None:
        """Let the received card join the rest of the hand."""
        if parcel := self.received:
            self._remember(parcel.recipient, parcel.card, parcel.witnesses)
            self.received = None

    # Cards between hands

    def lift(self, card: str, sender: int, recipient: int, witnesses: Seats) -> Parcel:
        """Take a card from a hand, bound for another."""
        return Parcel(card, sender, recipient, self.take(sender, card, witnesses))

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
        self.shown -= self.top.index(card) < self.shown
        self.top = without(self.top, card)


def pair(one: int, other: int) -> Seats:
    """Two witnesses, in order."""
    return (one, other) if one < other else (other, one)


def observer(seat: int | None) -> int:
    return SPECTATOR if seat is None else seat

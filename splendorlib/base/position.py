"""Where everything lies. Cards and nobles are named by their ids."""

from functools import lru_cache
from operator import add, sub
from typing import Any, NamedTuple, TypeVar

from gamelab import Move
from gamelab.core.steps import Pending
from splendorlib.pieces.colours import Amounts

T = TypeVar("T")

UNSEEN = "?"
"""In a view, a card that the viewer has not seen is this mark and its deck's name: `?2`."""

move = lru_cache(maxsize=50_000)(Move)
"""The same few moves come up in every game, so each is built only once."""


class Player(NamedTuple):
    tokens: Amounts
    bonuses: Amounts
    points: int = 0
    cards: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    """The reserved cards that came straight from a deck, which nobody else has seen."""
    nobles: tuple[str, ...] = ()


class Position(NamedTuple):
    bank: Amounts
    decks: tuple[tuple[str, ...], ...]
    """Each deck's cards, sorted: a deck has no order until chance draws from it."""
    market: tuple[tuple[str, ...], ...]
    """A row for each deck. An empty slot is an empty text."""
    nobles: tuple[str, ...]
    players: tuple[Player, ...]
    steps: tuple[Pending, ...]
    turn: int = 0
    passes: int = 0
    """How many turns in a row were passed with nothing changing."""

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turn % len(self.players)

    @property
    def me(self) -> Player:
        return self.players[self.turn % len(self.players)]

    def face_up(self) -> list[str]:
        return [card for row in self.market for card in row if card]

    def with_me(self, me: Player, **changes: Any) -> "Position":
        """The position with a new player in the mover's seat, and any other changes."""
        return self._replace(players=put(self.players, self.turn % len(self.players), me), **changes)

    def taking(self, tokens: Amounts) -> "Position":
        me = self.me
        return self.with_me(
            me._replace(tokens=tuple(map(add, me.tokens, tokens))), bank=tuple(map(sub, self.bank, tokens))
        )

    def giving_back(self, tokens: Amounts) -> "Position":
        return self.taking(tuple([-count for count in tokens]))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]

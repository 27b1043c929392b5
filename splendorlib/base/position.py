"""Where everything lies. Cards and nobles are named by their ids."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from gamelab import Move
from gamelab.core.steps import Pending, quick_to_copy
from splendorlib.pieces.colours import Amounts

T = TypeVar("T")

UNSEEN = "?"
"""In a view, a card that the viewer has not seen is this mark and its deck's name: `?2`."""

move = lru_cache(maxsize=50_000)(Move)
"""The same few moves come up in every game, so each is built only once."""

Piles = tuple[tuple[str, tuple[Any, ...]], ...]
"""Room for a variant's own pieces: (name, items) pairs, in order of name and never empty."""


@quick_to_copy
class Player(NamedTuple):
    tokens: Amounts
    bonuses: Amounts
    points: int = 0
    cards: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    """The reserved cards that came straight from a deck, which nobody else has seen."""
    nobles: tuple[str, ...] = ()
    piles: Piles = ()

    def pile(self, name: str) -> tuple[Any, ...]:
        for held, items in self.piles:
            if held == name:
                return items
        return ()

    def with_pile(self, name: str, items: Iterable[Any]) -> "Player":
        return self._replace(piles=_repiled(self.piles, name, items))

    def adding(self, name: str, item: object) -> "Player":
        return self.with_pile(name, (*self.pile(name), item))


@quick_to_copy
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
    piles: Piles = ()

    def pile(self, name: str) -> tuple[Any, ...]:
        return dict(self.piles).get(name, ())

    def with_pile(self, name: str, items: Iterable[Any]) -> "Position":
        return self._replace(piles=_repiled(self.piles, name, items))

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turn % len(self.players)

    @property
    def me(self) -> Player:
        return self.players[self.turn % len(self.players)]

    def face_up(self) -> list[str]:
        return [*filter(None, sum(self.market, ()))]

    def with_me(self, me: Player, **changes: Any) -> "Position":
        """The position with a new player in the mover's seat, and any other changes."""
        return self._replace(players=put(self.players, self.turn % len(self.players), me), **changes)

    def taking(self, colours: Iterable[int], each: int = 1) -> "Position":
        """The mover takes a token from the bank for each colour listed."""
        seat = self.turn % len(self.players)
        me, bank = self.players[seat], list(self.bank)
        held = list(me.tokens)
        for colour in colours:
            held[colour] += each
            bank[colour] -= each
        return self._replace(
            bank=tuple(bank), players=put(self.players, seat, me._replace(tokens=tuple(held)))
        )

    def giving_back(self, colours: Iterable[int]) -> "Position":
        return self.taking(colours, each=-1)


def _repiled(piles: Piles, name: str, items: Iterable[Any]) -> Piles:
    changed = dict(piles) | {name: tuple(items)}
    return tuple(sorted(pile for pile in changed.items() if pile[1]))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]

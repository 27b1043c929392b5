"""What every position of the family is made of. Pieces are named by their ids."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from gamelab import Move

T = TypeVar("T")

UNSEEN = "?"
"""In a view, a card that the viewer has not seen is this mark and its deck's name: `?2`."""

IDENTIFY = "identify"
"""The step in which chance says which card an unseen one is. A state has one only if a person left it so."""

move = lru_cache(maxsize=50_000)(Move)
"""The same few moves come up in every game, so each is built only once."""

UNKNOWN = move("deal", UNSEEN)
"""A card is dealt face down, and nobody at the computer knows which."""

SKIP = move("skip")
"""The answer that declines an optional step."""

States = tuple[tuple[Any, ...], ...]
"""What modules keep on the table or with a player: named tuples, each of a class of the module's own."""


def state_in(states: States, kind: type[T]) -> T:
    """The state of that class."""
    for state in states:
        if type(state) is kind:
            return state
    for state in states:  # a notebook's cell that is run again makes a new class, under the same name
        if _full_name(type(state)) == _full_name(kind):
            return state  # type: ignore[return-value]
    raise LookupError(f"There is no {kind.__name__} here. Is its module in play, and did set_up add one?")


def states_with(states: States, new: tuple[Any, ...]) -> States:
    """With `new` in place of the state of its class, or after the others if there is none yet."""
    for index, state in enumerate(states):
        if type(state) is type(new):
            return put(states, index, new)
    for index, state in enumerate(states):
        if _full_name(type(state)) == _full_name(type(new)):
            return put(states, index, new)
    return (*states, new)


def _full_name(kind: type) -> tuple[str, str]:
    return kind.__module__, kind.__qualname__


def ids_in(states: Iterable[tuple[Any, ...]]) -> Iterator[str]:
    """The pieces that these states hold: every text in a field that is a tuple."""
    fields = (field for state in states for field in state if isinstance(field, tuple))
    return (item for field in fields for item in field if isinstance(item, str))


def named(cards: tuple[str, ...]) -> tuple[str, ...]:
    """Those that are not unseen."""
    return tuple([card for card in cards if card[0] != UNSEEN])


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]

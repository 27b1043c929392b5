"""Observations: any nest of tuples, named tuples, dataclasses and mappings, as a vector of numbers.

A number is itself, at its place in the nest, such as `players.0.points`. Anything else is a word, counted
at its place: `market.2.0=C04`. A pile, which is a set or a sequence whose length varies, is one place for all
its items: `decks.0=A07`. An item of a pile that is a tuple adds to the place: `steps.pay=A07`.
"""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from numbers import Real
from typing import Any

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from gamelab.core.chance import text_key

OVERFLOW = 256
"""Entries shared, by hash, among whatever has no entry of its own."""
LARGEST = 2.0**24
"""A float32 counts exactly up to here."""

Feature = tuple[str, str | None]
"""A place, with a word or with `None` for the number that is there."""


class Layout:
    """Which entry of the vector holds what, as learnt from some examples."""

    def __init__(self, examples: Sequence[Any]) -> None:
        lengths: defaultdict[str, set[int]] = defaultdict(set)
        for example in examples:
            _measure(example, "", lengths)
        self._piles = {place for place, seen in lengths.items() if len(seen) > 1 or seen == {0}}
        met = {feature for example in examples for feature, _amount in self._features(example, "")}
        features = sorted(_completed(met), key=_name)
        self.words = {word for _place, word in met if word and word.isalnum() and word != "None"}
        self._entries = {feature: entry for entry, feature in enumerate(features)}
        self.names = (*map(_name, features), *(f"other {number}" for number in range(OVERFLOW)))

    def vector(self, value: Any) -> NDArray[np.float32]:
        """A nested value as a vector, with an entry for each of `names`."""
        vector, entries = np.zeros(len(self.names), np.float32), self._entries
        for feature, amount in self._features(value, ""):
            entry = entries.get(feature)
            vector[len(entries) + text_key(_name(feature)) % OVERFLOW if entry is None else entry] += amount
        return np.nan_to_num(vector, copy=False).clip(-LARGEST, LARGEST)

    def _features(self, value: Any, place: str) -> Iterator[tuple[Feature, float]]:
        if isinstance(value, Real):
            yield (place, None), float(value)
        elif (parts := _parts(value)) is None:
            if value != "":
                yield (place, str(value)), 1
        elif isinstance(value, Set) or (place in self._piles and _nameless(value)):
            yield (f"{place}size", None), len(value)
            for item in value:
                *where, word = item if type(item) is tuple and item else (item,)
                yield (place + ".".join(map(str, where)), str(word)), 1
            if value and not isinstance(value, Set):  # the two ends are all that is kept of its order
                yield from self._features(value[0], f"{place}first.")
                yield from self._features(value[-1], f"{place}last.")
        else:
            for name, part in parts:
                yield from self._features(part, f"{place}{name}.")


def _parts(value: Any) -> Iterable[tuple[object, Any]] | None:
    """What a container holds, by name or index. `None` for anything else."""
    if isinstance(value, str | int):
        return None
    if isinstance(value, tuple | list | np.ndarray):
        return zip(value._fields, value, strict=True) if hasattr(value, "_fields") else enumerate(value)
    if isinstance(value, Mapping):
        return value.items()
    if dataclasses.is_dataclass(value):
        return [(field.name, getattr(value, field.name)) for field in dataclasses.fields(value)]
    return () if isinstance(value, Set) else None


def _nameless(value: Any) -> bool:
    """Whether this is a sequence of words, numbers or plain tuples. Named fields are worth opening up."""
    return type(value) in (tuple, list) and all(type(item) is tuple or _parts(item) is None for item in value)


def _measure(value: Any, place: str, lengths: defaultdict[str, set[int]]) -> None:
    if type(value) in (tuple, list):
        lengths[place].add(len(value))
    for name, part in _parts(value) or ():
        if not isinstance(part, str | int):
            _measure(part, f"{place}{name}.", lengths)


def _completed(met: set[Feature]) -> set[Feature]:
    """Examples miss much. Places that share a word, as a hand and a deck do, get all of each other's."""
    links: nx.Graph[tuple[str, str]] = nx.Graph()
    links.add_edges_from(
        (("place", place), ("word", word)) for place, word in met if word not in (None, "None")
    )
    for family in nx.connected_components(links):
        places, words = ([name for kind, name in family if kind == wanted] for wanted in ("place", "word"))
        met = met | {(place, word) for place in places for word in words}
    return met


def _name(feature: Feature) -> str:
    place, word = feature
    return place.rstrip(".") + ("" if word is None else f"={word}")

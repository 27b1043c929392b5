"""Randomness that anyone can repeat: one small generator, and the dealer built on it."""

import random
from collections.abc import Hashable
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from gamelab.core.state import State
from gamelab.core.values import Source

MASK = 2**64 - 1
GOLDEN = 0x9E3779B97F4A7C15


def mix(word: int) -> int:
    """SplitMix64's output for the state `word`: 64 well-scrambled bits."""
    word = (word + GOLDEN) & MASK
    word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & MASK
    return word ^ (word >> 31)


@lru_cache(maxsize=8192)
def text_key(text: str) -> int:
    """A 64-bit key for a text. Unlike `hash`, it is the same in every process."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "little")


def derive(seed: int, *keys: int | str) -> int:
    """The seed of an independent stream, such as `derive(seed, "bot", seat)`."""
    word = mix(seed & MASK)
    for key in keys:
        word = mix(word ^ (text_key(key) if isinstance(key, str) else key))
    return word


class SplitMix(random.Random):
    """SplitMix64 behind the usual `random.Random` methods. Seeding it costs nothing."""

    def seed(self, a: Any = 0, version: int = 2) -> None:
        self._word: int = a & MASK if isinstance(a, int) else text_key(str(a))

    def getstate(self) -> tuple[Any, ...]:
        return self._word, self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._word, self.gauss_next = state

    def _next(self) -> int:
        word = self._word
        self._word = (word + GOLDEN) & MASK
        return mix(word)

    def random(self) -> float:
        return (self._next() >> 11) / 2**53

    def getrandbits(self, k: int, /) -> int:
        words = -(-k // 64)
        return sum(self._next() << (64 * index) for index in range(words)) >> (64 * words - k)

    def _randbelow(self, n: int) -> int:
        # One draw and no retry, so a compiled twin stays in step. The bias is below n / 2**32.
        if n <= 2**20:
            return (self._next() >> 32) * n >> 32
        return self.getrandbits(n.bit_length() + 64) % n


class Dealer:
    """Plays for chance. A draw depends only on the seed, its source, and that source's earlier draws."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._stacks: dict[str, _Stack] = {}

    def draw(self, state: State, source: Source, earlier_draws: int) -> Any:
        """The chance move to play in `state`."""
        if source.stacked:
            if source.name not in self._stacks:
                self._stacks[source.name] = _Stack(derive(self.seed, source.name))
            return min(state.moves(), key=self._stacks[source.name].__getitem__)
        point = (derive(self.seed, source.name, earlier_draws) >> 11) / 2**53
        return state.game.chance_at(state.position, point)


class _Stack(dict[Hashable, int]):
    """How deep each card lies. It depends on no other card, so banning one leaves the rest in place."""

    def __init__(self, key: int) -> None:
        self.key = key

    def __missing__(self, move: Hashable) -> int:
        depth = self[move] = mix(self.key ^ text_key(str(move)))
        return depth

"""Randomness that anyone can repeat: one small generator, and the dealer built on it."""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, MutableMapping
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from gamelab.core.state import State
from gamelab.core.values import CHANCE, Source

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

    def choice(self, seq: Any) -> Any:
        """What `Random.choice` gives, in fewer calls."""
        if not 0 < len(seq) <= 2**20:
            return super().choice(seq)
        word, self._word = self._word, (self._word + GOLDEN) & MASK
        return seq[(mix(word) >> 32) * len(seq) >> 32]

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
        self._streams: dict[str, int] = {}

    def play(self, state: State, choose: Callable[[State], Any], first_draw: int = 0) -> Iterator[State]:
        """Yield `state` and each state after it, until the game is over or the caller stops asking.

        Chance's moves are dealt, and `choose(state)` gives the players', which must be legal.
        `first_draw` is the number of each source's first draw.
        """
        game, draws = state.game, defaultdict[str, int](lambda: first_draw)
        yield state
        while (seat := state._to_move) is not None:  # slots, as properties would slow a run by 1 in 100
            move = self.deal(state, draws) if seat == CHANCE else choose(state)
            state = State(game, game.play(state._position, move), state._turn + (seat != CHANCE))
            yield state

    def deal(self, state: State, draws: MutableMapping[str, int]) -> Any:
        """The next chance move of a game. It is added to `draws`, a counter of each source's draws."""
        source = state._game.source(state._position)
        earlier = draws[source.name]
        draws[source.name] = earlier + 1
        return self.draw(state, source, earlier)

    def draw(self, state: State, source: Source, earlier_draws: int) -> Any:
        """The chance move to play in `state`, if its `source` was drawn from that many times before."""
        if source.stacked:
            if source.name not in self._stacks:
                self._stacks[source.name] = _Stack(derive(self.seed, source.name))
            return min(state.moves(), key=self._stacks[source.name].__getitem__)
        if source.name not in self._streams:
            self._streams[source.name] = derive(self.seed, source.name)
        point = (mix(self._streams[source.name] ^ earlier_draws) >> 11) / 2**53  # the last step of `derive`
        return state.game.chance_at(state.position, point)


class _Stack(dict[Hashable, int]):
    """How deep each card lies. It depends on no other card, so banning one leaves the rest in place."""

    def __init__(self, key: int) -> None:
        self.key = key

    def __missing__(self, move: Hashable) -> int:
        depth = self[move] = mix(self.key ^ text_key(str(move)))
        return depth

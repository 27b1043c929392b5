"""Rounds of self-play and study, from a seed. The same arguments give the same weights."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from gamelab.core.chance import derive
from splendorlib.compiled.machine import THINKING, any_table, engine, kernel
from splendorlib.judge import self_play
from splendorlib.judge.network import ONE, WIDTH
from splendorlib.judge.self_play import Lesson, Schooling
from splendorlib.judge.weights import Network

ROUND = 50
"""Games played between two spells of study."""


class Training:
    def __init__(self, judges: Sequence[Any], start: Network, seed: int) -> None:
        """The judges' games take turns. They may differ in all but their features."""
        self.seed, self.rng, self.features = seed, np.random.default_rng(derive(seed)), start.features
        self.network = Network(start.features, start.data)  # its own record, which is changed in place
        self.exact = np.frombuffer(start.data, np.int16).astype(np.float32)
        self.mean, self.met = self.exact.copy(), np.zeros(len(self.exact) // WIDTH)
        self.order = np.zeros(ROUND * self_play.LONGEST, np.int64)
        arrays = {name: np.ctypeslib.as_ctypes(getattr(self, name)) for name in ("exact", "met", "order")}
        self.schooling = Schooling(self.network.record, lessons=(Lesson * len(self.order))(), **arrays)
        self.players = [self._player(judge) for judge in judges]

    def rounds(self, games: int, first_rate: float, last_rate: float) -> Iterator[int]:
        """Yields how many games are played so far. The rate of learning falls from the first to the last."""
        players, schooling, rounds = itertools.cycle(self.players), self.schooling, -(-games // ROUND)
        for done in range(rounds):
            schooling.count, schooling.rate = 0, first_rate + (last_rate - first_rate) * done / rounds
            for number in range(done * ROUND, min(games, (done + 1) * ROUND)):
                next(players)(derive(self.seed, "self-play", number))
            self.order[: schooling.count] = self.rng.permutation(schooling.count)
            kernel(self_play.study)(schooling)
            if done % 4 == 0:
                self.mean += (self.exact - self.mean) * np.float32(60 / (60 + done))
            yield min(games, (done + 1) * ROUND)

    def result(self) -> Network:
        """The mean of the late rounds' weights, which evens out their noise."""
        return Network(
            self.features, np.rint(self.mean).clip(-4 * ONE, 4 * ONE - 1).astype(np.int16).tobytes()
        )

    def _player(self, judge: Any) -> Any:
        """A function that plays a game from a seed."""
        packer, start = judge.packer, judge.game.initial()
        if judge.fits_the_core():
            play, functions, table = (
                kernel(self_play.self_play),
                engine(packer, *THINKING),
                any_table(packer.whole_table(start)),
            )
            return lambda seed: play(functions, table, packer.box, seed, self.schooling)
        reference = judge.compiled_reference()
        schooling: Any = _InPython(self.schooling, self.network)
        return lambda seed: self_play.self_play(
            reference, reference.start(start), packer.box, seed, schooling
        )


class _InPython:
    """A `Schooling` whose weights are as the reference engine takes them."""

    def __init__(self, schooling: Schooling, weights: Network) -> None:
        self.schooling, self.weights, self.lessons = schooling, weights, schooling.lessons

    @property
    def count(self) -> int:
        return self.schooling.count

    @count.setter
    def count(self, count: int) -> None:
        self.schooling.count = count

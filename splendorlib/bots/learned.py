"""The bots that learned base Splendor by playing themselves. They think in the compiled core."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, cast

from gamelab import View
from gamelab.bots.search import check_seconds
from gamelab.core.options import whole_number
from splendorlib.base.rules import Rules

MOST_ITERATIONS = 1_000_000
"""The tree takes up to 424 bytes for each."""


@dataclass(frozen=True)
class Learned:
    """With no iterations it plays the move that the network likes best. With some, it searches."""

    iterations: int = 0
    seconds: float | None = None

    def __post_init__(self) -> None:
        object.__setattr__(
            self, "iterations", whole_number("iterations", self.iterations, 0, MOST_ITERATIONS)
        )
        check_seconds(self.seconds)

    @property
    def __name__(self) -> str:
        return "expert" if self.iterations else "learned"

    def __call__(self, view: View[Any], rng: Random) -> Any:
        import numpy as np

        from splendorlib.compiled.jit import stoppable
        from splendorlib.compiled.network import shipped_network
        from splendorlib.compiled.packing import packer_for
        from splendorlib.compiled.search import decide

        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
        packer, seed = packer_for(cast("Rules", view.game)), np.uint64(rng.getrandbits(64))
        think = partial(decide, packer.table(view.position), packer.box, shipped_network())
        index, _chance = think(0, seed, np.zeros(1, np.int64))  # this also compiles, before any clock starts
        if self.iterations:
            index, _chance = stoppable(partial(think, self.iterations, seed), self.seconds)
        return cast("Rules", view.game).moves(view.position)[index]  # a restricted view lists fewer

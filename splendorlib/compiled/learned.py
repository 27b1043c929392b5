"""The bots that learned base Splendor by playing themselves. They think in the compiled core."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, cast

from gamelab import State, View
from gamelab.bots.search import Node, check_seconds, past_chance
from gamelab.core.options import whole_number
from splendorlib.base.rules import Rules
from splendorlib.compiled.limits import check_decision
from splendorlib.compiled.twins import check_rules

if TYPE_CHECKING:
    from splendorlib.compiled.search import Glance

EXPERT_ITERATIONS = 3000
MOST_ITERATIONS = 1_000_000
"""The tree takes up to 500 bytes for each."""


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
        moves = view.moves()
        return moves[0] if len(moves) == 1 else moves[self._think(view, rng.getrandbits(64)).best]

    def grow(self, view: View[Any], rng: Random) -> Node:
        """The top of the search tree: each legal move, with its visits and what they earned."""
        glance, guess, root = self._think(view, rng.getrandbits(64)), view.sample(rng), Node()
        for move, chance, visits in zip(view.moves(), glance.chances, glance.visits.clip(1), strict=False):
            after = past_chance(guess.play(move), rng)
            child = Node(visits=int(visits), earned=float(chance * visits), state=after)
            root.children[cast("int", view.seat), str(move)] = child
            root.visits += child.visits
        return root

    def win_chances(self, state: State) -> list[float]:
        """Each seat's chance after the mover's best move. Chance must not be to move."""
        return list(Learned()._think(state, 0).verdict.chances[: state.game.players].tolist())

    def _think(self, moment: State | View[Any], seed: int) -> "Glance":
        import numpy as np

        from splendorlib.compiled.jit import stoppable
        from splendorlib.compiled.network import shipped_network
        from splendorlib.compiled.packing import packer_for
        from splendorlib.compiled.search import Glance, decide

        check_decision(moment)
        check_rules()
        packer, glance, word = packer_for(cast("Rules", moment.game)), Glance.new(), np.uint64(seed)
        think = partial(decide, packer.table(moment.position), packer.box, shipped_network())
        think(0, word, glance, np.zeros(1, np.int64))  # this also compiles, before any clock starts
        if self.iterations:
            stoppable(partial(think, self.iterations, word, glance), self.seconds)
        return glance

"""`learned` and `expert`: the bots that play by the judge."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from gamelab import CHANCE, InvalidOption, View
from gamelab.bots.search import Node, check_seconds, past_chance
from gamelab.core.chance import SplitMix
from gamelab.core.options import whole_number
from gamelab.files import PathLike
from gamelab.i18n import NC_, _
from splendorlib.judge.looking import Glance
from splendorlib.judge.weights import Network
from splendorlib.packed.engine import SEATS

MOST_ITERATIONS = 1_000_000
"""The tree takes up to 850 bytes for each."""


@dataclass(frozen=True)
class Learned:
    """With no iterations it plays the move that the judge likes best. With some, it searches."""

    iterations: int = 0
    seconds: float | None = None
    variety: int = 0
    """Without a search, up to this many hundredths are added by lot to each move's log-odds."""
    network: Network | None = field(default=None, repr=False)
    """Without one, it takes the game's shipped weights."""

    def __post_init__(self) -> None:
        object.__setattr__(
            self, "iterations", whole_number("iterations", self.iterations, 0, MOST_ITERATIONS)
        )
        object.__setattr__(self, "variety", whole_number("variety", self.variety, 0, 1000))
        check_seconds(self.seconds)

    @property
    def __name__(self) -> str:
        return NC_("bot", "retrained") if self.network else "expert" if self.iterations else "learned"

    def __call__(self, view: View[Any], rng: Random) -> Any:
        if len(view.moves()) == 1:
            return view.moves()[0]
        moves, glance = self._think(view, rng)
        return moves[glance.best]

    def grow(self, view: View[Any], rng: Random) -> Node:
        """The top of the search tree: each legal move, with its visits and what they earned."""
        (moves, glance), guess, seat, root = self._think(view, rng), view.sample(rng), view.seat or 0, Node()
        for move, like in zip(moves, glance.like, strict=False):
            if like >= 0:
                visits = max(1, glance.visits[like] if moves[like] == move else 0)
                earned, after = (
                    glance.chances[like * SEATS + seat] * visits,
                    past_chance(guess.play(move), rng),
                )
                root.children[seat, str(move)] = Node(visits=visits, earned=earned, state=after)
                root.visits += visits
        return root

    def searching(self, iterations: int) -> "Learned":
        """The same judge with a tree search, as `expert` is to `learned`."""
        return replace(self, iterations=iterations)

    def save(self, path: PathLike) -> None:
        """Write the weights of a bot from `bots.learn` to a file, which `bots.load` reads."""
        if not self.network:
            raise InvalidOption(_("Only a bot from bots.learn has weights of its own to save."))
        self.network.save(path)

    def _think(self, view: View[Any], rng: Random) -> tuple[list[Any], Glance]:
        """All legal moves, and what is thought of those that the view offers."""
        game: Any = view.game
        if view.to_move == CHANCE or not view.moves():
            raise InvalidOption(_("A bot searches only where it is to move."))
        if not getattr(game, "learned_judge", None):
            raise InvalidOption(_("{game} has no learned judge.").format(game=game.name))
        seed = rng.getrandbits(64)
        position = game.sample(view.position, view.seat, SplitMix(seed))
        moves, glance = list(game.moves(position)), Glance()
        if len(moves) > len(view.moves()):
            barred = [move not in view.moves() for move in moves[: len(glance.barred)]]
            glance.barred[: len(barred)] = barred
        glance.best = game.learned_judge.think(position, self, seed, glance)
        return moves, glance

"""What a game may tell the coach about a move. Each is optional."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from gamelab.core.presentation import Words
from gamelab.core.state import View


@runtime_checkable
class GivesReasons(Protocol):
    def reasons(self, view: View[Any], move: Any) -> Sequence[str]:
        """True sentences in favour of a legal move, the weightiest first. The coach shows the first two."""


@runtime_checkable
class Phrases(Protocol):
    def phrase(self, view: View[Any], move: Any) -> str:
        """A legal move in words that need no picture beside them."""


@runtime_checkable
class WarmsUp(Protocol):
    def warming_up(self) -> str:
        """Why the coach's next answer will be slow in coming. Empty if it will not."""


def phrase_for(view: View[Any], move: Any) -> str:
    """A legal move as the coach names it: the game's `phrase`, or else its `label`."""
    game = view.game
    return game.phrase(view, move) if isinstance(game, Phrases) else Words.of(game).label(view, move)


def warming_up(game: object) -> str:
    """Why the coach will be slow with this game. Empty if it will not."""
    return game.warming_up() if isinstance(game, WarmsUp) else ""

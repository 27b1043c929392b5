"""Games in which chance stands for who reacts first. On a board, people really race for it."""

from typing import Any, Protocol, runtime_checkable

from gamelab.core.state import State, View
from gamelab.core.values import CHANCE


@runtime_checkable
class HasRace(Protocol):
    @property
    def timed_source(self) -> str | None:
        """The name of the source of chance that stands for the race."""

    def reaction(self, view: View[Any], seat: int) -> Any:
        """The move of that source which says that this seat was the next to react."""


def timed_sources(game: object) -> frozenset[str]:
    """The name of the game's race, if it has one."""
    return frozenset(filter(None, [getattr(game, "timed_source", None)]))


def in_a_race(state: State) -> bool:
    """Whether the next move is a reaction."""
    return state.to_move == CHANCE and state.game.source(state.position).name in timed_sources(state.game)


def reaction(state: State, seat: int) -> Any:
    """The move which says that this seat reacted next, or `None` if it cannot."""
    return state.game.reaction(state.view(None), seat) if isinstance(state.game, HasRace) else None

"""Secrets that nobody at the computer knows, such as a rival's face-down card on a real table.

In a game that allows it, a state holds such a secret as a view does: blanked out.
"""

from random import Random
from typing import Any, Protocol, runtime_checkable

from gamelab.core.chance import SplitMix
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE


@runtime_checkable
class LeavesUnknown(Protocol):
    def unknown_move(self, position: Any) -> Any:
        """Chance's move which says that its result was not seen, or `None` if everyone sees it.

        It is not among `moves`, so no dealer plays it, but `play` takes it.
        """

    def fill_in(self, position: Any, rng: Random) -> Any:
        """The position with a guess in the place of each unknown thing."""

    def as_known(self, observed: Any) -> Any:
        """A view's position as that of a state, or `None` if the rules cannot play on from it."""


def unknown_move(state: State) -> Any:
    """The move that leaves chance's result unknown, if there is one here."""
    game = state.game
    if state.to_move == CHANCE and hasattr(game, "unknown_move"):
        return game.unknown_move(state.position)
    return None


def left_unknown(state: State) -> State:
    """The state after each pending move of chance that may stay unknown."""
    while unknown := unknown_move(state):
        state = state.play(unknown)
    return state


def filled_in(state: State, rng: Random) -> State:
    """The state with a guess at whatever is unknown in it."""
    game = state.game
    position = game.fill_in(state.position, rng) if hasattr(game, "fill_in") else state.position
    return state if position is state.position else State(game, position, state.turn)


def known_state(view: View[Any]) -> State | None:
    """A state that holds what the viewer knows, and no guess. `None` if the game has no such state."""
    game = view.game
    if isinstance(game, LeavesUnknown):
        position = game.as_known(view.position)
        return None if position is None else State(game, position, view.turn)
    guess = view.sample(SplitMix(0))
    return guess if guess.position == view.position else None


def has_own_unknown(view: View[Any]) -> bool:
    """Whether the seat holds something that it would know, and that nobody has reported."""
    return isinstance(view.game, LeavesUnknown) and view.sample(SplitMix(0)).view(view.seat) != view

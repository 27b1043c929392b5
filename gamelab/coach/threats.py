"""What the next player would do if the mover did nothing."""

from typing import Any, Protocol, runtime_checkable

from gamelab.coach.hints import Hint, hint
from gamelab.core.state import State, View
from gamelab.core.unknown import known_state, left_unknown


@runtime_checkable
class CanWait(Protocol):
    def without_a_move(self, position: Any) -> Any:
        """The position if the mover let the turn go by. `None` in the middle of a turn."""


def threat(view: View[Any], effort: float = 0.5) -> Hint | None:
    """The next player's best move, and their chance after it, if the viewer let this turn go by.

    It uses nothing that the viewer has not seen. It is `None` in the middle of a turn, before the last turn
    of all, and in a game that has no `without_a_move`.
    """
    game, known = view.game, known_state(view)
    position = game.without_a_move(known.position) if known and isinstance(game, CanWait) else None
    if position is None or not view.moves():
        return None
    state = left_unknown(State(view.game, position, view.turn + 1))
    if state.to_move not in set(range(view.game.players)) - {view.seat}:
        return None
    return hint(state.view(state.to_move), 1, effort)[0]

"""The requests that play something on a board: a person's move, a bot's, a withdrawal or a reaction."""

import copy
from typing import Any

from gamelab import GameError
from gamelab.core.presentation import Words
from gamelab.i18n import _, name_of, naming
from widgets.bridge import error_text
from widgets.seating import SeatedMatch
from widgets.sitting import Sitting


def carry_out(sitting: Sitting, request: dict[str, Any]) -> None:
    """A request from someone who is not to move is ignored."""
    state, may_move = sitting.seated.match.state, sitting.gate.viewer_to_move(sitting.seated)
    with naming(sitting.seated.names()):
        match request["type"]:
            case "react":
                sitting.race.react(sitting.seated, request["race"], request["seat"], request["seconds"])
            case "bot" if state.to_move in sitting.seated.bots:
                _play_bot(_playable(sitting))
            case "move" if may_move:
                move = state.legal(request["move"])  # before an example is copied for it
                _playable(sitting).play(move)
                sitting.seated.playing = True
            case "withdraw" if may_move:
                move = Words.of(state.game).withdrawals(state.view(state.to_move))[request["part"]]
                _playable(sitting).match.withdraw(move)


def _playable(sitting: Sitting) -> SeatedMatch:
    """An example stays as it is, so a move in it starts a retry."""
    if not (sitting.real.is_own or sitting.is_retry):
        sitting.retry(copy.copy(sitting.real.match))
        sitting.seated.playing = sitting.real.playing
    if sitting.gate.is_shared and not sitting.is_retry:
        sitting.coaching.review = None  # it would keep the screen from whoever moves next
    return sitting.seated


def _play_bot(seated: SeatedMatch) -> None:
    who = name_of(seated.match.state.to_move or 0)
    try:
        seated.play_bot()
    except Exception as error:  # a student's bot may fail in any way
        seated.playing = False
        raise GameError(_("{who} could not move. {cause}").format(who=who, cause=error_text(error))) from None

"""A check, with the words that explain it."""

import sysconfig
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gamelab.checking.report import Failure
from gamelab.checking.trial import Broken, Trial
from gamelab.core.errors import GameError
from gamelab.words import _

Check = Callable[..., None]
_NOT_THEIRS = (
    str(Path(__file__).parents[1]),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
    "<string>",
)


@dataclass(frozen=True)
class Promise:
    check: Check
    """Takes a trial, and raises `Broken`."""
    title: str
    mend: str
    applies: Callable[[Trial], object]

    @property
    def name(self) -> str:
        return self.check.__name__

    def failure(self, trial: Trial, *others: Trial) -> Failure | None:
        trial.here = None
        try:
            self.check(trial, *others)
        except Exception as error:  # a game's own code can raise anything
            line, place = trial.here or (None, 0)
            moves = tuple(map(str, line.history[:place])) if line else ()
            state = line.states[min(place, len(line.states) - 1)] if line else None
            unfinished = line is not None and place == len(line.states)
            return Failure(
                self.name, _(self.title), _problem(error), _(self.mend), moves, state, unfinished, error
            )
        return None


def promise(title: str, mend: str, applies: Callable[[Trial], object] = bool) -> Callable[[Check], Promise]:
    """Make a promise of a check. Mark both texts with `N_`."""
    return lambda check: Promise(check, title, mend, applies)


def _problem(error: Exception) -> str:
    if isinstance(error, Broken):
        return _(error.message).format(**error.values)
    cause = f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]
    if not theirs:
        return (
            str(error)
            if isinstance(error, GameError)
            else _("It led to an error, {cause}.").format(cause=cause)
        )
    method = [frame.name for frame in theirs if not frame.name.startswith("<")] or [theirs[-1].name]
    told = _("Your {method}() stopped with {cause}").format(method=method[-1], cause=cause)
    return f"{told}\n{theirs[-1].line}" if theirs[-1].line else told

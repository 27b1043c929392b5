"""A check, with the words that explain it."""

import sysconfig
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gamelab.checking.report import Failure
from gamelab.checking.trial import CheckFailed, Trial
from gamelab.core.errors import GameError
from gamelab.i18n import _

Function = Callable[..., None]
_LIBRARY_PATHS = (
    str(Path(__file__).parents[1]),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
    "<string>",
)


@dataclass(frozen=True)
class Check:
    """One check: its function, its title, advice on mending a failure, and which trials it applies to."""

    function: Function
    """Takes a trial, and raises `CheckFailed`."""
    title: str
    mend: str
    applies: Callable[[Trial], object]

    @property
    def name(self) -> str:
        """The function's name, which is the same in every language."""
        return self.function.__name__

    def failure(self, trial: Trial, *others: Trial) -> Failure | None:
        """Run the check on the trials. Returns what went wrong and where, or `None` if it passed."""
        trial.here = None
        try:
            self.function(trial, *others)
        except Exception as error:  # a game's own code can raise anything
            line, place = trial.here or (None, 0)
            moves = tuple(map(str, line.history[:place])) if line else ()
            state = line.states[min(place, len(line.states) - 1)] if line else None
            unfinished = line is not None and place == len(line.states)
            return Failure(
                self.name, _(self.title), _problem(error), _(self.mend), moves, state, unfinished, error
            )
        return None


def check(title: str, mend: str, applies: Callable[[Trial], object] = bool) -> Callable[[Function], Check]:
    """A decorator that makes a `Check` of a function. Mark `title` and `mend` with `N_`.

    The check is skipped for a trial for which `applies(trial)` is false.
    """
    return lambda function: Check(function, title, mend, applies)


def _problem(error: Exception) -> str:
    if isinstance(error, CheckFailed):
        return _(error.message).format(**error.values)
    cause = f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_LIBRARY_PATHS)]
    if not theirs:
        return (
            str(error)
            if isinstance(error, GameError)
            else _("It led to an error, {cause}.").format(cause=cause)
        )
    method = [frame.name for frame in theirs if not frame.name.startswith("<")] or [theirs[-1].name]
    told = _("Your {method}() stopped with {cause}").format(method=method[-1], cause=cause)
    return f"{told}\n{theirs[-1].line}" if theirs[-1].line else told

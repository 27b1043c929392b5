"""Judging a guess by a measurement."""

from collections.abc import Callable

from gamelab.experiments import Estimate
from gamelab.i18n import _
from gems_and_runes.exercises.verdicts import Verdict, nearly, right, wrong


def against(
    guess: float, found: Estimate, write: Callable[[float], str], finding: str, advice: str
) -> Verdict:
    """Right inside the interval, and nearly right inside one twice as wide. Only then is `finding` told."""
    if found.low <= guess <= found.high:
        return right(
            _("{finding} That interval holds your {guess}.").format(finding=finding, guess=write(guess))
        )
    words = _("{guess} is too high.") if guess > found.high else _("{guess} is too low.")
    close = 2 * found.low - found.value <= guess <= 2 * found.high - found.value
    return (nearly if close else wrong)(f"{words.format(guess=write(guess))} {advice}")

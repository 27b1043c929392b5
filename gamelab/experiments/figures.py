"""Figures as people read them, in the display language."""

import math
from collections.abc import Callable, Iterable, Sequence

from babel.numbers import format_decimal

from gamelab.experiments.experiment import CAP, FORFEIT, Experiment
from gamelab.experiments.intervals import Estimate
from gamelab.words import LOCALES, _, language


def number(value: float, digits: int = 0, signed: bool = False) -> str:
    if not math.isfinite(value):
        return "?"
    pattern = "#,##0" + "." * bool(digits) + "0" * digits
    rounded = round(value, digits) + 0  # adding 0 drops the sign of -0.0
    return "+" * (signed and rounded > 0) + format_decimal(rounded, pattern, locale=LOCALES[language()])


def amount(value: float, signed: bool = False) -> str:
    return number(value, 2 if abs(value) < 10 else 1, signed)


def percent(value: float, signed: bool = False) -> str:
    return number(100 * value, 1, signed) + "%" * math.isfinite(value)


def span(estimate: Estimate, write: Callable[[float], str]) -> str:
    """As in "52.1% (49.0% to 55.2%)"."""
    if math.isnan(estimate.value):
        return "?"
    value, low, high = map(write, estimate)
    return _("{value} ({low} to {high})").format(value=value, low=low, high=high)


def reason(word: str) -> str:
    """Why a game ended. A game's own reasons are translated by its own catalogue."""
    return {CAP: _("capped"), FORFEIT: _("forfeit"), "end": _("end")}.get(word) or (word and _(word))


def conditions(bots: Iterable[str], experiment: Experiment, ties: int, caps: int) -> str:
    """Who played, and the games that had no single winner."""
    who = _("Bots: {bots}; seats rotated.") if experiment.rotate else _("Bots: {bots}.")
    undecided = _("Ties: {ties}. Capped at turn {turn}: {caps}.")
    return (
        who.format(bots=", ".join(bots))
        + " "
        + undecided.format(ties=number(ties), turn=experiment.max_turns, caps=number(caps))
    )


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """The lines of a small table of text."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]

"""Figures as people read them, in the display language."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from gamelab import i18n
from gamelab.bots import label, title
from gamelab.experiments.experiment import CAP, FORFEIT, Experiment
from gamelab.experiments.intervals import Estimate, OfEndedGames
from gamelab.experiments.lineup import is_built_in
from gamelab.i18n import _

if TYPE_CHECKING:
    from gamelab.experiments.results import Results


def number(value: float, digits: int = 0, signed: bool = False) -> str:
    return i18n.decimal(value, digits, signed=signed)


def amount(value: float, signed: bool = False) -> str:
    return number(value, 2 if abs(value) < 10 else 1, signed)


def percent(value: float, signed: bool = False) -> str:
    return i18n.percent(value, 1, signed=signed)


def span(estimate: Estimate, write: Callable[[float], str]) -> str:
    """As in "52.1% (49.0% to 55.2%)"."""
    if math.isnan(estimate.value):
        return "?"
    value, low, high = ({math.inf: "∞", -math.inf: "-∞"}.get(end) or write(end) for end in estimate)
    return _("{value} ({low} to {high})").format(value=value, low=low, high=high)


def length(turns: Estimate) -> str:
    """A mean length, with a word on the capped games that it leaves out."""
    said = span(turns, amount)
    return _("{turns}, without the capped games").format(turns=said) if type(turns) is OfEndedGames else said


def sizes(runs: Iterable["Results"]) -> str:
    """How many games each run has. Rotated runs can differ, as each plays its last deal out."""
    counts = sorted(map(len, runs))
    if counts[0] == counts[-1]:
        return number(counts[0])
    return _("{fewest} to {most}").format(fewest=number(counts[0]), most=number(counts[-1]))


def reason(word: str) -> str:
    """Why a game ended. A game's own reasons are translated by its own catalogue."""
    return {CAP: _("capped"), FORFEIT: _("forfeit"), "end": _("end")}.get(word) or (word and _(word))


def titles(runs: Iterable["Results"]) -> dict[str, str]:
    """What to show for each name in a `bot` column. A person's own bot keeps its name, whatever that is."""
    seated = {each.name: (each, run.experiment.start) for run in runs for each in run.experiment.entrants}
    shown = {}
    for name, (entrant, start) in seated.items():
        built_in = is_built_in(entrant, start) or title(entrant.bot) != label(entrant.bot)
        shown[name] = title(name) if built_in and title(name) not in seated else name
    return shown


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

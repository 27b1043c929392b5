"""How many games a question needs."""

import math
from numbers import Real

from scipy.special import ndtri

from gamelab.core.errors import InvalidOption
from gamelab.experiments import intervals
from gamelab.experiments.results import Results
from gamelab.experiments.studies.comparison import Comparison
from gamelab.experiments.studies.metrics import find, metrics
from gamelab.i18n import _


def games_needed(
    margin: float,
    pilot: Results | Comparison | None = None,
    metric: str = "seat 0 wins",
    *,
    rate: float = 0.5,
    power: float = 0.5,
) -> int:
    """How many games give a 95% interval of ± `margin`, where 0.03 is three points of a win rate.

    It uses the normal approximation. Without a `pilot`, it is for a win rate near `rate`. A `pilot` is a
    short run or comparison, and gives the spread of any `metric`. `power` is the chance to detect a true
    effect as large as the margin: 0.8 is four times in five.
    """
    for name, value, most in (
        ("margin", margin, math.inf if pilot else 1),
        ("rate", rate, 1),
        ("power", power, 1),
    ):
        if not (isinstance(value, Real) and 0 < value < most):
            message = _("{name} must be above 0 and below {most}, not {value!r}. Write 3% as 0.03.")
            raise InvalidOption(message.format(name=name, most=most, value=value))
    spread, deal = (rate * (1 - rate), 1) if pilot is None else _spread(pilot, metric)
    z = max(0, ndtri(intervals.QUANTILE) + ndtri(power))
    if margin < 1e-9:
        raise InvalidOption(_("No number of games reaches a margin of {margin}.").format(margin=margin))
    return max(1, math.ceil(spread * (z / margin) ** 2 / deal)) * deal


def _spread(pilot: object, metric: str) -> tuple[float, int]:
    """The variance that one game contributes, and the games in a deal."""
    if isinstance(pilot, Comparison):
        runs = pilot.before, pilot.after
        run, tally = runs[0], find(metric, metrics(*runs, every=True)).contrast(*runs).change
    elif isinstance(pilot, Results):
        run, tally = pilot, intervals.tally(find(metric, metrics(pilot, every=True)).samples(pilot)[0])
    else:
        raise InvalidOption(_("The pilot must be the result of simulate() or compare()."))
    if not tally.variance > 1e-24:
        raise InvalidOption(_("{metric} never varied in the pilot. Try a longer one.").format(metric=metric))
    return tally.variance * tally.deals / (tally.deals - 1) * len(run), run.experiment.rotations

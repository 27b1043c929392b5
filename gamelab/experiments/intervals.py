"""95% intervals. The deal is the unit of evidence: whatever shares a deal is added up first.

A sample is a table with the columns `deal` and `value`.
"""

import math
from collections.abc import Iterable
from numbers import Real
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit

from gamelab.core.errors import InvalidOption
from gamelab.words import _

QUANTILE = 0.975
Bounds = tuple[float, float]


class Estimate(NamedTuple):
    """A measurement and its 95% interval."""

    value: float
    low: float
    high: float

    def __repr__(self) -> str:
        return f"Estimate(value={self.value:.4g}, low={self.low:.4g}, high={self.high:.4g})"


def win_rate(wins: Iterable[float]) -> Estimate:
    """The rate of separate games, such as those of a class: 1 for a win, 0 for a loss, 0.5 for a tie."""
    shares = list(wins) if isinstance(wins, Iterable) else []
    if not shares or not all(isinstance(share, Real) and 0 <= float(share) <= 1 for share in shares):
        raise InvalidOption(_("Give a list with a number from 0 to 1 for each game, such as [1, 0, 0.5]."))
    return mean(pl.DataFrame({"deal": range(len(shares)), "value": list(map(float, shares))}), (0, 1))


def mean(sample: pl.DataFrame, bounds: Bounds | None = None) -> Estimate:
    """The mean of a sample. Give `bounds` for a share, so that its interval is sound near the ends."""
    value, pulls = _pulls(sample)
    return _estimate(value, pulls["pull"].to_numpy(), bounds)


def difference(before: pl.DataFrame, after: pl.DataFrame, bounds: Bounds | None = None) -> Estimate:
    """The change in the mean. The luck of a deal that both samples met cancels, as far as it was shared."""
    (old, old_pulls), (new, new_pulls) = _pulls(before), _pulls(after)
    paired = new_pulls.join(old_pulls, on="deal", how="full", maintain_order="left_right").fill_null(0)
    return _estimate(new - old, (paired["pull"] - paired["pull_right"]).to_numpy(), bounds)


def _pulls(sample: pl.DataFrame) -> tuple[float, pl.DataFrame]:
    """The mean, and how far each deal pulls it. numpy adds in a fixed order, so the digits repeat."""
    sample = sample.select("deal", pl.col("value").cast(pl.Float64)).drop_nulls()
    deals, values = sample["deal"].to_numpy(), sample["value"].to_numpy()
    value = float(values.mean()) if len(values) else math.nan
    met = np.flatnonzero(np.bincount(deals))
    pulls = np.bincount(deals, values - value)[met] / max(len(values), 1)
    return value, pl.DataFrame({"deal": met, "pull": pulls})


def _estimate(value: float, pulls: NDArray[np.float64], bounds: Bounds | None) -> Estimate:
    deals, variance = len(pulls), float(np.square(pulls).sum())
    if bounds:
        return _wilson(value, variance, deals, *bounds)
    if deals < 2:
        return Estimate(value, -math.inf, math.inf)
    margin = float(stdtrit(deals - 1, QUANTILE)) * math.sqrt(variance * deals / (deals - 1))
    return Estimate(value, value - margin, value + margin)


def _wilson(value: float, variance: float, deals: int, least: float, most: float) -> Estimate:
    """Wilson's score interval, with the variance that was measured in place of a coin's.

    For plain wins and losses the two are the same. It keeps some width when every deal went the same way.
    """
    z = float(ndtri(QUANTILE))
    trust = deals / (deals + z**2)
    centre = trust * value + (1 - trust) * (least + most) / 2
    margin = math.hypot(trust * z * math.sqrt(variance), (1 - trust) * (most - least) / 2)
    return Estimate(value, min(value, max(least, centre - margin)), max(value, min(most, centre + margin)))

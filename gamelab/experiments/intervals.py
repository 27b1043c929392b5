"""95% intervals. The deal is the unit of evidence: whatever shares a deal is added up first.

A sample is a table with the columns `deal` and `value`.
"""

import math
from collections.abc import Iterable, Sequence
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
    return tally(sample, bounds).effective().estimate()


def difference(before: pl.DataFrame, after: pl.DataFrame, bounds: Bounds | None = None) -> Estimate:
    """The change in the mean. The luck of a deal that both samples met cancels, as far as it was shared."""
    return change(before, after, bounds).estimate()


class Tally(NamedTuple):
    """All that an interval needs to know of a sample, whatever its size."""

    value: float
    variance: float
    """Of the value: the sum of the squares of how far each deal pulls it."""
    deals: int
    bounds: Bounds | None = None
    rows: int = 0
    cross: float = 0
    weights: float = 0
    """The sums of pull times weight, and of weight squared. Pooling shifts each pull by its weight."""

    def effective(self) -> "Tally":
        """With each deal counted as the separate games that it is worth, as Korn and Graubard do.

        Ten rotations of a deal say far more than one game. Counted as one, they pull Wilson's interval
        too far towards the middle.
        """
        if not (self.bounds and self.variance > 1e-24):
            return self
        worth = (self.value - self.bounds[0]) * (self.bounds[1] - self.value) / self.variance
        return self._replace(deals=max(self.deals, min(self.rows, round(worth))))

    def estimate(self, family: int = 1) -> Estimate:
        """The interval. For a `family` of them, each is widened so that all hold at once (Bonferroni)."""
        value, deals, quantile = (
            self.value,
            self.deals,
            1 - (1 - QUANTILE) / family if family > 1 else QUANTILE,
        )
        if self.bounds:
            return _wilson(value, self.variance, deals, float(ndtri(quantile)), *self.bounds)
        if deals < 2:
            return Estimate(value, -math.inf, math.inf)
        margin = float(stdtrit(deals - 1, quantile)) * math.sqrt(self.variance * deals / (deals - 1))
        return Estimate(value, value - margin, value + margin)


def tally(sample: pl.DataFrame, bounds: Bounds | None = None) -> Tally:
    value, _deals, pulls, sizes = deal_pulls(sample)
    weights = sizes / max(1, rows := int(sizes.sum()))
    sums = (float(terms.sum()) for terms in (pulls * weights, np.square(weights)))
    return Tally(value, float(np.square(pulls).sum()), len(pulls), bounds, rows, *sums)


def pool(tallies: Sequence[Tally]) -> Tally:
    """The tally of several samples that share no deal. So a run need never be in memory all at once."""
    parts = [part for part in tallies if part.rows] or tallies[:1]
    if len(parts) == 1:
        return parts[0]
    rows = sum(part.rows for part in parts)
    value = math.fsum(part.value * part.rows for part in parts) / rows
    variance = cross = weights = 0.0
    for part in parts:
        scale, shift = (part.rows / rows) ** 2, part.value - value
        variance += scale * (part.variance + 2 * shift * part.cross + shift**2 * part.weights)
        cross += scale * (part.cross + shift * part.weights)
        weights += scale * part.weights
    return Tally(value, max(0, variance), sum(p.deals for p in parts), parts[0].bounds, rows, cross, weights)


def change(before: pl.DataFrame, after: pl.DataFrame, bounds: Bounds | None = None) -> Tally:
    """The tally of the difference between two means, paired by deal."""
    old, new = deal_pulls(before), deal_pulls(after)
    deals = np.concatenate([new.deals, old.deals])
    pulls = np.bincount(deals, np.concatenate([new.pulls, -old.pulls]))[np.bincount(deals) > 0]
    return Tally(new.value - old.value, float(np.square(pulls).sum()), len(pulls), bounds)


def clear(changes: Sequence[Tally]) -> list[bool]:
    """Which changes still differ from zero once their number is allowed for (Holm's method).

    If nothing has changed, the chance that any at all is called clear is at most 5%.
    """
    doubtful = list(range(len(changes)))
    while True:
        widened = {place: changes[place].estimate(family=len(doubtful)) for place in doubtful}
        left = [place for place, (_value, low, high) in widened.items() if not (low > 0 or high < 0)]
        if left == doubtful:
            return [place not in doubtful for place in range(len(changes))]
        doubtful = left


def frame(estimates: Iterable[Estimate]) -> pl.DataFrame:
    return pl.DataFrame(
        list(map(tuple, estimates)), dict.fromkeys(Estimate._fields, pl.Float64), orient="row"
    )


def means(sums: pl.DataFrame, keys: Sequence[str]) -> pl.DataFrame:
    """Many means at once. `sums` has a row for each group and deal, with its `total` and `size`."""
    total, size = pl.col("total"), pl.col("size")
    value = total.sum() / size.sum()
    table = sums.sort(*keys, "deal").group_by(keys, maintain_order=True)
    spread = table.agg(
        value=value, variance=(((total - size * value) / size.sum()) ** 2).sum(), deals=pl.len()
    )
    ends = frame(Tally(*row).estimate() for row in spread["value", "variance", "deals"].rows())
    known = pl.when(pl.all().is_finite()).then(pl.all().round(9))  # threads may add in any order
    return spread[[*keys, "deals"]].hstack(ends.select(known))


class Pulls(NamedTuple):
    value: float
    deals: NDArray[np.intp]
    pulls: NDArray[np.float64]
    sizes: NDArray[np.intp]


def deal_pulls(sample: pl.DataFrame) -> Pulls:
    """The mean, and how far each deal pulls it. numpy adds in a fixed order, so the digits repeat."""
    sample = sample.select("deal", pl.col("value").cast(pl.Float64)).drop_nulls()
    deals, values = sample["deal"].to_numpy().astype(np.intp, copy=False), sample["value"].to_numpy()
    value, first = (float(values.mean()), deals.min()) if len(values) else (math.nan, 0)
    places = deals - first
    sizes = np.bincount(places)
    met = np.flatnonzero(sizes)
    return Pulls(
        value, met + first, np.bincount(places, values - value)[met] / max(len(values), 1), sizes[met]
    )


def _wilson(value: float, variance: float, deals: int, z: float, least: float, most: float) -> Estimate:
    """Wilson's score interval, with the variance that was measured in place of a coin's.

    For plain wins and losses the two are the same. It keeps some width when every deal went the same way.
    """
    if not deals:
        return Estimate(value, least, most)
    trust = deals / (deals + z**2)
    centre = trust * value + (1 - trust) * (least + most) / 2
    margin = math.hypot(trust * z * math.sqrt(variance), (1 - trust) * (most - least) / 2)
    return Estimate(value, min(value, max(least, centre - margin)), max(value, min(most, centre + margin)))

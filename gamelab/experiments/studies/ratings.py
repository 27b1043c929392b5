"""Bradley–Terry ratings on Elo's scale, with intervals that allow for the deals that all pairs share."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import expit, ndtri

from gamelab.experiments import intervals

ELO = 400 / math.log(10)
Array = NDArray[np.float64]


def rate(
    bots: Sequence[str], samples: Mapping[tuple[str, str], pl.DataFrame], anchor: str | None
) -> pl.DataFrame:
    """`samples` has the first bot's share of each game, for every pair, on the same deals."""
    from scipy.optimize import root  # slow to import

    sides = np.array([[(bot == one) - (bot == other) for bot in bots] for one, other in samples], np.float64)
    pairs = [intervals.deal_pulls(sample) for sample in samples.values()]
    played = np.array([pair.sizes.sum() for pair in pairs])
    # Half a win and half a loss are added to each pair, or a clean sweep would be rated infinitely high.
    games, wins = played + 1, played * [pair.value for pair in pairs] + 0.5

    def surplus(strengths: Array) -> Array:
        """Expected less actual wins, for each bot. Adding the sum pins the mean strength to 0."""
        return np.asarray(sides.T @ (games * expit(sides @ strengths) - wins) + strengths.sum())

    def slope(strengths: Array) -> Array:
        odds = expit(sides @ strengths)
        return np.asarray(sides.T * (games * odds * (1 - odds)) @ sides + 1)

    strengths = root(surplus, np.zeros(len(bots)), jac=slope, method="lm").x
    # How each deal, and each added game, moves the fit: the sandwich estimate of the covariance.
    pulls = np.array([pair.pulls for pair in pairs]) * played[:, None]
    added = ((wins / games) ** 2 + (1 - wins / games) ** 2) / 2
    response = np.linalg.solve(slope(strengths), sides.T)
    covariance = response @ (pulls @ pulls.T + np.diag(added)) @ response.T
    variances = np.diag(covariance)
    of_gaps = (variances[:, None] + variances - 2 * covariance).clip(0)
    zero = bots.index(anchor) if anchor else int(of_gaps.sum(axis=1).round(9).argmin())
    rating, margin = strengths - strengths[zero], ndtri(intervals.QUANTILE) * np.sqrt(of_gaps[zero])
    ends = {"rating": rating, "low": rating - margin, "high": rating + margin}
    table = pl.DataFrame({"bot": bots, **{name: (ELO * end).round(1) + 0 for name, end in ends.items()}})
    return table.sort("rating", descending=True, maintain_order=True)

"""Bradley–Terry ratings on Elo's scale, with intervals that allow for the deals that all pairs share."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import expit, logit, ndtri, stdtrit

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
    played, deals = np.array([pair.sizes.sum() for pair in pairs]), len(pairs[0].deals)
    shares = np.array([pair.value for pair in pairs])
    # Each bot draws one more game, spread over its rivals, or a clean sweep would be rated infinitely high.
    added = 1 / (len(bots) - 1)
    games, wins = played + added, played * shares + added / 2

    def surplus(strengths: Array) -> Array:
        """Expected less actual wins, for each bot. Adding the sum pins the mean strength to 0."""
        return np.asarray(sides.T @ (games * expit(sides @ strengths) - wins) + strengths.sum())

    def information(strengths: Array) -> Array:
        return np.asarray(games * expit(sides @ strengths) * expit(-sides @ strengths))

    def slope(strengths: Array) -> Array:
        return np.asarray(sides.T * information(strengths) @ sides + 1)

    strengths = root(surplus, np.zeros(len(bots)), jac=slope, method="lm").x
    response = np.linalg.solve(slope(strengths), sides.T)

    def spread(covariance: Array) -> Array:
        """The variance of each gap between two bots, given the covariance of the pairs' wins."""
        moved = response @ covariance @ response.T
        return np.asarray(np.diag(moved)[:, None] + np.diag(moved) - 2 * moved).clip(0)

    # The model's variance, times the design effect: the spread between deals over that of separate games.
    # Where there are few deals or few upsets to measure that by, a deal counts as a single game.
    pulls = np.array([pair.pulls for pair in pairs]) * played[:, None]
    model, separate = spread(np.diag(information(strengths))), spread(np.diag(played * shares * (1 - shares)))
    doubt = separate * intervals.DOUBT / deals + model**2 / 2 + intervals.TINY
    of_gaps = model * (spread(pulls @ pulls.T) + doubt * played.mean() / deals) / (separate + doubt)
    of_gaps *= (stdtrit(deals + intervals.DOUBT, intervals.QUANTILE) / ndtri(intervals.QUANTILE)) ** 2
    zero = bots.index(anchor) if anchor else int(of_gaps.sum(axis=1).round(9).argmin())
    rating, above = strengths - strengths[zero], _chains(sides, shares)
    ends = np.array([_interval(*each) for each in zip(rating, of_gaps[zero], strict=True)])
    columns = {
        "rating": rating,
        "low": np.where(above[:, zero], ends[:, 0], -np.inf),
        "high": np.where(above[zero], ends[:, 1], np.inf),
    }
    table = pl.DataFrame({"bot": bots, **{name: (ELO * end).round(1) + 0 for name, end in columns.items()}})
    return table.sort("rating", descending=True, maintain_order=True)


def _interval(gap: float, variance: float) -> intervals.Bounds:
    """That of a match between two bots which would show this gap, just as precisely."""
    if variance < intervals.TINY:
        return gap, gap
    upsets = float(expit(-abs(gap)))
    low, high = logit(intervals.exact(upsets, 1 / (variance * upsets * (1 - upsets))))
    return (low, high) if gap < 0 else (-high, -low)


def _chains(sides: Array, shares: Array) -> NDArray[np.bool_]:
    """`[a, b]`: whether a chain of wins leads from a to b. If none does, b's lead has no limit."""
    from scipy.sparse.csgraph import shortest_path

    first, second = sides > 0, sides < 0
    won = (first.T * (shares > 0)) @ second | (second.T * (shares < 1)) @ first
    return np.asarray(np.isfinite(shortest_path(np.ascontiguousarray(won, np.float64))))

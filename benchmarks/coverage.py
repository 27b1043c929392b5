"""How often the 95% intervals hold the truth: `python -m benchmarks.coverage [--repeats N] [GAMES ...]`.

No game is played. The endings of a race with known odds are drawn at once, and given to the estimators behind
each call. `tests/gamelab/test_coverage.py` checks that the calls themselves give the very same figures.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import expit, logit
from scipy.stats import nbinom

from gamelab.experiments import intervals
from gamelab.experiments.studies import ratings

SIZES, RATES = (10, 40, 400), (0.02, 0.15, 0.5, 0.7, 0.98)
DESIGNS = {"no": (1, 0.0), "yes": (2, 0.0), "yes, fated": (2, 0.7)}
"""The games in a deal, and the share of the deals that settle all their games alike, whoever sits where."""
MEAN_TURNS = 12
LENGTHS = nbinom.cdf(np.arange(300), 3, 3 / (3 + MEAN_TURNS))
"""Games have a long tail of lengths. This one's skew is 1.2."""
Array = NDArray[np.float64]


class Run(NamedTuple):
    """Two samples: whether the first bot won each game, and its length."""

    wins: pl.DataFrame
    turns: pl.DataFrame


class Trial(NamedTuple):
    before: Run
    near: Run
    """Two turns longer, with a rate ten points away, and the same luck in half the deals."""
    far: Run
    """The opposite rate, and other luck."""
    same: Run
    """The same rate, and other luck."""
    pairs: dict[tuple[str, str], Run]
    """A tournament in which c is halfway from b to a."""

    def estimates(self) -> dict[str, Sequence[float]]:
        before, near = self.before, self.near
        rated = ratings.rate(list("abc"), {pair: run.wins for pair, run in self.pairs.items()}, "b")
        return {
            "`win_rates`": intervals.mean(before.wins, (0, 1)),
            "`mean`": intervals.mean(before.turns),
            "`compare`, wins": intervals.difference(before.wins, near.wins, (-1, 1)),
            "`compare`, turns": intervals.difference(before.turns, near.turns),
            "`effects`": intervals.difference(before.wins, self.far.wins, (-1, 1)),
            "`ratings`": next(rating for bot, *rating in rated.rows() if bot == "a"),
        }

    def false_alarms(self) -> dict[str, bool]:
        """A change that is measured alone gets no help from the correction for many."""
        wins = intervals.change(self.before.wins, self.same.wins, (-1, 1))
        turns = intervals.change(self.before.turns, self.same.turns)
        return {
            "false `clear`, of one": any(intervals.clear([wins])),
            "of two": any(intervals.clear([wins, turns])),
        }


@dataclass
class Cell:
    games: int
    rate: float
    rotations: int
    fated: float

    def __post_init__(self) -> None:
        self.rng = np.random.default_rng([self.games, self.rotations, round(100 * (self.rate + self.fated))])
        self.deals = np.arange(self.games) // self.rotations
        self.step = 0.1 if self.rate < 0.6 else -0.1

    def truths(self) -> list[float]:
        return [self.rate, MEAN_TURNS, self.step, 2, 1 - 2 * self.rate, ratings.ELO * logit(self.rate)]

    def trial(self) -> Trial:
        luck, rate, halfway = self._luck(), self.rate, float(expit(logit(self.rate) / 2))
        before, near = self._run(rate, luck), self._run(rate + self.step, self._partly(luck), longer=2)
        pairs = {pair: self._run(halfway, self._partly(luck)) for pair in (("a", "c"), ("c", "b"))}
        far, same = self._run(1 - rate, self._luck()), self._run(rate, self._luck())
        return Trial(before, near, far, same, {("a", "b"): before} | pairs)

    def measure(self, repeats: int) -> dict[str, float]:
        """How often each interval held, the false alarms, and a win rate's width beside the exact one's."""
        rows, truths = [], self.truths()
        for _repeat in range(repeats):
            found = (trial := self.trial()).estimates()
            held = {
                name: bool(low <= truth <= high)
                for (name, (_value, low, high)), truth in zip(found.items(), truths, strict=True)
            }
            rate, *ends = found["`win_rates`"]
            width = np.ptp(ends) / np.ptp(intervals.exact(rate, self.games))
            rows.append(held | trial.false_alarms() | {"width": float(width)})
        return pl.DataFrame(rows).mean().row(0, named=True)

    def _luck(self) -> Array:
        """For each game, two even draws from 0 to 1: one for its winner, and one for its length."""
        of_deals = self.rng.random((self.games, 3))[self.deals]
        return np.where(of_deals[:, 2:] < self.fated, of_deals[:, :2], self.rng.random((self.games, 2)))

    def _partly(self, luck: Array) -> Array:
        return np.where(self.rng.random((self.games, 1))[self.deals] < 0.5, luck, self._luck())

    def _run(self, rate: float, luck: Array, longer: int = 0) -> Run:
        columns = (luck[:, 0] < rate) * 1.0, np.searchsorted(LENGTHS, luck[:, 1]) + longer
        return Run(*(pl.DataFrame({"deal": self.deals, "value": column}) for column in columns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES)
    parser.add_argument("--repeats", type=int, default=1000)
    asked = parser.parse_args()
    cells = [(games, design, rate) for games in asked.sizes for design in DESIGNS for rate in RATES]
    for number, (games, design, rate) in enumerate(cells):
        found = Cell(games, rate, *DESIGNS[design]).measure(asked.repeats)
        if not number:
            print("| games | rotated | rate |", " | ".join(found), "|\n" + "|---" * (3 + len(found)) + "|")
        width, shares = found.pop("width"), " | ".join(f"{100 * share:.1f}" for share in found.values())
        print(f"| {games} | {design} | {rate:.0%} | {shares} | {width:.2f} |", flush=True)


if __name__ == "__main__":
    main()

"""Two rule sets on the same deals: what did the change do?"""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import compress
from typing import Any, Unpack

import polars as pl

from gamelab.core.game import Game
from gamelab.core.options import choice
from gamelab.core.state import State
from gamelab.experiments import figures, intervals
from gamelab.experiments.intervals import Estimate
from gamelab.experiments.lineup import GivenBots
from gamelab.experiments.results import Results
from gamelab.experiments.running import Extras, Settings, run
from gamelab.experiments.studies import fairness
from gamelab.experiments.studies.metrics import Contrast, Metric, metrics
from gamelab.experiments.studies.sweeping import conditions
from gamelab.i18n import _


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """What `compare` returns. `table` has a row for each metric."""

    before: Results
    after: Results

    @property
    def metrics(self) -> tuple[Metric, ...]:
        """The metrics that apply to both runs, in the order of `table`."""
        return tuple(metrics(self.before, self.after))

    @cached_property
    def _changes(self) -> dict[str, Contrast]:
        return {metric.name: metric.contrast(self.before, self.after) for metric in self.metrics}

    @cached_property
    def _remarks(self) -> list[str]:
        return list(fairness.remarks([self.before, self.after]))

    @cached_property
    def table(self) -> pl.DataFrame:
        """A row for each metric: metric, before, after, difference, and the difference's low and high."""
        rows = [(name, old, new, *change.estimate()) for name, (old, new, change) in self._changes.items()]
        columns = dict.fromkeys(["before", "after", "difference", "low", "high"], pl.Float64)
        return pl.DataFrame(rows, {"metric": pl.String, **columns}, orient="row")

    @property
    def clear(self) -> list[str]:
        """The names of the metrics whose change survives Holm's correction for the number of metrics."""
        return list(compress(self._changes, intervals.clear([row[-1] for row in self._changes.values()])))

    def change(self, metric: str) -> Estimate:
        """The `Estimate` of one metric's difference, after minus before."""
        row = self.table.filter(metric=choice(_("metric"), metric, self.table["metric"].to_list()))
        return Estimate(*row["difference", "low", "high"].row(0))

    def caption(self) -> list[str]:
        """Lines that say what was played, and anything that could mislead a reader."""
        return [
            _("Before: {run}").format(run=self.before.caption()[0]),
            _("After: {run}").format(run=self.after.caption()[0]),
            conditions((*self.before.bots, *self.after.bots), [self.before, self.after]),
            *self._remarks,
        ]

    def __repr__(self) -> str:
        rows = [("", _("before"), _("after"), _("difference, with its 95% interval"))]
        for metric, (_name, old, new, *change) in zip(self.metrics, self.table.rows(), strict=True):
            write = metric.write
            difference = figures.span(Estimate(*change), partial(write, signed=True))
            rows.append((metric.label, write(old), write(new), difference))
        return "\n".join([*self.caption(), *figures.columns(rows)])


def compare(
    game: Game[Any] | State,
    other: Game[Any] | State,
    bots: GivenBots,
    games: int = 1000,
    seed: int = 1,
    rotate: bool = False,
    workers: int = 1,
    max_turns: int = 500,
    engine: str = "auto",
    **extras: Unpack[Extras],
) -> Comparison:
    """Play `game` and `other` with the same bots on the same deals, and return a `Comparison`.

    Each is played `games` times. The other arguments are `simulate`'s. Differences are paired by deal, so
    the luck that both sides share cancels.

    If the player counts differ, each game takes the bots it needs from the front of the list, and the last
    bot fills any seats that remain.
    """
    plans = fairness.plans([(game, bots), (other, bots)], seed, rotate)
    return Comparison(
        *run(plans, games, Settings(workers=workers, max_turns=max_turns, engine=engine, **extras))
    )

"""Two rule sets on the same deals: what did the change do?"""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import compress
from typing import Any, Unpack

import polars as pl

from gamelab.core.game import Game, starting_state
from gamelab.core.options import choice
from gamelab.core.state import State
from gamelab.experiments import figures, intervals
from gamelab.experiments.intervals import Estimate, Tally
from gamelab.experiments.lineup import GivenBots
from gamelab.experiments.results import Results
from gamelab.experiments.running import Extras, Settings, plan, run
from gamelab.experiments.studies.metrics import Metric, metrics
from gamelab.experiments.studies.sweeping import conditions
from gamelab.words import _


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """What `compare` returns. `table` has a row for each metric."""

    before: Results
    after: Results

    @property
    def metrics(self) -> tuple[Metric, ...]:
        return tuple(metrics(self.before, self.after))

    @cached_property
    def _changes(self) -> dict[str, tuple[float, float, Tally]]:
        found = {}
        for metric in self.metrics:
            old, new = metric.sample(self.before), metric.sample(self.after)
            change = intervals.change(old, new, (-1, 1) if metric.share else None)
            found[metric.name] = intervals.tally(old).value, intervals.tally(new).value, change
        return found

    @cached_property
    def table(self) -> pl.DataFrame:
        """A row for each metric: metric, before, after, difference, and the difference's low and high."""
        rows = [(name, old, new, *change.estimate()) for name, (old, new, change) in self._changes.items()]
        columns = dict.fromkeys(["before", "after", "difference", "low", "high"], pl.Float64)
        return pl.DataFrame(rows, {"metric": pl.String, **columns}, orient="row")

    @property
    def clear(self) -> list[str]:
        """The metrics whose change is clear even among so many. Trust these when browsing the whole table."""
        return list(compress(self._changes, intervals.clear([row[-1] for row in self._changes.values()])))

    def change(self, metric: str) -> Estimate:
        """One metric's difference, after minus before."""
        row = self.table.filter(metric=choice(_("metric"), metric, self.table["metric"].to_list()))
        return Estimate(*row["difference", "low", "high"].row(0))

    def caption(self) -> list[str]:
        return [
            _("Before: {run}").format(run=self.before.caption()[0]),
            _("After: {run}").format(run=self.after.caption()[0]),
            conditions((*self.before.bots, *self.after.bots), [self.before, self.after]),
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
    """Play `games` games of each, with the same bots on the same deals. The settings are `simulate`'s.

    If the player counts differ, each game takes the bots it needs from the front of the list, and the
    last bot fills any seats that remain.
    """
    uneven = starting_state(game).game.players != starting_state(other).game.players
    plans = [plan(rules, bots, seed, rotate, stretch=uneven) for rules in (game, other)]
    return Comparison(
        *run(plans, games, Settings(workers=workers, max_turns=max_turns, engine=engine, **extras))
    )

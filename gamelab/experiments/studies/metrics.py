"""The things that studies measure. Each one is a mean, so one kind of interval serves them all."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from gamelab.core.options import choice
from gamelab.experiments import figures, intervals
from gamelab.experiments.experiment import CAP
from gamelab.experiments.intervals import Estimate, Tally
from gamelab.experiments.results import Results, without_capped
from gamelab.i18n import _, name_of, pgettext

Grid = NDArray[np.float64]
"""A row for each game, and a column for each seat."""


class Contrast(NamedTuple):
    before: float
    after: float
    change: Tally


class Metric(NamedTuple):
    name: str
    """For code, the same in every language."""
    label: str
    """For people."""
    sample: Callable[[Results], pl.DataFrame]
    share: bool = False
    counts_capped: bool = False
    """Whether capped games count. If not, their deals are left out, since they show only the cap."""

    def estimate(self, results: Results) -> Estimate:
        bounds = (-1 if self.name == "seat 0 edge" else 0, 1) if self.share else None
        return intervals.mean(self.samples(results)[0], bounds)

    def samples(self, *runs: Results) -> list[pl.DataFrame]:
        """Each run's sample. A deal that is left out of one is left out of all."""
        samples = [self.sample(run) for run in runs]
        if self.counts_capped or not any(run.caps for run in runs):
            return samples
        return [without_capped(sample, runs) for sample in samples]

    def contrast(self, before: Results, after: Results) -> Contrast:
        old, new = self.samples(before, after)
        change = intervals.change(old, new, (-1, 1) if self.share else None)
        return Contrast(intervals.deal_pulls(old).value, intervals.deal_pulls(new).value, change)

    def write(self, value: float, signed: bool = False) -> str:
        return (
            "?" if math.isnan(value) else (figures.percent if self.share else figures.amount)(value, signed)
        )


def partly_capped(runs: Sequence[Results]) -> bool:
    """Whether some games were capped, and others ended."""
    return 0 < sum(run.caps for run in runs) < sum(map(len, runs))


def find(name: str, among: Iterable[Metric]) -> Metric:
    known = {metric.name: metric for metric in among}
    return known[choice(_("metric"), name, known)]


def metrics(*runs: Results, every: bool = False) -> Iterator[Metric]:
    """The metrics that make sense for all these runs. With `every`, also those that would be dull to list."""
    # If every game was capped, the cap is the moment that was asked about. Only their length is unknown.
    all_capped = all(run.caps == len(run) for run in runs)
    for metric in _metrics(runs, every):
        counts = metric.name == "caps" or (all_capped and metric.name not in ("turns", "rounds"))
        yield metric._replace(counts_capped=counts)


def _metrics(runs: tuple[Results, ...], every: bool) -> Iterator[Metric]:
    yield Metric("turns", _("Turns"), partial(_of_games, pl.col("turns")))
    yield Metric("rounds", _("Rounds"), partial(_of_games, pl.col("turns"), per_player=True))
    players = {len(results.bots) for results in runs}
    if every or any(map(_keeps_score, runs)):
        yield Metric("top score", _("Top score"), partial(_of_seats, "score", _top))
        yield Metric("margin", _("Lead over the second"), partial(_of_seats, "score", _margin))
    for seat in range(min(players)):
        label = pgettext("metric", "{who} wins").format(who=name_of(seat))
        yield Metric(f"seat {seat} wins", label, partial(_of_rows, "win", pl.col("seat") == seat), share=True)
    if every or len(players) > 1:  # then a fair share of the wins differs too
        label = _("{who}, above a fair share").format(who=name_of(0))
        yield Metric("seat 0 edge", label, partial(_of_seats, "win", _edge), share=True)
    bots = [bot for bot in dict.fromkeys(runs[0].bots) if all(bot in results.bots for results in runs)]
    bots *= len({bot for results in runs for bot in results.bots}) > 1
    for bot in bots:
        label = pgettext("metric", "{who} wins").format(who=figures.titles(runs)[bot])
        yield Metric(f"bot {bot} wins", label, partial(_of_rows, "win", pl.col("bot") == bot), share=True)
    reasons = sorted({reason for results in runs for reason in results.games["reason"].unique()} - {CAP})
    for reason in reasons if every or len(reasons) > 1 else ():
        label = _("Ended by {reason}").format(reason=figures.reason(reason))
        yield Metric(f"ended by {reason}", label, partial(_of_games, pl.col("reason") == reason), share=True)
    yield Metric("ties", _("Ties"), partial(_of_seats, "win", _tied), share=True)
    yield Metric("caps", _("Capped"), partial(_of_games, pl.col("reason") == CAP), share=True)
    for name, _measure in runs[0].experiment.measures:
        yield from _own(name, runs, bots)


def _keeps_score(results: Results) -> bool:
    """Scores that only say who won, such as 1, 0 and -1 in every game, do not count."""
    scores = results.seats["score"]
    if (scores == results.seats["win"]).all():
        return False
    if results.game.scores(results.experiment.start.position):
        return True
    ranked = np.sort(scores.to_numpy().reshape(len(results), -1))
    return bool((np.nanmax(ranked, axis=0) > np.nanmin(ranked, axis=0)).any())


def _own(name: str, runs: tuple[Results, ...], bots: list[str]) -> Iterator[Metric]:
    """A user's measure. One that is taken for each seat is also given bot by bot."""
    by_seat = any(name in results.seats.columns for results in runs)
    tables = [results.seats if by_seat else results.games for results in runs]
    if not all(name in table.columns for table in tables):
        return
    share = {table[name].dtype for table in tables} - {pl.Null} == {pl.Boolean}
    if not by_seat:
        yield Metric(name, name, partial(_of_games, pl.col(name)), share)
        return
    yield Metric(name, name, partial(_of_rows, name, pl.lit(True)), share)
    for bot in bots:
        yield Metric(
            f"bot {bot} {name}",
            f"{figures.titles(runs)[bot]}: {name}",
            partial(_of_rows, name, pl.col("bot") == bot),
            share,
        )


def _of_games(value: pl.Expr, results: Results, per_player: bool = False) -> pl.DataFrame:
    return results.sample(results.games, value / len(results.bots) if per_player else value)


def _of_rows(column: str, who: pl.Expr, results: Results) -> pl.DataFrame:
    return results.sample(results.seats.lazy().filter(who).select("game", column).collect(), pl.col(column))


def _of_seats(column: str, summary: Callable[[Grid], NDArray[np.generic]], results: Results) -> pl.DataFrame:
    grid = results.seats[column].to_numpy().reshape(len(results), -1)
    return results.sample(results.games, pl.lit(pl.Series(summary(grid), dtype=pl.Float64)).fill_nan(None))


def _top(scores: Grid) -> Grid:
    return np.sort(scores)[:, -1]


def _margin(scores: Grid) -> Grid:
    best = np.sort(scores)[:, -2:]
    return np.asarray(best[:, -1] - best[:, 0])


def _edge(wins: Grid) -> Grid:
    return np.asarray(wins[:, 0] - wins.mean(axis=1))


def _tied(wins: Grid) -> Grid:
    return np.asarray(((wins > 0) & (wins < 1)).any(axis=1), np.float64)

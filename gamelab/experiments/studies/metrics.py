"""The things that a comparison measures. Each one is a mean, so one kind of interval serves them all."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import polars as pl

from gamelab.experiments import figures
from gamelab.experiments.experiment import CAP
from gamelab.experiments.results import SHARED_WIN, Results
from gamelab.words import _, name_of, pgettext


class Metric(NamedTuple):
    name: str
    """For code, the same in every language."""
    label: str
    """For people."""
    sample: Callable[[Results], pl.DataFrame]
    share: bool = False


def metrics(before: Results, after: Results) -> Iterator[Metric]:
    """Every metric that makes sense for both runs."""
    yield Metric("turns", _("Turns"), partial(_of_games, pl.col("turns")))
    yield Metric("rounds", _("Rounds"), partial(_of_games, pl.col("turns"), per_player=True))
    fewest, most = sorted(len(results.bots) for results in (before, after))
    if not all((results.seats["score"] == results.seats["win"]).all() for results in (before, after)):
        best = pl.col("score").top_k(2)
        yield Metric("top score", _("Top score"), partial(_of_seats, best.max()))
        yield Metric("margin", _("Lead over the second"), partial(_of_seats, best.max() - best.min()))
    for seat in range(fewest):
        label = pgettext("metric", "{who} wins").format(who=name_of(seat))
        yield Metric(f"seat {seat} wins", label, partial(_wins, pl.col("seat") == seat), share=True)
    if fewest != most:  # then a fair share of the wins differs too
        edge = pl.col("win").first() - pl.col("win").mean()
        label = _("{who}, above a fair share").format(who=name_of(0))
        yield Metric("seat 0 edge", label, partial(_of_seats, edge), share=True)
    if len({*before.bots, *after.bots}) > 1:
        for bot in dict.fromkeys(bot for bot in before.bots if bot in after.bots):
            label = pgettext("metric", "{who} wins").format(who=bot)
            yield Metric(f"bot {bot} wins", label, partial(_wins, pl.col("bot") == bot), share=True)
    reasons = sorted({*before.games["reason"].unique(), *after.games["reason"].unique()} - {CAP})
    for reason in reasons if len(reasons) > 1 else ():
        label = _("Ended by {reason}").format(reason=figures.reason(reason))
        yield Metric(f"ended by {reason}", label, partial(_of_games, pl.col("reason") == reason), share=True)
    yield Metric("ties", _("Ties"), partial(_of_seats, SHARED_WIN.any()), share=True)
    yield Metric("caps", _("Capped"), partial(_of_games, pl.col("reason") == CAP), share=True)


def _of_games(value: pl.Expr, results: Results, per_player: bool = False) -> pl.DataFrame:
    return results.sample(results.games, value / len(results.bots) if per_player else value)


def _of_seats(summary: pl.Expr, results: Results) -> pl.DataFrame:
    games = results.seats.group_by("game", maintain_order=True).agg(value=summary)
    return results.sample(games, pl.col("value"))


def _wins(who: pl.Expr, results: Results) -> pl.DataFrame:
    return results.sample(results.seats.filter(who), pl.col("win"))

"""Charts of estimates. Each one draws its 95% interval, and says under its title what was played."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import altair as alt
import numpy as np
import polars as pl

from gamelab.charts.theme import COLOURS, MUTED, PAPER, WIDTH, colour_by, expect, heading, styled
from gamelab.core.options import whole_number
from gamelab.experiments import Comparison, Estimate, Results, figures
from gamelab.words import _, name_of

Runs = Results | Mapping[Any, Results]
"""One run, or several under names of your choice."""


def win_rates(results: Runs, by: str | Sequence[str] = "bot") -> alt.LayerChart:
    """The win rate of each "bot", "seat" or both, against the fair share."""
    runs, rows = _named(results), []
    for index, (name, run) in enumerate(runs.items()):
        for row in run.win_rates(by).rows(named=True):
            who = [name_of(row[key]) if key == "seat" else row[key] for key in row if key in ("bot", "seat")]
            rate, fair = Estimate(row["rate"], row["low"], row["high"]), _fair_share(run)
            label = " · ".join(filter(None, [name, *who]))
            rows.append(
                _row(label, rate, figures.span(rate, figures.percent), fair, COLOURS[index % len(COLOURS)])
            )
    axis = _("Share of the wins. The dashes mark a fair share.")
    caption = [*_captions(runs), _("Lines are 95% intervals. A hollow dot could be a fair share.")]
    return styled(_intervals(rows, axis, "~%").properties(title=heading(_("Who wins"), caption)))


def comparison(compared: Comparison, metrics: Sequence[str] | None = None) -> alt.VConcatChart:
    """What a change of rules did to each metric, or to those that are named."""
    known = {metric.name: metric for metric in expect(compared, Comparison, "compare()").metrics}
    amounts: list[dict[str, Any]] = []
    shares: list[dict[str, Any]] = []
    for name in [metrics] if isinstance(metrics, str) else metrics or known:
        change, metric = compared.change(name), known[name]
        write = figures.percent if metric.share else figures.amount
        before, after = compared.table.filter(metric=name)["before", "after"].row(0)
        words = f"{write(before)} → {write(after)}:  {figures.span(change, partial(write, signed=True))}"
        (shares if metric.share else amounts).append(_row(metric.label, change, words, 0, COLOURS[0]))
    panels = [
        _intervals(rows, axis, pattern).properties(width=WIDTH - 160)
        for rows, axis, pattern in [
            (amounts, _("Change, in each row's own unit"), "~f"),
            (shares, _("Change, in percentage points"), "~%"),
        ]
        if rows
    ]
    caption = [
        *compared.caption(),
        _("Lines are 95% intervals. A hollow dot is a change that luck could explain."),
    ]
    return styled(
        alt.VConcatChart(vconcat=panels, title=heading(_("What the change did"), caption), spacing=24)
    )


def narrowing(results: Runs, seat: int = 0) -> alt.LayerChart:
    """A seat's win rate as the games add up, inside an interval that narrows."""
    runs, rows = _named(results), []
    for name, run in runs.items():
        seat = whole_number("seat", seat, 0, len(run.bots) - 1)
        least, fair = min(len(run), max(10, len(run) // 1000)), _fair_share(run)
        for games in np.unique(np.geomspace(least, len(run), 40).round().astype(int)).tolist():
            rate = run.head(games).win_rates("seat")["rate", "low", "high"].row(seat)
            rows.append((name, games, *rate, fair))
    table = pl.DataFrame(rows, ["run", "games", "rate", "low", "high", "fair"], orient="row")
    colour = colour_by("run", list(runs)).legend(alt.Legend() if len(runs) > 1 else None)
    played = alt.Chart().encode(
        x=alt.X("games:Q", title=_("Games played"), scale=alt.Scale(type="log", nice=False)).axis(
            values=[digit * 10**power for power in range(9) for digit in (1, 2, 5)], format=",d"
        ),
        color=colour,
    )
    share = alt.Y("low:Q", title=_("Share of the wins"), axis=alt.Axis(format="~%", tickCount=8))
    layers = [
        played.mark_area(opacity=0.17).encode(y=share, y2="high"),
        played.mark_line(strokeDash=[5, 4], strokeWidth=1.3).encode(y="fair:Q"),
        played.mark_line(strokeWidth=2.5).encode(y="rate:Q"),
    ]
    caption = [*_captions(runs), _("A band is a 95% interval. The dashes mark a fair share.")]
    title = heading(_("How often {who} wins").format(who=name_of(seat)), caption)
    return styled(alt.LayerChart(layer=layers, data=table, title=title, width=WIDTH, height=300))


def _fair_share(run: Results) -> float:
    """What each seat would win if all were equal. Nobody wins a capped game."""
    return (1 - run.caps / len(run)) / len(run.bots)


def _named(results: Runs) -> dict[str, Results]:
    given = results if isinstance(results, Mapping) and results else {"": results}
    return {str(name): expect(run, Results, "simulate()") for name, run in given.items()}


def _captions(runs: Mapping[str, Results]) -> list[str]:
    if len(runs) == 1:
        return next(iter(runs.values())).caption()
    return [". ".join(run.caption()) for run in runs.values()]


def _row(label: str, estimate: Estimate, words: str, reference: float, colour: str) -> dict[str, Any]:
    clear = not estimate.low <= reference <= estimate.high
    ends = {end: value if np.isfinite(value) else None for end, value in estimate._asdict().items()}
    look = {"colour": colour, "fill": colour if clear else PAPER}
    return {"label": label, **ends, "reference": float(reference), "words": words, **look}


def _intervals(rows: list[dict[str, Any]], axis: str, pattern: str) -> alt.LayerChart:
    """A dot and a whisker for each row. The dot is solid where the whisker clears the reference."""
    labels = alt.Scale(domain=[row["label"] for row in rows], type="band")
    base = alt.Chart().encode(
        y=alt.Y("label:N", scale=labels, title=None).axis(ticks=False, domain=False, labelPadding=10)
    )
    x = alt.X("value:Q", title=axis, scale=alt.Scale(zero=False, padding=14, nice=False))
    colour = alt.Stroke("colour:N", scale=None)
    layers = [
        base.mark_rule(color=MUTED, strokeDash=[4, 3], yOffset=-14, y2Offset=14).encode(
            x="reference:Q", y2="label"
        ),
        base.mark_rule(strokeWidth=3, strokeCap="round").encode(x="low:Q", x2="high", stroke=colour),
        base.mark_point(size=110, strokeWidth=2.2, opacity=1).encode(
            x=x.axis(format=pattern, tickCount=6), stroke=colour, fill=alt.Fill("fill:N", scale=None)
        ),
        base.mark_text(align="left", dx=14).encode(x=alt.value("width"), text="words:N"),
    ]
    table = pl.DataFrame(rows, schema_overrides=dict.fromkeys(Estimate._fields, pl.Float64))
    return alt.LayerChart(layer=layers, data=table, width=WIDTH - 100, height=28 * len(rows))

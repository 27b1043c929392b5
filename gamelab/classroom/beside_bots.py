"""The chart of a class's games beside the bots'."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt
import polars as pl

from gamelab.bots import Bot
from gamelab.charts.theme import COLOURS, INK, PAPER, WIDTH, heading, styled
from gamelab.charts.whiskers import Row, whisker, whiskers
from gamelab.classroom.work import ClassWork
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game, starting_state
from gamelab.core.options import flag
from gamelab.experiments import Estimate, Results, figures, intervals, simulate
from gamelab.experiments.lineup import named
from gamelab.words import _

CLASS, BOTS = 1, 0
"""Places in the palette."""
ROW_HEIGHT = 54


def chart(
    work: ClassWork, rules: Game[Any] | None, bots: Sequence[str | Bot], games: int, seed: int, aided: bool
) -> alt.VConcatChart:
    rules, played = _comparable(work, rules, flag("aided", aided))
    field = dict(named([bots] if isinstance(bots, str) else bots))
    runs = {name: simulate(rules, bot, games, seed) for name, bot in field.items()}
    # One student's games are alike, so the student is the unit of evidence, as a deal is for bots.
    played = played.with_columns(deal=pl.col("student").rank("dense"))
    seats = work.seats.join(played["game", "deal"], on="game", maintain_order="left")
    panels = [_lengths(played, runs)]
    for title, rows in (
        (_("Against the bots"), _against_bots(seats, rules, field, games, seed)),
        (_("The first seat, among equals"), _first_seat(seats, rules, runs)),
    ):
        if rows:
            axis = _("Share of the wins. The dashes mark a fair share.")
            panels.append(whiskers(rows, axis, "~%", (0, 1)).properties(title=_panel_title(title)))
    size = _("{game}. The class's games: {count}, with a hint or an undo in {aided}. Students: {students}.")
    caption = [
        size.format(
            game=repr(rules),
            count=played.height,
            aided=(played["aids"] != "").sum(),
            students=played["student"].n_unique(),
        ),
        _("Each row of bots is {games} games, seed {seed}. Lines are 95% intervals.").format(
            games=figures.number(games), seed=seed
        ),
    ]
    top = heading(_("The class beside the bots"), caption)
    return styled(alt.VConcatChart(vconcat=panels, title=top, spacing=26))


def _comparable(work: ClassWork, rules: Game[Any] | None, aided: bool) -> tuple[Game[Any], pl.DataFrame]:
    """Whole games under one set of rules, each once, that were not left to bots alone."""
    with_people = work.seats.filter(pl.col("person").fill_null(True))["game"]
    whole = work.games.filter(
        pl.col("reason").is_not_null() & ~pl.col("from_position") & pl.col("same_as").is_null(),
        pl.col("game").is_in(with_people.implode()) & (pl.col("aids").eq("") | aided),
    )
    by_rules: dict[Game[Any], list[int]] = {}
    for number in whole["game"]:
        by_rules.setdefault(work.rules(number), []).append(number)
    if not by_rules:
        raise InvalidOption(
            _("There is nothing to chart yet: no hand-in has such a game, played to its end.")
        )
    chosen = (
        max(by_rules, key=lambda each: len(by_rules[each])) if rules is None else starting_state(rules).game
    )
    if chosen not in by_rules:
        message = _("Nobody finished a game of {game}. The class played {others}.")
        raise InvalidOption(message.format(game=repr(chosen), others="; ".join(map(repr, by_rules))))
    return chosen, whole.filter(pl.col("game").is_in(by_rules[chosen]))


def _lengths(played: pl.DataFrame, runs: Mapping[str, Results]) -> alt.LayerChart:
    """A dot for each game, and a bar at each row's mean."""
    groups = [(_("the class"), played, intervals.mean(played.select("deal", value="turns")), CLASS)]
    groups += [(name, run.games, run.mean("turns"), BOTS) for name, run in runs.items()]
    dots, means = [], []
    for label, games, mean, colour in groups:
        helped = games["aids"] != "" if "aids" in games.columns else [False] * games.height
        for number, (turns, hollow) in enumerate(list(zip(games["turns"], helped, strict=True))[:1000]):
            spread = (number * 0.618 % 1 - 0.5) * 0.55 + 0.5  # evenly up and down, so that few dots hide
            ink = COLOURS[colour]
            dots.append((label, turns, spread * ROW_HEIGHT, ink, PAPER if hollow else ink))
        figure = (
            figures.span(mean, figures.amount) if mean.high < float("inf") else figures.amount(mean.value)
        )
        means.append((label, mean.value, _("mean {turns}").format(turns=figure)))
    rows = alt.Y("label:N", scale=alt.Scale(domain=[each[0] for each in groups], type="band"), title=None)
    rows = rows.axis(ticks=False, domain=False, labelPadding=10)
    axis = _("Turns played. A dot is a game: hollow, if with a hint or an undo.")
    x = alt.X("turns:Q", title=axis, scale=alt.Scale(zero=False, padding=14, nice=False)).axis(tickMinStep=1)
    swarm = alt.Chart(pl.DataFrame(dots, ["label", "turns", "spread", "ink", "fill"], orient="row"))
    middle = alt.Chart(pl.DataFrame(means, ["label", "turns", "words"], orient="row")).encode(y=rows)
    layers = [
        swarm.mark_point(size=34, strokeWidth=1.2, opacity=0.65).encode(
            x=x,
            y=rows,
            yOffset=alt.YOffset("spread:Q", scale=alt.Scale(domain=[0, ROW_HEIGHT])),
            stroke=alt.Stroke("ink:N", scale=None),
            fill=alt.Fill("fill:N", scale=None),
        ),
        middle.mark_tick(color=INK, thickness=2.5, size=ROW_HEIGHT - 12, opacity=1).encode(x=x),
        middle.mark_text(align="left", dx=14).encode(x=alt.value("width"), text="words:N"),
    ]
    title = _panel_title(_("How long a game lasts"))
    return alt.LayerChart(layer=layers, title=title, width=WIDTH - 100, height=ROW_HEIGHT * len(groups))


def _against_bots(
    seats: pl.DataFrame, rules: Game[Any], field: Mapping[str, str | Bot], games: int, seed: int
) -> list[Row]:
    """Games of one person among copies of one bot, and how the other bots do in that person's place."""
    alone = seats.group_by("game", "deal", maintain_order=True).agg(
        people=pl.col("person").sum(),
        kinds=pl.col("bot").drop_nulls().n_unique(),
        opponent=pl.col("bot").drop_nulls().first(),
        value=pl.col("win").filter("person").first(),
    )
    by_opponent = alone.filter(people=1, kinds=1).partition_by("opponent")
    rows, against = [], _("{bot} against {other}")
    for sample in sorted(by_opponent, key=len, reverse=True)[:5]:
        other = sample["opponent"][0]
        rows.append(_class_rate(against.format(bot=_("the class"), other=other), sample, rules))
        for name in [name for name in field if name != other and other in field]:
            lineup = [field[name], *[field[other]] * (rules.players - 1)]
            run = simulate(rules, lineup, games, seed, rotate=True)
            rate = Estimate(*run.win_rates()["rate", "low", "high"].row(0))
            rows.append(_rate(against.format(bot=name, other=other), rate, games, rules, BOTS))
    return rows


def _first_seat(seats: pl.DataFrame, rules: Game[Any], runs: Mapping[str, Results]) -> list[Row]:
    """Only games among people count: against a bot, skill would pass for the seat's advantage."""
    among_people = seats.filter(pl.col("person").fill_null(False).all().over("game"), seat=0)
    if among_people.is_empty():
        return []
    rows = [_class_rate(_("the class"), among_people.select("deal", value="win"), rules)]
    for name, run in runs.items():
        rate = Estimate(*run.win_rates("seat")["rate", "low", "high"].row(0))
        rows.append(_rate(name, rate, len(run), rules, BOTS))
    return rows


def _class_rate(label: str, sample: pl.DataFrame, rules: Game[Any]) -> Row:
    return _rate(label, intervals.mean(sample, (0, 1)), sample.height, rules, CLASS)


def _rate(label: str, rate: Estimate, games: int, rules: Game[Any], colour: int) -> Row:
    words = _("{rate} of {games}").format(
        rate=figures.span(rate, figures.percent), games=figures.number(games)
    )
    return whisker(label, rate, words, 1 / rules.players, colour)


def _panel_title(text: str) -> alt.Title:
    return alt.Title(text, fontSize=14, offset=6, frame="group")

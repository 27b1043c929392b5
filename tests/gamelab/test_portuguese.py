"""Bots' names and numbers follow the display language on screen, and never in a table or a file."""

import math
import re

import pytest

import gamelab
from bifrostlib import Bifrost
from gamelab import bots, charts, simulate
from gamelab.experiments import ladder, restrict, sweep, tournament
from gamelab.i18n import decimal, percent
from splendorlib import Duel, Splendor


def test_numbers_are_written_as_the_language_writes_them():
    def written():
        return [decimal(1234.56, 1), decimal(1000), decimal(-0.004, 2), percent(0.525, 1), percent(0.5)]

    assert written() == ["1,234.6", "1,000", "0.00", "52.5%", "50%"]
    gamelab.language("pt")
    assert written() == ["1.234,6", "1.000", "0,00", "52,5%", "50%"]
    assert [decimal(0.5, 1, signed=True), percent(math.nan)] == ["+0,5", "?"]


@pytest.mark.parametrize("game", [Splendor(), Duel(), Bifrost()], ids=repr)
def test_every_built_in_bot_has_a_title_of_its_own(game):
    names = bots.names(game)
    assert tuple(map(bots.title, names)) == names
    gamelab.language("pt")
    titles = set(map(bots.title, names))
    assert len(titles) == len(names) and titles & set(names) == {"mcts"}
    assert bots.names(game) == names


def test_a_bot_of_your_own_keeps_its_name():
    def greedy(view, rng):
        return view.moves()[0]

    gamelab.language("pt")
    assert [bots.title(bot) for bot in (greedy, "Ana", bots.get("greedy", Duel()), "greedy #2")] == [
        "greedy",
        "Ana",
        "guloso",
        "guloso #2",
    ]
    assert bots.title(restrict("greedy", "reserve")) == "guloso (nunca reserve)"
    assert bots.label(restrict("greedy", "reserve")) == "greedy (never reserve)"


def texts(chart):
    return re.findall(r">([^<>]+)</(?:text|tspan)>", chart._repr_mimebundle_()["image/svg+xml"])


@pytest.mark.slow
def test_charts_and_summaries_are_in_portuguese_and_their_tables_are_not():
    def engine(view, rng):
        return rng.choice(view.moves())

    game, field = Splendor(target=3), ["greedy", "random"]
    gamelab.language("pt")
    run = simulate(game, field, games=6, rotate=True, tables=["turns"])
    league, rungs = tournament(game, field, games=4), ladder(game, field[::-1], games=4)
    swept = sweep(game, field, {"target": [2, 3]}, games=4)
    drawn = [
        *(chart(run) for chart in (charts.win_rates, charts.by_turn, charts.game_length)),
        *(charts.ratings(league), charts.matchups(league), charts.ladder(rungs)),
        charts.sweep(swept, "bot greedy wins"),
    ]
    for shown in [*(" ".join(texts(chart)) for chart in drawn), *map(repr, (run, league, rungs, swept))]:
        assert "guloso" in shown and not re.search(r"greedy|random|\d\.\d\d?\b", shown), shown
    assert set(run.seats["bot"]) == set(league.ratings()["bot"]) == {"greedy", "random"}
    assert "engine" in texts(charts.win_rates(simulate(game, [engine, "greedy"], games=2)))

"""A small part of `benchmarks/coverage.py`, and the cases whose coverage can be worked out exactly."""

import math
from functools import partial

import numpy as np
import polars as pl
import pytest
from scipy import stats

from benchmarks.coverage import Cell
from gamelab import charts, tournament
from gamelab.experiments import Comparison, Results, Sweep, Tournament, intervals, win_rate
from gamelab.experiments.running import plan
from gamelab.experiments.studies import ratings
from gamelab.experiments.tables import Batch, Played, tabulate
from tests.toys import Nim


def sample(values, rotations=1):
    return pl.DataFrame({"deal": np.arange(len(values)) // rotations, "value": np.array(values, float)})


@pytest.mark.parametrize("games", [10, 11, 17, 40])
@pytest.mark.parametrize("bounds", [(0, 1), None])
def test_plain_wins_are_covered_at_every_rate_as_a_share_or_as_an_amount(games, bounds):
    wins = np.arange(games + 1)
    _rate, low, high = np.array([intervals.mean(sample(wins[:-1] < won), bounds) for won in wins]).T
    for rate in np.arange(2, 99) / 100:
        assert stats.binom.pmf(wins, games, rate)[(low <= rate) & (rate <= high)].sum() >= 0.93, rate


@pytest.mark.parametrize("deals", [5, 20])
def test_rotated_wins_are_covered_however_much_the_deal_decides(deals):
    counts = [(a, b, deals - a - b) for a in range(deals + 1) for b in range(deals + 1 - a)]
    games = ([1, 1] * both + [1, 0] * one + [0, 0] * none for both, one, none in counts)
    _rate, low, high = np.array([intervals.mean(sample(each, 2), (0, 1)) for each in games]).T
    for rate in np.arange(2, 51, 2) / 100:
        for split in np.linspace(0, 2 * rate, 6):  # from a deal that picks the bot to one that picks the seat
            chances = stats.multinomial.pmf(counts, deals, [rate - split / 2, split, 1 - rate - split / 2])
            assert chances[(low <= rate) & (rate <= high)].sum() >= 0.93, (rate, split)


def test_39_rotated_wins_of_40_get_nearly_the_interval_of_separate_games():
    assert win_rate([1] * 39 + [0]) == pytest.approx((0.975, 0.868, 0.999), abs=1e-3)
    assert intervals.mean(sample([1] * 39 + [0], 2), (0, 1)) == pytest.approx((0.975, 0.862, 0.999), abs=1e-3)


def test_a_rotation_that_cancels_the_luck_of_the_deal_narrows_the_interval():
    assert intervals.mean(sample([1, 0] * 200, 2), (0, 1)).high < 0.51 < 0.55 < win_rate([1, 0] * 200).high


def test_a_rare_kind_of_deal_is_allowed_for_among_many_rotations():
    rng, held = np.random.default_rng(1), []
    for _repeat in range(300):
        luck = np.where(rng.random((40, 1)) < 0.8, rng.random((40, 1)), rng.random((40, 10)))
        _rate, low, high = intervals.mean(sample((luck < 0.02).ravel(), 10), (0, 1))
        held.append(low <= 0.02 <= high)
    assert np.mean(held) >= 0.93


@pytest.mark.slow
@pytest.mark.parametrize("cell", [(10, 0.02, 1, 0), (10, 0.15, 2, 0.7), (40, 0.98, 2, 0)], ids=str)
def test_each_estimator_covers_the_truth(cell):
    *held, of_one, of_two, _width = Cell(*cell).measure(200).values()
    assert min(held) >= 0.93 and max(of_one, of_two) < 0.06


def as_results(run, pair="ab", *, rotations):
    won = run.wins["value"].to_numpy() != np.arange(40) % rotations
    wins = np.column_stack([won, ~won]) * 1.0
    batch = Batch(run.turns["value"].to_numpy(), pl.Series(["end"] * 40), wins, wins, b"\xff" * 40)
    experiment = plan(Nim(), dict.fromkeys(pair, "random"), 1, rotations > 1)
    return Results(experiment, [tabulate(experiment, [Played(batch, {})])])


@pytest.mark.parametrize("rotations", [1, 2])
def test_the_calls_say_clear_just_when_the_benchmark_does(rotations):
    results, cell, said = partial(as_results, rotations=rotations), Cell(40, 0.38, rotations, 0.3), set()
    for _repeat in range(12):
        trial = cell.trial()
        trial = trial._replace(same=trial.far)  # a real change, or a false alarm would be too rare to see
        runs, (of_one, of_two) = (results(trial.before), results(trial.same)), trial.false_alarms().values()
        changed = Sweep(pl.DataFrame({"change": ["none", "some"]}), runs)
        assert changed.changes("bot a wins")["clear"].item() == of_one
        two = tuple(each for each in Comparison(*runs).metrics if each.name in ("bot a wins", "turns"))
        assert bool(type("OfTwo", (Comparison,), {"metrics": two})(*runs).clear) == of_two
        said.add((of_one, of_two))
    assert said >= {(True, True), (False, False)}


@pytest.mark.parametrize("rotations", [1, 2])
def test_the_calls_give_the_figures_that_the_benchmark_measures(rotations):
    results = partial(as_results, rotations=rotations)
    trial = Cell(40, 0.15, rotations, 0.3).trial()
    before = results(trial.before)
    compared = Comparison(before, results(trial.near))
    changed = Sweep(pl.DataFrame({"change": ["none", "far"]}), (before, results(trial.far)))
    league = Tournament(tuple("abc"), {pair: (results(run, pair),) for pair, run in trial.pairs.items()})
    called = [
        before.win_rates()["rate", "low", "high"].row(0),
        before.mean("turns"),
        compared.change("bot a wins"),
        compared.change("turns"),
        changed.changes("bot a wins")["difference", "low", "high"].row(0),
        league.ratings("b").filter(bot="a").row(0)[1:],
    ]
    assert np.array(called) == pytest.approx(np.array(list(trial.estimates().values())))


@pytest.mark.slow
def test_equal_bots_are_seldom_rated_apart_in_a_league_of_ten_games():
    rng, held = np.random.default_rng(2), []
    pairs = [(one, other) for one in "abcdef" for other in "abcdef" if one < other]
    for _repeat in range(150):
        table = ratings.rate(list("abcdef"), {pair: sample(rng.random(10) < 0.5, 2) for pair in pairs}, "a")
        held += [low <= 0 <= high for bot, _rating, low, high in table.rows() if bot != "a"]
    assert 0.95 <= np.mean(held) < 1


def test_a_bot_that_never_lost_has_no_upper_limit_and_still_has_a_line():
    field = {
        "perfect": lambda view, rng: f"take {view.position[0] % 4 or 1}",
        "timid": lambda view, rng: "take 1",
    }
    played = tournament(Nim(), field, games=10)
    _bot, rating, low, high = played.ratings("timid").row(0)
    assert 0 > low - rating > -math.inf and high == math.inf and "∞" in repr(played)
    assert charts.ratings(played, "timid").data.row(0, named=True)["high"] > rating

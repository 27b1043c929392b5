"""A cap is no measurement, an ignored move is named, and one figure has one interval wherever it is shown."""

import math
import pickle
from itertools import islice, product

import polars as pl
import pytest

from gamelab import CHANCE, InvalidOption, Match, charts, compare, profile, simulate, sweep
from gamelab.classroom.chart import _class_rate
from gamelab.core.chance import Dealer
from gamelab.experiments import Results, effects, ladder, restrict, tune, win_rate
from gamelab.experiments.runs import observing
from gamelab.experiments.studies.profiling import deal_luck
from splendorlib import Splendor
from tests.gamelab.test_fairness import Stalling
from tests.toys import LoadedDice, Nim, Raffle
from widgets.panel.runner import Runner
from widgets.panel.study import Study


def walk(view, rng):
    return "walk"


@pytest.fixture(scope="module")
def stalled():
    results = simulate(Stalling(), "random", 80, max_turns=60, measure={"half": lambda m: m.state.turn / 2})
    assert 5 < results.caps < 40
    return results


def test_a_mean_leaves_capped_games_out_and_says_so(stalled):
    ended, turns = stalled.games.filter(pl.col("reason") != "cap"), stalled.mean("turns")
    assert turns.value == pytest.approx(ended["turns"].mean()) == 2 * stalled.mean("half").value
    scores = stalled.seats.join(ended, on="game")["score"]
    assert stalled.mean("score", "seats").value == pytest.approx(scores.mean())
    assert f"Capped, and left out: {stalled.caps}." in repr(pickle.loads(pickle.dumps(turns)))
    assert "without the capped games" in repr(stalled)
    assert "without the capped games" in str(charts.game_length(stalled).to_dict())
    assert "Capped games are left out of: a." in charts.estimates({"a": turns}, "").title.subtitle


@pytest.mark.parametrize(
    ("value", "table"),
    [(pl.col("reason") == "cap", "games"), (pl.col("turns") > 15, "games"), (pl.col("win"), "seats")],
)
def test_what_is_known_of_a_capped_game_counts(stalled, value, table):
    found = stalled.mean(value, table)
    assert found.value == pytest.approx(getattr(stalled, table).select(value.mean()).item())
    assert "Capped" not in repr(found)
    assert stalled.mean(pl.col("turns") < 100).value == 1 and "Capped" in repr(
        stalled.mean(pl.col("turns") < 100)
    )


def test_games_that_were_all_capped_have_scores_but_no_length():
    results = simulate(LoadedDice(9), walk, 4, max_turns=6)
    assert math.isnan(results.mean("turns").value) and results.mean("score", "seats").value == 3
    assert "Mean length in turns: ?" in repr(results) and charts.game_length(results)._repr_mimebundle_()
    compared = compare(LoadedDice(8), LoadedDice(9), walk, games=4, max_turns=6)
    assert math.isnan(compared.change("turns").value) and "Every game was capped" in repr(compared)
    assert "nan" not in repr(compared).lower()


def test_a_setting_that_was_always_capped_has_no_figures_and_is_never_the_best():
    rules, settings = {"goal": [2, 9]}, {"games": 4, "max_turns": 6}
    swept = sweep(LoadedDice(), walk, rules, **settings)
    for metric in ("turns", "top score", "seat 0 wins"):
        assert swept.values(metric)["value"].is_nan().to_list() == [False, True]
    assert "There are no figures where every game was capped: goal=9." in swept.caption()
    assert tune(LoadedDice(), walk, rules, "turns", 6, confirm=4, **settings).best == {"goal": 2}
    with pytest.raises(InvalidOption, match="Raise max_turns"):
        tune(LoadedDice(), walk, {"goal": [8, 9]}, "turns", 6, **settings)


def test_a_profile_does_not_take_stalled_games_for_balance_or_for_luck():
    class Stuck(Raffle):
        def outcome(self, position):
            return None

        def to_move(self, position):
            return 0

        def moves(self, position):
            return ["wait"]

        def play(self, position, move):
            return position

        def evaluate(self, position):
            return 0.5, 0.5

    found = profile(Stuck(2), "random", games=4, budgets=(), max_turns=3)
    assert math.isnan(found["balance"].value) and math.isnan(deal_luck(found.repeats).value)
    assert "Every game was capped" in repr(found)


class Roomy(Nim):
    """A larger pile, so that no game ends as it did, and two new kinds of move."""

    def initial(self):
        return (12, 0)

    def moves(self, position):
        return [*super().moves(position), "grab 1", "steal 1"]


def test_an_ignored_move_is_named_though_the_games_differ_and_another_new_move_is_made():
    said = repr(compare(Nim(), Roomy(), restrict("random", "steal"), games=100))
    assert 'such as "steal 1". Games looked through: 40.' in said and "ended just as" not in said
    assert "No bot made" not in repr(compare(Nim(), Roomy(), "random", games=100))


def test_an_ignored_move_is_named_among_many_changes_and_where_the_old_rules_cannot_read_the_position():
    class Fussy(Nim):
        def moves(self, position):
            assert position[0] <= 7
            return super().moves(position)

    changes = {str(number): Fussy() for number in range(8)} | {"roomy": Roomy()}
    said = repr(effects(Fussy(), changes, lambda view, rng: "take 1", games=5))
    assert 'roomy: No bot made a move that the new rules add, such as "steal 1".' in said
    assert said.count("No bot made") == 1


@pytest.mark.slow
def test_rotated_runs_of_different_lengths_give_both_counts():
    swept = sweep(Raffle, "random", {"players": [2, 4]}, games=5, rotate=True)
    assert swept.caption()[0].startswith("6 to 8 games for each")
    tuned = tune(Raffle, "random", {"players": [2, 4]}, "turns", 1, games=5, confirm=1, rotate=True)
    assert tuned.table["games"].to_list() == [6, 8]
    runner, game = Runner(lambda: None), Splendor(target=1)
    runner.start(Study(game, game, {"players": 4}, ["greedy", "beginner", "greedy", "greedy"], 5, 1))
    runner.wait()
    assert runner.status == "Done: 6 to 8 games of each."


def test_a_folder_filled_by_another_judge_is_refused_with_the_reason(tmp_path, monkeypatch):
    request = {"game": Nim(), "bots": "random", "tables": "turns", "out": tmp_path}
    with monkeypatch.context() as patch:
        patch.setattr(observing, "first_impression", lambda state: (0.9, 0.1))
        stored = simulate(**request, games=2)
    for games in (2, 3):
        with pytest.raises(InvalidOption, match="win_chance was filled by another judge"):
            simulate(**request, games=games)
    assert Results.load(tmp_path, Nim).turns.equals(stored.turns)


def test_a_class_never_gets_a_narrower_interval_than_separate_games():
    for students, wins in product([(1, 1, 2, 3), (1, 1, 1, 2), (1, 2, 3, 4)], product([0.0, 1.0], repeat=4)):
        row = _class_rate("", pl.DataFrame({"deal": students, "value": wins}), Nim())
        assert row["low"] <= win_rate(wins).low and row["high"] >= win_rate(wins).high


def test_every_chart_and_call_gives_a_win_rate_the_same_interval():
    rungs = ladder(Nim(), {"b": "random", "a": "beginner"}, games=12)
    run, ends = rungs.runs[0], ("low", "high")
    by_bot, by_seat = (run.win_rates(by)[ends].row(0) for by in ("bot", "seat"))
    assert charts.win_rates(run).data[ends].row(0) == by_bot == charts.ladder(rungs).data[ends].row(0)
    assert run.mean(pl.when(bot="a").then("win"), "seats")[1:] == pytest.approx(by_bot)
    assert charts.narrowing(run).data[ends].row(-1) == pytest.approx(by_seat)
    plain = simulate(Nim(), "random", 12)
    by_hand = win_rate(plain.seats.filter(seat=0)["win"])
    assert charts.win_rates(plain, "seat").data[ends].row(0) == pytest.approx(by_hand[1:])


@pytest.mark.slow
def test_a_new_decision_that_the_bots_always_take_is_not_called_unused():
    assert "No bot made" not in repr(compare(Splendor(), Splendor(modules=["strongholds"]), "greedy", 10))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: simulate(Nim(), "random", 2).mean(pl.col("win").sum(), "seats"), "for each row"),
        (lambda: simulate(Nim(), "random", 2).mean(pl.col("reason")), "for each row"),
        (lambda: simulate(Nim(), "random", 2).mean(pl.col("game", "turns")), "for each row"),
        (lambda: simulate(Nim(), "random", 10**30), "at most 1,000,000,000,000 games"),
        (lambda: simulate(Nim(), "random", 2, out=""), "path of a folder"),
        (lambda: simulate(Nim(), "random", 2, tables=3), "Unknown table"),
        (lambda: sweep(LoadedDice(), "random", {"goal": range(10**15)}), "limit of 1,000"),
    ],
)
def test_a_senseless_request_is_refused_with_its_cause(call, cause):
    with pytest.raises(InvalidOption, match=cause):
        call()


def test_the_dealers_loop_deals_what_a_match_deals():
    match = Match(LoadedDice(), seed=5)
    while not match.state.outcome:
        match.play("roll")
    assert list(Dealer(5).play(LoadedDice().start(), lambda state: "roll")) == list(match.states)
    opening = list(islice(Dealer(5).play(Splendor().start(), lambda state: state.moves()[0]), 16))
    assert [state.to_move for state in opening] == [CHANCE] * 15 + [0]
    assert opening[-1] == Match(Splendor(), seed=5).state

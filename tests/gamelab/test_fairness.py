"""Like is compared with like: the same players, the same judge, and no effect that is only the cap's."""

import math
from types import SimpleNamespace

import pytest

from bifrostlib import Bifrost
from gamelab import InvalidOption, bots, compare, profile, sweep
from gamelab.experiments import effects, restrict, tune
from gamelab.experiments.studies.fairness import plans
from splendorlib import Duel, Splendor
from tests.toys import LoadedDice, Nim


class Same(Splendor):
    pass


class Gifted(Nim):
    """It has an expert of its own, as base Splendor has."""

    def styles(self):
        return {"skilled": lambda: lambda view, rng: "take 1", "plain": lambda: lambda view, rng: "take 1"}


def players(runs):
    return {entrant.bot for run in runs for entrant in run.experiment.entrants}


@pytest.mark.slow
def test_an_empty_subclass_is_played_by_the_same_expert():
    compared = compare(Splendor(), Same(), "expert", games=1, max_turns=2)
    assert len(players([compared.before, compared.after])) == 1
    assert compared.before.match(0).history == compared.after.match(0).history
    assert "general one" not in repr(compared)


def test_experts_on_different_budgets_all_get_the_smallest():
    games = Splendor(), Splendor(4), Duel()
    found = players(
        SimpleNamespace(experiment=each) for each in plans([(game, "expert") for game in games], 1, False)
    )
    assert found == {min((bots.get("expert", game) for game in games), key=lambda bot: bot.iterations)}


@pytest.mark.slow
def test_a_game_without_that_expert_gives_all_the_general_one():
    compared = compare(Splendor(), Bifrost(2), "expert", games=1, max_turns=1)
    assert "Not all of these games have the same expert, so the general one played in all." in repr(compared)


@pytest.mark.parametrize(
    "given", ["skilled", {"me": "skilled", "you": "skilled"}, restrict("skilled", "take 2")]
)
def test_every_study_gives_a_name_one_meaning(given):
    games = {"rules": {"own": Gifted(), "none": Nim()}}
    tuned = tune(lambda rules: rules, given, games, "turns", 7, games=1, confirm=1)
    for study in (
        sweep(lambda rules: rules, given, games, games=1),
        effects(Gifted(), {"none": Nim()}, given, games=1),
        tuned.rounds[0],
    ):
        assert len(players([*study.runs, tuned.confirmation])) == 1 and "the general one" in repr(study)


def test_a_bot_that_all_the_games_share_is_kept():
    compared = compare(Gifted(), Gifted(), ["skilled", "plain"], games=2)
    assert compared.before.mean("turns").value == 7 and "general" not in repr(compared)


def test_a_style_that_differs_and_has_no_general_form_is_refused():
    class Rival(Nim):
        def styles(self):
            return {"plain": lambda: bots.get("greedy", self)}

    with pytest.raises(InvalidOption, match='"plain" is not the same bot in all of these games'):
        compare(Gifted(), Rival(), "plain")


@pytest.mark.slow
def test_an_empty_subclass_has_the_same_profile():
    one, other = (profile(rules(target=2), games=3, budgets=()) for rules in (Splendor, Same))
    assert one.results.turns.equals(other.results.turns) and one.table.equals(other.table)


def test_a_profile_names_its_own_bot_its_judge_and_who_measured_the_luck():
    said = repr(profile(Gifted(), "skilled", games=2, budgets=()))
    assert "Its skilled is Gifted's own" in said and "random games judge" in said
    assert "Deal luck: greedy, with one move in ten at random." in said


class Stalling(LoadedDice):
    """The same game, except that nobody can win once a seat stands on exactly the goal plus 1."""

    def outcome(self, position):
        return None if self.goal + 1 in position.places else super().outcome(position)

    def play(self, position, move):
        after = super().play(position, move)
        return after._replace(places=position.places) if self.goal + 1 in position.places else after


@pytest.mark.parametrize("rotate", [False, True])
def test_capped_games_do_not_pass_for_an_effect(rotate):
    settings = {"bots": "random", "games": 160, "max_turns": 60, "rotate": rotate}
    compared = compare(LoadedDice(), Stalling(), **settings)
    assert compared.clear == ["caps"] and compared.change("caps").value == compared.after.caps / 160
    assert compared.table.filter(difference=0).height == compared.table.height - 1
    found = effects(LoadedDice(), {"stalls": Stalling()}, **settings)
    before, after, difference, clear = found.changes("turns")["before", "after", "difference", "clear"].row(0)
    assert (before, difference, clear) == (after, 0, False)
    assert "A deal with a capped game counts only" in repr(found) and "Capped\n" in repr(found)


def test_a_cap_on_every_game_is_a_length_and_on_one_side_leaves_nothing_to_compare():
    def walk(view, rng):
        return "walk"

    assert compare(LoadedDice(8), LoadedDice(9), walk, games=2, max_turns=6).change("top score").value == 0
    lopsided = compare(LoadedDice(3), LoadedDice(9), walk, games=10, max_turns=6)
    assert math.isnan(lopsided.change("turns").value) and lopsided.clear == ["caps"]


class Greedier(Nim):
    def moves(self, position):
        return [*super().moves(position), *["take 4"] * (position[0] > 3)]


def test_a_move_that_no_bot_makes_is_named():
    def timid(view, rng):
        return "take 1"

    compared = compare(Nim(), Greedier(), timid, games=10)
    for study in (compared, effects(Nim(), {"four": Greedier()}, timid, games=10)):
        assert 'No bot made a move that the new rules add, such as "take 4".' in repr(study)
    assert compared.change("turns").low < 0 < compared.change("turns").high
    assert "No bot made" not in repr(compare(Nim(), Greedier(), "random", games=10))
    assert "No bot made" not in repr(compare(Nim(), Nim(), timid, games=10))


def test_scores_that_only_say_who_won_are_not_listed():
    listed = compare(Bifrost(players=2), Bifrost(players=4), "greedy", games=3).table["metric"].to_list()
    assert "turns" in listed and not {"top score", "margin"} & {*listed}

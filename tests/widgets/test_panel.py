from importlib.metadata import entry_points

import pytest

from bifrostlib import Bifrost
from gamelab import InvalidOption
from splendorlib import Splendor
from tests.toys import LoadedDice, Nim
from widgets import LabPanel
from widgets.panel.rules import changed, house_rules


def cautious(view, rng):
    return "walk"


def stops(control):
    return [label for label, _value in control.options]


def repeats_it(panel, **names):
    exec(panel.python, names)
    return names["result"].table.equals(panel.result.table)


@pytest.mark.parametrize("point", entry_points(group="gamelab.games"), ids=lambda point: point.name)
def test_every_value_on_offer_makes_a_game(point):
    game = point.load()()
    rules = list(house_rules(game))
    assert len(rules) >= 5
    for rule in filter(lambda rule: rule.kind != "switch", rules):
        for value in rule.values:
            value = (value,) if rule.kind == "several" else value
            assert changed(game, {rule.name: value}).start().moves()


def test_controls_follow_the_games_own_limits_and_choices():
    panel = LabPanel("Splendor")
    assert set(panel.game.options) == set(entry_points(group="gamelab.games").names)
    assert stops(panel.rules["players"]) == ["2", "3", "4"] and stops(panel.rules["gems"])[:2] == [
        "usual",
        "1",
    ]
    assert set(panel.rules["edition"].options) == {"revised", "2017"} and "cards" not in panel.rules
    assert panel.rules["take_city"].disabled
    panel.rules["modules"].ticks["cities"].value = panel.rules["auto_pay"].value = True
    assert not panel.rules["take_city"].disabled
    panel.rules["players"].value, panel.rules["gems"].value = 3, 6
    names = {}
    exec(panel.python.partition("result =")[0], names)
    assert names["after"] == Splendor(3, gems=6, auto_pay=True, modules=["cities"]) and len(panel.seats) == 3
    panel._reset.click()
    assert "after = Splendor(players=2)\n" in panel.python
    panel.game.value = "Bifrost"
    assert "from bifrostlib import Bifrost" in panel.python and "isa" in panel.rules


def test_a_students_game_and_bot_run_and_the_python_gives_the_same_table():
    panel = LabPanel(LoadedDice(), bots=cautious, games=30, seed=4)
    panel.rules["goal"].value, panel.seats[1].value = 5, cautious
    panel.run(wait=True)
    assert panel.result.change("turns").high < 0 and panel._status.value == "Done: 30 games of each."
    assert 'compare(before, after, ["greedy", cautious], games=30, seed=4, rotate=True)' in panel.python
    assert repeats_it(panel, cautious=cautious)
    bundle = panel._repr_mimebundle_()
    assert bundle["text/plain"] == "<LabPanel of LoadedDice(goal=10)>" and "Turns" in bundle["image/svg+xml"]
    panel._adopt.click()
    assert "before = LoadedDice(goal=5)" in panel.python


def test_stopping_keeps_the_finished_games_and_the_python_repeats_them():
    def stopper(view, rng):
        panel.stop()
        return rng.choice(view.moves())

    panel = LabPanel(Nim(), bots=[stopper], games=100_000)
    panel.seats[0].value = stopper
    panel.run(wait=True)
    assert 0 < len(panel.result.after) < 100_000 and panel._status.value.startswith("Stopped after")
    assert repeats_it(panel, stopper=stopper) and not panel._run.disabled


def test_a_deck_of_ones_own_is_kept():
    game = Splendor(cards=list(Splendor().card.values())[1:])
    panel, names = LabPanel(game), {"game": game}
    panel.rules["target"].value = 9
    exec(panel.python.partition("result =")[0], names)
    assert (names["after"].target, names["after"].cards) == (9, game.cards)


def test_a_game_that_hides_an_argument_is_never_remade_without_it():
    class Renamed(LoadedDice):
        def __init__(self, length=10, bonus=1):
            self.goal, self.bonus = length, bonus

    game = Renamed(length=3)
    panel = LabPanel(game, games=5)
    panel.run(wait=True)
    assert not panel.rules and repeats_it(panel, game=game)


def test_a_module_can_be_taken_out_again():
    panel = LabPanel(Splendor(modules=["orient", "cities"]))
    panel.rules["modules"].value = ("cities",)
    assert "after = Splendor(players=2, modules=('cities',))" in panel.python
    assert not panel.rules["modules"].ticks["orient"].value


def test_rules_that_do_not_go_together_say_why_and_cannot_be_run():
    panel = LabPanel(Bifrost())
    panel.rules["first"].value, panel.rules["players"].value = 3, 2
    assert "first must be a whole number from 0 to 1" in panel._summary.value and panel._run.disabled
    panel.rules["first"].value = 1
    assert not panel._run.disabled


def test_a_bot_that_fails_is_reported_as_text():
    def broken(view, rng):
        raise ValueError("<b>")

    panel = LabPanel(Nim(), bots=broken)
    panel.seats[0].value = broken
    panel.run(wait=True)
    assert "broken" in panel._status.value and "ValueError: &lt;b&gt;" in panel._status.value
    assert panel.result is None and not panel._run.disabled


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: LabPanel(Nim), "such as Nim"),
        (lambda: LabPanel("Splendour"), 'Did you mean "Splendor"'),
        (lambda: LabPanel(Nim(), games=0), "games must be"),
        (lambda: LabPanel(Nim(), bots=["greedy"]), "bots of your own"),
    ],
)
def test_bad_requests_name_their_cause(attempt, cause):
    with pytest.raises(InvalidOption, match=cause):
        attempt()

import pytest

from gamelab import Match
from gamelab.bots.simple import greedy
from gamelab.coach import hint, review
from gamelab.core.chance import SplitMix
from gems_and_runes.exercises import check
from gems_and_runes.exercises.notebook_02 import norths_game
from splendorlib import Splendor
from tests.played import play_on
from tests.widgets.test_requests import ask
from widgets import Review


def test_a_note_must_stand_before_a_move_that_cost_something():
    match = norths_game()
    match.comment("Here.")
    assert "No move was played" in check("2.1", match).words
    match.goto(0)
    match.play(hint(match.state.view(0))[0].move)
    match.undo()
    assert check("2.1", match).grade == "missing"
    match.comment("Here, then.")
    assert "Nothing was much better" in check("2.1", match).words


@pytest.mark.slow
def test_the_retry_must_be_of_norths_game_and_be_won():
    assert check("2.2", Match(Splendor(), seed=1)).grade == "wrong"
    looked = review(norths_game(), 0)
    again = looked.retry(looked.mistakes[0])
    assert check("2.2", again).grade == "missing"
    again.play("reserve deck 1")
    assert check("2.2", again).grade == "nearly"
    assert "still does not win" in check("2.2", play_on(again)).words


@pytest.mark.slow
def test_a_try_that_was_won_stays_solved_back_at_the_real_game():
    def generous(view, rng):
        return next((move for move in view.moves() if move.verb != "buy"), view.moves()[0])

    widget = Review(norths_game(), 0, bots={1: generous})
    ask(widget, "coach", do="retry", number=0)
    while not (state := widget.match.state).outcome:
        widget.match.play((generous if state.to_move else greedy)(state.view(state.to_move), SplitMix(1)))
    ask(widget, "coach", do="back")
    ask(widget, "coach", do="retry", number=1)
    assert "North wins" in check("2.2", widget).words

from gamelab import Match
from gamelab.coach import hint, review
from gems_and_runes.exercises import check
from gems_and_runes.exercises.notebook_02 import sams_game
from splendorlib import Splendor
from tests.played import play_on


def test_a_note_must_stand_before_a_move_that_cost_something():
    match = sams_game()
    match.comment("Here.")
    assert "No move was played" in check("2.1", match).words
    match.goto(0)
    match.play(hint(match.state.view(0))[0].move)
    match.undo()
    assert check("2.1", match).grade == "missing"
    match.comment("Here, then.")
    assert "Nothing was much better" in check("2.1", match).words


def test_the_retry_must_be_of_sams_game_and_be_won():
    assert check("2.2", Match(Splendor(), seed=1)).grade == "wrong"
    looked = review(sams_game(), 0)
    again = looked.retry(looked.mistakes[0])
    assert check("2.2", again).grade == "missing"
    again.play("reserve deck 1")
    assert check("2.2", again).grade == "nearly"
    assert "still does not win" in check("2.2", play_on(again)).words

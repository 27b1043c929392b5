"""The lesson board's Python side, given the requests that its script would send."""

from xml.etree import ElementTree

import pytest

from bifrostlib import Bifrost
from gamelab import InvalidOption
from gamelab.lessons import Lesson, Step
from gamelab.puzzles import Puzzle
from splendorlib import Splendor
from tests.toys import Nim
from tests.widgets.test_requests import ask
from widgets import LessonBoard


def test_a_wrong_try_is_answered_and_a_click_that_breaks_a_rule_is_refused():
    board = LessonBoard(Splendor())
    assert "nothing to do" in ask(board, "clicks", parts=["bank red"]) and board.scene["moves"] == []
    ask(board, "step", step=2)
    picture = board.scene["picture"]
    assert "the pile has 3" in ask(board, "clicks", parts=["bank red", "bank red"])
    assert board.scene["guide"]["pointed"] is None
    ask(board, "move", move="take blue green red")
    guide = board.scene["guide"]
    assert (guide["answer"]["verdict"], board.scene["picture"]) == ("wrong", picture)
    assert guide["pointed"]["parts"] == ["bank black", "bank black"]
    ask(board, "show")
    assert board.scene["guide"]["steps"][2]["result"] == "shown"
    assert board.match.state == board.attempt.state


def test_the_boards_own_controls_and_a_stale_click_change_nothing():
    board = LessonBoard(Puzzle(Nim(), 2))
    stale = board.scene["serial"]
    ask(board, "move", move="take 3")
    state = board.attempt.state
    for kind in ("undo", "new", "hint"):
        ask(board, kind)
    ask(board, "show", serial=stale)
    assert board.match.state == board.attempt.state == state and not board.attempt.solved


def test_the_board_follows_what_is_done_in_a_cell():
    board = LessonBoard([Puzzle(Nim(), 2), Puzzle(Nim().setup("(2, 1)"))])
    board.match.play("take 1")
    assert board.scene["guide"]["answer"]["verdict"] == "wrong" and board.match.history == ()
    board.attempt.next()
    assert (board.scene["viewer"], repr(board)) == (1, "<LessonBoard 'An easy puzzle': step 2 of 2>")
    assert board.play("take 2").verdict == "solved" and board.scene["over"]


def test_the_race_is_run_on_its_key_and_no_other_hand_is_sent():
    board = LessonBoard(Bifrost())
    assert board.scene["race"] is None and "Gebo" not in str(board.scene)
    ask(board, "step", step=8)
    assert [key["key"] for key in board.scene["keys"]] == ["q"]
    ask(board, "react", race=board.scene["race"]["name"], seat=0, seconds=1)
    assert board.match.state.outcome.loser == 2 and board.scene["race"] is None


def test_the_still_picture_holds_the_words_as_text():
    board = LessonBoard(Lesson(Nim(), "<i>Nim</i>", [Step("1 < 2 & <script>", "Take one.", "take 1")]))
    data = board._repr_mimebundle_()
    shown = [*ElementTree.fromstring(data["image/svg+xml"]).itertext()]
    assert shown == ["<i>Nim</i> (1 of 1)", "1 < 2 & <script>", "Take one.", "(7, 0)"]


def test_the_still_picture_has_the_dashes_that_the_sentence_speaks_of():
    picture = ElementTree.fromstring(LessonBoard(Splendor())._repr_svg_())
    dashed = [part for part in picture.iter() if any(child.get("stroke") == "#d9480f" for child in part)]
    assert [part.get("data-part") for part in dashed] == ["B09"]


def test_what_is_no_lesson_is_refused():
    for given, cause in ((Nim(), "no lesson yet"), (Splendor, "is a class"), ("base", "Expected a lesson")):
        with pytest.raises(InvalidOption, match=cause):
            LessonBoard(given)

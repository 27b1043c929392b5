"""The board's Python side, given the requests that its script would send."""

import pytest

from gamelab import InvalidOption, Match
from splendorlib import Splendor
from tests.splendorlib.helpers import position
from tests.toys import Nim
from tests.widgets.page import page_of
from widgets import Board


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def ask(board, kind, *buffers, **fields):
    return page_of(board).ask(kind, *buffers, **fields).get("note")


def test_it_has_a_stable_repr_and_a_still_picture():
    data = Board(Splendor(), seed=7)._repr_mimebundle_()
    assert data["text/plain"] == "<Board of Splendor(players=2) at turn 0>"
    assert data["image/svg+xml"] == Match(Splendor(), seed=7)._repr_svg_()


def test_the_match_is_live_both_ways():
    board = Board(Splendor(), seed=7)
    board.match.play("take red red")
    assert board.scene["story"][-1] == (1, "Player 1 took 2 red.")
    ask(board, "move", move="take blue blue")
    assert board.match.history[-1] == "take blue blue"


def test_a_click_on_an_old_picture_or_for_a_bot_is_ignored():
    board = Board(Nim(), bots={1: "random"})
    ask(board, "move", move="take 1", serial=-1)
    assert board.match.history == ()
    ask(board, "move", move="take 1")
    ask(board, "move", move="take 1")
    assert board.match.history == ("take 1",)
    assert board.scene["moves"] == []


def test_undo_goes_back_over_the_bots_and_the_follow_ups():
    start = position(p1_tokens="4 white, 4 blue, 1 gold")
    board = Board(start, bots={1: "greedy"}, seed=1)
    for move in ("take red red", "return white"):
        ask(board, "move", move=move)
    ask(board, "bot")
    end = board.match.state
    ask(board, "undo")
    assert (board.match.state, board.scene["canUndo"]) == (start, False)
    ask(board, "redo")
    assert board.match.state == end


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        (["bank gold"], "only comes with reserving"),
        (["bank green"], "no green token left"),
        (["N01"], "not bought"),
        (["?2 1 0"], "another player's reserve"),
        (["deck 1"], "3 reserved cards"),
        (["A01", "bank gold"], "3 reserved cards"),
        (["C05"], "You need 3 more white"),
        (["held 0 red"], "more than 10"),
        (["bonus 1 red"], "Take 3 different gems"),
    ],
)
def test_an_illegal_click_says_why(parts, words):
    state = position(p1_reserved="C05 C06 C07", p2_tokens="4 green", p2_reserved="(B09)")
    assert words in ask(Board(state, bots={1: "random"}), "clicks", parts=parts)


@pytest.mark.parametrize(
    ("bot", "words"),
    [(lambda view, rng: 1 / 0, "ZeroDivisionError"), (lambda view, rng: "take 9", "not a legal move")],
)
def test_a_broken_bot_is_reported_and_paused(bot, words):
    board = Board(Nim(), bots={0: bot})
    assert words in ask(board, "bot")
    assert (board.match.history, board.scene["botDelay"]) == ((), None)


def test_a_strength_is_picked_for_this_game_and_the_next():
    board = Board(Nim(), bots={1: "mcts"})
    assert [name for name, _label in board.scene["strengths"]["choices"]][::4] == ["beginner", "mcts"]
    ask(board, "strength", bot="beginner")
    assert "Unknown bot" in ask(board, "strength", bot="oracle")
    ask(board, "new")
    ask(board, "move", move="take 1")
    assert board.scene["status"][0] == "Player 2 (beginner) is to move."
    assert Board(Nim(), bots={1: lambda view, rng: "take 1"}).scene["strengths"] is None


def test_a_fresh_board_offers_the_last_game_of_its_rules():
    ask(Board(Splendor(), seed=7), "move", move="take red red")
    assert not Board(Splendor(target=8)).scene["canResume"]
    again = Board(Splendor(), seed=7)
    assert again.match.state.turn == 0
    ask(again, "resume")
    assert again.match.history[-1] == "take red red"
    ask(again, "new")
    assert (again.match.state.turn, again.scene["canResume"]) == (0, True)


def test_play_goes_on_where_nothing_can_be_saved(home):
    home.write_text("a file where the folder should be")
    board = Board(Nim())
    ask(board, "move", move="take 1")
    assert "cannot be kept on disk" in board.scene["warning"]
    assert board.match.history == ("take 1",)


def test_a_bad_upload_leaves_the_game_and_a_good_one_replaces_it():
    board = Board(Splendor(), bots={1: "greedy"}, seed=7)
    match = board.match
    assert "naming its game" in ask(board, "upload", b"\x89PNG\xff")
    assert board.match is match
    ask(board, "upload", Match(Splendor(3), seed=1).to_text().encode("utf-16"))
    assert board.match.game == Splendor(3)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": {2: "greedy"}}, "from 0 to 1, not 2"),
        ({"bots": "greedy"}, "by seat"),
        ({"bots": {1: "gredy"}}, 'Did you mean "greedy"'),
        ({"viewer": "spectater"}, 'Did you mean "spectator"'),
        ({"names": ["a", "b", "c"]}, "at most 2 names"),
        ({"pace": "fast"}, "seconds"),
    ],
)
def test_an_impossible_board_names_the_cause(arguments, words):
    with pytest.raises(InvalidOption, match=words):
        Board(Splendor(), **arguments)

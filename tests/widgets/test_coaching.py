"""The coach on a board, given the requests that its script would send."""

import json
from base64 import b64decode

import pytest

from gamelab import Match, classroom
from gamelab.coach import hint
from splendorlib import Splendor
from tests.toys import HighCard, Nim
from tests.widgets.page import page_of
from widgets import Board, Review


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GEMS_AND_RUNES_HOME", str(tmp_path))
    return tmp_path


def ask(board, kind, **fields):
    page = page_of(board)
    page.messages.clear()
    assert not page.ask(kind, **fields).get("note")
    return [message["reply"] for message in page.messages if "reply" in message]


def lost_nim(**options):
    """Seat 0 throws away a won game on its first move."""
    board = Board(Nim(), bots={1: "expert"}, **options)
    while not board.match.state.outcome:
        ask(board, "move", move="take 1")
        ask(board, "bot")
    return board


def kept(home):
    return json.loads(classroom.hand_in("A"))["games"]


def test_a_hint_is_shown_until_the_move_and_marks_the_game():
    board = Board(Nim())
    assert board.scene["aids"] == ""
    ask(board, "hint")
    assert [each["move"] for each in board.scene["hints"]] == [
        each.move for each in hint(Nim().start().view(0))
    ]
    assert (board.match.aids, board.scene["aids"]) == ({"hint"}, "Played with hints")
    ask(board, "move", move="take 1")
    assert board.scene["hints"] == []
    ask(board, "new")
    assert (board.scene["hints"], board.scene["aids"]) == ([], "")


@pytest.mark.parametrize(
    "options", [{"hints": False}, {"viewer": "spectator"}, {"viewer": 1}, {"bots": {0: "random"}}]
)
def test_only_the_person_to_move_gets_a_hint_and_only_where_allowed(options):
    board = Board(Nim(), **options)
    ask(board, "hint")
    assert (board.scene["hints"], board.match.aids, bool(board.scene["canHint"])) == ([], set(), False)


def test_no_hint_is_given_before_the_hand_over():
    board = Board(HighCard(), seed=1)
    ask(board, "hint")
    assert board.scene["hints"] == []
    ask(board, "handOver")
    ask(board, "hint")
    assert len(board.scene["hints"]) == 2


def test_the_board_says_when_the_engine_must_be_compiled(monkeypatch):
    from splendorlib.compiled.jit import Kernel

    ask(Board(Splendor()), "hint")
    assert "thinking" in ask(Board(Splendor()), "hint")[0]["wait"]
    monkeypatch.setattr(Kernel, "loaded", False)
    monkeypatch.setattr(Kernel, "cached", False)
    assert "compile" in ask(Board(Splendor()), "hint")[0]["wait"]


def test_taking_back_marks_a_game_and_looking_back_does_not():
    board = lost_nim()
    ask(board, "undo")
    ask(board, "goto", stop=0)
    assert board.match.aids == set()
    ask(board, "move", move="take 3")
    assert board.scene["aids"] == "Played with undo"
    board = Board(Nim())
    ask(board, "move", move="take 1")
    ask(board, "undo")
    assert board.match.aids == {"undo"}


def test_only_a_finished_game_in_which_a_person_moved_is_kept(home):
    bots_alone = Board(Nim(), bots=["random", "random"])
    while not bots_alone.match.state.outcome:
        ask(bots_alone, "bot")
    ask(Board(Nim()), "move", move="take 1")
    assert kept(home) == []
    board = lost_nim()
    assert [(game["record"]["moves"], game["bots"]) for game in kept(home)] == [
        (list(board.match.history), {"1": "expert"})
    ]


def test_a_retry_keeps_the_real_game_and_comes_back_to_it():
    board = lost_nim()
    real, record = board.match, board.match.to_json()
    ask(board, "coach", do="review")
    assert board.shown["report"]["mistakes"][0]["better"] == {"phrase": "take 3", "chance": "100%"}
    ask(board, "coach", do="retry", number=0)
    assert (board.match.history, board.scene["aids"]) == ((), "Played with hints and undo")
    ask(board, "move", move="take 3")
    ask(board, "bot")
    ask(board, "move", move=board.match.state.moves()[-1])
    assert board.match.state.outcome.winners == (0,)
    assert board.series == (real,)
    ask(board, "coach", do="back")
    assert board.match is real and real.to_json() == record
    ask(board, "coach", do="retry", number=0)
    ask(board, "new")
    assert (board.series, board.shown["report"], board.scene["retrying"]) == ((real,), {}, False)


def test_a_board_reviews_no_game_that_is_still_being_played():
    board = Board(HighCard(), bots={1: "random"}, seed=1)
    ask(board, "move", move="stay")
    ask(board, "coach", do="review")
    ask(board, "coach", do="reveal")
    assert board.shown["report"] == {}
    assert "?" in board.scene["picture"]


@pytest.mark.slow
def test_the_review_widget_sends_secrets_only_on_request():
    match = Match(HighCard(), manual="chance")
    for move in ("deal card-d", "deal card-a", "fold"):
        match.play(move)
    widget = Review(match, seat=0)
    data = widget._repr_mimebundle_()
    assert data["text/plain"] == "<Review of HighCard() for seat 0>"
    assert "The chances of Player 1" in data["image/svg+xml"]
    ask(widget, "coach", do="retry", number=0)
    assert "card-a" not in json.dumps(widget.shown) and not widget.shown["report"]["mistakes"][0]["really"]
    ask(widget, "coach", do="reveal")
    assert (
        "card-a" in widget.scene["picture"]
        and "every secret" in widget.shown["report"]["mistakes"][0]["really"]
    )
    ask(widget, "coach", do="seat", seat=1)
    assert (widget.review.seat, match.aids, match.names) == (1, set(), ("", ""))


def test_the_page_from_a_board_is_the_viewers():
    (reply,) = ask(lost_nim(seed=5), "page")
    assert reply["file"] == "nim-5.html"
    assert "As Player 1 saw it" in b64decode(reply["data"]).decode()

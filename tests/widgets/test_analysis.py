"""The analysis board, and the board that follows a real game."""

import re
from random import Random

import pytest

from bifrostlib import Bifrost
from gamelab import CHANCE, Game, InvalidOption, InvalidRecord, Match, Outcome, bots, coach, simulate
from gamelab.classroom import collect, hand_in
from gamelab.portfolio import games, students
from gems_and_runes.launcher import Launcher
from splendorlib import Duel, Pokemon, Splendor
from tests.widgets.page import page_of
from widgets import AnalysisBoard, Board, FollowBoard

TABLE = """
market 3: C01 C02 C03 C04
market 2: B01 B02 B03 B04
market 1: A01 A02 A03 A04
nobles: N01 N02
player 1 tokens: 2 red, 1 black
player 2 tokens: 3 blue, 2 white
"""


class Nim(Game):
    def initial(self):
        return 7, 0

    def to_move(self, position):
        return position[1]

    def moves(self, position):
        return [f"take <{n}>" for n in (1, 2, 3) if n <= position[0]]

    def play(self, position, move):
        return position[0] - int(move[-2]), 1 - position[1]

    def outcome(self, position):
        return None if position[0] else Outcome((1 - position[1],))


def use(board, name, value=None):
    return page_of(board).ask("use", name=name, value=value).get("note")


def go(board, move):
    """Click the last move with that text in the list."""
    node = [each for each in board.match.nodes[0].every() if each.move == move][-1]
    assert f'name="go {board._list.number(node)}"' in page_of(board).parts["moves"]
    use(board, f"go {board._list.number(node)}")


def following(*moves, game=None, text=TABLE):
    board = FollowBoard((game or Splendor()).setup(text))
    for move in moves:
        board.play(move)
    return board


def test_a_move_from_the_past_starts_a_variation_that_is_saved_with_its_comment():
    played = simulate(Splendor(target=3), "greedy", 1, seed=1, engine="reference").match(0)
    record, board = played.to_json(), AnalysisBoard(played, coach=False)
    assert not games.saved(students.current())
    use(board, "first")
    board.play("take red red" if "take red red" not in played.history[:16] else "take blue blue")
    use(board, f"comment {page_of(board).parts['controls']['chosen']}", "<b>Too slow</b>")
    assert board.match.history == played.history and played.to_json() == record
    assert "&lt;b&gt;Too slow" in page_of(board).parts["moves"]

    again = AnalysisBoard(played, coach=False)
    assert "Too slow" in again.match.to_text() and 'class="variation first"' in page_of(again).parts["moves"]
    assert len(games.saved(students.current())) == 1
    assert not games.to_hand_in(students.current())
    students.introduce("Ana")
    students.introduce("")
    assert "Too slow" not in AnalysisBoard(played, coach=False).match.to_text()


def test_lines_can_be_promoted_and_deleted_and_every_edit_undone():
    board = AnalysisBoard(Nim(), coach=False)
    texts = [board.match.to_text()]
    for edit in (["take <1>"], ["take <1>"], ["first", "take <2>"], ["promote"], ["delete"]):
        for step in edit:
            board.play(step) if step.startswith("take") else use(board, step)
        texts.append(board.match.to_text())
    assert len(set(texts)) == 5 and texts[-1] == texts[2]
    for text in texts[-2::-1]:
        use(board, "undo")
        assert board.match.to_text() == text
    assert "no move to undo" in use(board, "undo")
    assert "<1>" not in AnalysisBoard(Nim(), coach=False).shown["moves"]


def test_the_coach_thinks_a_step_for_each_request_and_a_small_game_is_solved():
    board = AnalysisBoard(Nim())
    page = page_of(board)
    assert page.parts["outlook"]["busy"] and not page.parts["outlook"]["bar"]
    page.ask("think")
    assert "Player 1 100%" in page.parts["outlook"]["bar"]
    assert page.ask("peek", at="0 0") == {}
    (best, *_others) = board.think()
    assert (best.move, best.chance, best.line[0], len(best.line)) == ("take <3>", 1, "take <3>", 3)
    assert "(4, 1)" in page.ask("peek", at="0 0")["picture"]
    assert "take <3>" not in page.parts["outlook"]["lines"]


@pytest.mark.slow
def test_the_threat_the_lines_and_longer_thought():
    text = TABLE + (
        "player 1 points: 9\nplayer 2 bonuses: 4 black\nplayer 2 points: 11\nplayer 2 reserved: (level 3)"
    )
    text = text.replace("3 blue, 2 white", "3 black")
    state = Splendor().setup(text)
    board, card = AnalysisBoard(state), Splendor().look_up("[7 black]").id
    best = board.think()[0]
    assert best.move == f"reserve {card}" and len(best.line) >= 6
    assert (coach.threat(state.view(0)).move, coach.threat(state.view(0)).chance) == (f"buy {card}", 1)
    page = page_of(board)
    assert "If Player 1 did nothing, Player 2 would play this, and win 100%" in page.parts["outlook"]["lines"]
    seen = page.ask("peek", at="0 5")
    assert seen["guessed"] and not [move for move in best.line if move.split()[-1] in seen["guessed"]]
    assert not [
        move for move in best.line if re.fullmatch(r"buy C\d\d", move) and move[4:] not in text + card
    ]
    use(board, "longer")
    board.think()
    assert "Effort: 6×" in page.parts["outlook"]["lines"]


@pytest.mark.slow
@pytest.mark.parametrize("game", [Duel(counterfeiters=True), Pokemon(3), Bifrost(3)], ids=repr)
def test_every_game_is_analysed(game):
    board = AnalysisBoard(game, seed=2)
    board._thinking().wanted = 0.25
    hints = board.think()
    assert all(hint.line[0] == hint.move and hint.move in board.state.moves() for hint in hints)
    assert page_of(board).ask("peek", at="0 1")["picture"]


@pytest.mark.parametrize("effort", [0, -1, 65, "2", True, float("nan")])
def test_a_hint_refuses_an_effort_that_is_none(effort):
    with pytest.raises(InvalidOption, match="effort is a number"):
        coach.hint(Nim().start().view(0), effort=effort)


def test_a_real_game_is_never_dealt_for_and_asks_what_turned_up():
    board = following("buy [2 red, 1 black]")
    assert board.state.to_move == CHANCE and board.match.seed is None
    question = page_of(board).parts["asking"]["over"]
    assert "Which card turned up from deck 1?" in question and "Deal at random" not in question
    assert "play deal A05" in question and "play deal A09" not in question
    use(board, "group blue")
    assert "play deal A09" in page_of(board).parts["asking"]["over"]
    assert Match.from_text(board.match.to_json()).state == board.state

    again = FollowBoard(Splendor().setup(TABLE))
    assert "Resume your last game" in page_of(again).parts["controls"]["tools"]
    use(again, "resume")
    assert again.state == board.state


def test_a_face_down_card_stays_unknown_until_it_is_named():
    board = following("take white green black", "reserve deck 1", "deal ?", "take green red black")
    assert "player 2 reserved: (level 1)" in board.state.to_text() and board.state.to_move == 1
    assert page_of(board).parts["moves"].count("Face down") == 1
    assert "Name it first" in page_of(board).ask("clicks", parts=["?1 1 0"])["note"]
    use(board, "name 0")
    board.play("deal [2 white, 2 blue, 1 red]")
    board.play("buy [2 white, 2 blue, 1 red]")
    assert len(board.state.view(1).me.cards) == 1 and not board.match.aids
    assert all(len(node.children) < 2 for node in board.match.nodes)


def test_a_transcript_need_not_mention_what_was_not_seen():
    head = "game: Splendor\n" + "".join(f"| {line}\n" for line in TABLE.strip().splitlines())
    moves = "take white green black; reserve deck 1; take green red black; take blue green red; "
    moves += "buy A01; deal A05\n"
    match = Match.from_text(head + moves + "buy [2 white, 2 blue, 1 red]; pay 2 white 2 blue red")
    assert match.history.count("deal ?") == 2 and len(match.state.view(1).me.cards) == 1
    with pytest.raises(InvalidRecord, match="Line 9"):
        Match.from_text(head + moves + "buy [4 black]")


def test_a_wrong_card_is_corrected_in_every_later_move():
    board = following("buy A01", "deal A05", "reserve A05", "deal A06", "take white green red")
    go(board, "reserve A05")
    use(board, f"comment {page_of(board).parts['controls']['chosen']}", "Blocks")
    go(board, "deal A05")
    use(board, "correct")
    board.play("deal A06")
    assert "Turn 2 no longer fits" in page_of(board).parts["scene"]["warning"]  # A06 cannot turn up again
    board.play("deal A07")
    assert board.match.history == ("buy A01", "deal A06", "reserve A06", "deal A07", "take white green red")
    assert board.match.comments == {3: "Blocks"} and len(board.match.nodes[0].every()) == 6
    use(board, "undo")
    assert board.match.history[1] == "deal A05"


def test_a_correction_waits_for_its_turn_and_loses_nothing_that_no_longer_fits():
    moves = ("take white green black", "take green red black", "buy A01", "deal A05")
    board = following(*moves)
    go(board, moves[0])
    use(board, "correct")
    board.play("reserve A01")
    assert board.match.history == moves
    use(board, "undo")
    assert len(board.match.nodes[0].every()) == 5

    go(board, moves[0])
    use(board, "correct")
    board.play("reserve A02")
    board.play("deal A07")
    assert "Turn 3 no longer fits" in page_of(board).parts["scene"]["warning"]  # there is gold to pay with
    board.play("pay red red black")
    assert board.match.history == ("reserve A02", "deal A07", *moves[1:3], "pay red red black", "deal A05")
    assert len(board.match.nodes[0].every()) == 7

    go(board, "take green red black")
    use(board, "correct")
    board.play("reserve A01")
    board.play("deal A08")
    assert "Turn 3 no longer fits" in page_of(board).parts["scene"]["warning"]
    use(board, "first")
    assert board.match.history[-1] == "deal A08" and "buy A01" in board.match.to_text()


def test_a_refill_is_clicked_onto_the_grid_in_any_order_and_corrected():
    played, board = Match(Duel(), seed=1), FollowBoard(Duel())
    for move in played.history[:12]:
        board.play(move)
    grid = dict(zip([f"{c}{r}" for r in "12345" for c in "abcde"], played.state.position.grid, strict=True))

    def paint(cell, colour):
        use(board, f"brush draw {colour}")
        return use(board, f"paint {cell}")

    notes = [paint(cell, "red" if cell == "a1" else colour) for cell, colour in grid.items()]
    assert grid["a1"] != "red" and notes[-1].startswith("There are not that many to draw: red.")
    assert len(page_of(board).parts["asking"]["painted"]) == 25
    paint("a1", grid["a1"])
    assert board.state == played.state

    other = next(cell for cell in grid if grid[cell] not in (grid["a1"], "gold"))
    board.play(f"take {other}")
    go(board, "draw blue")
    use(board, "correct")
    paint("a1", grid[other])
    paint(other, grid["a1"])
    assert board.match.history[-1] == f"take {other}"
    assert board.match.state.view(0).me.tokens[grid["a1"]] == 1


@pytest.mark.slow
def test_a_real_game_is_reviewed_and_handed_in(tmp_path):
    students.introduce("Ana")
    game, rng, board = Splendor(target=3), Random(1), FollowBoard(Splendor(target=3), names=["Ana", "Bo"])
    while not (state := board.state).outcome:
        if state.to_move == CHANCE:
            board.play("deal ?" if game.unknown_move(state.position) else rng.choice(state.moves()))
        else:
            board.play("reserve deck 2" if state.turn == 1 else bots.greedy(state.view(state.to_move), rng))
    for seat in (0, 1):
        assert use(board, f"review {seat}") is None
        assert board.below.review.summary().startswith(["Ana", "Bo"][seat])
        page_of(board).widget.receive({"to": board.shown["view"]["key"], "type": "return"})
        assert board.below is None
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "ana.json").write_text(hand_in("Ana"), encoding="utf-8")
    (row,) = collect(tmp_path / "in").games.to_dicts()
    assert row["aids"] == "" and row["seed"] is None

    launcher = Launcher()
    launcher.use("games")
    assert "On a real table · Finished" in launcher.shown["page"]["html"]
    launcher.use(f"games review {games.saved(students.current())[0].key}")
    assert launcher.below.match.history == board.match.history and type(launcher.below) is FollowBoard


def test_the_coach_counts_as_a_hint_in_an_unfinished_real_game():
    board = following("take white green black")
    assert not board.match.aids and not page_of(board).parts["outlook"]["on"]
    use(board, "coach", True)
    assert games.saved(students.current())[0].fields["record"]["aids"] == ["hint"]


def test_a_board_gives_the_analysis_only_what_its_viewer_knows():
    board = Board(Splendor(), {1: "greedy"}, seed=987654)
    for move in ("take red red", "reserve deck 3"):
        board.match.play(move)
    secret, page = board.match.state.position.players[1].reserved[0], page_of(board)
    page.ask("control", name="analyse")
    record = board.below.match.to_json()
    assert secret not in record and "987654" not in record and "(level 3)" in record
    assert board.match.aids == {"hint"} and page.parts["wayBack"]

    for other in (Board(Splendor(), seed=1, hints=False), Board(Bifrost(3), {1: "greedy", 2: "greedy"}, 1)):
        page_of(other).ask("control", name="analyse")
        assert other.below is None and not other.match.aids


@pytest.mark.parametrize("tool", ["edit", "explore", "play-on"])
def test_other_tools_open_from_the_position_on_the_board(tool):
    board = AnalysisBoard(Splendor().setup(TABLE + "player 2 reserved: (level 1)"), coach=False)
    board.play("take white green black")
    assert use(board, tool) is None
    assert (board.below.match if tool == "play-on" else board.below).state == board.state


def test_a_position_with_gaps_is_not_dealt_unasked():
    board = AnalysisBoard(Splendor().setup(TABLE.replace("A04", "-")), coach=False)
    assert board.state.to_move == CHANCE
    use(board, "deal")
    assert board.state.to_move == 0


@pytest.mark.parametrize("moves", [("reserve A01", "reserve deck 1"), ("reserve deck 1", "reserve A01")])
def test_a_correction_never_takes_a_card_that_was_face_up_for_one_that_is_face_down(moves):
    board = following(moves[0], "deal A05", "take white green red")
    go(board, moves[0])
    use(board, "correct")
    use(board, f"comment {page_of(board).parts['controls']['chosen']}", "Typed meanwhile")
    board.play(moves[1])
    assert board.state.to_move == CHANCE
    use(board, "undo")
    assert board.match.comments == {1: "Typed meanwhile"}


def test_undo_leaves_what_was_done_elsewhere():
    board = following("take white green black")
    board.match.play("take green red black")
    assert use(board, "undo") and len(board.match.history) == 2


def test_a_real_games_transcript_is_a_real_game():
    board = following("take white green black", "reserve deck 3")
    again = FollowBoard(Match.from_text(board.match.to_text()))
    assert (again.state, again.match.moved_by) == (board.state, {0: [""], 1: [""]})


def test_a_slip_is_mended_by_going_back_and_only_a_finished_game_is_handed_in():
    text = TABLE + "player 1 points: 2\nplayer 1 bonuses: 7 black"
    board = following("take white green red", game=Splendor(target=3), text=text)
    use(board, "back")
    for move in ("buy [7 black]", "deal C09", "take white green red"):
        board.play(move)
    assert board.match.result.winners == (0,) and games.to_hand_in(students.current())

    use(board, "first")
    board.play("take green green")
    assert board.match.result and "This is a variation" in page_of(board).parts["scene"]["warning"]
    use(board, "promote")
    assert not games.to_hand_in(students.current())


def test_the_analysis_of_a_real_game_is_a_copy_and_a_hint():
    real = following("take white green red").match
    AnalysisBoard(real, coach=False).play("take green red black")
    assert (len(real.history), real.aids) == (1, {"hint"})


def test_delete_takes_the_move_that_is_marked_though_a_card_is_face_down():
    board = following("take white green black", "reserve deck 1", "deal ?", "take green red black")
    use(board, "last")
    use(board, "delete")
    assert board.match.history == ("take white green black", "reserve deck 1", "deal ?")


def test_cards_are_dealt_by_the_seed_that_is_given_and_by_no_fixed_one():
    def dealt(seed):
        board = AnalysisBoard(Splendor().setup(TABLE), seed, coach=False)
        board.play("reserve deck 1")
        card = board.state.position.players[0].reserved
        use(board, "undo")
        return card

    assert dealt(1) == dealt(1) != dealt(2)
    assert len({dealt(None) for _board in range(8)}) > 1

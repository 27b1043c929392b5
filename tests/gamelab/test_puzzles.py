import json

import pytest

from gamelab import CHANCE, Game, Match, Outcome
from gamelab.lessons import InvalidLesson
from gamelab.puzzles import Puzzle, find_puzzles, load_puzzles, puzzles_for, save_puzzles
from gamelab.puzzles import puzzle as puzzle_module
from gamelab.trees import TreeTooLarge, winning_moves
from tests.toys import HighCard, LoadedDice, Nim


class Graph(Game):
    """A game given as a table. A place is its mover and its moves, or else it is the winner's seat."""

    def __init__(self, **places):
        self.places = places

    def initial(self):
        return "start"

    def to_move(self, place):
        return self.places[place][0]

    def moves(self, place):
        return self.places[place][1]

    def play(self, place, move):
        return self.places[place][1][move]

    def outcome(self, place):
        return Outcome(winners=(place,)) if isinstance(place, int) else None

    def rate_moves(self, place, moves):
        return [0] * len(moves)

    def observe(self, place, seat):
        return "hidden" if seat == 0 and str(place).startswith("hidden") else place

    def seen_as(self, place, move, seat):
        return "hide ?" if move.startswith("hide") else move


def shells(prefix):
    """The rival puts a coin left or right, and the first player must say where."""
    return Graph(
        start=(0, {"wait": "rival"}),
        rival=(1, {"hide left": f"{prefix}_left", "hide right": f"{prefix}_right"}),
        **{
            f"{prefix}_left": (0, {"left": 0, "right": 1}),
            f"{prefix}_right": (0, {"left": 1, "right": 0}),
        },
    )


@pytest.mark.parametrize("seat", [0, 1])
def test_it_agrees_with_the_plain_solver_where_nothing_is_secret(seat):
    for stones in range(1, 14):
        state = Nim().setup(f"({stones}, {seat})")
        for turns in (1, 2, 3):
            if expected := winning_moves(state, 2 * turns - 1):
                assert Puzzle(state, turns).solution == expected
            else:
                with pytest.raises(InvalidLesson, match=f"cannot force a win in {turns} turn"):
                    Puzzle(state, turns)


def test_a_win_that_needs_a_peek_is_no_puzzle():
    assert winning_moves(shells("hidden")) == ("wait",)
    with pytest.raises(InvalidLesson, match="cannot force a win"):
        Puzzle(shells("hidden"), 2)


def test_a_secret_move_whose_effect_shows_is_fair():
    attempt = Puzzle(shells("shown"), 2).start()
    attempt.play("wait")
    assert attempt.story.endswith("hide ?.")
    assert attempt.play(attempt.state.position.removeprefix("shown_")).verdict == "solved"


def test_a_start_with_a_secret_or_without_a_mover_is_refused():
    with pytest.raises(InvalidLesson, match="nothing may be hidden"):
        Puzzle(Match(HighCard(), seed=1).state)
    with pytest.raises(InvalidLesson, match="where a player is to move"):
        Puzzle(HighCard())


def test_a_likely_win_is_not_a_sure_one():
    assert Puzzle(LoadedDice().setup("((9, 0), 0, False)")).solution == ("walk",)
    game = Graph(start=(0, {"roll": "die", "walk": 0}), die=(CHANCE, {"six": 0, "one": 1}))
    answer = Puzzle(game).start().play("roll")
    assert answer.verdict == "wrong" and "luck" in answer.text


def test_only_the_solvers_own_turns_are_counted():
    game = Graph(start=(0, {"a": "one"}), one=(1, {"b": "two"}), two=(1, {"c": "end"}), end=(0, {"d": 0}))
    assert Puzzle(game, 2).solution == ("a",)
    with pytest.raises(InvalidLesson):
        Puzzle(Graph(start=(0, {"a": "again"}), again=(0, {"b": 0})), 1)


def test_the_rival_picks_the_defence_that_leaves_fewest_threats():
    game = Graph(
        start=(0, {"fork": "rival"}),
        rival=(1, {"resign": 0, "ignore": "both", "block": "one"}),
        both=(0, {"left": 0, "right": 0}),
        one=(0, {"left": 1, "right": 0}),
    )
    attempt = Puzzle(game, 2).start()
    assert attempt.play("fork").verdict == "right"
    assert attempt.state.position == "one"


def test_a_wrong_move_is_refuted_with_the_reply_that_beats_it():
    attempt = Puzzle(Nim(), 2).start()
    verdict, text = attempt.play("take 1")
    assert verdict == "wrong" and attempt.state == Nim().start()
    reply = int(text.partition("Player 2: take ")[2][0])
    assert 6 - reply > 3 and text.endswith("nothing is sure to win in time.")
    attempt.play("take 3")
    assert attempt.pointed() is None
    text = attempt.play("take 1").text
    assert "Player 2: take" in text and attempt.state.position[0] in (2, 3)
    assert attempt.show().verdict == "solved" and attempt.results == ["shown"]


def test_a_move_that_threatens_nothing_is_called_too_slow():
    game = Graph(
        start=(0, {"win": 0, "dawdle": "rival"}),
        rival=(1, {"a": "late", "b": "late"}),
        late=(0, {"try": "later"}),
        later=(0, {"win": 0}),
    )
    assert "too slow" in Puzzle(game, 2).start().play("dawdle").text


def test_a_move_that_is_too_costly_to_check_is_not_called_a_mistake(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzle_module, "PATIENCE", 1)
    save_puzzles([Puzzle(Nim().setup("(11, 0)"), 3)], tmp_path / "nim.json")
    attempt = load_puzzles(tmp_path / "nim.json", Nim)[0].start()
    assert "more possibilities than can be checked" in attempt.play("take 1").text
    assert attempt.play("take 3").verdict == "right"
    with pytest.raises(TreeTooLarge):
        Puzzle(Nim().setup("(11, 0)"), 3, max_nodes=5)


def test_grades_rise_with_turns_and_with_a_misleading_move():
    assert Puzzle(Graph(start=(0, {"good": 0, "bad": 1}))).grade == 1
    assert Puzzle(Graph(start=(0, {"bad": 1, "good": 0}))).grade == 2
    assert Puzzle(Nim().setup("(5, 0)"), 2).grade == 2
    assert Puzzle(Nim().setup("(7, 0)"), 2).grade == 3


def test_puzzles_are_found_in_played_games():
    def played(*moves):
        match = Match(Nim())
        for move in moves:
            match.play(f"take {move}")
        return match

    matches = [played(3, 1, 3), played(1, 2, 1, 3), played(1)]
    assert [(p.state.position, p.solution) for p in find_puzzles(matches, 2)] == [
        ((7, 0), ("take 3",)),
        ((6, 1), ("take 2",)),
    ]
    assert [p.seat for p in find_puzzles(matches, 2, where=lambda state: state.to_move == 1)] == [1]
    assert puzzles_for(Nim()) == ()


@pytest.fixture
def saved(tmp_path):
    save_puzzles([Puzzle(Nim(), 2)], tmp_path / "nim.json")
    return tmp_path / "nim.json"


def test_a_file_round_trips(saved):
    (puzzle,) = load_puzzles(saved, Nim())
    assert (puzzle.state, puzzle.turns, puzzle.grade, puzzle.solution) == (Nim().start(), 2, 3, ("take 3",))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.update(format_version=2), "newer than ours"),
        (lambda data: data.update(format="record"), "not a file of puzzles"),
        (lambda data: data.pop("puzzles"), '"puzzles" is missing'),
        (lambda data: data["puzzles"].append(7), 'Puzzle 2: "position" is missing'),
        (lambda data: data["puzzles"][0].update(position=["x"]), "Puzzle 1: .* not a position"),
        (lambda data: data["puzzles"][0].update(solution=["take 8"]), "not a legal move"),
        (lambda data: data["puzzles"][0].update(grade=9), "grade must be"),
        (lambda data: data["puzzles"][0].update(solution=["take 1"]), "cannot force a win"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(saved, damage, cause):
    data = json.loads(saved.read_text())
    damage(data)
    saved.write_text(json.dumps(data))
    with pytest.raises(InvalidLesson, match=cause):
        load_puzzles(saved, Nim)[0].start()


def test_saving_nothing_or_a_mixture_leaves_the_file_alone(saved):
    before = saved.read_text()
    for puzzles in ([], [Puzzle(Nim(), 2), Puzzle(shells("shown"), 2)]):
        with pytest.raises(InvalidLesson, match="all with the same game"):
            save_puzzles(puzzles, saved)
    assert saved.read_text() == before

"""Every puzzle that comes with a game is proved again from its position alone, and played to a win."""

import pytest

from gamelab.puzzles import Puzzle, puzzles_for
from gamelab.trees import winning_moves
from tools.puzzles import MAX_NODES, RULE_SETS

PUZZLES = {
    f"{name}-{number}": puzzle
    for name, wanted in RULE_SETS.items()
    for number, puzzle in enumerate(puzzles_for(wanted.game), start=1)
}


def test_there_are_enough_in_every_grade_and_rule_set():
    assert len({puzzle.state for puzzle in PUZZLES.values()}) == len(PUZZLES) >= 20
    assert {puzzle.grade for puzzle in PUZZLES.values()} == {1, 2, 3}
    for wanted in RULE_SETS.values():
        puzzles = puzzles_for(wanted.game)
        assert {puzzle.game for puzzle in puzzles} == {wanted.game}
        assert [puzzle.grade for puzzle in puzzles] == sorted(puzzle.grade for puzzle in puzzles)


@pytest.mark.slow
@pytest.mark.parametrize("name", PUZZLES)
def test_its_solution_is_every_first_move_that_wins(name):
    stored = PUZZLES[name]
    proved = Puzzle(stored.state, stored.turns, max_nodes=3 * MAX_NODES[stored.turns])
    assert proved.solution == stored.solution
    attempt = proved.start()
    wrong = next(move for move in attempt.moves() if move not in stored.solution)
    assert attempt.play(wrong).verdict == "wrong" and attempt.state == stored.state
    attempt.play(stored.solution[0])
    while not attempt.solved:
        attempt.show()
    assert attempt.state.outcome.winners == (stored.seat,)
    own_turns = {state.turn for state in attempt.to_match().states if state.to_move == stored.seat}
    assert len(own_turns) <= stored.turns


@pytest.mark.parametrize("name", PUZZLES)
def test_the_plain_solver_agrees_on_whether_one_turn_is_enough(name):
    puzzle = PUZZLES[name]
    assert sorted(winning_moves(puzzle.state, 1)) == (list(puzzle.solution) if puzzle.turns == 1 else [])

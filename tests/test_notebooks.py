"""How the notebooks are saved. nbval runs them and compares their outputs."""

import json
import re
from pathlib import Path

import pytest

from gamelab import CHANCE
from splendorlib import Splendor

NOTEBOOKS = sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb"))


def code_cells(path):
    return [
        cell for cell in json.loads(path.read_text(encoding="utf-8"))["cells"] if cell["cell_type"] == "code"
    ]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_saved_run_and_readable_without_a_kernel(path):
    assert "widgets" not in json.loads(path.read_text(encoding="utf-8"))["metadata"]
    cells = code_cells(path)
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    for output in (output for cell in cells for output in cell["outputs"]):
        assert output["output_type"] != "error"
        assert output.get("name") != "stderr"
        assert not [kind for kind in output.get("data", {}) if "widget" in kind]
        assert "<script" not in json.dumps(output)


def after(state, move):
    """Every state that can follow a move, once the cards are dealt."""
    state = state.play(move)
    return [state.play(deal) for deal in state.moves()] if state.to_move == CHANCE else [state]


def test_the_first_notebooks_puzzle_has_just_one_sure_move():
    source = "".join(line for cell in code_cells(NOTEBOOKS[0]) for line in cell["source"])
    puzzle = Splendor().setup(re.search(r'PUZZLE = """(.*?)"""', source, re.DOTALL)[1])

    def can_score(state):
        return any(state.play(move).view(0).me.points >= 15 for move in state.moves() if move.verb == "buy")

    for state in after(puzzle, "reserve C14"):
        assert all(can_score(state.play(reply)) for reply in state.moves() if reply.verb == "take")
        assert "buy" not in {reply.verb for reply in state.moves()}  # so Player 2 cannot catch up
    for move in set(puzzle.moves()) - {"reserve C14"}:
        assert not all(can_score(end) for state in after(puzzle, move) for end in after(state, "reserve C14"))

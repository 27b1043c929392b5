"""Take the README's picture of the board: `python -m tools.screenshot`."""

import tempfile
from pathlib import Path

from tools.lab import open_lab

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "board.png"
CELL = """
from gamelab import simulate
from splendorlib import Splendor
from widgets import Board

match = simulate(Splendor(), "greedy", games=1, seed=5).match(0)
match.goto(next(place for place, state in enumerate(match.line) if state.turn == 42))
Board(match, bots={1: "greedy"}, names=["", ""])
"""

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        open_lab(Path(folder)) as lab,
        lab.notebook(CELL, width=1600, height=1100) as notebook,
    ):
        notebook.board().root.screenshot(path=PICTURE, animations="disabled")

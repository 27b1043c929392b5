"""How long a click takes to show, in a real JupyterLab: `python -m benchmarks.click`.

Timed in the page, from the click that completes a move to the frame after the new scene is drawn.
"""

import statistics
import tempfile
from pathlib import Path

from gamelab import CHANCE, simulate
from gamelab.core.presentation import Words
from splendorlib import Splendor
from tools.lab import open_lab

STOPWATCH = """board => {
    window.delays = [];
    let clicked;
    board.addEventListener("click", event => { clicked = event.timeStamp }, true);
    const stop = () => delays.push(performance.now() - clicked);
    const painted = () => requestAnimationFrame(() => setTimeout(stop));
    new MutationObserver(painted).observe(board, {attributeFilter: ["data-serial"]});
}"""


def delays() -> list[float]:
    """Click through a whole game for both players, so that every redraw answers a click."""
    match = simulate(Splendor(), "greedy", games=1, seed=1).match(0)
    cell = (
        f"from splendorlib import Splendor\nfrom widgets import Board\nBoard(Splendor(), seed={match.seed})"
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        open_lab(Path(folder)) as lab,
        lab.notebook(cell, animated=True) as notebook,
    ):
        board = notebook.board()
        board.root.evaluate(STOPWATCH)
        for state, move in zip(match.states, match.history, strict=False):
            if state.to_move != CHANCE:
                board.play(move, [*Words.of(match.game).clicks(state.view(state.to_move), move)])
                notebook.page.wait_for_timeout(150)
        return [float(delay) for delay in notebook.page.evaluate("delays")]


if __name__ == "__main__":
    measured = delays()
    median, slow = statistics.median(measured), statistics.quantiles(measured, n=10)[-1]
    print(f"{len(measured)} moves: median {median:.0f} ms, 90% within {slow:.0f} ms")

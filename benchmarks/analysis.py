"""The analysis board and the editor in a real JupyterLab: `python -m benchmarks.analysis`.

Timed in the page: from a click on "One move on" to the frame with the first lines, and from such a click
during a long search to the frame with the next position.
"""

import statistics
import tempfile
from pathlib import Path

from benchmarks.rule_sets import CALLS, made
from gamelab import simulate
from splendorlib import Splendor
from tools.lab import Lab, open_lab

CLICKS = 8
CELL = """
from gamelab import simulate
from splendorlib import *
from widgets import AnalysisBoard
match = simulate({call}, "greedy", games=1, seed=1, engine="reference").match(0)
match.goto(len(match.line) // 2)
board = AnalysisBoard(match)
board
"""
STOPWATCH = """async (board, [longer]) => {
    const until = (test) => new Promise((done) => {
        const look = () => (test() ? requestAnimationFrame(stop) : setTimeout(look, 5));
        const stop = () => done(performance.now());
        look();
    });
    await until(() => board.dataset.thinking === "false");
    if (longer) {
        board.querySelector("[name=longer]").click();
        await until(() => board.dataset.thinking === "true");
        await new Promise((done) => setTimeout(done, 50 * Math.random()));
    }
    const [serial, clicked] = [board.dataset.serial, performance.now()];
    board.querySelector("[name=forward]").click();
    const moved = await until(() => board.dataset.serial !== serial);
    const lined = await until(() => board.querySelector(".plies .chip"));
    return [moved - clicked, lined - clicked];
}"""


def times(lab: Lab, name: str) -> str:
    made(CALLS[name]).learned_judge.compile_all()
    with lab.notebook(CELL.format(call=CALLS[name])) as notebook:
        board = notebook.run(0).locator(".analysis")
        lines = [board.evaluate(STOPWATCH, [False])[1] for _click in range(CLICKS)]
        answers = [board.evaluate(STOPWATCH, [True])[0] for _click in range(CLICKS)]
    return " | ".join(f"{pick(each):.0f}" for each in (lines, answers) for pick in (statistics.median, max))


def clicks_to_enter() -> float:
    """The mean over tables at turn 30: with no typing, and a colour picked for every card."""
    games, counts = simulate(Splendor(), "learned", games=20, seed=1), []
    for number in range(len(games)):
        position = next(state for state in games.match(number).states if state.turn == 30).position
        held = (sum(p.tokens) + sum(p.bonuses) + p.points + 3 * len(p.reserved) for p in position.players)
        counts.append(1 + 2 * len(position.face_up()) + 2 * len(position.nobles) + sum(held))
    return statistics.fmean(counts)


if __name__ == "__main__":
    print(f"Clicks to enter a mid-game table: {clicks_to_enter():.0f}")
    print("| rule set | first line, median ms | slowest | a click while it thinks, median ms | slowest |")
    with tempfile.TemporaryDirectory() as folder, open_lab(Path(folder)) as running:
        for rule_set in ("base", "pokemon", "duel"):
            print(f"| {rule_set} | {times(running, rule_set)} |", flush=True)

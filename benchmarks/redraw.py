"""What a board's redraw costs, early and late in a long game: `python -m benchmarks.redraw`.

Two games are measured turn about, so that the ratio holds on a busy computer.
"""

import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from random import Random

from bifrostlib import Bifrost
from gamelab import Match
from widgets import Board

LENGTHS, REPEATS = (200, 2000), 60


def go_on(match: Match, rng: Random) -> None:
    """Nobody plays a card, so nobody wins."""
    moves = match.state.moves()
    match.play(rng.choice([move for move in moves if move.verb != "play"] or moves))


def board_after(length: int) -> Board:
    match, rng = Match(Bifrost(players=2, target=10, gods=10, copies=1, hand_size=3), seed=1), Random(1)
    while match.node.depth < length:
        go_on(match, rng)
    return Board(match, viewer=0)


def compare(title: str, boards: list[Board], change: Callable[[Board], None]) -> None:
    costs: list[list[float]] = [[] for _board in boards]
    for _repeat in range(REPEATS):
        for board, cost in zip(boards, costs, strict=True):
            start = time.process_time()
            change(board)
            cost.append(1000 * (time.process_time() - start))
    short, long = map(statistics.median, costs)
    print(f"{title}: {short:.1f} and {long:.1f} CPU ms, {long / short:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["GEMS_AND_RUNES_HOME"]:
        both, dice = [board_after(length) for length in LENGTHS], Random(2)
        print(f"At {LENGTHS[0]} and at {LENGTHS[1]} moves")
        print("a scene:", " and ".join(f"{len(json.dumps(each.scene)) / 1000:.0f}" for each in both), "kB")
        compare("a redraw", both, lambda board: board.match.comment("Any change redraws the board."))
        compare("a move, with its save and its redraw", both, lambda board: go_on(board.match, dice))

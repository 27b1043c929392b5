"""How long a learner waits, in CPU seconds: `python -m benchmarks.lessons [RULE_SET ...]`."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from gamelab.lessons import lessons_for
from gamelab.puzzles import puzzles_for
from tools.puzzles import RULE_SETS


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


if __name__ == "__main__":
    for name in sys.argv[1:] or RULE_SETS:
        game, opening, answers = RULE_SETS[name].game, [], []
        for puzzle in puzzles_for(game):
            opening.append(seconds(puzzle.start))
            attempt = puzzle.start()
            wrong = [move for move in attempt.moves() if move not in puzzle.solution]
            answers += [seconds(partial(attempt.play, move)) for move in wrong]
        print(
            f"{name}: making the lesson {seconds(partial(lessons_for, game)):.2f}; "
            f"opening a puzzle at most {max(opening):.2f}; refuting {len(answers)} wrong first moves, "
            f"median {statistics.median(answers):.3f} and at most {max(answers):.2f}"
        )

"""How reading, checking and editing a deck grow with its size: `python -m benchmarks.decks`.

Times are CPU milliseconds, the best of three. Linear growth makes the last column 8 or less.
"""

import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count, cycle, islice

from gamelab import decks
from splendorlib import Splendor
from tools.notebooks import new_reader
from widgets import CardEditor

SIZES = (90, 250, 2000)


def milliseconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = time.process_time()
        work()
        return 1000 * (time.process_time() - start)

    return min(once() for _try in range(3))


def megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure(size: int) -> dict[str, float]:
    printed = islice(cycle(Splendor().deck_list()), size)
    game = Splendor(cards=[replace(card, id=f"X{number}") for number, card in enumerate(printed)])
    load = {form: partial(decks.load, Splendor(), decks.to_bytes(game, form)) for form in ("csv", "xlsx")}
    editor, points = CardEditor(game), count()

    def edit() -> None:
        editor.answer({"type": "edit", "column": "points", "text": str(next(points))})

    return {
        **{f"load {form}, ms": milliseconds(work) for form, work in load.items()},
        "load csv, peak MB": megabytes(load["csv"]),
        "check, ms": milliseconds(partial(decks.check, game)),
        "one edit, ms": milliseconds(edit),
    }


if __name__ == "__main__":
    with new_reader():  # the edits are saved as drafts
        columns = [measure(size) for size in SIZES]
    print(f"{'cards':20}", *(f"{size:8}" for size in SIZES), f"  {SIZES[-1]} / {SIZES[-2]}")
    for name in columns[0]:
        print(
            f"{name:20}",
            *(f"{column[name]:8.1f}" for column in columns),
            f"{columns[-1][name] / columns[-2][name]:12.1f}",
        )

"""How reading, checking and editing a deck grow with its size: `python -m benchmarks.decks`.

Times are CPU milliseconds, the best of three. Linear growth makes the last column 8 or less.
The last lines time the editor's Measure, with its default bot and 200 games.
"""

import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count, cycle, islice
from typing import Any

from bifrostlib import Bifrost
from gamelab import Game, bots, compare, decks
from gamelab.decks.layout import layout_of
from gamelab.experiments import reprice
from splendorlib import Duel, Splendor
from tools.notebooks import new_reader
from widgets import CardEditor
from widgets.editor.measuring import Measurement

SIZES = (90, 250, 2000)
GAMES = 200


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


def measuring(game: Game[Any], name: str) -> tuple[float, float]:
    """What Measure costs for one changed piece, and what comparing the two decks alone does."""
    bot = layout_of(game).bot or bots.for_studies(game)
    edited = reprice(game, name, **{"copies" if isinstance(game, Bifrost) else "points": 5})
    plan = Measurement(game, edited, [name], bot, GAMES, 1)
    quiet: dict[str, Any] = {"progress": lambda finished, asked: None, "stop": bool}
    return milliseconds(partial(plan.run, **quiet)), milliseconds(
        partial(compare, game, edited, bot, GAMES, **quiet)
    )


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
    for game, name in ((Splendor(), "N01"), (Duel(), "R01"), (Bifrost(), "Fehu")):
        whole, decks_alone = measuring(game, name)
        print(f"Measure {name} of {game.name}: {whole:.0f} ms, of which the two decks take {decks_alone:.0f}")

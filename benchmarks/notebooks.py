"""CPU time and peak memory of each notebook on one core: `python -m benchmarks.notebooks [NOTEBOOK ...]`.

The figures are the kernel's own, from its start, with the time of any processes that it starts. The compiled
core is put in its cache first, which a reader waits for only once.
"""

import ast
import os
import sys
from pathlib import Path

from gamelab import simulate
from splendorlib import Splendor
from tools.notebooks import FOLDER, run

MOST_SECONDS, MOST_MEGABYTES = 40, 1000
LAST_CELL = f"""
import os, runpy
sum(os.times()[:4]), runpy.run_path({str(Path(__file__).with_name("memory.py"))!r})["peak_megabytes"]()
"""


def measure(path: Path) -> tuple[float, float]:
    seconds, megabytes = ast.literal_eval(run(path, LAST_CELL).cells[-1].outputs[-1].data["text/plain"])
    return seconds, megabytes


def main() -> None:
    if hasattr(os, "sched_setaffinity"):  # kernels inherit it
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    simulate(Splendor(), ["learned", "greedy"], games=1, engine="compiled").match(0)
    over = []
    for path in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(FOLDER.glob("*.ipynb")):
        seconds, megabytes = measure(path)
        print(f"{path.stem:<42} {seconds:5.1f} CPU s {megabytes:5.0f} MB")
        over += [path.stem] if seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES else []
    if over:
        sys.exit(f"Over {MOST_SECONDS} s or {MOST_MEGABYTES} MB: {', '.join(over)}")


if __name__ == "__main__":
    main()

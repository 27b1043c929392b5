"""The board of 5 by 5 cells: their names, the spiral that fills them, and the lines that can be taken."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress

from gamelab import Move
from splendorlib.common.position import move

SIDE = 5
EMPTY = ""
BLOCKS_A_LINE = frozenset({EMPTY, "gold"})

Grid = tuple[str, ...]
"""The colour on each cell, in reading order."""

CELLS = tuple(f"{column}{row}" for row in "12345" for column in "abcde")
NUMBER = {name: cell for cell, name in enumerate(CELLS)}
SPIRAL = (12, 17, 16, 11, 6, 7, 8, 13, 18, 23, 22, 21, 20, 15, 10, 5, 0, 1, 2, 3, 4, 9, 14, 19, 24)
DIRECTIONS = ((0, 1), (1, -1), (1, 0), (1, 1))


def ray(cell: int, down: int, across: int) -> tuple[int, ...]:
    """The cells from this one to the edge of the board."""
    row, column = divmod(cell, SIDE)
    places = ((row + down * step, column + across * step) for step in range(SIDE))
    return tuple(SIDE * row + column for row, column in places if row < SIDE and 0 <= column < SIDE)


RAYS = [ray(cell, *direction) for cell in range(len(CELLS)) for direction in DIRECTIONS]
LINES = {
    Move("take", *(CELLS[cell] for cell in line)): line
    for line in sorted({cells[:length] for cells in RAYS for length in (1, 2, 3)})
}
"""Every take that a board could offer, with its cells."""

_BITS = [1 << cell for cell in range(len(CELLS))]
_STARTING_AT = [
    [(take, sum(_BITS[cell] for cell in line)) for take, line in LINES.items() if line[0] == start]
    for start in range(len(CELLS))
]


def lines_within(usable: Sequence[bool]) -> list[Move]:
    """The takes that touch only usable cells. Every turn asks this, so cells are bits."""
    walls = ~sum(compress(_BITS, usable))
    return [take for lines in compress(_STARTING_AT, usable) for take, mask in lines if not mask & walls]


def lines_on(grid: Grid) -> list[Move]:
    """Every take that a board offers."""
    return lines_within([held not in BLOCKS_A_LINE for held in grid])


def cell_moves(verb: str, grid: Grid, colours: Collection[str]) -> list[Move]:
    """A move for each cell that holds one of these colours."""
    return [move(verb, cell) for cell, held in zip(CELLS, grid, strict=True) if held in colours]


def span(cells: Iterable[int]) -> tuple[int, ...] | None:
    """The straight run from the first of these cells to the last, if they all lie on one."""
    chosen = sorted(cells)
    for run in RAYS:
        if run[0] == chosen[0] and set(chosen) <= set(run):
            return run[: run.index(chosen[-1]) + 1]
    return None


def next_to_fill(grid: Grid) -> int:
    """The first empty cell on the spiral."""
    return next(cell for cell in SPIRAL if not grid[cell])

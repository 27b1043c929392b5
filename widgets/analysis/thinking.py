"""The coach at work on one position, a short step at a time, so that the board can answer clicks between."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from gamelab import View, bots, coach
from gamelab.coach.hints import worded
from gamelab.coach.lines import Ply, play_out
from gamelab.coach.move_values import STEP, ponder
from gamelab.coach.reasons import winning_moves

LINES = 3
FIRST_EFFORT, LONGER = 2, 3
"""As a multiple of a hint's work; and how many times as much each "Think longer" makes it."""


class Thinking:
    def __init__(self, view: View[Any]) -> None:
        self.view = view
        self.hints = coach.Hints()
        self.threat: coach.Hint | None = None
        self.chances: tuple[float, ...] = ()
        self.effort, self.wanted = 0.0, float(FIRST_EFFORT)
        self.is_exhausted = not view.moves()
        self._lines: dict[tuple[int | None, Any], list[Ply]] = {}
        self._search, self._wins = ponder(view, LINES), list[Any]()
        self._steps: Iterator[None] | None = self._begin()

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def step(self) -> None:
        steps, self._steps = self._steps, None  # so that one which fails is not asked again
        if steps and [*islice(steps, 1)]:
            self._steps = steps

    def think_longer(self) -> None:
        if not (self.is_busy or self.is_exhausted):
            self.wanted *= LONGER
            self._steps = self._deepen()

    def stop(self) -> None:
        self.wanted = self.effort or self.wanted

    def line(self, hint: coach.Hint) -> list[Ply]:
        """Empty until it has been played out."""
        return self._lines.get((hint.view.seat, hint.move), []) if hint.view else []

    def _begin(self) -> Iterator[None]:
        self.chances = bots.win_chances(self.view)
        if not self.view.moves():
            return
        self._wins = winning_moves(self.view)
        self._search_on(worded_too=True)
        yield
        yield from self._play_out(self.hints)
        self.threat = coach.threat(self.view)
        yield
        yield from self._play_out([self.threat] if self.threat else [])
        yield from self._deepen()

    def _deepen(self) -> Iterator[None]:
        while self.effort < self.wanted and not self.is_exhausted:
            self._search_on(worded_too=(self.effort + STEP) % 1 == 0)
            yield
        yield from self._play_out(self.hints)

    def _search_on(self, worded_too: bool) -> None:
        """Finding the reasons takes longer than a step of the search, so it is done now and then."""
        values = next(self._search, None)
        if values is None:
            self.is_exhausted = True
            return
        self.effort += STEP
        if worded_too:
            self.hints = worded(self.view, self._wins, values, LINES)
            self.chances = _with(self.chances, self.view.seat or 0, self.hints[0].chance)

    def _play_out(self, hints: Iterable[coach.Hint]) -> Iterator[None]:
        for hint in hints:
            if hint.view and not self.line(hint):
                self._lines[hint.view.seat, hint.move] = [*play_out(hint.view, hint.move)]
                yield


def _with(chances: tuple[float, ...], seat: int, chance: float) -> tuple[float, ...]:
    """The others share the rest as they did before."""
    others = [each + 1e-9 for each in chances]
    rest = sum(others) - others[seat]
    return tuple(
        chance if each == seat else (1 - chance) * others[each] / rest for each in range(len(others))
    )

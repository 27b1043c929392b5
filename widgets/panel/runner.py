"""One comparison at a time, played in a thread, which leaves the kernel free to hear Stop."""

import base64
import threading
from collections.abc import Callable

import vl_convert

from gamelab import GameError, charts
from gamelab.experiments import Comparison, figures
from gamelab.words import _


class Runner:
    """It calls `show` whenever it has news. That may only set widgets: a thread prints in the wrong cell."""

    def __init__(self, show: Callable[[], None]) -> None:
        self.result: Comparison | None = None
        self.chart = self.status = ""
        self.progress, self.running, self.failed = 0.0, False, False
        self._show, self._stopping, self._worker = show, threading.Event(), threading.Thread()

    def start(self, compare: Callable[..., Comparison], games: int) -> None:
        """`compare` takes the keywords `progress` and `stop`, and is set to play `games` games."""
        if not self.running:
            self._stopping.clear()
            self.progress, self.running, self.failed = 0.0, True, False
            self._say(_("Getting ready…"))
            self._worker = threading.Thread(target=self._work, args=(compare, games), daemon=True)
            self._worker.start()

    def wait(self) -> None:
        try:
            self._worker.join()
        finally:  # an interrupt stops the games too
            self.stop()

    def stop(self) -> None:
        self._stopping.set()

    @property
    def chart_address(self) -> str:
        """The chart as the source of an image."""
        return self.chart and f"data:image/svg+xml;base64,{base64.b64encode(self.chart.encode()).decode()}"

    def _work(self, compare: Callable[..., Comparison], games: int) -> None:
        try:
            result = compare(progress=self._advance, stop=self._stopping.is_set)
            self.chart, self.result = vl_convert.vegalite_to_svg(charts.comparison(result).to_dict()), result
            played = len(result.after)
            said = (
                _("Done: {games} games of each.")
                if played == games
                else _("Stopped after {games} games of each.")
            )
            said = said.format(games=figures.number(played))
        except Exception as error:  # a student's game or bot may fail in any way
            said, self.failed = told(error), True
        self.running = False
        self._say(said)

    def _advance(self, finished: int, asked: int) -> None:
        self.progress = finished / asked
        if finished:
            said = _("Stopping…") if self._stopping.is_set() else _("{finished} of {asked} games played…")
            self._say(said.format(finished=figures.number(finished), asked=figures.number(asked)))

    def _say(self, status: str) -> None:
        self.status = status
        self._show()


def told(error: Exception) -> str:
    return str(error) if isinstance(error, GameError) else f"{type(error).__name__}: {error}"

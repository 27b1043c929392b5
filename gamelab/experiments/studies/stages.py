"""A study whose runs come one after another still has one count of progress, one stop and one folder."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamelab.experiments.experiment import Experiment
from gamelab.experiments.results import Results
from gamelab.experiments.running import Settings, as_path, run


@dataclass
class Stages:
    settings: Settings
    total: int
    done: int = 0
    stopped: bool = False

    def play(
        self, name: str, plans: Sequence[Experiment], games: int, also: Settings | None = None
    ) -> list[Results]:
        settings, before = self.settings | (also or Settings()), self.done
        if callable(progress := settings.get("progress")):
            settings["progress"] = lambda finished, asked: progress(
                before + finished, max(self.total, before + asked)
            )
        if (out := settings.get("out")) is not None:
            settings["out"] = as_path(out) / name
        runs = run(plans, games, settings)
        self.done += sum(map(len, runs))
        stop = settings.get("stop")
        self.stopped = runs[0].stopped or bool(stop and stop())
        return runs

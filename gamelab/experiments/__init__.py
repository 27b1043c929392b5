"""Many games between bots, and what can honestly be concluded from them."""

from gamelab.experiments.experiment import BotError
from gamelab.experiments.intervals import Estimate, win_rate
from gamelab.experiments.results import Results
from gamelab.experiments.running import replay, simulate
from gamelab.experiments.studies.comparison import Comparison, compare

__all__ = ["BotError", "Comparison", "Estimate", "Results", "compare", "replay", "simulate", "win_rate"]

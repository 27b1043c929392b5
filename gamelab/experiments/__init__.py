"""Many games between bots, and what can honestly be concluded from them."""

from gamelab.experiments.comparison import Comparison, compare
from gamelab.experiments.experiment import BotError
from gamelab.experiments.intervals import Estimate, win_rate
from gamelab.experiments.results import Results
from gamelab.experiments.running import simulate

__all__ = ["BotError", "Comparison", "Estimate", "Results", "compare", "simulate", "win_rate"]

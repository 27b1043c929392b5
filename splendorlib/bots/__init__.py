"""What the Splendor family adds to the general bots: styles, a learned expert, and the compiled core."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cached_property, partial
from typing import TYPE_CHECKING

from gamelab.bots import Bot
from splendorlib.base.strategy import Strategy
from splendorlib.bots.learned import Learned
from splendorlib.bots.styles import TASTES, Style, Taste
from splendorlib.compiled import limits

if TYPE_CHECKING:
    from gamelab.experiments.engines import Core
    from gamelab.experiments.experiment import Experiment

EXPERT_ITERATIONS = 3000


class Opponents(Strategy):
    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        makers: dict[str, Callable[..., Bot]] = {
            name: partial(_style, name, **asdict(taste)) for name, taste in TASTES.items()
        }
        if self._fits_the_core:
            makers |= {"learned": lambda: Learned(), "expert": partial(Learned, iterations=EXPERT_ITERATIONS)}
        return {**super().styles(), **makers}

    def compiled_core(self, experiment: "Experiment") -> "Core":
        from splendorlib.compiled.core import SplendorCore

        return SplendorCore(experiment)

    @cached_property
    def _fits_the_core(self) -> bool:
        return limits.fits(self)


def _style(name: str, *, points: int, bonuses: int, nobles: int, reserving: int, patience: int) -> Style:
    return Style(name, Taste(points, bonuses, nobles, reserving, patience))

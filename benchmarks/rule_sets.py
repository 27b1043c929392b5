"""The rule sets that the benchmarks measure, as the calls that make them, so that another process can too."""

from typing import Any

import splendorlib
from bifrostlib import Bifrost

MODULES = ["cities", "trading_posts", "orient", "strongholds"]
CALLS = {
    "base": "Splendor()",
    **{module: f"Splendor(modules=[{module!r}])" for module in MODULES},
    "all four": f"Splendor(modules={MODULES})",
    "marvel": "Marvel()",
    "pokemon": "Pokemon()",
    "duel": "Duel()",
    "counterfeiters": "Duel(counterfeiters=True)",
}


def made(call: str, **options: Any) -> Any:
    """The game of that call, with those options too."""
    game = eval(call, {"Bifrost": Bifrost, **vars(splendorlib)})
    return type(game)(**game.options | options)

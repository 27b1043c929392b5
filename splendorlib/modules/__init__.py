"""The four modules. Each folder's `rules.py` says what that module changes, and names no other module."""

from functools import cache, partial
from typing import Any

from splendorlib.modules.cities import Cities
from splendorlib.modules.options import Options
from splendorlib.modules.orient import Orient
from splendorlib.modules.strongholds import Strongholds
from splendorlib.modules.trading_posts import TradingPosts

LAYERS = {"cities": Cities, "strongholds": Strongholds, "orient": Orient, "trading_posts": TradingPosts}
"""Each wraps the ones after it. So its steps come after theirs, and Orient's gold is what a post doubles."""


@cache
def with_modules(game: type[Options], modules: tuple[str, ...]) -> type[Options]:
    """A class of the same name that also inherits from these modules, and from no others."""
    plain: type[Options] = vars(game).get("_plain", game)
    if not modules:
        return plain

    def remake(self: Options) -> tuple[Any, ...]:
        return partial(plain, **self.options), ()  # pickle could not find this class by its name

    layers = [layer for name, layer in LAYERS.items() if name in modules]
    body = {"_plain": plain, "__reduce__": remake, "__module__": plain.__module__, "__doc__": plain.__doc__}
    return type(plain.__name__, (plain, *layers), body)

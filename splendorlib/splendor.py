"""Splendor, put together from its parts."""

from dataclasses import dataclass

from splendorlib.base import BaseGame


@dataclass(frozen=True, eq=False, repr=False)
class Splendor(BaseGame):
    """Splendor for 2 to 4 players. House rules are keyword arguments: see `docs/splendor.md`.

    >>> state = Splendor(players=2, target=12).start()
    >>> state.chances()[0]
    (Move('deal A01'), 0.025)
    """

"""Duel, put together from its parts."""

from dataclasses import dataclass
from typing import Any, Self

from splendorlib.duel.counterfeiters.show import CounterfeiterPicture, CounterfeiterWords
from splendorlib.duel.counterfeiters.strategy import CounterfeiterStrategy
from splendorlib.duel.counterfeiters.text import CounterfeiterSecrets, CounterfeiterText


@dataclass(frozen=True, eq=False, repr=False)
class Duel(
    CounterfeiterStrategy, CounterfeiterPicture, CounterfeiterWords, CounterfeiterText, CounterfeiterSecrets
):
    """Splendor Duel, for two. House rules are keyword arguments: see `docs/duel.md`.

    >>> state = Duel(counterfeiters=True, crown_target=9).start()
    >>> state.moves()[0]
    Move('deal A01')
    """

    @classmethod
    def as_in_article(cls, **options: Any) -> Self:
        """With every reading of the article that differs from the published rules."""
        readings: dict[str, Any] = {"free_order": True, "privilege_takes_gold": True}
        return cls(**readings | options)

"""Duel, put together from its parts."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from gamelab.printing import Kit
from gamelab.words import _
from splendorlib import puzzles
from splendorlib.advice.duel import DuelAdvice
from splendorlib.duel.counterfeiters.show import CounterfeiterPicture, CounterfeiterWords
from splendorlib.duel.counterfeiters.strategy import CounterfeiterStrategy
from splendorlib.duel.counterfeiters.text import CounterfeiterSecrets, CounterfeiterText
from splendorlib.printing.duel import duel_kit

if TYPE_CHECKING:
    from gamelab.lessons import Lesson


@dataclass(frozen=True, eq=False, repr=False)
class Duel(
    DuelAdvice,
    CounterfeiterStrategy,
    CounterfeiterPicture,
    CounterfeiterWords,
    CounterfeiterText,
    CounterfeiterSecrets,
):
    """Splendor Duel, for two. House rules are keyword arguments: see `docs/duel.md`.

    >>> state = Duel(counterfeiters=True, crown_target=9).start()
    >>> state.moves()[0]
    Move('deal A01')
    """

    def option_labels(self) -> dict[str, str]:
        return {
            "target": _("Points to win"),
            "crown_target": _("Crowns to win"),
            "colour_target": _("Points of one colour to win"),
            "token_limit": _("Most tokens in hand"),
            "reserve_limit": _("Most cards in reserve"),
            "auto_pay": _("Pay without asking"),
            "free_order": _("Optional actions at any moment"),
            "privilege_takes_gold": _("A privilege may take gold"),
            "counterfeiters": _("Play with The Counterfeiters"),
        }

    @classmethod
    def as_in_article(cls, **options: Any) -> Self:
        """With every reading of the article that differs from the published rules."""
        readings: dict[str, Any] = {"free_order": True, "privilege_takes_gold": True}
        return cls(**readings | options)

    def kit(self) -> Kit:
        return duel_kit(self)

    def lessons(self) -> list["Lesson"]:
        from splendorlib.lessons import named

        return named("counterfeiters" if self.counterfeiters else "duel")

    def puzzle_files(self) -> list[Path]:
        return puzzles.files("counterfeiters" if self.counterfeiters else "duel")

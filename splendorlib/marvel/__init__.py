"""Splendor Marvel. Start with `rules.py`."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gamelab.printing import Kit
from splendorlib import puzzles
from splendorlib.marvel.picture import MarvelPicture
from splendorlib.marvel.strategy import MarvelStrategy
from splendorlib.marvel.text import MarvelText
from splendorlib.marvel.words import MarvelWords
from splendorlib.printing.marvel import marvel_kit

if TYPE_CHECKING:
    from gamelab.lessons import Lesson


@dataclass(frozen=True, eq=False, repr=False)
class Marvel(MarvelStrategy, MarvelPicture, MarvelWords, MarvelText):
    """Splendor Marvel for 2 to 4 players. House rules are keyword arguments: see `docs/marvel.md`."""

    def kit(self) -> Kit:
        return marvel_kit(self)

    def lessons(self) -> list["Lesson"]:
        from splendorlib.lessons import named

        return named("marvel")

    def puzzle_files(self) -> list[Path]:
        return puzzles.files("marvel")

"""The rules of Marvel, joined to their words, picture, text, strategy and kit."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gamelab.i18n import N_
from gamelab.lessons import Lesson
from gamelab.printing import Kit
from splendorlib.base.packing import FamilyPacker
from splendorlib.base.strategy import Strategy
from splendorlib.base.tabletop import Tabletop
from splendorlib.base.text import Text
from splendorlib.base.words import BaseWords
from splendorlib.marvel.kit import marvel_kit
from splendorlib.marvel.lesson import lesson
from splendorlib.marvel.packing import MarvelPacking
from splendorlib.marvel.picture import MarvelPicture
from splendorlib.marvel.rules import MarvelRules
from splendorlib.marvel.strategy import MarvelStrategy
from splendorlib.marvel.text import MarvelText
from splendorlib.marvel.words import DECISIONS, MarvelWords


@dataclass(frozen=True, eq=False, repr=False)
class Marvel(MarvelRules):
    """Splendor Marvel for 2 to 4 players. House rules are keyword arguments: see `docs/marvel.md`."""

    @cached_property
    def words(self) -> BaseWords:
        return BaseWords(self, DECISIONS, [MarvelWords(self)])

    @cached_property
    def artist(self) -> MarvelPicture:
        return MarvelPicture(self)

    @cached_property
    def text(self) -> Text:
        return Text(self, self.words.synonyms, [MarvelText(self)])

    @cached_property
    def tabletop(self) -> Tabletop:
        return Tabletop(self, self.text.parts, N_("Locations"))

    @cached_property
    def strategy(self) -> Strategy:
        return Strategy(self, MarvelStrategy(self))

    @cached_property
    def packer(self) -> FamilyPacker:
        return FamilyPacker(self, MarvelPacking(self))

    def lessons(self) -> list[Lesson]:
        return [lesson(Marvel())]

    def puzzle_files(self) -> list[Path]:
        return [Path(__file__).with_name("puzzles.json")]

    def kit(self) -> Kit:
        """The pieces and a summary of the rules, for print and play."""
        return marvel_kit(self)

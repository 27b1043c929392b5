"""The rules of Pokémon, joined to their words, picture, text, strategy and kit."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gamelab.lessons import Lesson
from gamelab.printing import Kit
from splendorlib.base.packing import FamilyPacker
from splendorlib.base.strategy import Strategy
from splendorlib.base.text import Text
from splendorlib.base.words import BaseWords
from splendorlib.pokemon.kit import pokemon_kit
from splendorlib.pokemon.lesson import lesson
from splendorlib.pokemon.packing import PokemonPacking
from splendorlib.pokemon.picture import PokemonPicture
from splendorlib.pokemon.rules import PokemonRules
from splendorlib.pokemon.strategy import PokemonStrategy
from splendorlib.pokemon.text import PokemonText
from splendorlib.pokemon.words import DECISIONS, PokemonWords


@dataclass(frozen=True, eq=False, repr=False)
class Pokemon(PokemonRules):
    """Splendor Pokémon for 2 to 4 players. House rules are keyword arguments: see `docs/pokemon.md`."""

    @cached_property
    def words(self) -> BaseWords:
        return BaseWords(self, DECISIONS, [PokemonWords(self)])

    @cached_property
    def artist(self) -> PokemonPicture:
        return PokemonPicture(self)

    @cached_property
    def text(self) -> Text:
        return Text(self, self.words.synonyms, [PokemonText(self)])

    @cached_property
    def strategy(self) -> Strategy:
        return Strategy(self, PokemonStrategy(self))

    @cached_property
    def packer(self) -> FamilyPacker:
        return FamilyPacker(self, PokemonPacking(self))

    def lessons(self) -> list[Lesson]:
        return [lesson(Pokemon())]

    def puzzle_files(self) -> list[Path]:
        return [Path(__file__).with_name("puzzles.json")]

    def kit(self) -> Kit:
        """The pieces and a summary of the rules, for print and play."""
        return pokemon_kit(self)

"""Splendor Pokémon. Start with `rules.py`."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gamelab.printing import Kit
from splendorlib import puzzles
from splendorlib.pokemon.picture import PokemonPicture
from splendorlib.pokemon.strategy import PokemonStrategy
from splendorlib.pokemon.text import PokemonText
from splendorlib.pokemon.words import PokemonWords
from splendorlib.printing.pokemon import pokemon_kit

if TYPE_CHECKING:
    from gamelab.lessons import Lesson


@dataclass(frozen=True, eq=False, repr=False)
class Pokemon(PokemonStrategy, PokemonPicture, PokemonWords, PokemonText):
    """Splendor Pokémon for 2 to 4 players. House rules are keyword arguments: see `docs/pokemon.md`."""

    def kit(self) -> Kit:
        return pokemon_kit(self)

    def lessons(self) -> list["Lesson"]:
        from splendorlib.lessons import named

        return named("pokemon")

    def puzzle_files(self) -> list[Path]:
        return puzzles.files("pokemon")

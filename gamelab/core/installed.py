"""The games that packages offer by name, through the entry points `gamelab.games`."""

from functools import cache
from importlib.metadata import EntryPoints, entry_points
from typing import Any

from gamelab.core.game import Game


def installed_game(name: str) -> type[Game[Any]] | None:
    """Only these can be loaded by name, so a file can never name code to import."""
    return next(
        (entry.load() for entry in installed_entries() if entry.name.casefold() == name.casefold()), None
    )


@cache
def installed_entries() -> EntryPoints:
    """Looking through them takes longer than replaying a game."""
    return entry_points(group="gamelab.games")

"""What is true of every game: the contract, matches, bots, trees, experiments and charts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gamelab import bots
from gamelab.core.errors import GameError, IllegalMove, InvalidOption, InvalidPosition, InvalidRecord
from gamelab.core.game import Game
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE, Move, Outcome, Source
from gamelab.matches.match import Match
from gamelab.words import language

if TYPE_CHECKING:
    from gamelab import charts, decks
    from gamelab.checking import check_game
    from gamelab.experiments import compare, profile, simulate, sweep, tournament
    from gamelab.trees import draw_tree, game_tree

__all__ = [
    "CHANCE",
    "Game",
    "GameError",
    "IllegalMove",
    "InvalidOption",
    "InvalidPosition",
    "InvalidRecord",
    "Match",
    "Move",
    "Outcome",
    "Source",
    "State",
    "View",
    "bots",
    "charts",
    "check_game",
    "compare",
    "decks",
    "draw_tree",
    "game_tree",
    "language",
    "profile",
    "simulate",
    "sweep",
    "tournament",
]

# Loaded on first use, so that importing a rules library pulls in no Polars, Altair or networkx.
_HOMES = {"check_game": "checking", "draw_tree": "trees", "game_tree": "trees"}
_HOMES |= dict.fromkeys(["compare", "profile", "simulate", "sweep", "tournament"], "experiments")


def __getattr__(name: str) -> Any:
    if name in ("charts", "decks"):
        return import_module(f"gamelab.{name}")
    if name in _HOMES:
        return getattr(import_module(f"gamelab.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'gamelab' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

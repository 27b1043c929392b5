"""What is true of every game: the contract, matches, bots, trees, experiments and charts."""

from typing import TYPE_CHECKING

from gamelab import bots
from gamelab.core.errors import GameError, IllegalMove, InvalidOption, InvalidPosition, InvalidRecord
from gamelab.core.game import Game
from gamelab.core.ids import show_ids
from gamelab.core.language import language
from gamelab.core.lazy import on_first_use
from gamelab.core.options import option
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE, Move, Outcome, Source
from gamelab.i18n import name_of
from gamelab.matches.match import Match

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
    "name_of",
    "option",
    "profile",
    "show_ids",
    "simulate",
    "sweep",
    "tournament",
]

# Loaded on first use, so that importing a rules library pulls in no Polars, Altair or networkx.
__getattr__ = on_first_use(
    __name__,
    charts="charts",
    decks="decks",
    check_game="checking",
    draw_tree="trees",
    game_tree="trees",
    compare="experiments",
    profile="experiments",
    simulate="experiments",
    sweep="experiments",
    tournament="experiments",
)


def __dir__() -> list[str]:
    return __all__

"""Game trees as networkx graphs: growing, solving and drawing them."""

from gamelab.trees.bot_search import search_tree
from gamelab.trees.building import game_tree
from gamelab.trees.drawing import draw_tree
from gamelab.trees.graph import GameTree, TreeTooLarge
from gamelab.trees.solving import Solution, solve, winning_moves

__all__ = [
    "GameTree",
    "Solution",
    "TreeTooLarge",
    "draw_tree",
    "game_tree",
    "search_tree",
    "solve",
    "winning_moves",
]

"""Game trees as networkx graphs: growing, solving and drawing them."""

from gamelab.trees.drawing import draw_tree
from gamelab.trees.graph import GameTree, TreeTooLarge
from gamelab.trees.growing import game_tree
from gamelab.trees.searching import search_tree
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

"""Game trees as networkx graphs, and their drawings."""

from gamelab.trees.drawing import draw_tree
from gamelab.trees.growing import GameTree, TreeTooLarge, game_tree

__all__ = ["GameTree", "TreeTooLarge", "draw_tree", "game_tree"]

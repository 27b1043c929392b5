"""Puzzles such as "win in two turns": found in played games, and proved by the solver."""

from gamelab.puzzles.finding import find_puzzles
from gamelab.puzzles.puzzle import Puzzle
from gamelab.puzzles.storage import load_puzzles, puzzles_for, save_puzzles

__all__ = ["Puzzle", "find_puzzles", "load_puzzles", "puzzles_for", "save_puzzles"]

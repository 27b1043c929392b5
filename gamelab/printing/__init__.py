"""Print and play: a game's cards, tiles, tokens and rules as a PDF, at true size."""

from gamelab.printing.kit import Kit, Piece, Pile
from gamelab.printing.printout import Printout, print_and_play

__all__ = ["Kit", "Piece", "Pile", "Printout", "print_and_play"]

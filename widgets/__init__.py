"""Boards for Jupyter. They hold no rule of any game."""

from gamelab.words import add_catalogues
from widgets.board import Board

__all__ = ["Board"]

add_catalogues(__file__)

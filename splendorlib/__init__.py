"""The rules, pictures and strategies of Splendor."""

from gamelab.words import add_catalogues
from splendorlib.pieces.cards import Card, Noble
from splendorlib.splendor import Splendor

__all__ = ["Card", "Noble", "Splendor"]

add_catalogues(__file__)

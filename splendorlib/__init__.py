"""The rules, pictures and strategies of Splendor."""

from gamelab.words import add_catalogues
from splendorlib.duel.cards import DuelCard
from splendorlib.duel.game import Duel
from splendorlib.pieces.cards import Card, Noble
from splendorlib.splendor import Splendor

__all__ = ["Card", "Duel", "DuelCard", "Noble", "Splendor"]

add_catalogues(__file__)

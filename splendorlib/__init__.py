"""The rules, pictures and strategies of Splendor."""

from gamelab.words import add_catalogues
from splendorlib.duel.cards import DuelCard
from splendorlib.duel.game import Duel
from splendorlib.marvel import Marvel
from splendorlib.pieces.cards import Card, Noble
from splendorlib.pokemon import Pokemon
from splendorlib.splendor import Splendor

__all__ = ["Card", "Duel", "DuelCard", "Marvel", "Noble", "Pokemon", "Splendor"]

add_catalogues(__file__)

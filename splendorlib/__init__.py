"""The rules, pictures and strategies of Splendor."""

from gamelab.i18n import add_catalogues
from splendorlib.common.cards import Card, Noble
from splendorlib.compiled import twins
from splendorlib.duel.cards import DuelCard, Royal
from splendorlib.duel.game import Duel
from splendorlib.marvel.game import Marvel
from splendorlib.marvel.pieces import Location
from splendorlib.pokemon.game import Pokemon
from splendorlib.splendor.game import Splendor

__all__ = ["Card", "Duel", "DuelCard", "Location", "Marvel", "Noble", "Pokemon", "Royal", "Splendor"]

add_catalogues(__file__)
twins.remember(Splendor, Marvel, Pokemon, Duel)

"""The cards, rules, pictures and strategies of Bifrost."""

from bifrostlib.cards.card import Card
from bifrostlib.cards.printed import CARDS
from bifrostlib.game import Bifrost
from bifrostlib.language.icons import InvalidCard
from gamelab.i18n import add_catalogues

__all__ = ["CARDS", "Bifrost", "Card", "InvalidCard"]

add_catalogues(__file__)

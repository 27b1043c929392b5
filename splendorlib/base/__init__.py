"""Base Splendor. Start with `rules.py`; each other file adds one thing that a game needs.

A variant subclasses the parts that it changes, and calls `super()` for the rest.
"""

from splendorlib.advice.family import Advice
from splendorlib.base.clicks import Clicks
from splendorlib.base.picture import Picture
from splendorlib.base.secrets import Secrets
from splendorlib.base.story import Story
from splendorlib.base.text import Text
from splendorlib.bots import Opponents


class BaseGame(Advice, Opponents, Picture, Clicks, Story, Text, Secrets):
    """All the parts together."""

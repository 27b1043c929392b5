"""The Orient module. Start with `rules.py`."""

from splendorlib.modules.orient.picture import OrientPicture
from splendorlib.modules.orient.strategy import OrientStrategy
from splendorlib.modules.orient.text import OrientText
from splendorlib.modules.orient.words import OrientWords


class Orient(OrientStrategy, OrientPicture, OrientWords, OrientText):
    """All the parts together."""

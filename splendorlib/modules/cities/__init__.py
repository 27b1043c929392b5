"""The Cities module. Start with `rules.py`."""

from splendorlib.modules.cities.picture import CityPicture
from splendorlib.modules.cities.strategy import CityStrategy
from splendorlib.modules.cities.text import CityText
from splendorlib.modules.cities.words import CityWords


class Cities(CityStrategy, CityPicture, CityWords, CityText):
    """All the parts together."""

"""The Strongholds module. Start with `rules.py`."""

from splendorlib.modules.strongholds.picture import StrongholdPicture
from splendorlib.modules.strongholds.strategy import StrongholdStrategy
from splendorlib.modules.strongholds.text import StrongholdText
from splendorlib.modules.strongholds.words import StrongholdWords


class Strongholds(StrongholdStrategy, StrongholdPicture, StrongholdWords, StrongholdText):
    """All the parts together."""

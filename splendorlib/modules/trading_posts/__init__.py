"""The Trading Posts module. Start with `rules.py`."""

from splendorlib.modules.trading_posts.picture import PostPicture
from splendorlib.modules.trading_posts.secrets import PostSecrets
from splendorlib.modules.trading_posts.strategy import PostStrategy
from splendorlib.modules.trading_posts.text import PostText
from splendorlib.modules.trading_posts.words import PostWords


class TradingPosts(PostStrategy, PostPicture, PostWords, PostText, PostSecrets):
    """All the parts together."""

"""A game as one web page that steps through its moves, with no network and no Python."""

from gamelab.replay.page import save_html, to_html

__all__ = ["save_html", "to_html"]

"""A game tree to unfold by clicking, with the chosen position beside it."""

from widgets.explorer.widget import TreeExplorer

__all__ = ["TreeExplorer"]

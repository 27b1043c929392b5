"""The button that downloads a student's games and answers as one file."""

from widgets.handin.widget import HandIn

__all__ = ["HandIn"]

"""The position editor."""

from widgets.position.widget import PositionEditor

__all__ = ["PositionEditor"]

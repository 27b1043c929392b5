"""The card editor: change a deck, check it, measure it and play with it."""

from widgets.editor.widget import CardEditor

__all__ = ["CardEditor"]

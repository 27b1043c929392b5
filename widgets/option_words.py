"""A game's options in the display language."""

from typing import Any

from gamelab import Game
from gamelab.core.options import labels, own_values, value_in_words
from gamelab.i18n import _


def label_of(game: Game[Any], name: str) -> str:
    return labels(game).get(name) or name.replace("_", " ").capitalize()


def rules_in_words(game: Game[Any]) -> str:
    """Its name, and the options that are not the usual ones."""
    told = [game.name]
    for name, value in game.options.items():
        if name != "players" and value != getattr(type(game), name, ...):
            values = value if isinstance(value, tuple) else [_("no") if value is False else value]
            is_plain = value is not True and all(
                isinstance(each, str | int | float | None) or each in own_values(game) for each in values
            )
            shown = ", ".join(value_in_words(game, name, each) for each in values) if is_plain else ""
            told.append(label_of(game, name) + (f": {shown}" if shown else ""))
    return " · ".join(told)

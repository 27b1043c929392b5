"""Bots. Any callable `bot(view, rng) -> move` is one; the built-in ones have names."""

import inspect
from collections.abc import Callable
from typing import Any

from gamelab.bots.search import Search
from gamelab.bots.simple import Beginner, greedy, random
from gamelab.core.game import Bot, Game, starting_state
from gamelab.core.options import choice
from gamelab.core.state import State
from gamelab.words import _

__all__ = ["Bot", "get", "names"]


def _makers(game: Game[Any] | State) -> dict[str, Callable[..., Bot]]:
    general: dict[str, Callable[..., Bot]] = {
        "random": lambda: random,
        "beginner": Beginner,
        "greedy": lambda: greedy,
        "mcts": Search,
        "expert": lambda iterations=1500, seconds=None: Search(iterations, seconds),
    }
    return general | dict(starting_state(game).game.styles())


def names(game: Game[Any] | State) -> tuple[str, ...]:
    """The bots that can play this game."""
    return tuple(_makers(game))


def get(name: str | Bot, game: Game[Any] | State, **settings: Any) -> Bot:
    """The bot of that name, as in `get("mcts", game, iterations=50)`. A callable is returned as it is."""
    if callable(name):
        return name
    makers = _makers(game)
    maker = makers[choice(_("bot"), name, makers)]
    for setting in settings:
        choice(_("setting of {bot}").format(bot=name), setting, inspect.signature(maker).parameters)
    return maker(**settings)


def label(bot: str | Bot) -> str:
    """What a bot is called in tables and on boards."""
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)

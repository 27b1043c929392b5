"""Bots. Any callable `bot(view, rng) -> move` is one; the built-in ones have names."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from gamelab.bots.chances import win_chances
from gamelab.bots.playouts import Playouts, Skilled
from gamelab.bots.search import Search
from gamelab.bots.simple import Beginner, greedy, random
from gamelab.core.game import Bot, Game, starting_state
from gamelab.core.options import choice
from gamelab.core.state import State
from gamelab.words import _

__all__ = ["Bot", "get", "names", "strengths", "win_chances"]


def _makers(game: Game[Any] | State) -> dict[str, Callable[..., Bot]]:
    rules = starting_state(game).game
    # Short playouts need an `evaluate` to judge where they stop. Without one, a tree does better.
    judges = type(rules).evaluate is not Game.evaluate
    general: dict[str, Callable[..., Bot]] = {
        "random": lambda: random,
        "beginner": Beginner,
        "greedy": lambda: greedy,
        "mcts": Search,
        "skilled": Skilled if judges else partial(Search, iterations=60),
        "expert": Playouts if judges else partial(Search, iterations=1500),
    }
    return general | dict(rules.styles())


def names(game: Game[Any] | State) -> tuple[str, ...]:
    """The bots that can play this game."""
    return tuple(_makers(game))


def strengths(game: Game[Any] | State) -> dict[str, str]:
    """Opponents for people to pick from, weakest first: each bot's name, with what to call it on screen."""
    ladder = {
        "beginner": _("Beginner"),
        "greedy": _("Casual"),
        "skilled": _("Skilled"),
        "learned": _("Strong"),
        "expert": _("Expert"),
    }
    if not hasattr(get("expert", game), "grow"):  # where searching does not pay, a small search is no rung
        del ladder["skilled"]
    return {name: label for name, label in ladder.items() if name in names(game)}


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

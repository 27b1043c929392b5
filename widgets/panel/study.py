"""What the panel is set to: one comparison, which it can run or write out as Python."""

import ast
import inspect
import json
from dataclasses import dataclass
from typing import Any

from gamelab import Game, compare
from gamelab.bots import Bot
from gamelab.core.installed import installed_entries
from gamelab.experiments import Comparison
from gamelab.words import _
from widgets.panel.rules import can_be_remade, changed, settings


@dataclass(frozen=True)
class Study:
    before: Game[Any]
    changes: dict[str, Any]
    seated: list[str | Bot]
    games: int
    seed: int

    @property
    def after(self) -> Game[Any]:
        return changed(self.before, self.changes)

    @property
    def rotate(self) -> bool:
        """Different bots take turns in every seat, so that a bot's strength is not taken for its seat's."""
        return any(bot != self.seated[0] for bot in self.seated)

    def run(self, **watching: Any) -> Comparison:
        return compare(self.before, self.after, self.seated, self.games, self.seed, self.rotate, **watching)

    def python(self) -> str:
        """Whatever was defined in the notebook goes by its own name."""
        remade = can_be_remade(self.before)
        spelt = remade and all(map(_is_literal, settings(self.before).values()))
        before = _call(self.before) if spelt else "game  # " + _("the game that you gave the panel")
        seated = [*map(_bot, self.seated)]
        arguments = [
            f"before, after, [{', '.join(seated)}]" if self.rotate else f"before, after, {seated[0]}",
            f"games={self.games}, seed={self.seed}",
            *["rotate=True"] * self.rotate,
        ]
        return "\n".join(
            [
                "from gamelab import charts, compare",
                *_imports(self.before),
                "",
                f"before = {before}",
                f"after = {_call(self.after) if remade else 'before'}",
                f"result = compare({', '.join(arguments)})",
                "charts.comparison(result)",
            ]
        )


def _imports(game: Game[Any]) -> list[str]:
    kind = type(game)
    installed = (point.module for point in installed_entries().select(name=game.name))
    if kind.__module__ == "__main__" or "." in kind.__qualname__:
        return []
    return [f"from {next(installed, kind.__module__)} import {kind.__name__}"]


def _call(game: Game[Any]) -> str:
    """The call that makes a game. What cannot be written out, such as a deck, is taken from `before`."""
    parameters = inspect.signature(type(game).__init__).parameters
    written = [
        f"{name}={_literal(value) if _is_literal(value) else f'before.{name}'}"
        for name, value in settings(game).items()
        if name == "players" or value != parameters[name].default
    ]
    return f"{type(game).__name__}({', '.join(written)})"


def _bot(bot: str | Bot) -> str:
    if isinstance(bot, str):
        return _literal(bot)
    return bot.__name__ if inspect.isfunction(bot) and bot.__name__.isidentifier() else "my_bot"


def _is_literal(value: object) -> bool:
    try:
        return bool(ast.literal_eval(repr(value)) == value)
    except (ValueError, SyntaxError):
        return False


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)

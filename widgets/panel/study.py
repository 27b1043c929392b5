"""What the panel is set to: one comparison, which it can run or write out as Python."""

import ast
import inspect
import json
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any

from gamelab import Game, compare
from gamelab.bots import Bot, label
from gamelab.experiments import Comparison
from gamelab.words import _
from widgets.panel.rules import changed, settings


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
        name = self.before.name
        homes = [point.module for point in entry_points(group="gamelab.games", name=name)]
        home = next(iter(homes), type(self.before).__module__)
        before, after = _call(self.before), _call(self.after)
        if not (before and after):  # such as a deck of one's own, which is too long to write out
            before = "game  # " + _("the game that you gave the panel")
            after = f"{name}(**before.options | {_literal(self.changes)})"
        seated = [_literal(bot) if isinstance(bot, str) else label(bot) for bot in self.seated]
        players = f"[{', '.join(seated)}]" if self.rotate else seated[0]
        lines = [
            "from gamelab import charts, compare",
            *[f"from {home} import {name}"]
            * (home != "__main__" and "." not in type(self.before).__qualname__),
            "",
            f"before = {before}",
            f"after = {after}",
            f"result = compare(before, after, {players}, games={self.games}, seed={self.seed}"
            + ", rotate=True" * self.rotate
            + ")",
            "charts.comparison(result)",
        ]
        return "\n".join(lines)


def _call(game: Game[Any]) -> str | None:
    """The call that makes a game, if all its options can be written out."""
    parameters, written = inspect.signature(type(game).__init__).parameters, []
    for name, value in settings(game).items():
        if name == "players" or value != parameters[name].default:
            try:
                ast.literal_eval(repr(value))
            except (ValueError, SyntaxError):
                return None
            written.append(f"{name}={_literal(value)}")
    return f"{game.name}({', '.join(written)})"


def _literal(value: object) -> str:
    """With double quotes, as in the notebooks."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return repr(value) if '"' in repr(value) or "\\" in repr(value) else repr(value).replace("'", '"')

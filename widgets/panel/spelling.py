"""Games and bots as Python that gives those very ones, when it is pasted into the same notebook."""

import ast
import inspect
import json
import sys
from itertools import count
from typing import Any

from gamelab import Game, bots
from gamelab.bots import Bot
from gamelab.core.options import own_values
from widgets.panel.rules import can_be_remade, settings

GIVEN: dict[str, object] = {}
"""`LabPanel.given`: what was handed to a panel, and has neither a spelling nor a name in the notebook."""
TAKEN = {"before", "after", "result", "charts", "compare"}
"""The panel's code sets these names itself."""


class Speller:
    def __init__(self, given: Game[Any]) -> None:
        self.given, self.imports = given, set[str]()

    def game(self, game: Game[Any]) -> str:
        options = settings(game)
        spelt = all(map(_is_literal, options.values()))
        if game is self.given and not (spelt and can_be_remade(game)):
            return self._name(game, game.name)
        parameters = inspect.signature(type(game).__init__).parameters
        written = [
            f"{name}={self._value(game, name)}"
            for name, value in options.items()
            if name == "players" or value != parameters[name].default
        ]
        return f"{self._class_of(game)}({', '.join(written)})"

    def _value(self, game: Game[Any], name: str) -> str:
        value, own = game.options[name], own_values(game)
        if _is_literal(value):
            return _literal(value)
        if isinstance(value, tuple) and any(each in own for each in value):
            items = (self._name(each, str(each)) if each in own else _literal(each) for each in value)
            return f"[{', '.join(items)}]"
        return f"{self._name_of_given()}.{name}"

    def bot(self, bot: str | Bot) -> str:
        return _literal(bot) if isinstance(bot, str) else self._name(bot, bots.label(bot))

    def _class_of(self, game: Game[Any]) -> str:
        """Its name will do unless the class is local, or its cell has been run again since."""
        name, home = type(game).__name__, type(game).__module__
        for module in (home.partition(".")[0], home):
            found = getattr(sys.modules.get(module), name, None)
            if isinstance(found, type) and isinstance(game, found) and found.__module__ == home:
                if module != "__main__":
                    self.imports.add(f"from {module} import {name}")
                return name
        return f"type({self._name_of_given()})"

    def _name_of_given(self) -> str:
        return self._name(self.given, self.given.name)

    def _name(self, thing: object, label: str) -> str:
        """A variable is never guessed: the notebook's `game` may be another game than the panel's."""
        for name, value in [*vars(sys.modules["__main__"]).items()]:
            if value is thing and name not in TAKEN and not name.startswith("_"):
                return name
        keys = (f"{label} {number}" if number > 1 else label for number in count(1))
        key = next(key for key in keys if GIVEN.setdefault(key, thing) is thing)
        self.imports.add("from widgets import LabPanel")
        return f"LabPanel.given[{_literal(key)}]"


def _is_literal(value: object) -> bool:
    try:
        return bool(ast.literal_eval(repr(value)) == value)
    except (ValueError, SyntaxError):
        return False


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)

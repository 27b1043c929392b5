"""The ipywidgets that set a game's house rules."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets
import traitlets

from gamelab import Game
from gamelab.experiments import figures
from gamelab.words import _
from widgets.panel.rules import Rule, allows, house_rules

USUAL = object()
"""Stands on a slider for `None`, which ipywidgets would take for no value at all."""


def box(style: str, *children: Any) -> Any:
    """A container that the panel's style sheet lays out."""
    return ipywidgets.Box(children).add_class(f"lab-{style}")


def text(style: str, words: str = "") -> Any:
    return ipywidgets.HTML(escape(words)).add_class(f"lab-{style}")


class Ticks(ipywidgets.Box):  # type: ignore[misc]
    """Any number of some choices. Unlike a list to select from, it needs no key held down."""

    value = traitlets.Tuple()

    def __init__(self, choices: list[str], value: tuple[str, ...], description: str) -> None:
        self.ticks = {
            choice: ipywidgets.Checkbox(choice in value, description=choice.replace("_", " "), indent=False)
            for choice in choices
        }
        super().__init__([text("label", description), box("ticks", *self.ticks.values())], value=value)
        self.add_class("lab-several")
        for tick in self.ticks.values():
            tick.observe(self._ticked, "value")

    def _ticked(self, _change: object) -> None:
        self.value = tuple(choice for choice, tick in self.ticks.items() if tick.value)

    @traitlets.observe("value")
    def _assigned(self, change: dict[str, Any]) -> None:
        for choice, tick in self.ticks.items():
            tick.value = choice in change["new"]


class RuleControls:
    """A control for each house rule of `game`, which starts at the game's own value."""

    def __init__(self, game: Game[Any], on_change: Callable[[], None]) -> None:
        rules = sorted(
            house_rules(game), key=lambda rule: ("scale", "one", "several", "switch").index(rule.kind)
        )
        self.by_name = {rule.name: _control(rule, game.options[rule.name]) for rule in rules}
        self._first = {name: control.value for name, control in self.by_name.items()}
        self._game, self._on_change = game, on_change
        for control in self.by_name.values():
            control.observe(self._moved, "value")
        self._mark()

    def changes(self) -> dict[str, Any]:
        moved = {name: each.value for name, each in self.by_name.items() if each.value != self._first[name]}
        return {name: None if value is USUAL else value for name, value in moved.items()}

    def reset(self) -> None:
        for name, control in self.by_name.items():
            control.value = self._first[name]

    def _moved(self, _change: object) -> None:
        self._mark()
        self._on_change()

    def _mark(self) -> None:
        """Tint what was changed, and grey out a switch that waits for another rule, such as a module."""
        changes = self.changes()
        for name, control in self.by_name.items():
            (control.add_class if name in changes else control.remove_class)("lab-changed")
            if isinstance(control, ipywidgets.Checkbox):
                control.disabled = not (
                    name in changes or allows(self._game, changes | {name: not control.value})
                )


def _control(rule: Rule, value: Any) -> Any:
    if rule.kind == "switch":
        return ipywidgets.Checkbox(value, description=rule.label, indent=False)
    if rule.kind == "several":
        return Ticks(
            list(rule.values), tuple(choice for choice in rule.values if choice in value), rule.label
        )
    if rule.kind == "one":
        return ipywidgets.Dropdown(options=rule.values, value=value, description=rule.label)
    stops = [(_written(stop), USUAL if stop is None else stop) for stop in rule.values]
    return ipywidgets.SelectionSlider(options=stops, index=rule.values.index(value), description=rule.label)


def _written(stop: float | None) -> str:
    return _("usual") if stop is None else figures.number(stop) if isinstance(stop, int) else f"{stop:g}"

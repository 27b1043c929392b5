"""Which house rules a game has, and what each can be. The game is simply asked, by trying values on it."""

import inspect
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from gamelab import Game, InvalidOption

MOST_STOPS = 40
NONSENSE = "\N{REPLACEMENT CHARACTER}"


class Rule(NamedTuple):
    name: str
    label: str
    kind: Literal["switch", "scale", "one", "several"]
    values: Sequence[Any]


def settings(game: Game[Any]) -> dict[str, Any]:
    """The options that its constructor takes. A student's game may keep other attributes too."""
    parameters = inspect.signature(type(game).__init__).parameters
    return {name: value for name, value in game.options.items() if name in parameters}


def changed(game: Game[Any], changes: dict[str, Any]) -> Game[Any]:
    return type(game)(**settings(game) | changes) if changes else game


def can_be_remade(game: Game[Any]) -> bool:
    """False if the constructor takes something that the game does not keep under the same name."""
    try:
        return type(game)(**settings(game)) == game
    except TypeError:
        return False


def house_rules(game: Game[Any]) -> Iterator[Rule]:
    """Every option that a switch, a slider or a list can set to more than one value."""
    labels = game.option_labels()
    for name, value in settings(game).items() if can_be_remade(game) else ():
        label = labels.get(name) or name.replace("_", " ").capitalize()
        if isinstance(value, bool):
            yield Rule(name, label, "switch", (False, True))
        elif isinstance(value, int | float) or (value is None and _takes_numbers(game, name)):
            stops = [stop for stop in _stops(value) if allows(game, {name: stop})]
            if len(stops) > 1:
                yield Rule(name, label, "scale", stops)
        elif isinstance(value, str) and value in (choices := _choices(game, name, NONSENSE)):
            yield Rule(name, label, "one", choices)
        elif isinstance(value, tuple | list) and (choices := _choices(game, name, (NONSENSE,))):
            yield Rule(name, label, "several", list(dict.fromkeys([*choices, *value])))


def _takes_numbers(game: Game[Any], name: str) -> bool:
    annotation = inspect.signature(type(game).__init__).parameters[name].annotation
    return str(annotation) in ("int | None", "typing.Optional[int]")


def _stops(value: float | None) -> list[float | None]:
    """From nothing to about twice the value. `None`, which leaves the choice to the game, comes first."""
    if value is None:
        return [None, *range(11)]
    if isinstance(value, float):
        return [*sorted({value, *(float(f"{(value or 0.5) * tenths / 10:.3g}") for tenths in range(21))})]
    low, high = min(0, 2 * value), max(10, 2 * value)
    return [*sorted({value, *range(low, high + 1, -((low - high) // MOST_STOPS))})]


def allows(game: Game[Any], changes: dict[str, Any]) -> bool:
    try:
        trial = changed(game, changes)
        return trial.players > 0 and bool(trial.start().moves())
    except Exception:  # a student's game may refuse a value in any way
        return False


def _choices(game: Game[Any], name: str, nonsense: object) -> Sequence[str]:
    """A game that is given nonsense answers with what it would have taken."""
    try:
        changed(game, {name: nonsense})
    except InvalidOption as refusal:
        return refusal.choices
    except Exception:
        return ()
    return ()

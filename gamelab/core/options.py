"""Checks for house rules and settings, so that every one is refused in the same words."""

import dataclasses
from collections.abc import Collection, Mapping
from numbers import Integral
from typing import Any

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted, suggestion
from gamelab.words import _, one_of


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if number >= low and (high is None or number <= high):
            return number
    if high is None:
        message = _("{name} must be a whole number, {low} or more, not {value!r}.")
    else:
        message = _("{name} must be a whole number from {low} to {high}, not {value!r}.")
    raise InvalidOption(message.format(name=name, low=low, high=high, value=value))


def flag(name: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise InvalidOption(_("{name} must be True or False, not {value!r}.").format(name=name, value=value))


def choice(kind: str, value: object, choices: Collection[str]) -> str:
    """Return `value` if it is one of `choices`. `kind` says what they are, such as "bot"."""
    if isinstance(value, str) and value in choices:
        return value
    message = _("Unknown {kind}: {value}.").format(kind=kind, value=quoted(value))
    message += suggestion(str(value), choices)
    if choices:
        message += " " + _("Choose from {choices}.").format(choices=one_of(choices))
    refusal = InvalidOption(message)
    refusal.choices = tuple(choices)
    raise refusal


def plain(value: Any) -> Any:
    """An option's value as JSON data. What JSON cannot hold is described by its repr."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value), key=repr)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {
            field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value) if field.init
        }
    return getattr(value, "__qualname__", None) or repr(value)

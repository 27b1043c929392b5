"""The guided lessons, a file for each rule set. Each `lesson()` makes its lesson in the current language."""

from importlib import import_module

from gamelab.lessons import Lesson


def named(*names: str) -> list[Lesson]:
    return [import_module(f"{__name__}.{name}").lesson() for name in names]

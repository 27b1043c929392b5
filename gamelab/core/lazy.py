"""Public names that are loaded on first use, so that nobody waits for a library that they do not need."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_first_use(package: str, **homes: str) -> Callable[[str], Any]:
    """A package's `__getattr__`. Each name is given its module there; a module is its own home."""

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(f"{package}.{homes[name]}")
        return home if name == homes[name] else getattr(home, name)

    return find

"""The core is a second writing of some Python files. It stands aside once one of those is edited."""

import importlib
import inspect
import re
import sys
from hashlib import blake2b
from typing import Any

from gamelab.core.errors import BeyondTheCore
from gamelab.i18n import _

# Each module's digest when the core last played just as it does. `python -m tools.twins` writes them.
RULES = {
    "gamelab.core.chance": "1da66fdd55a1",
    "gamelab.core.steps": "73e4dca4588f",
    "splendorlib.base.market": "8c2e63e3d1bb",
    "splendorlib.base.position": "999f22bc4bf5",
    "splendorlib.base.rules": "8aa67e077433",
    "splendorlib.common.market": "ee21ff2a7833",
    "splendorlib.common.position": "d0094e0926f5",
    "splendorlib.common.payment": "bf597c8fc4e5",
}
BOTS = {
    "gamelab.bots.simple": "053b725994cf",
    "splendorlib.base.strategy": "a7f61d1ff03c",
    "splendorlib.base.styles": "357acd2c2bbb",
}

GAMES: list[type] = []
"""The classes whose rules the core repeats."""
_digests: dict[str, str] = {}
"""Each module's digest as it was imported."""
_members: dict[str, list[tuple[Any, str, object]]] = {}
"""For each module, what it and its classes then held: the owner, the name and the value."""


def digest(module: str) -> str:
    """Of its source, without comments and empty lines."""
    try:
        lines = re.sub("#.*", "", inspect.getsource(importlib.import_module(module))).splitlines()
    except OSError:  # installed without its source, so nobody can have edited it
        return (RULES | BOTS)[module]
    return blake2b("\n".join(filter(None, map(str.rstrip, lines))).encode(), digest_size=6).hexdigest()


def remember(game: type) -> None:
    """Called as the game is imported, before a cell can have changed anything."""
    GAMES.append(game)
    for name in RULES | BOTS:
        _digests[name], module = digest(name), sys.modules[name]
        classes = [each for each in vars(module).values() if _is_from(each, name)]
        _members[name] = [
            (owner, key, getattr(owner, key)) for owner in (module, *classes) for key in _names(owner)
        ]
        for key in (key for each in classes if each in game.__mro__ for key in _names(each)):
            _members[name].append((game, key, getattr(game, key)))
            owner = next(each for each in game.__mro__ if key in vars(each))
            is_open = any(key in getattr(each, "__abstractmethods__", ()) for each in classes)
            if owner.__module__ not in RULES | BOTS and not is_open:
                _digests[name] = "overridden"
    _members["splendorlib.base.strategy"] += [
        (game, key, getattr(game, key)) for key in ("strategy", "rate_moves")
    ]


def _is_from(value: object, module: str) -> bool:
    return isinstance(value, type) and value.__module__ == module


def _names(owner: object) -> list[str]:
    return [name for name in vars(owner) if not name.startswith(("__", "_abc"))]


def check_rules() -> None:
    _check(RULES)


def check_bots() -> None:
    _check(BOTS)


def _check(twins: dict[str, str]) -> None:
    for name, wanted in twins.items():
        if _digests[name] != wanted:
            raise edited(name)
        for owner, key, value in _members[name]:
            if getattr(owner, key, None) != value:
                raise edited(f"{owner.__name__}.{key}")


def edited(what: str) -> BeyondTheCore:
    return BeyondTheCore(_("{what} has been edited, and the compiled core has not.").format(what=what))


def constants() -> bytes:
    """What compiled code may have taken from these modules, and so built into its cache."""
    found = (each for name in RULES | BOTS for each in vars(sys.modules[name]).items())
    return repr([(name, value) for name, value in found if isinstance(value, int | tuple)]).encode()

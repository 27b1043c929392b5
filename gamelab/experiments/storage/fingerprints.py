"""A digest of a bot, a measure or a game, and of everything of the user's own that it can reach."""

import importlib
from contextlib import suppress
from functools import cache, cached_property
from hashlib import blake2b
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any, TypedDict

from gamelab.core.game import Game
from gamelab.core.installed import installed_entries
from gamelab.core.state import State
from gamelab.sources import is_own, names_read


class Fingerprint(TypedDict):
    digest: str
    own: bool
    """Whether it has code of the user's own, which each version of Python compiles in its own way."""
    names: dict[str, str]
    """A digest for each variable that the code reads, the innermost first, to say which one changed."""


def fingerprint(part: object) -> Fingerprint:
    walk = _Walk()
    return Fingerprint(digest=walk.digest(part), own=walk.own, names=walk.names)


def digest_of(data: object) -> str:
    return blake2b(repr(data).encode(errors="backslashreplace"), digest_size=8).hexdigest()


class _Walk:
    """Addresses, comments and line numbers are left out, and a library's code is only named."""

    def __init__(self) -> None:
        self.own = False
        self.names: dict[str, str] = {}
        self._met: dict[int, tuple[object, str]] = {}  # holding each value keeps its id from being reused

    def digest(self, value: object) -> str:
        if value is None or type(value) in (bool, int, float, str, bytes):
            return digest_of(hex(value) if type(value) is int else value)  # repr refuses a very long number
        if id(value) not in self._met:
            self._met[id(value)] = value, "under way"
            try:
                contents = [self.digest(each) for each in self._contents(value)]
            except Exception:  # a lock or an open file, say: only the games can show a change in it
                contents = []
            self._met[id(value)] = value, digest_of((type(value).__name__, contents))
        return self._met[id(value)][1]

    def _contents(self, value: Any) -> Any:
        if type(value) in (tuple, list):
            return value
        if type(value) in (dict, MappingProxyType):
            return value.items()
        if isinstance(value, set | frozenset):
            return sorted(map(self.digest, value))
        if isinstance(value, CodeType):
            return value.co_code, value.co_names, value.co_consts, value.co_exceptiontable
        if isinstance(value, ModuleType):
            return _members(value).items() if _is_editable(value) else [value.__name__]
        if isinstance(value, FunctionType):
            return self._function(value)
        if isinstance(value, type):
            return self._class(value)
        if isinstance(value, property):
            return value.fget, value.fset
        if isinstance(value, cached_property):
            return [value.func]
        if isinstance(value, Game) and not _is_editable(type(value)):
            return type(value), value.options
        if isinstance(value, State):  # it remembers its moves once it is asked for them
            return value.game, value.position, value.turn
        return self._instance(value)

    def _function(self, function: FunctionType) -> Any:
        code, cells = function.__code__, {}
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # it has no value yet
                cells[name] = cell.cell_contents
        if not _is_editable(function):
            return _name(function), cells if "<locals>" in function.__qualname__ else None
        self.own, read = True, dict[str, Any]()
        for kind, name in names_read(code):
            if kind == "IMPORT_NAME":
                with suppress(Exception):
                    read[name] = importlib.import_module(name)
            elif name in function.__globals__:
                read[name] = function.__globals__[name]
        for name, value in (read | cells).items():
            read[name] = self.digest(value)
            self.names.pop(name, None)  # a function that calls itself has named itself too early
            self.names[name] = read[name]
        return code, function.__defaults__, function.__kwdefaults__, vars(function), read

    def _class(self, kind: type) -> Any:
        if _is_editable(kind):
            self.own = True
            return kind.__name__, kind.__bases__, _members(kind)
        added = (each for base in kind.__mro__ for each in vars(base).items())
        ours = issubclass(kind, Game)  # a cell can put a rule of its own into one of our games
        return _name(kind), [
            (name, each) for name, each in added if ours and type(each) is FunctionType and _is_editable(each)
        ]

    def _instance(self, value: Any) -> Any:
        """What pickle would keep of it, without what it has worked out and remembered."""
        kind = type(value)
        if callable(value) and hasattr(value, "__wrapped__"):  # such as functools.cache, or staticmethod
            return kind, value.__wrapped__
        if isinstance(reduced := value.__reduce_ex__(4), str):
            return [reduced]
        maker, arguments, state, items, pairs = (*reduced, None, None, None)[:5]
        state = vars(value) if isinstance(value, Game) else state
        if isinstance(state, dict):
            kept = (name for name in state if not isinstance(getattr(kind, str(name), None), cached_property))
            state = {name: state[name] for name in kept}
        return kind, maker, arguments, state, list(items or ()), list(pairs or ())


def _members(owner: object) -> dict[str, Any]:
    """Without Python's own bookkeeping, such as `__doc__`."""
    return {name: each for name, each in vars(owner).items() if callable(each) or not name.startswith("__")}


def _name(thing: Any) -> str:
    return f"{_package(thing)}.{thing.__qualname__}"


def _package(thing: Any) -> str:
    return str(thing.__name__ if isinstance(thing, ModuleType) else thing.__module__).partition(".")[0]


def _is_editable(thing: object) -> bool:
    return is_own(thing) or _package(thing) in _other_games()


@cache
def _other_games() -> set[str]:
    """A designer's game is installed so that its records open, and goes on being edited."""
    others = (each for each in installed_entries() if each.dist and each.dist.name != "gems-and-runes")
    return {each.module.partition(".")[0] for each in others}

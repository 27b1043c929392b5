"""A bot as one text that runs by itself, and that is the same bot."""

import ast
import inspect
import re
from contextlib import suppress
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any

from gamelab.core.errors import GameError, InvalidOption
from gamelab.core.game import Bot
from gamelab.core.spelling import quoted
from gamelab.i18n import _
from gamelab.sources import Listing, is_own

FILE_NAME = "<bot>"
_OUR_IMPORT = re.compile(r"(?m)^from (?P<home>(?:gamelab|splendorlib|bifrostlib)[\w.]*) import (?P<name>\w+)")


class BotFault(GameError):
    """What a student's bot did wrong."""


def source_of(bot: object) -> str:
    """Python source that defines the bot last, after the imports, constants and functions that it uses.

    The source is run, and `InvalidOption` is raised unless every name gets the value that it has here.
    """
    function = inspect.unwrap(bot) if callable(bot) else None
    if not (isinstance(function, FunctionType) and is_own(function) and function.__name__.isidentifier()):
        raise InvalidOption(_("To hand in a bot, write it with def, as in def my_bot(view, rng)."))
    listing = Listing(bot)
    classes = [name for name, value in listing.values.items() if isinstance(value, type) and is_own(value)]
    if listing.clashes:
        message = _(
            "Your bot uses two different things called {name}. "
            "Give each helper a def of its own, outside any other function."
        )
        raise InvalidOption(message.format(name=quoted(listing.clashes[0])))
    if listing.local_modules:
        message = _(
            "Your bot uses {name}, which is a file on this computer only. Copy what it needs into a cell."
        )
        raise InvalidOption(message.format(name=quoted(listing.local_modules[0])))
    if lacking := [*listing.unwritten, *classes]:
        message = _(
            "Your bot uses {name}, which cannot be handed in. Make it inside the function. "
            "The game is view.game."
        )
        if isinstance(listing.values.get(lacking[0]), FunctionType):
            message = _("The source of {name} cannot be found. Run its cell again.")
        raise InvalidOption(message.format(name=quoted(lacking[0])))
    _check_equivalent(listing)
    return listing.text()


def load(source: str) -> Bot:
    """Run a source, and return the last function that it defines."""
    tree = ast.parse(source, FILE_NAME)
    functions = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    if not functions:
        raise BotFault(_("It defines no function."))
    bot: Bot = _run(_OUR_IMPORT.sub(_where_it_is_now, source))[functions[-1]]
    return bot


def _where_it_is_now(line: re.Match[str]) -> str:
    """A stored bot imports each name from the file that then defined it, which may have moved."""
    home, name = line["home"], line["name"]
    while "." in home:
        with suppress(ImportError):
            if hasattr(import_module(home), name):
                break
        home = home.rpartition(".")[0]
    return f"from {home} import {name}"


def _run(source: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {"__name__": "bot"}
    exec(compile(source, FILE_NAME, "exec", dont_inherit=True), namespace)
    return namespace


def _check_equivalent(listing: Listing) -> None:
    try:
        made = _run(listing.text())
    except Exception as error:
        message = _(
            "By itself, the code of your bot does not run: {cause}. "
            "Write it and its helpers with plain def, outside any loop or function."
        )
        raise InvalidOption(message.format(cause=f"{type(error).__name__}: {error}")) from None
    twins: dict[int, object] = {}
    for name, value in listing.values.items():
        if not _alike(value, made[name], twins):
            message = _(
                "By itself, the code of your bot would give {name} another value than it has now. "
                "Write that value into its def, and run the cell again."
            )
            raise InvalidOption(message.format(name=quoted(name)))


def _alike(one: Any, other: Any, twins: dict[int, object]) -> bool:
    """`twins` has the copy of each thing that can change: one list under two names must stay one."""
    if one is other or type(one) is not type(other) or isinstance(one, ModuleType):
        return one is other
    if callable(one) or isinstance(one, list | dict | set):
        if id(one) in twins:
            return twins[id(one)] is other
        twins[id(one)] = other
    parts, others = _parts(one), _parts(other)
    if parts is None or others is None:
        return bool(one == other)
    return len(parts) == len(others) and all(_alike(*pair, twins) for pair in zip(parts, others, strict=True))


def _parts(value: Any) -> list[Any] | None:
    """What a thing holds. For a function, that is what its text does not say: all that was fixed at `def`."""
    if isinstance(value, FunctionType):
        attributes = {**(value.__kwdefaults__ or {}), **vars(value)}
        # A decorator's wrapper keeps its closure. Any other's variables became names of the listing.
        cells = value.__closure__ or () if hasattr(value, "__wrapped__") else ()
        return [value.__defaults__, *attributes.items(), *(cell.cell_contents for cell in cells)]
    if hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    if isinstance(value, dict):
        return [*value.items()]
    return [*value] if isinstance(value, list | tuple) else None

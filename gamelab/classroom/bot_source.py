"""A bot that was written across several cells, as one text that runs by itself."""

import ast
import dis
import inspect
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import quoted
from gamelab.words import _


def source_of(bot: object) -> str:
    """The bot's function comes last, after the imports, constants and functions that it uses."""
    if not isinstance(bot, FunctionType) or bot.__name__ == "<lambda>":
        raise InvalidOption(_("To hand in a bot, write it with def, as in def my_bot(view, rng)."))
    return "\n\n\n".join(_definition(bot, {bot.__name__})) + "\n"


def _definition(function: FunctionType, written: set[str]) -> Iterator[str]:
    try:
        source = textwrap.dedent(inspect.getsource(function)).rstrip()
        code = compile(source, "bot", "exec", dont_inherit=True)
    except (OSError, SyntaxError):
        message = _("The source of {name} cannot be found. Run its cell again.")
        raise InvalidOption(message.format(name=quoted(function.__name__))) from None
    values = function.__globals__ | dict(inspect.getclosurevars(function).nonlocals)
    for name in _names_read(code):
        if name in values and name not in written:
            written.add(name)
            yield from _binding(name, values[name], function.__module__, written)
    yield source


def _names_read(code: CodeType) -> Iterator[str]:
    yield from (op.argval for op in dis.get_instructions(code) if op.opname in ("LOAD_GLOBAL", "LOAD_NAME"))
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_read(inner)


def _binding(name: str, value: object, notebook: str, written: set[str]) -> list[str]:
    """The statements that give `name` its value."""
    if isinstance(value, ModuleType):
        return [f"import {value.__name__}" + f" as {name}" * (value.__name__ != name)]
    own_name, home = getattr(value, "__name__", ""), getattr(value, "__module__", None) or ""
    if home == notebook and callable(value) and own_name.isidentifier():
        function = inspect.unwrap(value)
        if isinstance(function, FunctionType):
            if own_name != name and own_name in written:
                return [f"{name} = {own_name}"]
            written.add(own_name)
            return [*_definition(function, written), *[f"{name} = {own_name}"] * (own_name != name)]
    if home != notebook and getattr(sys.modules.get(home), own_name, ...) is value:
        return [f"from {home} import {own_name}" + f" as {name}" * (own_name != name)]
    with suppress(ValueError, SyntaxError):
        ast.literal_eval(repr(value))
        return [f"{name} = {value!r}"]
    message = _(
        "Your bot uses {name}, which cannot be handed in. Make it inside the function. The game is view.game."
    )
    raise InvalidOption(message.format(name=quoted(name)))

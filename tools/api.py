"""List what is public: `python -m tools.api` writes `docs/api.md`, and pins new names and arguments.

It refuses to pin a change that would break a program written against the list as it stands.
"""

import ast
import dataclasses
import dis
import inspect
import json
import re
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from importlib import import_module
from inspect import Parameter, Signature
from pathlib import Path
from typing import Any, Unpack, get_args, get_origin

from gamelab import Game

ROOT = Path(__file__).parent.parent
PINNED = ROOT / "tests" / "promises" / "public.txt"
PAGE = ROOT / "docs" / "api.md"
OURS = ("gamelab", "splendorlib", "bifrostlib", "widgets", "gems_and_runes")
ROOMS = "bots charts checking classroom coach decks experiments lessons printing puzzles replay rl svg trees"
MODULES = (
    "gamelab",
    *(f"gamelab.{room}" for room in ROOMS.split()),
    *("splendorlib", "bifrostlib", "widgets"),
    *("gems_and_runes.exercises", "gems_and_runes.launcher", "gems_and_runes.website"),
)
NAMESAKES = """
face columns worth playing experiment stage beyond HandIn.draw HandIn.html HandIn.use HandIn.note
LessonBoard.series Review.series LabPanel.games LabPanel.seats LabPanel.seed LabPanel.value Results.sample
Pile.count Splendor.cost Marvel.cost Marvel.points Pokemon.cost Pokemon.evolutions Duel.cost Duel.copies
"""
"""Internal members whose names the manual uses for something else."""
INTRODUCTION = """\
# The API

These names keep working in every later release, with their arguments, the methods of `Game`, and the members
that this manual names. All else is internal. `help(name)` tells more. `python -m tools.api` writes this page,
and the exact list in `tests/promises/public.txt`.
"""


def exported() -> Iterator[tuple[str, str, Any]]:
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield module.__name__, name, getattr(module, name)


def surface() -> dict[str, str]:
    """Each public name, with its arguments in brackets if it is called."""
    found, seen, pinned, taught = dict[str, str](), set[type](), read_pinned(), _taught()
    for module, name, value in exported():
        whole = f"{module}.{name}"
        is_only_returned = isinstance(value, type) and f"{name}(" not in taught and not pinned.get(whole)
        found[whole] = "" if is_only_returned else _arguments(value)
        if isinstance(value, type) and value not in seen:
            seen.add(value)
            for member, how in _members(value):
                is_taught = member in taught and not {member, f"{name}.{member}"} & {*NAMESAKES.split()}
                if value is Game or is_taught or f"{whole}.{member}" in pinned:
                    found[f"{whole}.{member}"] = how
    return found | _views() | _commands()


def _taught() -> set[str]:
    """The attributes that the manual's and the course's code names, and with a bracket what it calls."""
    pages = [path for path in (*ROOT.glob("docs/*.md"), ROOT / "README.md") if path != PAGE]
    text = "\n".join(path.read_text(encoding="utf-8") for path in pages)
    text += course_text("code") + course_text("markdown")
    return {*re.findall(r"(?:[.`]|def )(\w+)", text), *re.findall(r"\w+\(", text)}


@cache
def course_text(kind: str) -> str:
    """The notebooks' cells of that kind."""
    notebooks = [json.loads(path.read_bytes()) for path in ROOT.glob("notebooks/*.ipynb")]
    cells = [cell for notebook in notebooks for cell in notebook["cells"] if cell["cell_type"] == kind]
    return "\n".join("".join(cell["source"]) for cell in cells)


def _members(kind: type) -> Iterator[tuple[str, str]]:
    names = set[str]()
    for base in kind.__mro__:
        if base.__module__.startswith(OURS):
            names |= {*vars(base), *inspect.get_annotations(base), *_assigned(base)}
    if issubclass(kind, Game) and kind is not Game:
        # Readers keep their edited notebooks, so the rules that those call or override must stay too.
        used = set(re.findall(r"(?:\.|def )(\w+)", course_text("code"))) - set(dir(Game))
        names &= {"as_in_article", *used, *(field.name for field in dataclasses.fields(kind))}  # type: ignore[arg-type]
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(kind, name, None)
        is_method = inspect.isroutine(member) and not isinstance(member, cached_property)
        yield name, _arguments(member, inspect.isfunction(member)) if is_method else ""


def _assigned(kind: type) -> Iterator[str]:
    """The attributes that a class's methods set."""
    for method in filter(inspect.isfunction, vars(kind).values()):
        yield from (step.argval for step in dis.get_instructions(method) if step.opname == "STORE_ATTR")


def _views() -> dict[str, str]:
    """What a student's bot reads."""
    from gamelab import Match, View

    found: dict[str, str] = {}
    for module, name, kind in exported():
        if isinstance(kind, type) and issubclass(kind, Game) and kind is not Game:
            view = Match(kind(), seed=1).state.view(0)
            fields = {field: how for field, how in _members(type(view)) if not hasattr(View, field)}
            fields |= {f"me.{field}": "" for field in getattr(getattr(view, "me", None), "_fields", ())}
            found |= {f"{module}.{name} view.{field}": how for field, how in fields.items()}
    return found


def _commands() -> dict[str, str]:
    from gems_and_runes.command import parser

    commands: Any = parser()._subparsers
    return {
        f"gems-and-runes {name} {word}": ""
        for name, command in commands._group_actions[0].choices.items()
        for action in command._actions
        for word in action.option_strings or [action.dest.upper()]
    }


def _arguments(value: Any, has_self: bool = False) -> str:
    is_ours = getattr(value, "__module__", "").startswith(OURS)
    if not (is_ours and callable(value)) or (isinstance(value, type) and issubclass(value, Exception)):
        return ""
    if isinstance(value, type):
        value, has_self = (value.__new__ if issubclass(value, tuple) else value.__init__), True
    parameters = []
    for each in list(inspect.signature(value).parameters.values())[has_self:]:
        if get_origin(each.annotation) is Unpack:
            settings = get_args(each.annotation)[0].__annotations__
            parameters += [Parameter(name, Parameter.KEYWORD_ONLY, default=...) for name in settings]
        else:
            is_plain = each.default is each.empty or isinstance(each.default, int | float | str | None)
            parameters.append(each.replace(annotation=each.empty, default=each.default if is_plain else ...))
    return str(Signature(parameters)).replace("=Ellipsis", "=...")


def read_pinned() -> dict[str, str]:
    lines = PINNED.read_text(encoding="utf-8").splitlines()
    return {name: bracket + rest for name, bracket, rest in (line.partition("(") for line in lines)}


def breaks(pinned: dict[str, str], now: dict[str, str]) -> list[str]:
    """Every way in which a program written against `pinned` could fail `now`."""
    return [
        f"{name}{before} is gone" if name not in now else f"{name}{before} has become {name}{now[name]}"
        for name, before in pinned.items()
        if name not in now or not _accepts_as_before(before, now[name])
    ]


def _accepts_as_before(before: str, now: str) -> bool:
    if not (before and now):
        return not before
    (old_order, old), (new_order, new) = _parsed(before), _parsed(now)
    if "*" in old and new_order != old_order:  # a new argument would swallow the first of the rest
        return False
    return (
        new_order[: len(old_order)] == old_order
        and all(name in new and default in (None, new[name]) for name, default in old.items())
        and all(default is not None for name, default in new.items() if name not in old)
    )


def _parsed(arguments: str) -> tuple[list[str], dict[str, str | None]]:
    """The order of positional arguments, and the default of each name that a call can use."""
    function: Any = ast.parse(f"def _{arguments}: ...").body[0]
    given = function.args
    positional = [*given.posonlyargs, *given.args]
    defaults = [None] * (len(positional) - len(given.defaults)) + given.defaults + given.kw_defaults
    pairs = zip(positional + given.kwonlyargs, defaults, strict=True)
    names = {each.arg: default and ast.unparse(default) for each, default in pairs}
    names |= {f"{each.arg}=": "" for each in given.args + given.kwonlyargs}
    names |= {stars: "" for stars, rest in (("*", given.vararg), ("**", given.kwarg)) if rest}
    return [each.arg for each in positional], names


def page() -> str:
    text, described = INTRODUCTION, dict[object, str]()
    for module in MODULES:
        text += f"\n## `{module}`\n\n{_summary(import_module(module))}\n\n| name | |\n|---|---|\n"
        for _module, name, value in (each for each in exported() if each[0] == module):
            if _is_described(value) and not inspect.ismodule(value):
                home = described.setdefault(value, module)
                text += f"| `{name}` | {_summary(value) if home == module else f'As in `{home}`.'} |\n"
            elif not inspect.ismodule(value):
                text += f"| `{name}` | {CONSTANTS[name]} |\n"
    return text


CONSTANTS = {
    "CHANCE": "`state.to_move` when a card is to be dealt or a die rolled.",
    "Bot": "The type of a bot: `bot(view, rng)` returns a move.",
    "CARDS": "The printed cards.",
}


def _is_described(value: Any) -> bool:
    return isinstance(value, type) or inspect.isfunction(value) or inspect.ismodule(value)


def _summary(value: Any) -> str:
    return " ".join((value.__doc__ or "").split("\n\n")[0].split()).replace("|", "\\|")


if __name__ == "__main__":
    public = surface()
    if broken := breaks(read_pinned(), public):
        sys.exit("\n".join(broken))
    PINNED.write_text("".join(f"{name}{how}\n" for name, how in public.items()), encoding="utf-8")
    PAGE.write_text(page(), encoding="utf-8")

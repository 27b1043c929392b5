"""Something that was written across several cells, as one text: its definition, after all that it uses."""

import ast
import builtins
import dis
import inspect
import linecache
import math
import re
import sys
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from gamelab.core.installed import installed_entries

_OUR_ROOT = Path(__file__).parents[1]


def code_of(*things: object) -> str:
    """The code of those functions and classes that are the user's own, for a person to read."""
    own = list(filter(is_own, things))
    return Listing(*own).text() if own else ""


def is_own(thing: object) -> bool:
    """Whether a module, a function or a class was written on this computer, so that no other has it."""
    name = (
        thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", None) or "builtins"
    )
    top = name.partition(".")[0]
    if top in sys.stdlib_module_names or top in {
        each.module.partition(".")[0] for each in installed_entries()
    }:
        return False
    file = getattr(sys.modules.get(top), "__file__", None)
    if top == "__main__" or not file:
        return True
    is_ours = Path(file).parent.parent == _OUR_ROOT and Path(file).name == "__init__.py"
    return not (is_ours or {"site-packages", "dist-packages"} & set(Path(file).parts))


class Listing:
    """Statements that give each name its present value, each after those of the names that it reads."""

    def __init__(self, *things: object) -> None:
        self.values: dict[str, object] = {}
        self.clashes: list[str] = []
        """Names that stand for one thing here and another there, as in two functions from one factory."""
        self.unwritten: list[str] = []
        """Names whose value no statement would give."""
        self.local_modules: list[str] = []
        self._statements: dict[str, str] = {}
        self._aliases: dict[str, list[str]] = {}
        for thing in things:
            name = getattr(thing, "__name__", "")
            self._bind(name if name.isidentifier() else "function", thing)

    def text(self) -> str:
        pieces = [
            "\n".join([statement, *(f"{alias} = {name}" for alias in self._aliases.get(name, ()))])
            for name, statement in self._statements.items()
        ]
        imports = sorted(piece for piece in pieces if piece.startswith(("import ", "from ")))
        rest = [piece for piece in pieces if piece not in imports]
        return "\n\n\n".join(["\n".join(imports), *rest] if imports else rest) + "\n"

    def _bind(self, name: str, value: object) -> None:
        if name in self.values:
            if self.values[name] is not value:
                self.clashes.append(name)
            return
        is_shared = callable(value) or isinstance(value, list | dict | set)
        first = next((other for other, known in self.values.items() if known is value and is_shared), None)
        self.values[name] = value
        if first:
            self._aliases.setdefault(first, []).append(name)
        elif statement := self._statement(name, value):
            self._statements[name] = statement
        else:
            self.unwritten.append(name)
            self._statements[name] = f"# {name} = …"

    def _statement(self, name: str, value: Any) -> str | None:
        if value is math.inf:
            return _import("math", "inf", name)
        if isinstance(value, ModuleType):
            self.local_modules += [value.__name__] if is_own(value) else []
            return _import(None, value.__name__, name)
        if is_own(value) and isinstance(function := inspect.unwrap(value), FunctionType):
            return self._function(name, function, decorated=function is not value)
        if is_own(value) and isinstance(value, type):
            return self._class(name, value)
        own_name, home = getattr(value, "__name__", ""), getattr(value, "__module__", None) or ""
        home = home or type(getattr(value, "__self__", None)).__module__  # as for random.random
        for module in (home.partition(".")[0], home):
            if getattr(sys.modules.get(module), own_name, ...) is value and not is_own(value):
                return _import(module, own_name, name)
        return self._value(name, value)

    def _function(self, name: str, function: FunctionType, decorated: bool) -> str | None:
        text, node = _definition(function)
        if node is None:
            return None
        if isinstance(node, ast.Lambda):
            source = f"{name} = {ast.unparse(node)}"
        else:
            # Under the name by which it is read: its own may belong to a later version by now.
            source = re.sub(
                rf"(?m)^def\s+{node.name}\b", f"def {name}", _lines(text, node, decorated), count=1
            )
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        scope = dict(function.__globals__)
        for variable, cell in cells:
            with suppress(ValueError):  # it has no value yet
                scope[variable] = cell.cell_contents
        self._bind_names(source, scope)
        return source

    def _class(self, name: str, kind: type) -> str | None:
        scope = dict(getattr(sys.modules.get(kind.__module__), "__dict__", {}))
        methods = [each for each in vars(kind).values() if isinstance(each, FunctionType)]
        texts = [_definition(method)[0] for method in methods if is_own(method)]
        with suppress(OSError, TypeError):
            texts.append(textwrap.dedent(inspect.getsource(kind)))
        # In a notebook, Python knows where a function was written, but not where a class was.
        for text in [*texts, *reversed(scope.get("_ih", ()))]:
            for node in reversed(_nodes(text) if f"class {kind.__name__}" in text else []):
                if isinstance(node, ast.ClassDef) and node.name == kind.__name__:
                    source = _lines(text, node, decorated=True)
                    bases = {base.__name__: base for base in filter(is_own, kind.__bases__)}
                    self._bind_names(source, scope | bases)
                    return source if name == node.name else f"{source}\n{name} = {node.name}"
        return None

    def _value(self, name: str, value: object) -> str | None:
        """By its repr, if that is code which gives an equal value, as a game's is."""
        scope = {type(value).__name__: type(value), "inf": math.inf}
        with suppress(Exception):
            if eval(repr(value), dict(scope)) == value:
                for word, meaning in scope.items():
                    if word in compile(repr(value), "value", "eval").co_names:
                        self._bind(word, meaning)
                return f"{name} = {value!r}"
        return None

    def _bind_names(self, source: str, scope: Mapping[str, object]) -> None:
        with suppress(SyntaxError):  # such as a nonlocal, taken out of its function
            for kind, name in names_read(compile(source, "cell", "exec", dont_inherit=True)):
                if kind == "IMPORT_NAME":
                    self.local_modules += [name] if name in sys.modules and is_own(sys.modules[name]) else []
                elif name in scope:
                    self._bind(name, scope[name])
                elif name in ("globals", "eval", "exec"):  # what they read cannot be foreseen
                    self.unwritten.append(name)
                elif name == "display" and hasattr(builtins, name):  # a notebook has it without an import
                    self._bind(name, getattr(builtins, name))


def _import(module: str | None, thing: str, name: str) -> str:
    statement = f"from {module} import {thing}" if module else f"import {thing}"
    return statement if thing == name else f"{statement} as {name}"


def names_read(code: CodeType) -> Iterator[tuple[str, str]]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME", "IMPORT_NAME") and step.argval != "__name__":
            yield step.opname, step.argval
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_read(inner)


def _definition(function: FunctionType) -> tuple[str, ast.FunctionDef | ast.Lambda | None]:
    """The text of its cell or file, and its place there unless two lambdas share the line."""
    code = function.__code__
    text = "".join(linecache.getlines(code.co_filename, function.__globals__))
    found = [
        node
        for node in _nodes(text)
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and (getattr(node, "name", "<lambda>"), _first_line(node)) == (code.co_name, code.co_firstlineno)
    ]
    return text, found[0] if len(found) == 1 else None


def _nodes(text: str) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError):
        return []


def _first_line(node: ast.FunctionDef | ast.ClassDef | ast.Lambda) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _lines(text: str, node: ast.FunctionDef | ast.ClassDef, decorated: bool) -> str:
    first = _first_line(node) if decorated else node.lineno
    return textwrap.dedent("\n".join(text.split("\n")[first - 1 : node.end_lineno])).rstrip()

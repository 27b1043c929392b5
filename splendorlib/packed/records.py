"""Records, and the marks and few primitives of code that is written for them.

All of it runs as ordinary Python. `compiled/jit.py` gives numba a version of each primitive.
"""

import copy
import ctypes
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, ParamSpec, TypeAlias, TypeVar, get_args, get_origin

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
T = TypeVar("T")

Byte, Short = ctypes.c_uint8, ctypes.c_int16
Single = ctypes.c_float
Small: TypeAlias = Annotated[int, Short]
"""A whole number that is kept in 16 bits."""
Ints: TypeAlias = Any
Floats: TypeAlias = Any
"""An array. In a record it is `Annotated[Ints, kind of item, length]`, or with no length a pointer to one."""


def stored_as(hint: Any) -> Any:
    """The `ctypes` type of a field. A function is stored as the address of its machine code."""
    if get_origin(hint) is Annotated:
        kind, item, *length = get_args(hint)
        if kind is int:
            return item
        return stored_as(item) * length[0] if length else ctypes.POINTER(stored_as(item))
    if get_origin(hint) is Callable:
        return ctypes.c_int64
    return {int: ctypes.c_int64, float: ctypes.c_double}.get(hint, hint)


class Layout(type(ctypes.Structure)):  # type: ignore[misc]
    def __init__(cls, *args: Any) -> None:
        super().__init__(*args)
        cls._fields_ = [(name, stored_as(hint)) for name, hint in inspect.get_annotations(cls).items()]


if TYPE_CHECKING:  # mypy cannot follow a metaclass of ctypes
    Record = ctypes.Structure
else:

    class Record(ctypes.Structure, metaclass=Layout):
        """A block of memory, laid out by a subclass's annotations. A new one is full of zeros."""


# Marks. In Python they change nothing.

MARKED: list[tuple[Callable[..., Any], str]] = []
"""The functions that compiled code may call, each with the name of its mark."""


def compiled(function: F) -> F:
    MARKED.append((function, "compiled"))
    return function


def inlined(function: F) -> F:
    """For one so small or so busy that a call would cost more than its work."""
    MARKED.append((function, "inlined"))
    return function


def expansion(function: F) -> F:
    """For one that the base game never calls. Given the base game's box, it is not compiled."""
    MARKED.append((function, "expansion"))
    return function


# Primitives


def scratch(kind: type[T]) -> T:
    """A new record. In compiled code it is on the stack, and full of whatever was there before."""
    return kind()


def copy_of(record: T) -> T:
    """A copy, which in compiled code is on the stack."""
    return type(record).from_buffer_copy(record) if isinstance(record, Record) else copy.copy(record)


def call(function: Callable[P, int], *args: P.args, **kwargs: P.kwargs) -> int:
    """Call a function that a record names. It is compiled by itself, so one caller serves every game."""
    return function(*args, **kwargs)

"""How Python functions become machine code: once, with a notice, and kept on disk where that is possible."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numba
import numpy as np
from numba.core import cgutils, event, types
from numba.extending import intrinsic, register_jitable, typeof_impl

from gamelab.files import write_atomically
from gamelab.i18n import _
from splendorlib.compiled import twins
from splendorlib.compiled.layout import Ints, Layout

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
T = TypeVar("T")

_SOURCE = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """For a function that compiled code calls."""
    return cast("F", register_jitable(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """The same, for one so small or so busy that a call would cost more than its work."""
    return cast("F", register_jitable(forceinline=True, **_OPTIONS)(function))


def spliced(function: F) -> F:
    """The same, for a large one with a single caller. Each level of calls optimises all below it again."""
    return cast("F", numba.njit(inline="always", **_OPTIONS)(function))


class Kernel(Generic[P, T]):
    """For a function that Python calls. It runs without the interpreter's lock."""

    def __init__(self, function: Callable[P, T]) -> None:
        # numba notices a change only in a function's own file, so the cache's name covers all that it reads.
        function.__qualname__ += "_" + blake2b(_SOURCE + twins.constants(), digest_size=6).hexdigest()
        self._name = function.__qualname__
        try:
            self._code = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
        except RuntimeError:  # there is nowhere to write, so each process compiles for itself
            self._code = numba.njit(nogil=True, **_OPTIONS)(function)
        event.register("numba:compile", _Notice(self._code))
        self._compiled = 0
        for file in self._files():  # numba would fail on a damaged file, or run it
            with suppress(OSError):
                if not (_seal(file).exists() and _seal(file).read_bytes() == _checksum(file)):
                    file.unlink()

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        answer = self._code(*args, **kwargs)
        if (compiled := len(self._code.stats.cache_misses)) > self._compiled:
            self._compiled = compiled
            for file in self._files():
                with suppress(OSError):
                    write_atomically(_seal(file), _checksum(file))
        return cast("T", answer)

    @property
    def loaded(self) -> bool:
        return bool(self._code.signatures)

    @property
    def cached(self) -> bool:
        return {file.suffix for file in self._files()} == {".nbi", ".nbc"}

    def _files(self) -> list[Path]:
        """The cache's index, and the machine code that it lists."""
        folder = self._code.stats.cache_path
        return [*Path(folder).glob(f"*{self._name}*.nb[ic]")] if folder else []


def _seal(file: Path) -> Path:
    return file.with_name(f"{file.name}.sum")


def _checksum(file: Path) -> bytes:
    return blake2b(file.read_bytes()).digest()


class _Notice(event.Listener):  # type: ignore[misc]
    """Says why the wait is long. It hides with progress bars, as both differ from one run to the next."""

    def __init__(self, code: object) -> None:
        self.code = code

    def on_start(self, compiling: Any) -> None:
        if compiling.data["dispatcher"] is self.code and not os.environ.get("TQDM_DISABLE"):
            print(_("Compiling the fast Splendor core. This takes some seconds, once."), file=sys.stderr)

    def on_end(self, compiling: Any) -> None:
        pass


def stoppable(work: Callable[[Ints], T], seconds: float | None = None) -> T:
    """Compiled code is deaf to interrupts, so it runs in a thread and watches a flag that we raise."""
    stop = np.zeros(1, np.int64)
    with ThreadPoolExecutor(1) as thread:
        try:
            job = thread.submit(work, stop)
            while not wait([job], seconds or 0.1).done and not seconds:
                pass  # on Windows, a wait with no end is deaf too
        finally:
            stop[0] = 1
        return job.result()


# Records on the stack: making one costs nothing, and it lasts until the function that made it returns.


@typeof_impl.register(Layout)  # type: ignore[untyped-decorator]
def _type_of_layout(layout: Layout, context: object) -> Any:
    return types.DType(numba.from_dtype(layout.dtype))


def _on_the_stack(context: Any, builder: Any, record: Any) -> Any:
    with builder.goto_entry_block():
        memory = builder.alloca(context.get_data_type(record))
    memory.align = 64
    return memory


def _scratch(typing: object, layout: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _on_the_stack(context, builder, layout.dtype)

    return layout.dtype(layout), generate


def _copy_of(typing: object, record: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        memory = _on_the_stack(context, builder, record)
        cgutils.raw_memcpy(builder, memory, args[0], context.get_constant(types.intp, record.size), 1)
        return memory

    return record(record), generate


scratch: Callable[[type[T]], T] = intrinsic(_scratch)
"""A record of that class, full of whatever was in that memory before."""
copy_of: Callable[[T], T] = intrinsic(_copy_of)

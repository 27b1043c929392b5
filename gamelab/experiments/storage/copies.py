"""A private copy of a run's files, so that results in hand outlast whatever becomes of their folder."""

import tempfile
import threading
import weakref
from dataclasses import dataclass
from typing import Any

IN_MEMORY = 2_000_000
"""Beyond so many bytes, the copies go to one temporary file. It has no name, so a kill leaves nothing."""


class Spool:
    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        self._lock = threading.Lock()  # Polars reads from several threads
        weakref.finalize(self, self._file.close)

    def keep(self, data: bytes) -> "Copy":
        with self._lock:
            start = self._file.seek(0, 2)
            self._file.write(data)
            self._file.flush()
        return Copy(self, start, len(data))

    def read(self, start: int, size: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(size)


@dataclass(frozen=True)
class Copy:
    spool: Spool
    start: int
    size: int

    def read(self) -> bytes:
        return self.spool.read(self.start, self.size)

    def __reduce__(self) -> tuple[Any, ...]:
        return _copy_of, (self.read(),)


def _copy_of(data: bytes) -> Copy:
    return Spool().keep(data)

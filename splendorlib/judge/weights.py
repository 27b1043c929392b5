"""A network's weights, and the file that holds them.

It is gzip: a line of JSON that names the format and the grids, the weights' low bytes, then their high ones.
"""

import ctypes
import gzip
import json
import sys
import zlib
from array import array
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import prod
from pathlib import Path
from typing import Any

from gamelab import InvalidRecord
from gamelab.core.spelling import quoted
from gamelab.files import PathLike, write_atomically
from gamelab.i18n import _
from splendorlib.judge import duel_grids, family_grids
from splendorlib.judge.network import WIDTH, Grids
from splendorlib.packed.engine import Weights
from splendorlib.packed.records import Short

FORMAT, VERSION = "gems-and-runes weights", 1
GRIDS: dict[str, Grids] = {"Splendor": family_grids.GRIDS, "Duel": duel_grids.GRIDS}
"""The two sets of features. Marvel and Pokémon have Splendor's."""
LONGEST_HEAD = 10_000


@dataclass(frozen=True)
class Network:
    features: str
    data: bytes = field(repr=False)
    """Row after row of 16-bit weights."""

    @cached_property
    def values(self) -> dict[int, int]:
        """The rows as `add_up` takes them in Python."""
        return _LongRows(self.data)

    @cached_property
    def record(self) -> Weights:
        """The rows for compiled code. Each starts where a line of the processor's cache does."""
        memory = ctypes.create_string_buffer(len(self.data) + 64)
        values = (Short * (len(self.data) // 2)).from_buffer(memory, -ctypes.addressof(memory) % 64)
        ctypes.memmove(values, self.data, len(self.data))
        return Weights(values)

    def __reduce__(self) -> tuple[Any, ...]:
        return Network, (self.features, self.data)

    def save(self, path: PathLike) -> None:
        head = {
            "format": FORMAT,
            "version": VERSION,
            "features": self.features,
            "grids": GRIDS[self.features],
        }
        low, high = _planes(self.data)
        write_atomically(
            Path(path), gzip.compress(b"".join([json.dumps(head).encode(), b"\n", low, high]), mtime=0)
        )

    @classmethod
    def load(cls, path: PathLike, features: str) -> "Network":
        """A grid that the file does not have gets weights of zero."""
        name, grids = quoted(Path(path).name), GRIDS[features]
        try:
            with gzip.open(path) as file:
                head = json.loads(file.readline(LONGEST_HEAD))
                _check(head, name, features)
                sizes = {grid: WIDTH * prod(grids[grid]) for grid in head["grids"]}
                planes = [{grid: file.read(size) for grid, size in sizes.items()} for _plane in range(2)]
                if file.read(1) or any(len(planes[1][grid]) < size for grid, size in sizes.items()):
                    raise EOFError
        except InvalidRecord:
            raise
        except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, RecursionError):
            raise InvalidRecord(
                _("{file} is damaged, or is not a file of weights.").format(file=name)
            ) from None
        except OSError as error:
            raise InvalidRecord(
                _("{file} cannot be read: {cause}.").format(file=name, cause=error.strerror)
            ) from None
        data = bytearray(2 * WIDTH * sum(map(prod, grids.values())))
        for start, plane in zip(_BYTE_ORDER, planes, strict=True):
            data[start::2] = b"".join(plane.get(grid, bytes(WIDTH * prod(grids[grid]))) for grid in grids)
        return cls(features, bytes(data))


_BYTE_ORDER = (0, 1) if sys.byteorder == "little" else (1, 0)


def _planes(data: bytes) -> list[bytes]:
    """Apart, the high bytes compress well."""
    return [data[start::2] for start in _BYTE_ORDER]


def _check(head: Any, name: str, features: str) -> None:
    if not (isinstance(head, dict) and head.get("format") == FORMAT and isinstance(head.get("grids"), dict)):
        raise ValueError
    if head.get("features") != features:
        message = _("{file} holds weights for {other}, not for {game}.")
        raise InvalidRecord(message.format(file=name, other=quoted(head.get("features")), game=features))
    known = {grid: list(shape) for grid, shape in GRIDS[features].items()}
    if head.get("version") != VERSION or any(
        known.get(grid, ()) != shape for grid, shape in head["grids"].items()
    ):
        raise InvalidRecord(_("{file} was saved by a later version. Update Gems & Runes.").format(file=name))


class _LongRows(dict[int, int]):
    def __init__(self, data: bytes) -> None:
        self.weights = memoryview(data).cast("H")

    def __missing__(self, row: int) -> int:
        wide = array("I", self.weights[row * WIDTH : (row + 1) * WIDTH])
        if sys.byteorder == "big":
            wide.reverse()
        self[row] = int.from_bytes(wide, sys.byteorder)
        return self[row]


def shipped_path(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.weights")


@cache
def shipped(name: str, features: str) -> Network:
    return Network.load(shipped_path(name), features)

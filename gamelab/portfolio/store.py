"""The folder of kept work. `docs/my-work.md` describes its files.

A file is never changed. Saving writes a new one and then removes the one that it grew from, so any number
of boards and kernels can share the folder with no lock, and none can overwrite another's work.
"""

import hashlib
import json
import os
import re
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from gamelab.files import data_folder, unique_keys, write_atomically

VERSION = 2
Shape = Mapping[str, type | tuple[type, ...]]
"""The fields that an entry must have, each with its type."""


class Entry(NamedTuple):
    """One stored file: its key, when it was saved, the keys that it replaces, and its fields."""

    key: str
    """Its file's stem: its kind, what it is about, and a mark of its own, joined by hyphens."""
    time: datetime
    replaces: tuple[str, ...]
    fields: dict[str, Any]


class Unsaved(NamedTuple):
    """The text of an entry that could not be written, and why."""

    text: str
    cause: str


_unsaved: dict[Path, Unsaved] = {}
"""What the disk would not take. This kernel goes on using it, and offers it again at every save."""


def folder() -> Path:
    """The folder that holds the entries."""
    return data_folder() / "work"


def new_id() -> str:
    """A random id of 16 hexadecimal digits."""
    return secrets.token_hex(8)


def digest(data: object) -> str:
    """A hash of JSON data, in 16 hexadecimal digits."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def put(
    prefix: str,
    fields: Mapping[str, Any],
    replacing: Iterable[Entry] = (),
    *,
    mark: str = "",
    time: datetime | None = None,
) -> Entry:
    """Store `fields` as a new entry in place of those in `replacing`, and return it.

    Its key is `prefix`, then `mark` or a random id. If the disk fails, it stays in memory: see `write_error`.
    """
    key, time = f"{prefix}-{mark or new_id()}", time or datetime.now(UTC)
    # An entry that never reached the disk hands on what it was to replace, which stays until one does.
    older = [each for entry in replacing for each in (entry.key, *entry.replaces)]
    for each in older:
        _unsaved.pop(_path(each), None)
    replaces = [each for each in dict.fromkeys(older) if os.path.exists(_path(each))]  # noqa: PTH110 - never raises
    whole = json.loads(json.dumps({"time": time.isoformat(), "replaces": replaces, **fields}))
    text = json.dumps({"version": VERSION, "check": digest(whole), **whole})
    _unsaved[_path(key)] = Unsaved(text, "")
    flush()
    return _parse(key, text)


def flush() -> None:
    """Write whatever is still only in memory."""
    for path, (text, _cause) in [*_unsaved.items()]:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text)
        except OSError as error:
            _unsaved[path] = Unsaved(text, error.strerror or str(error))
            continue
        _unsaved.pop(path, None)
        for key in json.loads(text)["replaces"]:
            with suppress(OSError):  # `entries` leaves it out all the same
                path.with_name(f"{key}.json").unlink()


def write_error() -> str:
    """Why some work is only in this kernel's memory. It is empty when all is on disk."""
    return next((each.cause for path, each in _unsaved.items() if path.parent == folder()), "")


def entries(prefix: str, shape: Shape) -> list[Entry]:
    """The sound entries whose keys start with `prefix`, oldest first."""
    sound = [entry for entry in _read_all(prefix).values() if entry and _fits(entry, shape)]
    replaced = {key for entry in sound for key in entry.replaces}
    return sorted((entry for entry in sound if entry.key not in replaced), key=lambda e: (e.time, e.key))


def damaged(prefix: str, shape: Shape) -> list[str]:
    """The keys of the files that `entries` cannot read. They stay until somebody removes them."""
    return sorted(key for key, entry in _read_all(prefix).items() if not (entry and _fits(entry, shape)))


def contents(key: str) -> str:
    """The text of an entry's file, for someone who wants to mend it."""
    return _path(key).read_text(encoding="utf-8", errors="replace")


def remove(*keys: str) -> None:
    """Delete the entries with these keys."""
    for path in map(_path, keys):
        if not _unsaved.pop(path, None):
            path.unlink(missing_ok=True)


def _path(key: str) -> Path:
    return folder() / f"{key}.json"


def _fits(entry: Entry, shape: Shape) -> bool:
    return all(name in entry.fields and isinstance(entry.fields[name], kind) for name, kind in shape.items())


def _read_all(prefix: str) -> dict[str, Entry | None]:
    found: dict[str, Entry | None] = {}
    home, pattern = folder(), f"{prefix}-*.json"
    paths: list[Path] = []
    with suppress(OSError):
        paths = [*home.glob(pattern)]
    for path in paths:
        try:
            status = path.lstat()
            found[path.stem] = _read(path, status.st_mtime_ns, status.st_size)
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            if not os.path.lexists(path):  # another kernel has just replaced it
                return _read_all(prefix)
            found[path.stem] = None
    for path, (text, _cause) in _unsaved.items():
        if path.parent == home and fnmatch(path.name, pattern):
            found[path.stem] = _parse(path.stem, text)
    return found


@lru_cache(maxsize=2048)
def _read(path: Path, _changed: int, _size: int) -> Entry:
    return _parse(path.stem, path.read_bytes())


def _parse(key: str, text: str | bytes) -> Entry:
    fields = dict(json.loads(text, object_pairs_hook=unique_keys))
    if (fields.pop("version"), fields.pop("check")) != (VERSION, digest(fields)):
        raise ValueError(key)
    time, replaces = fields.pop("time"), fields.pop("replaces")
    if not all(re.fullmatch(r"[\w-]+", each) for each in replaces):  # each names a file to remove
        raise ValueError(key)
    return Entry(key, datetime.fromisoformat(time).astimezone(UTC), tuple(replaces), fields)

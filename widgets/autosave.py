"""Games in progress, kept on disk so that they outlive their cell and their kernel.

They stay on Python's side, because a record holds every secret and the browser may only have a view.
"""

import hashlib
import os
import time
from pathlib import Path

from gamelab import Match
from gamelab.files import data_folder, write_atomically

KEPT = 200


def folder() -> Path:
    return data_folder() / "unfinished"


class Autosave:
    """The saved games of one board, which is recognised by its notebook and by how it was made."""

    def __init__(self, *making: object) -> None:
        identity = repr((os.environ.get("JPY_SESSION_NAME"), *making))
        self._key = hashlib.sha256(identity.encode()).hexdigest()[:16]
        self.begin()

    def begin(self, path: Path | None = None) -> None:
        """Each game has a file of its own, so a new one never overwrites the last."""
        self._path = path or folder() / f"{self._key}-{time.time_ns()}.json"

    def earlier(self) -> Path | None:
        """The latest unfinished game other than this one."""
        return next((path for path in _newest_first(f"{self._key}-*.json") if path != self._path), None)

    def save(self, match: Match) -> None:
        if match.line[-1].outcome:
            self._path.unlink(missing_ok=True)
            return
        if not self._path.exists():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            for stale in _newest_first("*.json")[KEPT - 1 :]:
                stale.unlink(missing_ok=True)
        write_atomically(self._path, match.to_json())


def _newest_first(pattern: str) -> list[Path]:
    try:
        return sorted(folder().glob(pattern), key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)
    except OSError:  # unreadable, or another kernel is tidying up
        return []

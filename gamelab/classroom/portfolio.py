"""A student's work, kept in their data folder until it is handed in.

Each piece is a file of its own, so that several kernels can add to it at once without a lock.
"""

import hashlib
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from gamelab.bots import Bot, label
from gamelab.files import data_folder, write_atomically
from gamelab.matches.match import Match


def folder() -> Path:
    return data_folder() / "portfolio"


def keep(match: Match, bots: Mapping[int, str | Bot] | None = None) -> bool:
    """Put a game among those to hand in. `bots` names the seats that bots played, as for a board.

    Keeping the same game twice keeps one. Returns whether the disk took it, and never raises for the disk.
    """
    record = json.loads(match.to_json())
    seated = {str(seat): label(bot) for seat, bot in (bots or {}).items()}
    return store(f"game-{game_key(record)}", {"record": record, "bots": seated})


def note_answer(exercise: str, answer: str, passed: bool | None) -> bool:
    """Put an answer among those to hand in, in place of any earlier one to that exercise.

    `passed` is `None` for an open question, which the teacher reads. Returns whether the disk took it.
    """
    verdict = None if passed is None else bool(passed)
    piece = {"exercise": str(exercise), "answer": str(answer), "passed": verdict}
    return store(f"answer-{digest(str(exercise))}", piece)


def game_key(record: Mapping[str, Any]) -> str:
    """The same for two records of one game, whatever their names, comments and side lines."""
    return digest([record.get(field) for field in ("game", "options", "start", "moves")])


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def store(key: str, piece: Mapping[str, Any]) -> bool:
    try:
        folder().mkdir(parents=True, exist_ok=True)
        write_atomically(folder() / f"{key}.json", json.dumps({"version": 1, "time": now(), **piece}))
    except OSError:
        return False
    return True

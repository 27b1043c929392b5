"""A student's work, kept in their data folder until it is handed in.

Each piece is a file of its own, so that several kernels can add to it at once without a lock.
"""

import hashlib
import json
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gamelab.bots import Bot, label
from gamelab.classroom.bot_source import source_of
from gamelab.classroom.handin import SHAPES, HandInFile, checked, now
from gamelab.classroom.names import identity, tidy
from gamelab.core.errors import InvalidRecord
from gamelab.files import data_folder, write_atomically
from gamelab.matches.match import Match

VERSION = 1
_STUDENT = {"time": (str,), "name": (str,), "word": (str,)}
_refused: dict[Path, str] = {}
"""What the disk would not take. It can still be handed in from this kernel."""


class Piece(NamedTuple):
    key: str
    kind: str
    """"game", "answer" or "bot"."""
    owner: str
    """The name that was in use when it was kept, if any."""
    fields: dict[str, Any]

    def belongs_to(self, name: str) -> bool:
        return identity(self.owner) in ("", identity(name))


def keep(match: Match, bots: Mapping[int, str | Bot] | None = None) -> bool:
    """Put a game among those to hand in. `bots` names the seats that bots played: `{}` for none.

    Keeping the same game twice keeps one. Returns whether the disk took it, and never raises for the disk.
    """
    record = json.loads(match.to_json())
    slot = f"game-{game_key(record)}"
    if bots is None:  # kept again from a cell, perhaps with a comment: the board knew who sat where
        return _add(slot, record=record, bots=_load(_path(slot)).get("bots"))
    return _add(slot, record=record, bots={str(seat): label(bot) for seat, bot in bots.items()})


def note_answer(exercise: str, answer: str, passed: bool | None) -> bool:
    """Put an answer among those to hand in, in place of any earlier one to that exercise.

    `passed` is `None` for an open question, which the teacher reads. Returns whether the disk took it.
    """
    verdict = None if passed is None else bool(passed)
    slot = f"answer-{_digest(str(exercise))}"
    return _add(slot, exercise=str(exercise), answer=str(answer), passed=verdict)


def keep_bot(bot: Bot) -> bool:
    """Enter a bot for the class league, in place of any earlier one. Returns whether the disk took it.

    Its source is kept with the functions, imports and constants that it uses.
    """
    return _add("bot-league", source=source_of(bot))


def game_key(record: Mapping[str, Any]) -> str:
    """The same for two records of one game, whatever their names, comments and side lines."""
    return _digest([record.get(field) for field in ("game", "options", "start", "moves")])


# Who is at this computer


def student() -> tuple[str, str]:
    """The name and the class word that were last typed here."""
    try:
        known = checked(_load(folder() / "student.json"), _STUDENT)
    except InvalidRecord:
        return "", ""
    return known["name"], known["word"]


def introduce(name: str, word: str) -> None:
    if (tidy(name), tidy(word)) != student():
        _store(folder() / "student.json", name=tidy(name), word=tidy(word))


def start_afresh() -> None:
    """Set everything aside, for the next student. Nothing is deleted: `bring_back` finds it."""
    if folder().exists():
        folder().rename(folder().with_name(f"portfolio-{time.time_ns()}"))
    _refused.clear()


def set_aside() -> list[Path]:
    return sorted(data_folder().glob("portfolio-*"))


def bring_back() -> None:
    """Undo the latest `start_afresh`. What was kept since then stays."""
    for earlier in set_aside()[-1:]:
        folder().mkdir(exist_ok=True)
        for path in earlier.iterdir():
            path.unlink() if (folder() / path.name).exists() else path.rename(folder() / path.name)
        earlier.rmdir()


# Handing in


def pieces(name: str) -> tuple[list[Piece], list[str]]:
    """All that is kept, oldest first, and the names of the files that cannot be read.

    What was done before `name` was typed, and done again since, is listed once.
    """
    found, unreadable = [], []
    for path in sorted({*folder().glob("*-*.json"), *_refused} - {folder() / "student.json"}):
        kind, data = path.name.partition("-")[0], _load(path)
        try:
            found.append(Piece(path.stem, kind, str(data.get("owner", "")), checked(data, SHAPES[kind])))
        except (InvalidRecord, KeyError):
            unreadable.append(path.name)
    found.sort(key=lambda piece: piece.fields["time"])
    latest = {each.key.rpartition("-")[0] if each.belongs_to(name) else each.key: each for each in found}
    shown = {piece.key for piece in latest.values()}
    return [piece for piece in found if piece.key in shown], unreadable


def hand_in(name: str, word: str = "", keys: Collection[str] | None = None) -> str:
    """The text of a hand-in, with the pieces that `keys` names or else all of this student's."""
    by_kind: dict[str, list[dict[str, Any]]] = {kind: [] for kind in SHAPES}
    for piece in pieces(name)[0]:
        if piece.belongs_to(name) if keys is None else piece.key in keys:
            by_kind[piece.kind].append(piece.fields | {"time": piece.fields["time"].isoformat()})
    bot = by_kind["bot"][-1] if by_kind["bot"] else None
    return HandInFile(tidy(name), tidy(word), now(), by_kind["game"], by_kind["answer"], bot).to_json()


# On disk


def folder() -> Path:
    return data_folder() / "portfolio"


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _path(slot: str) -> Path:
    """Each name has its own files, so that on a shared computer nobody's answer replaces another's."""
    return folder() / f"{slot}-{_digest(identity(student()[0]))}.json"


def _add(slot: str, **fields: object) -> bool:
    return _store(_path(slot), owner=student()[0], **fields)


def _store(path: Path, **fields: object) -> bool:
    text = json.dumps({"version": VERSION, "time": now().isoformat(), **fields})
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
    except OSError:
        _refused[path] = text
        return False
    _refused.pop(path, None)
    return True


def _load(path: Path) -> dict[str, Any]:
    """Empty for a file that is missing, damaged or of another version."""
    with suppress(OSError, ValueError, RecursionError):
        data = json.loads(_refused.get(path) or path.read_bytes())
        if isinstance(data, dict) and data.get("version") == VERSION:
            return data
    return {}

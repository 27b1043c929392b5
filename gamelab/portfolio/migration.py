"""Moves work of format 1 into the store: the folders `portfolio`, `portfolio-…` and `unfinished`."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from gamelab.files import data_folder
from gamelab.portfolio import store


def migrate() -> None:
    """Move any work of format 1 in the data folder into the store, once in each process."""
    _migrate(data_folder())


@cache
def _migrate(home: Path) -> None:
    """The old files go only once all the new ones are on disk. Doing it twice writes the same files."""
    with suppress(OSError):
        aside = sorted(home.glob("portfolio-*"))
        folders = [each for each in (*aside, home / "portfolio", home / "unfinished") if each.is_dir()]
        if not folders:
            return
        files = [path for folder in folders for path in folder.glob("*.json")]
        *groups, present = (_move_portfolio(folder) for folder in (*aside, home / "portfolio"))
        for path in home.glob("unfinished/*.json"):
            _move_unfinished(path, present["ids"][0])
        if not store.entries("desk", {}):
            desk = {"student": present["ids"][0], "word": present["word"], "aside": groups}
            store.put("desk", desk, mark="format1")
        if not store.write_error():
            for path in files:
                path.unlink(missing_ok=True)
            for folder in folders:
                folder.rmdir()


def _move_portfolio(folder: Path) -> dict[str, Any]:
    """Returns its class word and its students' ids, with the one who was at the computer first."""
    pieces = {path: _load(path) for path in sorted(folder.glob("*-*.json"))}
    desk = _load(folder / "student.json")
    present, word = str(desk.get("name", "")), str(desk.get("word", ""))
    names = [*dict.fromkeys([present, *(str(piece.get("owner", "")) for piece in pieces.values())])]
    ids = {name: store.digest([folder.name, name]) for name in names}
    if present and set(names) == {present, ""}:  # nobody else can have done the unnamed work
        ids[""] = ids[present]
    for path, piece in pieces.items():
        kind, mark = path.name.partition("-")[0], store.digest([folder.name, path.name])
        fields = piece | {"owner": ids[str(piece.get("owner", ""))]}
        try:
            time = datetime.fromisoformat(fields.pop("time"))
        except (KeyError, TypeError, ValueError):
            time = None
        fields.pop("version", None)
        if not (piece and time):
            _keep_damaged(kind, path)
        elif kind == "game":
            _put_game(mark, time, fields, to_hand_in=True)
        else:
            store.put(kind, fields, mark=mark, time=time)
    return {"ids": [_student(name, ids[name]) for name in names], "word": word}


def _student(name: str, id: str) -> str:
    if not name:
        return id
    known = [
        each for each in store.entries("student", {"id": str, "also": list}) if id in each.fields["also"]
    ]
    entry = (
        known[0]
        if known
        else store.put("student", {"id": store.new_id(), "name": name, "also": [id], "respelt": []}, mark=id)
    )
    return str(entry.fields["id"])


def _move_unfinished(path: Path, owner: str) -> None:
    if record := _load(path):
        time = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        _put_game(store.digest(path.name), time, {"owner": owner, "record": record}, to_hand_in=False)
    else:
        _keep_damaged("game", path)


def _put_game(id: str, time: datetime, fields: dict[str, Any], to_hand_in: bool) -> None:
    bots = fields.get("bots")
    blanks = {
        "id": id,
        "counted": None,
        "ended": time.isoformat() if to_hand_in else None,
        "declared": bots,
        "bots": bots,
    }
    store.put(f"game-{store.digest(id)}", fields | blanks | {"to_hand_in": to_hand_in}, mark=id, time=time)


def _keep_damaged(kind: str, path: Path) -> None:
    """It is listed as damaged in its new place, from where it can be downloaded."""
    store.folder().mkdir(parents=True, exist_ok=True)
    path.replace(store.folder() / f"{kind}-{store.digest([path.parent.name, path.name])}.json")


def _load(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return dict(json.loads(path.read_bytes()))
    return {}

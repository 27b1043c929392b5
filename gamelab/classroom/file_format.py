"""The hand-in file. `docs/classroom.md` describes the format."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from types import NoneType
from typing import Any

from gamelab.classroom.names import identity, tidy
from gamelab.core.errors import InvalidOption, InvalidRecord
from gamelab.core.spelling import quoted
from gamelab.files import decode, unique_keys
from gamelab.i18n import _
from gamelab.matches import json_format

FORMAT = "gems-and-runes hand-in"
VERSION = 2
MAX_BYTES = 5 * 10**6
MAX_PIECES = 1000

Shape = Mapping[str, tuple[type, ...]]
SHAPES: dict[str, Shape] = {
    "game": {"time": (str,), "record": (dict,), "bots": (dict, NoneType), "own": (dict, NoneType)},
    "answer": {"time": (str,), "exercise": (str,), "answer": (str,), "passed": (bool, NoneType)},
    "bot": {"time": (str,), "source": (str,)},
}
_HAND_IN: Shape = {
    "version": (int,),
    "student": (str,),
    "word": (str, NoneType),
    "time": (str,),
    "games": (list,),
    "answers": (list,),
    "bot": (dict, NoneType),
    "id": (str, NoneType),
}


class Foreign(InvalidRecord):
    """The file is not damaged, but is no hand-in of this class that we can read."""


class TooLarge(InvalidRecord):
    """Beyond one of the stated limits."""


@dataclass
class HandInFile:
    """What a file holds. Its pieces are checked one by one, so that a bad one costs no other."""

    student: str
    word: str
    time: datetime
    games: list[Any] = field(default_factory=list)
    answers: list[Any] = field(default_factory=list)
    bot: dict[str, Any] | None = None
    id: str = ""
    """Stands for the student on one computer, and survives a corrected name. Version 1 had none."""

    def to_json(self) -> str:
        """The file's text. It raises an error if there is no name, or too much work."""
        if not identity(self.student):
            raise InvalidOption(_("Type your name first, so that your teacher knows whose work this is."))
        data = {"format": FORMAT, "version": VERSION, **vars(self), "time": self.time.isoformat()}
        text = json.dumps(data, indent=1) + "\n"
        if len(text) > MAX_BYTES or len(self.games) + len(self.answers) > MAX_PIECES:
            raise too_large()
        return text

    @classmethod
    def read(cls, data: bytes) -> "HandInFile":
        """The hand-in in a file's bytes. It raises `InvalidRecord` with the reason if there is none."""
        whole = checked(_parse(decode(data)), _HAND_IN)
        if not identity(whole["student"]):
            raise InvalidRecord(_("It names no student."))
        if len(whole["games"]) + len(whole["answers"]) > MAX_PIECES:
            raise too_large()
        student, word = tidy(whole["student"]), tidy(whole["word"] or "")
        pieces = whole["games"], whole["answers"], whole["bot"]
        return cls(student, word, whole["time"], *pieces, id=whole["id"] or "")


def too_large() -> TooLarge:
    """The error for a hand-in beyond the limits."""
    message = _("A hand-in holds at most {size} MB, and {pieces} games and answers.")
    return TooLarge(message.format(size=MAX_BYTES // 10**6, pieces=MAX_PIECES))


def now() -> datetime:
    """The present moment, in UTC."""
    return datetime.now(UTC)


def checked(data: Any, shape: Shape) -> dict[str, Any]:
    """The fields that `shaped` returns, with "time" as a datetime in UTC."""
    data = shaped(data, shape)
    try:
        time = datetime.fromisoformat(data["time"])
        time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise wrong_field("time", data["time"]) from None
    return {**data, "time": time}


def shaped(data: Any, shape: Shape) -> dict[str, Any]:
    """The fields of `data` that `shape` names. It raises `InvalidRecord` if one has the wrong type."""
    if not isinstance(data, dict):
        raise InvalidRecord(_("It should have the fields {names}.").format(names=", ".join(shape)))
    for name, kinds in shape.items():
        if type(data.get(name)) not in kinds:
            raise wrong_field(name, data[name]) if name in data else _lacking(name)
    return {name: data.get(name) for name in shape}


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise InvalidRecord(_("The file is empty."))
    try:
        data = json.loads(text, object_pairs_hook=unique_keys)
    except (ValueError, RecursionError) as error:
        if FORMAT not in text and not text.lstrip().startswith('{\n "format'):
            raise not_a_hand_in() from None
        if isinstance(error, InvalidRecord):
            raise
        line = getattr(error, "lineno", 1)
        message = _("It was cut short or edited: it cannot be read from line {line} on. Ask for it again.")
        raise InvalidRecord(message.format(line=line)) from None
    kind = data.get("format") if isinstance(data, dict) else None
    if kind == json_format.FORMAT:
        raise Foreign(_("This is one game, saved from a board. Ask for the hand-in from the start page."))
    if kind != FORMAT:
        raise not_a_hand_in()
    if type(data.get("version")) is int and data["version"] > VERSION:
        message = _("This hand-in is in format {version}, newer than ours ({ours}). Update to read it.")
        raise Foreign(message.format(version=data["version"], ours=VERSION))
    return dict(data)


def not_a_hand_in() -> Foreign:
    """The error for a file of another kind."""
    return Foreign(_("This is not a hand-in of Gems & Runes."))


def _lacking(name: str) -> InvalidRecord:
    return InvalidRecord(_("The field {name} is missing.").format(name=quoted(name)))


def wrong_field(name: str, value: object) -> InvalidRecord:
    """The error for a field that holds an impossible value."""
    shown = "…" if isinstance(value, list | dict) else json.dumps(value)
    return InvalidRecord(
        _("The field {name} cannot hold {value}.").format(name=quoted(name), value=quoted(shown.strip('"')))
    )

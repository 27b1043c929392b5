"""Records as JSON. `docs/records.md` describes the format."""

import json
from collections.abc import Mapping
from types import NoneType
from typing import Any

from gamelab.core.errors import InvalidRecord
from gamelab.core.spelling import quoted, suggestion
from gamelab.matches.record import FORMAT_VERSION, Line, Record, check_format
from gamelab.words import _

FORMAT = "gems-and-runes record"
_LINE = {"moves": (list,), "comments": (dict,)}
_VARIATION = {"parent": (int,), "after": (int,), **_LINE}
_RECORD: dict[str, tuple[type, ...]] = {
    "format": (str,),
    "format_version": (int,),
    "game": (str,),
    "rules_version": (int,),
    "options": (dict,),
    "seed": (int, NoneType),
    "names": (list,),
    "aids": (list,),
    "start": (str, NoneType),
    "at": (int, NoneType),
    **_LINE,
    "variations": (list,),
}
_OPTIONAL = {"seed", "names", "aids", "start", "at", "comments", "variations"}


def write(record: Record) -> str:
    main, *variations = record.lines
    data = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": record.game,
        "rules_version": record.rules_version,
        "options": record.options,
        "seed": record.seed,
        "names": record.names,
        "aids": record.aids,
        "start": record.start,
        "at": record.at,
        "moves": main.moves,
        "comments": main.comments,
        "variations": [{key: getattr(line, key) for key in _VARIATION} for line in variations],
    }
    return json.dumps(data, indent=1) + "\n"


def read(text: str) -> Record:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        message = _("The JSON is damaged at line {line}, column {column}: {cause}.")
        raise InvalidRecord(message.format(line=error.lineno, column=error.colno, cause=error.msg)) from None
    except (RecursionError, ValueError):
        raise InvalidRecord(_("The JSON is nested too deeply, or holds a huge number.")) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidRecord(
            _('This is not a game record: its "format" should be "{name}".').format(name=FORMAT)
        )
    if type(data.get("format_version")) is int:
        check_format(data["format_version"])
    _check(data, _RECORD)
    variations = [_check(variation, _VARIATION) for variation in data.get("variations", [])]
    return Record(
        data["game"],
        data["options"],
        data["rules_version"],
        data.get("seed"),
        tuple(_texts("names", data.get("names", []))),
        data.get("start"),
        [_line(line) for line in (data, *variations)],
        data.get("at"),
        tuple(_texts("aids", data.get("aids", []))),
    )


def _check(data: Any, shape: Mapping[str, tuple[type, ...]]) -> Any:
    if not isinstance(data, dict):
        raise _wrong("variations", data)
    for key, value in data.items():
        if key not in shape:
            raise InvalidRecord(
                _("A record has no field {name}.").format(name=quoted(key)) + suggestion(key, shape)
            )
        if type(value) not in shape[key]:
            raise _wrong(key, value)
    for key in shape:
        if key not in data and key not in _OPTIONAL:
            raise InvalidRecord(_("The record lacks its {name}.").format(name=quoted(key)))
    return data


def _line(data: dict[str, Any]) -> Line:
    comments = data.get("comments", {})
    _texts("comments", list(comments.values()))
    for count in comments:
        if not (count.isdecimal() and len(count) < 10):
            raise _wrong("comments", count)
    by_count = {int(count): comment for count, comment in comments.items()}
    return Line(data.get("parent", 0), data.get("after", 0), _texts("moves", data["moves"]), by_count)


def _texts(key: str, values: list[Any]) -> list[str]:
    for number, value in enumerate(values, start=1):
        if not isinstance(value, str):
            message = _("Item {number} of the record's {name} should be text, not {value}.")
            raise InvalidRecord(
                message.format(number=number, name=quoted(key), value=quoted(json.dumps(value)))
            )
    return values


def _wrong(key: str, value: object) -> InvalidRecord:
    message = _("The record's {name} cannot hold {value}.")
    return InvalidRecord(message.format(name=quoted(key), value=quoted(json.dumps(value))))

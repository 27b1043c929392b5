"""Records as JSON. `docs/records.md` describes the format."""

import base64
import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from types import NoneType
from typing import Any

from gamelab.core.errors import InvalidRecord
from gamelab.core.spelling import quoted, suggestion
from gamelab.files import read_json
from gamelab.i18n import _
from gamelab.matches.record import FORMAT_VERSION, KINDS, MAX_BYTES, Identity, Line, Record, check_format

FORMAT = "gems-and-runes record"
_LINE = {"moves": (list,), "comments": (dict,)}
_VARIATION = {"parent": (int,), "after": (int,), **_LINE}
_IDENTITY = {
    "id": (str,),
    "bots": (dict,),
    "moved_by": (dict,),
    "vacated": (list,),
    "first_ending": (list,),
    "first_aids": (list,),
    "kind": (str,),
}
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
    **_IDENTITY,
}
_SEALED = {"format": (str,), "format_version": (int,), "sealed": (str,)}
_OPTIONAL = {"seed", "names", "aids", "start", "at", "comments", "variations", *_IDENTITY}


def write(record: Record) -> str:
    main, *variations = record.lines
    blank = vars(Identity())
    identity = {key: value for key, value in vars(record.identity).items() if value != blank[key]}
    data = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION if identity else 1,
        "game": record.game,
        "rules_version": record.rules_version,
        "options": record.options,
        "seed": record.seed,
        "names": record.names,
        "aids": record.aids,
        **identity,
        "start": record.start,
        "at": record.at,
        "moves": main.moves,
        "comments": main.comments,
        "variations": [{key: getattr(line, key) for key in _VARIATION} for line in variations],
    }
    return json.dumps(data, indent=1) + "\n"


def seal(text: str) -> str:
    """The same record, packed so that nobody reads a hand by opening the file. It is no cipher."""
    sealed = base64.b64encode(zlib.compress(text.encode())).decode()
    return json.dumps({"format": FORMAT, "format_version": FORMAT_VERSION, "sealed": sealed}, indent=1) + "\n"


def _unseal(sealed: Any) -> str:
    unpacker = zlib.decompressobj()
    with suppress(TypeError, ValueError, zlib.error):
        text = unpacker.decompress(base64.b64decode(sealed), MAX_BYTES).decode()
        if unpacker.eof:
            return text
    raise InvalidRecord(_("The sealed record is damaged, or too large."))


def _parse(text: str) -> dict[str, Any]:
    data = read_json(text)
    if isinstance(data, dict) and data.get("format") == "gems-and-runes hand-in":
        raise InvalidRecord(_("This is a hand-in, not one game. A teacher opens it in Collect the hand-ins."))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidRecord(
            _('This is not a game record: its "format" should be "{name}".').format(name=FORMAT)
        )
    if type(data.get("format_version")) is int:
        check_format(data["format_version"])
    return data


def read(text: str) -> Record:
    data = _parse(text)
    if "sealed" in data:
        inside = _unseal(data["sealed"])
        _check(data, _SEALED)
        data = _parse(inside)
    _check(data, _RECORD)
    if data.get("kind", KINDS[0]) not in KINDS:
        raise _wrong("kind", data["kind"])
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
        identity=Identity(
            data.get("id"),
            _by_number("bots", data["bots"], str) if "bots" in data else None,
            {
                seat: _texts("moved_by", movers)
                for seat, movers in _by_number("moved_by", data.get("moved_by", {}), list).items()
            },
            [*_by_number("vacated", {json.dumps(n): n for n in data.get("vacated", [])}, int)],
            _texts("first_ending", data["first_ending"]) if "first_ending" in data else None,
            _texts("first_aids", data["first_aids"]) if "first_aids" in data else None,
            data.get("kind", ""),
        ),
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
    by_count = _by_number("comments", comments, str)
    return Line(data.get("parent", 0), data.get("after", 0), _texts("moves", data["moves"]), by_count)


def _by_number(key: str, values: dict[str, Any], kind: type) -> dict[int, Any]:
    for number, value in values.items():
        if not (
            number.isdecimal() and len(number) < 10 and str(int(number)) == number
        ):  # "01" would hide "1"
            raise _wrong(key, number)
        if not isinstance(value, kind):
            raise _wrong(key, value)
    return {int(number): value for number, value in values.items()}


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

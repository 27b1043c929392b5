"""Reading and writing people's files without losing anything."""

import json
import os
import shutil
import uuid
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from gamelab.core.errors import InvalidRecord
from gamelab.core.spelling import quoted
from gamelab.i18n import _

PathLike = str | os.PathLike[str]
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def data_folder() -> Path:
    """Where this user's games and class work are kept."""
    return Path(os.environ.get("GEMS_AND_RUNES_HOME") or user_data_path("gems-and-runes", False))


def write_atomically(path: PathLike, content: str | bytes) -> None:
    """Replace a file all at once, so that a crash or a full disk leaves the old one whole."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # name their file, not our draft
    finally:
        with suppress(OSError):  # it would hide the first error
            draft.unlink()


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, Windows-1252, or UTF-16 or UTF-32 with its mark."""
    from charset_normalizer import from_bytes

    # No sample is judged: the bytes tell these encodings apart, and odd but valid UTF-8 would be misread.
    best = from_bytes(data, steps=1, chunk_size=0, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if best is None:
        raise InvalidRecord(_("It is not text, or its encoding is unknown. Save it as UTF-8."))
    return str(best)


def unique_keys(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    """The `object_pairs_hook` for people's JSON. Without it, `json` silently keeps the last of two values."""
    if len(fields := dict(pairs)) < len(pairs):
        [(name, _times)] = Counter(name for name, _value in pairs).most_common(1)
        raise InvalidRecord(_("{name} is given twice.").format(name=quoted(name)))
    return fields


def read_json(text: str) -> Any:
    """The data in a JSON text. `InvalidRecord` says where it is damaged, or which key it has twice."""
    try:
        return json.loads(text, object_pairs_hook=unique_keys)
    except InvalidRecord:
        raise
    except json.JSONDecodeError as error:
        message = _("The JSON is damaged at line {line}, column {column}: {cause}.")
        raise InvalidRecord(message.format(line=error.lineno, column=error.colno, cause=error.msg)) from None
    except (RecursionError, ValueError):
        raise InvalidRecord(_("The JSON is nested too deeply, or holds a huge number.")) from None

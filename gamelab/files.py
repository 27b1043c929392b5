"""Reading and writing people's files without losing anything."""

import codecs
import os
import shutil
import uuid
from pathlib import Path

from platformdirs import user_data_path

PathLike = str | os.PathLike[str]


def data_folder() -> Path:
    """Where this user's unfinished games and class work are kept."""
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
        draft.unlink(missing_ok=True)


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", errors="replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")

"""The files of a folder or a zip, read within limits. Nothing is unpacked to disk."""

import io
import os
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO

from gamelab.classroom.file_format import MAX_BYTES, Foreign, TooLarge, too_large
from gamelab.core.errors import InvalidOption, InvalidRecord
from gamelab.core.spelling import quoted
from gamelab.i18n import _

MAX_FILES = 5000
MAX_UNPACKED = 200 * 10**6
MAX_ZIP_DEPTH = 2
"""A school's system zips the class's files, and a student may have zipped their own."""
_SYSTEM_FILES = {"__MACOSX", ".DS_Store", ".ipynb_checkpoints", "Thumbs.db", "desktop.ini"}

Found = tuple[str, bytes | InvalidRecord]
"""A file's name, with its content or the reason why it was not read."""


def files_in(place: Path) -> Iterator[Found]:
    """Each file of a folder or a zip, and of the zips inside, by name. One plain file will do too."""
    if not place.exists():
        raise InvalidOption(_("There is no folder or file {name}.").format(name=repr(str(place))))
    if not place.is_dir():
        yield from _file(place, place.name)
        return
    paths: list[Path] = []
    closed: list[OSError] = []
    for root, folders, names in os.walk(place, onerror=closed.append):
        links = [name for name in folders if Path(root, name).is_symlink()]  # not followed, so listed
        paths += [Path(root, name) for name in names + links]
        if len(paths) > MAX_FILES:
            message = _("{name} holds more than {count} files. Put the hand-ins in a folder of their own.")
            raise InvalidOption(message.format(name=quoted(place.name), count=MAX_FILES))
    for error in closed:
        yield Path(error.filename).relative_to(place).as_posix(), _unreadable(error)
    for name, path in sorted((path.relative_to(place).as_posix(), path) for path in paths):
        if not _is_system_file(name):
            yield from _file(path, name)


def _file(path: Path, name: str) -> Iterator[Found]:
    if not path.is_file():  # opening a pipe would wait for ever
        yield name, Foreign(_("This is not an ordinary file."))
        return
    try:
        with path.open("rb") as file:
            yield from _Zips().read(file, name, 1) if _is_zip(name) else [(name, _content(file))]
    except OSError as error:
        yield name, _unreadable(error)


class _Zips:
    """A zip and those inside it, which share one allowance."""

    def __init__(self) -> None:
        self.files_left, self.bytes_left = MAX_FILES, MAX_UNPACKED

    def read(self, file: IO[bytes], name: str, depth: int) -> Iterator[Found]:
        try:
            archive = self._open(file, depth)
        except InvalidRecord as error:
            yield name, error
            return
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            inner = f"{name}/{_name(member)}"
            if not inner.endswith("/") and not _is_system_file(inner):
                data = _unpacked(archive, member)
                if isinstance(data, bytes) and _is_zip(inner):
                    yield from self.read(io.BytesIO(data), inner, depth + 1)
                else:
                    yield inner, data

    def _open(self, file: IO[bytes], depth: int) -> zipfile.ZipFile:
        """A zip's own table of contents is enough to refuse it, before anything is unpacked."""
        if depth > MAX_ZIP_DEPTH:
            raise TooLarge(_("This zip is inside two others. Unpack it first."))
        try:
            archive = zipfile.ZipFile(file)
        except Exception:  # zipfile has no one error for a damaged table
            raise InvalidRecord(_("This zip is damaged. Download it again.")) from None
        sizes = [member.file_size for member in archive.infolist()]
        wanted = sum(size for size in sizes if size <= MAX_BYTES)  # larger files are never unpacked
        if len(sizes) > self.files_left or wanted > self.bytes_left:
            message = _("This zip would unpack to more than {size} MB or {count} files, so none was read.")
            raise TooLarge(message.format(size=MAX_UNPACKED // 10**6, count=MAX_FILES))
        self.files_left -= len(sizes)
        self.bytes_left -= wanted
        return archive


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | InvalidRecord:
    if member.file_size > MAX_BYTES:
        return too_large()
    # With other methods, zipfile unpacks without a limit, whatever size the member claims.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Foreign(_("It has a password or an unusual compression. Unpack the zip first."))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception:
        return InvalidRecord(_("This zip is damaged. Download it again."))


def _content(file: IO[bytes]) -> bytes | InvalidRecord:
    data = file.read(MAX_BYTES + 1)
    return data if len(data) <= MAX_BYTES else too_large()


def _name(member: zipfile.ZipInfo) -> str:
    """Many tools write names in UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    with suppress(UnicodeError):
        return name.encode("cp437").decode()
    return name


def _is_zip(name: str) -> bool:
    """By its ending, since documents and spreadsheets are zips inside too."""
    return name.lower().endswith(".zip")


def _is_system_file(name: str) -> bool:
    return any(part in _SYSTEM_FILES or part.startswith("._") for part in PurePosixPath(name).parts)


def _unreadable(error: OSError) -> InvalidRecord:
    return InvalidRecord(_("It cannot be opened: {cause}.").format(cause=error.strerror))

"""Where finished games go: into memory, or into a folder from which a run can resume."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from gamelab.core.errors import GameError, InvalidOption, InvalidRecord
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.runs import replaying
from gamelab.experiments.storage import identity, parquet
from gamelab.experiments.storage.copies import Spool
from gamelab.experiments.tables import Chunk, Played, tabulate
from gamelab.i18n import _

CHUNK_ROWS = 150_000
"""Making and summarising a table takes several times its size, so both are done a chunk at a time."""
CHUNK_SECONDS = 10
"""A kill loses no more than this."""
CHUNK_FILES, RUN_FOLDERS = "from-*.parquet", "run-[0-9]*"
LOCK, DRAFTS = ".lock", "." + "[0-9a-f]" * 32 + ".*"
GLANCE_SECONDS, CHECK_SECONDS = 0.1, 2
"""For playing stored games again: if nothing is in doubt or to be added, and otherwise."""


class Keeper:
    """Keeps a run's games in memory."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.chunks: list[Chunk] = []
        self.finished = 0
        self._waiting: list[Played] = []
        self._rows = 0

    def add(self, played: Played) -> None:
        self._waiting.append(played)
        self.finished += played.games
        self._rows += played.batch.wins.size + sum(table.height for table in played.notes.values())
        if self._rows >= CHUNK_ROWS:
            self.flush()

    def flush(self) -> None:
        """Turn the games that are waiting into a chunk."""
        if self._waiting:
            first = self.chunks[-1].numbers.stop if self.chunks else 0
            chunks = self._kept_with(tabulate(self.experiment, self._waiting, first))
            self.chunks, self._waiting, self._rows = chunks, [], 0

    def _kept_with(self, chunk: Chunk) -> list[Chunk]:
        return [*self.chunks, chunk]


class FolderKeeper(Keeper):
    """Writes a run's games to a folder as they come, after those that are there already."""

    def __init__(self, experiment: Experiment, folder: Path) -> None:
        super().__init__(experiment)
        self.folder, self.description = folder, identity.describe(experiment)
        self._flushed, self._spool = time.monotonic(), Spool()
        self._doubt: str | None = None
        for path, (stored, _chunk) in (files := _files(folder, self._spool)).items():
            with parquet.reading(path):
                difference = identity.mismatch(stored, self.description)
                self._doubt = self._doubt or identity.doubt(stored, self.description)
            if difference:
                raise foreign(folder, difference)
        self.chunks = _chain([chunk for _stored, chunk in files.values()])
        self.finished = self.chunks[-1].numbers.stop if self.chunks else 0

    def check(self, games: int) -> None:
        """No description can tell that a library or a bot's data file has changed, but the games can."""
        if not self.chunks:
            return
        if self._doubt and self.finished < games:
            message = _(
                "No games can be added to {folder}. {reason} Choose another folder, "
                "or ask for no more than the {count} that it holds."
            )
            raise InvalidOption(message.format(folder=self.folder, reason=self._doubt, count=self.finished))
        seconds = CHECK_SECONDS if self._doubt or self.finished < games else GLANCE_SECONDS
        try:
            replaying.check(self.experiment, self.chunks, seconds)
        except GameError as error:
            raise foreign(self.folder, str(error)) from None

    def add(self, played: Played) -> None:
        super().add(played)
        if time.monotonic() - self._flushed >= CHUNK_SECONDS:
            self.flush()

    def _kept_with(self, chunk: Chunk) -> list[Chunk]:
        kept, joined = list(self.chunks), [chunk]
        if chunk.numbers.start % self.experiment.rotations:  # the last file stops in the middle of a deal
            joined.insert(0, kept.pop())
        path = self.folder / CHUNK_FILES.replace("*", f"{joined[0].numbers.start:012}")
        self.folder.mkdir(exist_ok=True)
        parquet.write(path, self.description, joined)
        self._flushed = time.monotonic()
        return [*kept, parquet.read(path, self._spool)[1]]


@contextmanager
def keepers(experiments: Sequence[Experiment], out: Path, games: int) -> Iterator[Sequence[Keeper]]:
    """A keeper for each run. With no game left to play, nothing is locked or written."""

    def opened() -> list[FolderKeeper]:
        return list(map(FolderKeeper, experiments, _folders(out, len(experiments))))

    listed, found = _listing(out), opened()
    with ExitStack() as stack:
        if any(each.finished < games for each in found):
            stack.enter_context(_locked(out))
            if _listing(out) != listed:  # another writer has just finished
                found = opened()
            for draft in (path for each in found for path in each.folder.glob(DRAFTS)):  # left by a kill
                draft.unlink(missing_ok=True)
        for each in found:
            stack.callback(identity.note_side_effects, each.experiment, each.description)
            each.check(games)
        yield found


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """The system holds the lock, so a kill frees it."""
    out.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(out / LOCK, timeout=0).acquire()
    except Timeout:
        message = _("Another run is writing to {folder}. Wait for it, stop it, or choose another folder.")
        raise InvalidOption(message.format(folder=out)) from None
    with held:
        yield


def _listing(out: Path) -> dict[Path, int]:
    paths = (*out.glob(CHUNK_FILES), *out.glob(f"{RUN_FOLDERS}/{CHUNK_FILES}"))
    return {path: path.stat().st_mtime_ns for path in paths}


def _folders(out: Path, runs: int) -> list[Path]:
    """A single run has the folder to itself. A study has one inside it for each of its runs."""
    if out.exists() and not out.is_dir():
        raise InvalidOption(_("out must be a folder, and {path} is a file.").format(path=out))
    if any(out.glob(RUN_FOLDERS if runs == 1 else CHUNK_FILES)):
        raise foreign(out, _("It has another number of runs."))
    return [out] if runs == 1 else [out / f"run-{run:02}" for run in range(runs)]


def foreign(folder: Path, difference: str) -> InvalidOption:
    message = _("{folder} holds another experiment. {difference} Choose another folder, or delete that one.")
    return InvalidOption(message.format(folder=folder, difference=difference))


def read(path: Path) -> tuple[dict[str, Any], list[Chunk]]:
    """The description and the games of a saved file, or of a run's folder."""
    files = _files(path, Spool()) if path.is_dir() else {path: parquet.read(path)}
    if not files:
        inside = [folder.name for folder in sorted(path.glob(RUN_FOLDERS))]
        advice = " " + _("Load one of its runs, such as {name}.").format(name=inside[0]) if inside else ""
        raise InvalidRecord(_("{path} holds no results.").format(path=path) + advice)
    descriptions, chunks = zip(*files.values(), strict=True)
    for file, description in zip(files, descriptions, strict=True):
        with parquet.reading(file):
            if difference := identity.mismatch(description, descriptions[0]):
                raise InvalidRecord(_("It is from another experiment.") + " " + difference)
    chain = _chain(list(chunks))
    reached = chain[-1].numbers.stop if chain else 0
    if any(chunk.numbers.start > reached for chunk in chunks):
        message = _("{path} lacks the games from number {number} on. Run it again with out= to fill the gap.")
        raise InvalidRecord(message.format(path=path, number=reached))
    return descriptions[0], chain


def _files(folder: Path, spool: Spool) -> dict[Path, tuple[dict[str, Any], Chunk]]:
    return {path: parquet.read(path, spool) for path in sorted(folder.glob(CHUNK_FILES))}


def _chain(chunks: list[Chunk]) -> list[Chunk]:
    """The chunks that follow on from game 0 without a gap or an overlap."""
    by_first, chain, first = {chunk.numbers.start: chunk for chunk in chunks}, [], 0
    while first in by_first:
        chain.append(by_first[first])
        first = chain[-1].numbers.stop
    return chain

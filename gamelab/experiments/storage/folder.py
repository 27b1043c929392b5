"""Where finished games go: into memory, or into a folder from which a run can resume."""

import time
from pathlib import Path
from typing import Any

from gamelab.core.errors import InvalidOption, InvalidRecord
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.storage import identity, parquet
from gamelab.experiments.tables import Chunk, Played, tabulate
from gamelab.words import _

CHUNK_ROWS = 150_000
"""Making and summarising a table takes several times its size, so both are done a chunk at a time."""
CHUNK_SECONDS = 10
"""A kill loses no more than this."""
CHUNK_FILES, RUN_FOLDERS = "from-*.parquet", "run-[0-9]*"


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
        self.folder, self._description = folder, identity.describe(experiment)
        self._flushed = time.monotonic()
        for path, (stored, _chunk) in (files := _files(folder)).items():
            with parquet.reading(path):
                difference = identity.mismatch(stored, self._description)
            if difference:
                raise foreign(folder, difference)
        self.chunks = _chain([chunk for _stored, chunk in files.values()])
        self.finished = self.chunks[-1].numbers.stop if self.chunks else 0
        folder.mkdir(parents=True, exist_ok=True)
        for draft in folder.glob(f".*{parquet.DRAFT}"):  # left by a kill
            draft.unlink(missing_ok=True)

    def add(self, played: Played) -> None:
        super().add(played)
        if time.monotonic() - self._flushed >= CHUNK_SECONDS:
            self.flush()

    def _kept_with(self, chunk: Chunk) -> list[Chunk]:
        kept, joined = list(self.chunks), [chunk]
        if chunk.numbers.start % self.experiment.rotations:  # the last file stops in the middle of a deal
            joined.insert(0, kept.pop())
        path = self.folder / CHUNK_FILES.replace("*", f"{joined[0].numbers.start:012}")
        parquet.write(path, self._description, joined)
        self._flushed = time.monotonic()
        return [*kept, parquet.read(path)[1]]


def folders(out: Path, runs: int) -> list[Path]:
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
    files = _files(path) if path.is_dir() else {path: parquet.read(path)}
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


def _files(folder: Path) -> dict[Path, tuple[dict[str, Any], Chunk]]:
    return {path: parquet.read(path) for path in sorted(folder.glob(CHUNK_FILES))}


def _chain(chunks: list[Chunk]) -> list[Chunk]:
    """The chunks that follow on from game 0 without a gap or an overlap."""
    by_first, chain, first = {chunk.numbers.start: chunk for chunk in chunks}, [], 0
    while first in by_first:
        chain.append(by_first[first])
        first = chain[-1].numbers.stop
    return chain

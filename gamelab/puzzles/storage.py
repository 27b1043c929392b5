"""Puzzles in a file. `docs/lessons.md` describes the format."""

import json
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from gamelab.core.errors import GameError
from gamelab.core.fields import comments_in
from gamelab.core.game import Game, starting_state
from gamelab.core.options import plain, whole_number
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.files import PathLike, decode, read_json, write_atomically
from gamelab.i18n import _, all_of
from gamelab.lessons import InvalidLesson
from gamelab.matches.record import MAX_BYTES, Record
from gamelab.puzzles.puzzle import Puzzle

FORMAT, FORMAT_VERSION = "gems-and-runes puzzles", 1


@runtime_checkable
class HasPuzzles(Protocol):
    def puzzle_files(self) -> Sequence[Path]:
        """The files in which to look for this game's puzzles."""


def puzzles_for(game: Game[Any] | State) -> tuple[Puzzle, ...]:
    """Return the puzzles that come with `game`, easiest first. They follow its printed rules."""
    rules = starting_state(game).game
    files = rules.puzzle_files() if isinstance(rules, HasPuzzles) else ()
    return tuple(sorted((puzzle for path in files for puzzle in load_puzzles(path)), key=lambda p: p.grade))


def save_puzzles(puzzles: Iterable[Puzzle], path: PathLike) -> None:
    """Write `puzzles`, all of one rule set, to `path` as JSON. A file is replaced whole or not at all."""
    write_atomically(path, to_json(puzzles))


def to_json(puzzles: Iterable[Puzzle]) -> str:
    puzzles = list(puzzles)
    if not (puzzles and all(isinstance(each, Puzzle) and each.game == puzzles[0].game for each in puzzles)):
        raise InvalidLesson(_("A file holds one or more puzzles, all with the same game and house rules."))
    game = puzzles[0].game
    data = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": game.name,
        "rules_version": game.rules_version,
        "options": plain(game.options),
        "puzzles": [
            {
                "turns": puzzle.turns,
                "grade": puzzle.grade,
                "solution": puzzle.solution,
                "position": puzzle.state.to_text().splitlines(),
            }
            for puzzle in puzzles
        ],
    }
    return json.dumps(data, indent=1) + "\n"


def load_puzzles(path: PathLike, game: Game[Any] | type[Game[Any]] | None = None) -> tuple[Puzzle, ...]:
    """Return the puzzles that `save_puzzles` wrote to `path`.

    `game` is needed for a game that is written in a cell: the game, or its class.
    Raises `InvalidLesson` with what is wrong.
    """
    file = Path(path).expanduser()
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InvalidLesson(
                _("A file of puzzles holds at most {size} MB.").format(size=MAX_BYTES // 10**6)
            )
        return _read(decode(data), game)
    except GameError as error:
        raise InvalidLesson(f"{file.name}: {error}") from None


def _read(text: str, given: Game[Any] | type[Game[Any]] | None) -> tuple[Puzzle, ...]:
    data = read_json(text) if text.lstrip().startswith("{") or FORMAT in text else None
    if not (isinstance(data, dict) and data.get("format") == FORMAT):
        raise InvalidLesson(
            _('This is not a file of puzzles: its "format" should be "{name}".').format(name=FORMAT)
        )
    if (version := whole_number("format_version", data.get("format_version"), 1)) > FORMAT_VERSION:
        message = _("These puzzles are in format {version}, which is newer than ours. Update to open them.")
        raise InvalidLesson(message.format(version=version))
    rules = Record(
        _field(data, "game", str), _field(data, "options", dict), _field(data, "rules_version", int)
    )
    game = rules.replay(given)[0].state.game
    _name_unused(data, "format format_version game rules_version options puzzles")
    return tuple(
        _puzzle(game, entry, number) for number, entry in enumerate(_field(data, "puzzles", list), 1)
    )


def _puzzle(game: Game[Any], entry: Any, number: int) -> Puzzle:
    try:
        state = game.setup(text := "\n".join(map(str, _field(entry, "position", list))))
        solution = _field(entry, "solution", list)
        _name_unused([*entry, *comments_in(text, state.to_text())], "turns grade solution position")
        return Puzzle.stored(state, _field(entry, "turns", int), solution, _field(entry, "grade", int))
    except GameError as error:
        raise InvalidLesson(_("Puzzle {number}: {error}").format(number=number, error=error)) from None


def _name_unused(data: Iterable[str], known: str) -> None:
    if others := [quoted(name) for name in data if name not in known.split()]:
        message = _("Puzzles have no use for {names}, which saving them again leaves out.")
        warnings.warn(message.format(names=all_of(others)), stacklevel=1)


def _field(data: object, name: str, kind: type) -> Any:
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind):
        raise InvalidLesson(_('"{name}" is missing, or is the wrong kind of value.').format(name=name))
    return value

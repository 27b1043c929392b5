"""Puzzles in a file. `docs/lessons.md` describes the format."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gamelab.core.errors import GameError
from gamelab.core.game import Game, starting_state
from gamelab.core.options import plain, whole_number
from gamelab.core.state import State
from gamelab.files import PathLike, decode, write_atomically
from gamelab.lessons import InvalidLesson
from gamelab.matches.record import Record
from gamelab.puzzles.puzzle import Puzzle
from gamelab.words import _

FORMAT, FORMAT_VERSION = "gems-and-runes puzzles", 1


def puzzles_for(game: Game[Any] | State) -> tuple[Puzzle, ...]:
    """The puzzles that come with a game, easiest first. They follow its printed rules."""
    files = starting_state(game).game.puzzle_files()
    return tuple(sorted((puzzle for path in files for puzzle in load_puzzles(path)), key=lambda p: p.grade))


def save_puzzles(puzzles: Iterable[Puzzle], path: PathLike) -> None:
    """Write puzzles of one rule set as JSON. An existing file is replaced whole or not at all."""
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
    write_atomically(path, json.dumps(data, indent=1) + "\n")


def load_puzzles(path: PathLike, game: Game[Any] | type[Game[Any]] | None = None) -> tuple[Puzzle, ...]:
    """Read what `save_puzzles` wrote. Pass `game` for a game written in a cell."""
    file = Path(path).expanduser()
    try:
        return _read(decode(file.read_bytes()), game)
    except GameError as error:
        raise InvalidLesson(f"{file.name}: {error}") from None


def _read(text: str, given: Game[Any] | type[Game[Any]] | None) -> tuple[Puzzle, ...]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not (isinstance(data, dict) and data.get("format") == FORMAT):
        raise InvalidLesson(_("This is not a file of puzzles, or it is damaged."))
    if (version := whole_number("format_version", data.get("format_version"), 1)) > FORMAT_VERSION:
        message = _("These puzzles are in format {version}, which is newer than ours. Update to open them.")
        raise InvalidLesson(message.format(version=version))
    rules = Record(
        _field(data, "game", str), _field(data, "options", dict), _field(data, "rules_version", int)
    )
    game = rules.replay(given)[0].state.game
    return tuple(
        _puzzle(game, entry, number) for number, entry in enumerate(_field(data, "puzzles", list), 1)
    )


def _puzzle(game: Game[Any], entry: object, number: int) -> Puzzle:
    try:
        state = game.setup("\n".join(map(str, _field(entry, "position", list))))
        solution = _field(entry, "solution", list)
        return Puzzle.stored(state, _field(entry, "turns", int), solution, _field(entry, "grade", int))
    except GameError as error:
        raise InvalidLesson(_("Puzzle {number}: {error}").format(number=number, error=error)) from None


def _field(data: object, name: str, kind: type) -> Any:
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind):
        raise InvalidLesson(_('"{name}" is missing, or is the wrong kind of value.').format(name=name))
    return value

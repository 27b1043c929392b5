"""Reading a class's hand-ins. Every game is replayed through the rules, and no code in them is run."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gamelab.classroom.handin import SHAPES, Foreign, HandInFile, TooLarge, checked
from gamelab.classroom.names import identity, printable, tidy
from gamelab.classroom.portfolio import game_key
from gamelab.classroom.unpacking import files_in
from gamelab.classroom.work import ClassWork, PlayedGame, Student
from gamelab.core.errors import GameError, InvalidOption, InvalidRecord
from gamelab.core.game import Game
from gamelab.core.installed import installed_game
from gamelab.core.spelling import quoted
from gamelab.files import PathLike
from gamelab.matches.match import Match
from gamelab.words import _

MAX_MOVES = 20_000
"""Of one game, with its variations."""
_KINDS: dict[type, str] = {Foreign: "foreign", TooLarge: "too large"}


def collect(
    place: PathLike, word: str | None = None, games: Iterable[Game[Any] | type[Game[Any]]] = ()
) -> ClassWork:
    """Read a folder or a zip of hand-ins. What cannot be used is listed in `problems`, and the rest is read.

    With `word`, hand-ins that carry another class word are left out. `games` are games written in a cell,
    whose records can only be replayed if you give their rules.
    """
    if not isinstance(place, str | Path) or not str(place).strip():
        raise InvalidOption(_("Give the path of a folder or a zip, not {value!r}.").format(value=place))
    kinds = [game if isinstance(game, type) else type(game) for game in games]
    reader = _Reader({kind.__name__.casefold(): kind for kind in kinds})
    files = []
    for name, content in files_in(Path(place).expanduser()):
        try:
            files.append((name, _opened(content, word)))
        except InvalidRecord as error:
            reader.refuse(name, error)
    # The newest first; of equal ones, "ana.json" before "ana (1).json".
    for name, file in sorted(files, key=lambda each: (-each[1].time.timestamp(), len(each[0]), each[0])):
        reader.add(name, file)
    return ClassWork([reader.students[key] for key in sorted(reader.students)], sorted(reader.problems))


def _opened(content: bytes | InvalidRecord, word: str | None) -> HandInFile:
    if isinstance(content, InvalidRecord):
        raise content
    file = HandInFile.read(content)
    if word and file.word and identity(file.word) != identity(word):
        message = _("{student} gave the class word {theirs}, not {ours}.")
        raise Foreign(message.format(student=file.student, theirs=quoted(file.word), ours=quoted(word)))
    return file


@dataclass
class _Reader:
    own_games: dict[str, type[Game[Any]]]
    students: dict[str, Student] = field(default_factory=dict)
    problems: list[tuple[str, str, str]] = field(default_factory=list)
    _first_with: dict[str, Student] = field(default_factory=dict)

    def refuse(self, name: str, error: GameError, part: str = "") -> None:
        kind = _KINDS.get(type(error), "damaged")
        self._note(name, kind, f"{part}: {error}" if part else str(error))

    def _note(self, name: str, kind: str, reason: str) -> None:
        self.problems.append((printable(name), kind, printable(reason)))

    def add(self, name: str, file: HandInFile) -> None:
        """A student's older file only adds what the newer lacks, such as work from another computer."""
        again = identity(file.student) in self.students
        student = self.students.setdefault(
            identity(file.student), Student(file.student, file.word, printable(name), file.time)
        )
        before = student.size
        for part, kind, piece in _pieces(file):
            try:
                fields = checked(piece, SHAPES[kind])
                if kind == "game":
                    self._add_game(student, self._replayed(fields), name, part)
                elif kind == "answer":
                    student.add_answer(fields)
                elif student.bot is None:
                    student.bot = printable(fields["source"])
            except GameError as error:
                self.refuse(name, error, part)
        if again:
            message = _("{student} also handed in {file}. This one adds nothing.")
            if student.size > before:
                message = _(
                    "{student} also handed in {file}. Pieces found only here were added: {count}. "
                    "If these are two students, ask them to hand in under different names."
                )
            added = student.size - before
            self._note(
                name, "duplicate", message.format(student=student.name, file=student.file, count=added)
            )

    def _add_game(self, student: Student, game: PlayedGame, name: str, part: str) -> None:
        if game.key in student.games:
            return
        student.games[game.key] = game
        first = self._first_with.setdefault(game.key, student)
        if first is not student and not game.from_position:  # everyone solves a puzzle alike
            message = _("{student} handed in the very same game. Charts count it once.")
            self._note(name, "duplicate", f"{part}: {message.format(student=first.name)}")

    def _replayed(self, fields: dict[str, Any]) -> PlayedGame:
        record = fields["record"]
        title = str(record.get("game", ""))
        kind = self.own_games.get(title.casefold()) or installed_game(title)
        if title and not kind:
            message = _("The game {name} is not installed. To read it, give collect() its class in games=.")
            raise Foreign(message.format(name=quoted(title)))
        if _count_moves(record) > MAX_MOVES:
            raise TooLarge(_("A game has at most {count} moves.").format(count=MAX_MOVES))
        try:
            match = Match.from_text(json.dumps(record), kind)
            text = match.to_json()
        except GameError:
            raise
        except Exception as error:  # options that the rules were never written for
            raise InvalidRecord(f"{type(error).__name__}: {quoted(error)}") from None
        return PlayedGame.of(match, text, game_key(json.loads(text)), _bots(fields, match), fields["time"])


def _pieces(file: HandInFile) -> Iterator[tuple[str, str, Any]]:
    for number, game in enumerate(file.games, start=1):
        yield _("Game {number}").format(number=number), "game", game
    for number, answer in enumerate(file.answers, start=1):
        yield _("Answer {number}").format(number=number), "answer", answer
    if file.bot is not None:
        yield _("The bot"), "bot", file.bot


def _count_moves(record: dict[str, Any]) -> int:
    variations = record.get("variations")
    lines = [record, *(variations if isinstance(variations, list) else [])]
    runs = [line.get("moves") for line in lines if isinstance(line, dict)]
    return sum(len(moves) for moves in runs if isinstance(moves, list))


def _bots(fields: dict[str, Any], match: Match) -> dict[int, str] | None:
    if fields["bots"] is None:
        return None
    seats = {str(seat): seat for seat in range(match.game.players)}
    if not all(seat in seats and isinstance(bot, str) for seat, bot in fields["bots"].items()):
        raise InvalidRecord(_('The field "bots" should give a name for some seats of the game.'))
    return {seats[seat]: tidy(bot) for seat, bot in fields["bots"].items()}

"""Records as text that people read and type. `docs/records.md` describes the format."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from gamelab.core.errors import InvalidRecord
from gamelab.core.spelling import fold, quoted, typed_lines
from gamelab.core.values import CHANCE
from gamelab.files import unique_keys
from gamelab.i18n import _
from gamelab.matches.record import REPORTED, Identity, Line, Record, check_format, check_length
from gamelab.matches.tree import Node

_HEADER = re.compile(r"([^\W\d][\w\s-]*+)[:=](.*)")
_HEAD_VALUE = re.compile(r'(?:"(?:[^"\\]|\\.)*+"?|(?!\s//)[^#])*+')
_TURN_NUMBER = re.compile(r"(?i)(?:turno?|move|jogada)?\s*+\d++\s*+[.):–—-]++(?!\d)")
_PIECE = re.compile(
    r"""\s*+(?:
        (?:\#|//)(?P<comment>.*) | \{(?P<aside>[^{}]*+)\}
      | (?P<exact>"(?:[^"\\]|\\.)*+")\s*+(?=[;\#]|$)
      | (?P<move>\{?(?:(?!//|\s\d++[.)]\s++[^\W\d])[^;\#{])++)  # it ends where a numbered turn begins
      | .?
    )""",
    re.VERBOSE,
)
_PLAIN_MOVE = re.compile(r"[^\W\d][\w?+\- ]*(?<! )|\d+")
_NAMES = {"jogo": "game", "semente": "seed", "nomes": "names", "jogadores": "players", "modulos": "modules"}
_WORDS = {"true": True, "yes": True, "sim": True, "false": False, "no": False, "nao": False, "none": None}
_WIDTH = 100


def write(record: Record, root: Node) -> str:
    headers = {"format_version": 1, "rules_version": record.rules_version, **record.options}
    headers |= {"seed": record.seed} if record.seed is not None else {}
    headers |= {REPORTED: True} if record.identity.kind == REPORTED else {}
    headers |= {"names": record.names} if any(record.names) else {}
    headers |= {"aids": record.aids} if record.aids else {}
    headers |= {"at": record.at} if record.at is not None else {}
    rows = [f"game: {record.game}", *(f"{name}: {_json(value)}" for name, value in headers.items())]
    rows += [f"| {row}" for row in (record.start or "").splitlines()]
    return "\n".join([*rows, "", *_comment(root), *_moves(root)]) + "\n"


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def _comment(node: Node) -> list[str]:
    return [f"# {row}".rstrip() for row in node.comment.splitlines()]


def _moves(root: Node) -> Iterator[str]:
    """Variations can nest as deep as a game is long, so this keeps its own stack instead of recursing."""
    stack = [_rows([*root.onward()], with_first_branches=True)]
    while stack:
        item, indent = next(stack[-1], None), "  " * min(len(stack) - 1, 10)
        if isinstance(item, str):
            yield indent + item
        elif item:
            yield indent + "("
            stack.append(_rows(item, with_first_branches=False))
        else:
            stack.pop()
            if stack:
                yield "  " * min(len(stack) - 1, 10) + ")"


def _rows(nodes: list[Node], with_first_branches: bool) -> Iterator[str | list[Node]]:
    """A row of text for each turn. A variation follows the move that it replaces."""
    row, numbered = "", None
    for before, node in pairwise(nodes):
        move = str(node.move)
        move = move if _PLAIN_MOVE.fullmatch(move) and not _TURN_NUMBER.match(move) else _json(move)
        starts_turn = before.state.to_move != CHANCE and before.state.turn != numbered
        if row and (starts_turn or len(row) + len(move) > _WIDTH):
            yield row
            row = ""
        if starts_turn:
            numbered, move = before.state.turn, f"{before.state.turn + 1}. {move}"
        row += f"; {move}" if row else move
        others = before.children[1:] if with_first_branches or before is not nodes[0] else []
        if node.comment or others:
            yield from (row, *_comment(node))
            yield from ([before, *other.onward()] for other in others)
            row = ""
    if row:
        yield row


def read(text: str) -> Record:
    reader = _Reader()
    check_length(max(map(text.count, "\n\r;")))
    for number, row in typed_lines(text):
        try:
            check_length(number)
            reader.read(row, number)
        except InvalidRecord as error:
            raise InvalidRecord(_("Line {number}: {error}").format(number=number, error=error)) from None
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.headers: dict[str, Any] = {}
        self.head_lines: dict[str, int] = {}
        self.position: list[str] = []
        self.lines = [Line()]
        self.pieces = 0
        self.comments: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
        """The rows of each, by its line's number and how many of that line's moves come before it."""
        self.open = [0]
        """The numbers of the lines being read, the innermost variation last."""

    def read(self, row: str, number: int) -> None:
        in_head = not self.lines[0].moves
        if in_head and row.startswith("|"):
            self.position.append(row[1:].removeprefix(" "))
        elif in_head and not _TURN_NUMBER.match(row) and (header := _HEADER.fullmatch(row)):
            name = re.sub("[ -]", "_", fold(header[1]))
            name = _NAMES.get(name, name)
            text, comment = _apart(header[2].strip())
            self.header(name, header[1].strip(), text)
            self.head_lines[name] = number
            if comment:
                self.comments[0, 0].append(comment)
        elif row in ("(", ")"):
            self.bracket(row)
        else:
            place = 0
            while place < len(row):
                turn_number = _TURN_NUMBER.match(row, place)
                piece = _PIECE.match(row, turn_number.end() if turn_number else place)
                assert piece, "its last choice fits anything"
                self.piece(piece, number)
                place = piece.end()

    def header(self, name: str, typed_name: str, text: str) -> None:
        if name in self.headers:
            raise InvalidRecord(_("{name} is given twice.").format(name=quoted(typed_name)))
        value = _value(text, as_typed=name in ("game", "names"))
        wanted = {
            "game": str,
            "seed": int,
            "at": int,
            "format_version": int,
            "rules_version": int,
            "names": list,
            "aids": list,
            REPORTED: bool,
        }
        if name in ("names", "aids") and isinstance(value, str):
            value = [each.strip() for each in value.split(",")]
        if name in wanted and type(value) is not wanted[name]:
            raise InvalidRecord(
                _("The record's {name} cannot hold {value}.").format(name=quoted(name), value=quoted(text))
            )
        if name == "format_version":
            check_format(value)
        self.headers[name] = value

    def bracket(self, bracket: str) -> None:
        moves = self.lines[self.open[-1]].moves
        if bracket == "(" and moves:
            self.lines.append(Line(self.open[-1], len(moves) - 1))
            self.open.append(len(self.lines) - 1)
        elif bracket == ")" and len(self.open) > 1:
            self.open.pop()
        else:
            raise InvalidRecord(_('A variation stands between "(" and ")", after the move that it replaces.'))

    def piece(self, piece: re.Match[str], number: int) -> None:
        line = self.lines[self.open[-1]]
        self.pieces += 1
        check_length(self.pieces // 3)  # a move may have a separator and a comment
        if piece.lastgroup in ("comment", "aside"):
            self.comments[self.open[-1], len(line.moves)].append(piece[piece.lastgroup].strip())
        elif move := (str(_value(piece["exact"])) if piece["exact"] else (piece["move"] or "").strip()):
            line.moves.append(move)
            line.text_lines.append(number)

    def finish(self) -> Record:
        if len(self.open) > 1:
            raise InvalidRecord(_('The transcript ends inside a variation: a ")" is missing.'))
        if "game" not in self.headers:
            raise InvalidRecord(_('A transcript starts by naming its game, as in "game: Splendor".'))
        for (line, count), rows in self.comments.items():
            self.lines[line].comments[count] = "\n".join(rows)
        take = self.headers.pop
        take("format_version", None)
        return Record(
            game=take("game"),
            rules_version=take("rules_version", None),
            seed=take("seed", None),
            names=tuple(take("names", ())),
            aids=tuple(map(str, take("aids", ()))),
            at=take("at", None),
            identity=Identity(kind=REPORTED if take(REPORTED, False) else ""),
            options=self.headers,
            start="\n".join(self.position) or None,
            lines=self.lines,
            typed=True,
            head_lines=self.head_lines,
        )


def _apart(text: str) -> tuple[str, str]:
    """A value of the head, and the comment that follows it."""
    value = _HEAD_VALUE.match(text)
    assert value, "it may be empty"
    return value[0].strip(), text[value.end() :].lstrip().lstrip("#/").strip()


def _value(text: str, as_typed: bool = True) -> Any:
    """JSON if it is JSON, with Python's and people's spellings of it forgiven; otherwise words."""
    plain = text.removesuffix(".")
    for spelling in (text, re.sub("[“”‘’']", '"', plain)):
        try:
            return json.loads(spelling, object_pairs_hook=unique_keys)
        except InvalidRecord:
            raise
        except (ValueError, RecursionError):
            continue
    if as_typed:
        return plain
    words = [word.strip().replace(" ", "_") for word in fold(plain).split(",")]
    return _WORDS.get(words[0], words[0]) if len(words) == 1 else words

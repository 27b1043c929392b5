"""Records as text that people read and type. `docs/records.md` describes the format."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from gamelab.core.errors import InvalidRecord
from gamelab.core.spelling import fold, quoted
from gamelab.core.values import CHANCE
from gamelab.matches.record import FORMAT_VERSION, Line, Record, check_format
from gamelab.matches.tree import Node
from gamelab.words import _

_HEADER = re.compile(r"\s*([^\W\d][\w ]*?)\s*:(.*)")
_TURN_NUMBER = re.compile(r"^\s*\d+[.)](?=\s|$|[^\W\d])")
_PIECE = re.compile(r'\s*(?:#(?P<comment>.*)|(?P<exact>"(?:[^"\\]|\\.)*")\s*(?=[;#]|$)|(?P<move>[^;#]+)|;)')
_PLAIN_MOVE = re.compile(r"[^\W\d][\w?+\-/ ]*(?<! )|\d+")
_WIDTH = 100


def write(record: Record, root: Node) -> str:
    headers = {"format_version": FORMAT_VERSION, "rules_version": record.rules_version, **record.options}
    headers |= {"seed": record.seed} if record.seed is not None else {}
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
        move = move if _PLAIN_MOVE.fullmatch(move) else _json(move)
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
    for number, row in enumerate(text.splitlines(), start=1):
        try:
            reader.read(row.strip(), number)
        except InvalidRecord as error:
            raise InvalidRecord(_("Line {number}: {error}").format(number=number, error=error)) from None
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.headers: dict[str, Any] = {}
        self.position: list[str] = []
        self.lines = [Line()]
        self.open = [0]
        """The numbers of the lines being read, the innermost variation last."""

    def read(self, row: str, number: int) -> None:
        in_head = not self.lines[0].moves
        if in_head and row.startswith("|"):
            self.position.append(row[1:].removeprefix(" "))
        elif in_head and (header := _HEADER.fullmatch(row)):
            self.header(fold(header[1]).replace(" ", "_"), header[1], header[2].strip())
        elif row in ("(", ")"):
            self.bracket(row)
        else:
            for piece in _PIECE.finditer(_TURN_NUMBER.sub("", row)):
                self.piece(piece, number)

    def header(self, name: str, typed_name: str, text: str) -> None:
        if name in self.headers:
            raise InvalidRecord(_("{name} is given twice.").format(name=quoted(typed_name)))
        value = _value(text)
        wanted = {
            "game": str,
            "seed": int,
            "at": int,
            "format_version": int,
            "rules_version": int,
            "names": list,
            "aids": list,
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
        if piece["comment"] is not None:
            count, comment = len(line.moves), piece["comment"].strip()
            line.comments[count] = f"{line.comments[count]}\n{comment}" if count in line.comments else comment
        elif move := (str(_value(piece["exact"])) if piece["exact"] else (piece["move"] or "").strip()):
            line.moves.append(move)
            line.text_lines.append(number)

    def finish(self) -> Record:
        if len(self.open) > 1:
            raise InvalidRecord(_('The transcript ends inside a variation: a ")" is missing.'))
        if "game" not in self.headers:
            raise InvalidRecord(_('A transcript starts by naming its game, as in "game: Splendor".'))
        take = self.headers.pop
        take("format_version", None)
        return Record(
            game=take("game"),
            rules_version=take("rules_version", None),
            seed=take("seed", None),
            names=tuple(take("names", ())),
            aids=tuple(map(str, take("aids", ()))),
            at=take("at", None),
            options=self.headers,
            start="\n".join(self.position) or None,
            lines=self.lines,
            typed=True,
        )


def _value(text: str) -> Any:
    """JSON if it is JSON, with Python's and people's spellings of it forgiven; otherwise the text itself."""
    plain = text.partition("#")[0].strip()
    for spelling in (text, re.sub("[“”‘’']", '"', plain)):
        try:
            return json.loads(spelling)
        except (ValueError, RecursionError):
            continue
    return {"true": True, "yes": True, "false": False, "no": False, "none": None}.get(plain.lower(), plain)

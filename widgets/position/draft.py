"""A position that is being put together: the lines of its text, which need not be possible yet."""

import re
from collections.abc import Sequence
from typing import Any

from gamelab import CHANCE, GameError, State
from gamelab.core.tabletop import Amounts, Choice, Control, Section, Slots, Tabletop

MOST = 99


class Draft:
    def __init__(self, start: State, text: str) -> None:
        self.game, self.tabletop = start.game, Tabletop.of(start.game)
        self.last_possible = start
        self.load(text)

    def load(self, text: str) -> None:
        self.text = text
        self.state: State | None = None
        self.trouble = self.blamed = ""
        """Why there is no state; and the name of the line to blame."""
        try:
            self.state = self.last_possible = self.game.setup(text)
        except GameError as error:
            self.trouble = getattr(error, "reason", "") or str(error)
            self.blamed = ["", *text.splitlines()][getattr(error, "line", 0)].partition(":")[0]
        self._lines = {
            name: value.strip() for name, _colon, value in (row.partition(":") for row in text.splitlines())
        }
        self.sections: Sequence[Section] = self.tabletop.editor_sections(self.last_possible.position)
        self.controls = {control.line: control for section in self.sections for control in section.controls}

    def value(self, control: Any) -> str:
        return self._lines.get(control.line, control.implied)

    def set(self, control: Control, value: str) -> None:
        lines = {name: text for name, text in self._lines.items() if name not in control.outdates}
        lines[control.line] = value
        if isinstance(control, Choice) and not value:
            del lines[control.line]
        afresh = {name: text for name, text in lines.items() if name not in self.tabletop.turn_lines}
        is_dealing = self.last_possible.to_move == CHANCE  # what is left to deal follows from the gaps
        for attempt in [afresh] if is_dealing or afresh == lines else [lines, afresh, lines]:
            self.load("\n".join(f"{name}: {text}".rstrip() for name, text in attempt.items()))
            if self.state:
                break

    # Amounts

    def amounts(self, control: Amounts) -> dict[str, int]:
        given = {word: int(count) for count, word in re.findall(r"(\d+) ?([^\s,]*)", self.value(control))}
        return {word: given.get(word, 0) for word in control.words}

    def set_amount(self, control: Amounts, word: str, count: int) -> None:
        amounts = self.amounts(control) | {word: max(0, min(count, MOST))}
        self.set(control, ", ".join(f"{n} {each}".strip() for each, n in amounts.items() if n or not each))

    # Pieces

    def pieces(self, control: Slots) -> list[str]:
        """With "" for each empty place. A list that can grow has one at its end."""
        pattern = r"\([^)]*\)|\S+" if control.separator == " " else r"[^,\s][^,]*"
        words = [word for word in re.findall(pattern, self.value(control)) if word != "none"]
        placed = ["" if word == control.gap else word for word in words]
        return placed + [""] * (control.size - len(placed) if control.size else 1)

    def place(self, control: Slots, place: int, word: str) -> None:
        pieces = self.pieces(control)
        pieces[place : place + 1] = [word]
        self.set(control, control.separator.join(filter(None, (each or control.gap for each in pieces))))

    def options(self, control: Slots, place: int) -> list[str]:
        """Those that are nowhere else on the table."""
        if control.repeats:
            return [*control.options]
        unique = (each for each in self.controls.values() if isinstance(each, Slots) and not each.repeats)
        taken = {_piece(word) for each in unique if each.line in self._lines for word in self.pieces(each)}
        taken -= {*map(_piece, self.pieces(control)[place : place + 1])}
        return [option for option in control.options if _piece(option) not in taken]

    def next_gap(self, control: Slots, place: int) -> tuple[str, int] | None:
        """The next empty place in this row, or in the rows like it that follow."""
        rows = [*self.controls.values()]
        for row in rows[[*self.controls].index(control.line) :] if control.size else ():
            if not (isinstance(row, Slots) and row.size and row.repeats == control.repeats):
                break
            gaps = (number for number, word in enumerate(self.pieces(row)) if not word)
            if (
                gap := next((each for each in gaps if each > place or row.line != control.line), None)
            ) is not None:
                return row.line, gap
        return None


def _piece(word: str) -> str:
    """Its id, without the brackets of a secret or the colour of a joker."""
    return re.split(r"[ =]", word.strip("()"))[0]

"""The position editor's tables. They belong to a student as games do, but are never handed in."""

from gamelab.core.options import plain
from gamelab.core.state import State
from gamelab.portfolio import store, students
from gamelab.portfolio.store import Entry

SHAPE: store.Shape = {"owner": str, "text": str}


class TableFile:
    """An editor that starts from the same rules and position finds what was last made of them."""

    def __init__(self, start: State, text: str) -> None:
        self._prefix = f"table-{store.digest([start.game.name, plain(start.game.options), text])}"
        own = [each for each in store.entries(self._prefix, SHAPE) if students.current().owns(each)]
        self._entry: Entry | None = own[-1] if own else None

    @property
    def text(self) -> str | None:
        return self._entry.fields["text"] if self._entry else None

    @property
    def typed(self) -> str:
        """What was typed, and could not be read."""
        return str(self._entry.fields.get("typed", "")) if self._entry else ""

    def save(self, text: str, typed: str) -> None:
        if (text, typed) != (self.text, self.typed):
            student = students.current()
            grown_from = [self._entry] if self._entry and student.owns(self._entry) else []
            self._entry = store.put(
                self._prefix, {"owner": student.id, "text": text, "typed": typed}, grown_from
            )

"""The card editor's drafts. They belong to a student as games do, but are never handed in."""

from typing import Any, NamedTuple

from gamelab.portfolio import store, students
from gamelab.portfolio.store import Entry


class Deck(NamedTuple):
    """What is kept of a draft. It can be listed and downloaded without its game."""

    game: str
    rules: str
    """The repr of the game that the editor was given."""
    table: list[list[Any]]
    """The deck's spreadsheet, with the headings first."""
    edited: list[str]
    """The names of the cards that are changed or new."""
    removed: int
    chosen: str
    typed: dict[str, str]
    """The chosen card's form, if it is half filled in."""

    def work(self) -> object:
        """The parts that count as a change worth saving: the table and the half-filled form."""
        return self.table, self.typed


SHAPE: store.Shape = {
    "owner": str,
    **dict(zip(Deck._fields, (str, str, list, list, int, str, dict), strict=True)),
}


class DraftFile:
    """One draft's entry in the store. Two editors that open the same entry each save to their own."""

    def __init__(self, entry: Entry | None = None) -> None:
        self.entry = entry

    def save(self, deck: Deck) -> None:
        """Store the deck for the current student, in place of the last save, unless nothing changed."""
        if self.entry and deck_in(self.entry).work() == deck.work():
            return
        student = students.current()
        # Whoever comes next to an open editor works on a copy.
        grown_from = [self.entry] if self.entry and student.owns(self.entry) else []
        self.entry = store.put("draft", {"owner": student.id, **deck._asdict()}, grown_from)


def deck_in(entry: Entry) -> Deck:
    """The draft that an entry holds."""
    return Deck(*(entry.fields[name] for name in Deck._fields))


def saved(student: students.Student) -> list[Entry]:
    """A student's drafts, the latest first."""
    return [each for each in store.entries("draft", SHAPE)[::-1] if student.owns(each) and _is_sound(each)]


def damaged() -> list[str]:
    """The keys of the drafts that cannot be read."""
    unsound = (entry.key for entry in store.entries("draft", SHAPE) if not _is_sound(entry))
    return [*store.damaged("draft", SHAPE), *unsound]


def delete(entry: Entry) -> None:
    """Remove a draft, and any older save that a full disk left behind and that would come back."""
    store.remove(*entry.replaces, entry.key)


def _is_sound(entry: Entry) -> bool:
    deck = deck_in(entry)
    return (
        len(deck.table) > 1
        and all(isinstance(row, list) and len(row) == len(deck.table[0]) for row in deck.table)
        and all(isinstance(text, str) for text in (*deck.table[0], *deck.edited, *deck.typed.values()))
    )

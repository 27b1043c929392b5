"""How people copy a real table: the pieces that they pick from, and the lines that they fill in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gamelab.core.presentation import Beside
from gamelab.i18n import _


class Sign(NamedTuple):
    """A word of a move or a position, as people see it."""

    label: str
    picture: str
    """An SVG to pick it by."""
    badge: str = ""
    """An SVG as high as a line of text. Without one, a move shows the word itself."""
    group: str = ""
    """The word under which a long list files it, such as its colour."""


@dataclass(frozen=True)
class Control:
    """What sets one line of a position's text."""

    line: str
    label: str
    outdates: Sequence[str] = field(default=(), kw_only=True)
    """The lines that are dropped when it is used."""


@dataclass(frozen=True)
class Slots(Control):
    """A list of pieces. Each option is written as the line has it, and has a `Sign`."""

    options: Sequence[str]
    size: int = 0
    """How many places there are. With 0, the list is as long as it needs to be."""
    gap: str = ""
    """What stands for an empty place, if the pieces do not close up."""
    repeats: bool = False
    """Whether an option may also be somewhere else on the table."""
    separator: str = " "
    implied: str = ""
    """What holds while the text has no such line."""
    unseen: Sequence[str] = ()
    """Further options, which stand for a piece that is face down."""


@dataclass(frozen=True)
class Amounts(Control):
    """A number for each of some words, as in "2 red, 1 gold". With the one word "", just a number."""

    words: Sequence[str] = ("",)
    implied: str = ""


@dataclass(frozen=True)
class Choice(Control):
    options: dict[str, str]
    """Each value, with its label."""
    implied: str = ""


class Section(NamedTuple):
    title: str
    controls: Sequence[Control]
    remark: str = ""


class Tabletop(Beside):
    """A game keeps a subclass as `game.tabletop`. Without one, positions are typed and chance is a list."""

    attribute = "tabletop"

    turn_lines: Sequence[str] = ()
    """The lines that say how far the turn has come. An edit that they do not fit begins the turn again."""

    def sign_of(self, word: str) -> Sign | None:
        return None

    def bare_table(self) -> str | None:
        """The text of a position before anything is laid out, if it is not that of `game.start()`."""
        return None

    def editor_sections(self, position: Any) -> Sequence[Section]:
        """The table first, then each player. `position` is the latest one that was possible."""
        return ()

    def chance_prompt(self, position: Any) -> str:
        """What to ask the people when chance is to move."""
        return _("What happened next?")

    def chance_parts(self, position: Any) -> Sequence[str]:
        """The parts of the picture that chance now fills, in order, if people may click them in any order."""
        return ()

    def with_ids(self, text: str, among: Sequence[str]) -> str:
        """A typed move, with an id for each piece that it describes. `among` are the legal moves."""
        return text

"""How a game meets people: its notation, its words and its picture. Every method is optional.

These methods are given views, never states, so they cannot let a secret slip.
"""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from gamelab import svg
from gamelab.core.spelling import words_of
from gamelab.core.state import P, View
from gamelab.core.values import CHANCE
from gamelab.words import _, name_of

if TYPE_CHECKING:
    from gamelab.lessons import Lesson
    from gamelab.printing import Kit


class Presentation(Generic[P]):
    @property
    def synonyms(self) -> Mapping[str, str]:
        """Other words that people may type, folded as by `fold`. An empty meaning drops the word."""
        return {}

    @property
    def unordered_verbs(self) -> Collection[str]:
        """The verbs whose arguments may be typed in any order."""
        return ()

    def spell(self, text: str) -> tuple[str, ...]:
        """A move's words in a standard form, which all spellings of that move share."""
        synonyms = self.synonyms
        words = " ".join(synonyms.get(word, word) for word in words_of(text)).split()
        if words and words[0] in self.unordered_verbs:
            words[1:] = sorted(words[1:])
        return tuple(words)

    def refusal(self, view: View[P], words: tuple[str, ...]) -> str | None:
        """The rule that an illegal move breaks. With `None`, the nearest legal move is suggested."""
        return None

    def option_labels(self) -> Mapping[str, str]:
        """House rules in a few words, for the lab panel. One that is left out goes by its name."""
        return {}

    def prompt(self, view: View[P]) -> str:
        """What the viewer, who is to move, should do now."""
        return _("Choose a move.")

    def label(self, view: View[P], move: Any) -> str:
        """A legal move in words, for its button."""
        return str(move)

    def phrase(self, view: View[P], move: Any) -> str:
        """A legal move in words that need no picture beside them, for the coach."""
        return self.label(view, move)

    def reasons(self, view: View[P], move: Any) -> Sequence[str]:
        """True sentences in favour of a legal move, the weightiest first. The coach shows the first two."""
        return ()

    def warming_up(self) -> str:
        """Why the coach's next answer will be slow in coming, if it will."""
        return ""

    def narrate(self, before: View[P], move: Any, after: View[P]) -> str:
        """What just happened, in words; empty if it is not worth telling. `move` is as the viewer saw it."""
        who = _("Chance") if before.to_move in (CHANCE, None) else name_of(before.to_move or 0)
        return f"{who}: {move}."

    def retell(self, sentences: Sequence[str]) -> str:
        """What `narrate` said of each move of one turn, as one paragraph of the story."""
        return " ".join(sentences)

    def verdict(self, view: View[P]) -> str:
        """Why the finished game went as it did. The board has already named the winners."""
        return ""

    def picture(self, view: View[P]) -> str:
        """The view as one SVG that stands alone. See `gamelab.svg`."""
        return svg.plaque(str(view.position))

    def clicks(self, view: View[P], move: Any) -> Sequence[str]:
        """The parts of the picture to click, in any order, to make a move. With none, it gets a button."""
        return ()

    def explain_clicks(self, view: View[P], parts: Sequence[str]) -> str | None:
        """Why these clicks, oldest first, are not a move.

        It is asked after every click that makes no move. With `None`, clicks that can still become
        a move stand, and clicks that cannot are dropped in favour of the last one.
        """
        return None

    def marks(self, before: View[P], move: Any, after: View[P]) -> Sequence[str]:
        """The parts of the picture of `after` that show what a move did."""
        return ()

    def lessons(self) -> Sequence["Lesson"]:
        """Guided lessons on this game, for `lessons_for`. Import them in here, so they load on demand."""
        return ()

    def puzzle_files(self) -> Sequence[Path]:
        """The files in which `puzzles_for` looks for this game's puzzles."""
        return ()

    def kit(self) -> "Kit | None":
        """The pieces and the rules summary that `gamelab.printing.print_and_play` prints."""
        return None

    @property
    def timed_source(self) -> str | None:
        """A source of chance that stands for who reacts first. On a board, people really race for it."""
        return None

    def reaction(self, view: View[P], seat: int) -> Any:
        """The chance move of `timed_source` which says that this seat was the next to react."""
        return None

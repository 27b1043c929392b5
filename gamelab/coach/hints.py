"""The best few moves of a view, each with its chance and a reason."""

import textwrap
from dataclasses import dataclass
from typing import Any

from gamelab.coach.reasons import explain
from gamelab.coach.weighing import Weighed, weigh
from gamelab.core.errors import InvalidOption
from gamelab.core.options import whole_number
from gamelab.core.spelling import quoted
from gamelab.core.state import View
from gamelab.words import _

LINE = 80


@dataclass(frozen=True)
class Hint:
    """A move, the mover's chance of winning after it, the move in words, and why it is good."""

    move: Any
    chance: float
    phrase: str
    reason: str

    @classmethod
    def of(cls, view: View[Any], weighed: Weighed) -> "Hint":
        return cls(weighed.move, weighed.chance, view.game.phrase(view, weighed.move), explain(view, weighed))

    def __str__(self) -> str:
        return f"{self.chance:4.0%}  {with_notation(self.phrase, self.move)}. {self.reason}"


def with_notation(phrase: str, move: Any) -> str:
    """With no picture to point at, two moves may have the same words."""
    return phrase if phrase == str(move) else f"{phrase} [{move}]"


class Hints(tuple[Hint, ...]):
    """Best first. It shows as a few lines for each."""

    def __repr__(self) -> str:
        return "\n".join(textwrap.fill(str(each), LINE, subsequent_indent=" " * 6) for each in self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


def hint(view: View[Any], count: int = 3) -> Hints:
    """The `count` best moves for the seat that is to move. The same view always gets the same hints.

    >>> from gamelab import Match
    >>> from splendorlib import Duel
    >>> view = Match(Duel(), seed=1).state.view(0)
    >>> hint(view)[0].move in view.moves()
    True
    """
    if not isinstance(view, View):
        message = _("A hint needs a seat's view, such as match.state.view(0), not {value}.")
        raise InvalidOption(message.format(value=quoted(type(view).__name__)))
    if view.outcome:
        raise InvalidOption(_("The game is over, so there is no move to hint at. Try a review."))
    if not view.moves():
        raise InvalidOption(_("Only the seat that is to move can get a hint."))
    return Hints(Hint.of(view, weighed) for weighed in weigh(view, whole_number("count", count, 1)))

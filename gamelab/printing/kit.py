"""What a game offers to be printed. Nothing here knows about paper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real

from gamelab.core.errors import InvalidOption
from gamelab.core.options import whole_number
from gamelab.core.spelling import quoted
from gamelab.i18n import _
from gamelab.svg import Point

MAX_PIECES = 5000


@dataclass(frozen=True)
class Piece:
    """A card, a tile, a token or a board. Its pictures are SVG, with the top left corner at (0, 0)."""

    name: str
    front: str = field(repr=False)
    copies: int = 1
    reverse: str = field(default="", repr=False)
    """A second face, for a piece that has one in place of its pile's back."""
    note: str = ""
    """What it does, if its picture does not say. The rules show the two side by side."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "copies", whole_number("copies", self.copies, 0, MAX_PIECES))

    def counted(self) -> str:
        """Return its name, with the number of copies if there are several: "2 × Huginn"."""
        return f"{self.copies} × {self.name}" if self.copies > 1 else str(self.name)


@dataclass(frozen=True)
class Pile:
    """Pieces of one size, with one back. `size` is their width and height in millimetres."""

    title: str
    pieces: Sequence[Piece]
    size: Point = (63, 88)
    canvas: Point = (0, 0)
    """The width and height of the pictures, in their own units. By default, those are millimetres."""
    back: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "pieces", tuple(self.pieces))
        object.__setattr__(self, "canvas", self.size if self.canvas == (0, 0) else self.canvas)
        if not all(is_pair(pair) and min(pair) >= 1 for pair in (self.size, self.canvas)):
            message = _("The size and the canvas of {pile} are each a width and a height, such as (63, 88).")
            raise InvalidOption(message.format(pile=quoted(self.title)))
        _expect(Piece, self.pieces)

    def count(self) -> int:
        """Return the number of its pieces, counting every copy."""
        return sum(piece.copies for piece in self.pieces)


@dataclass(frozen=True)
class Kit:
    """All that a table needs to play a game. A game's `kit()` returns one."""

    title: str
    piles: Sequence[Pile]
    rules: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each heading of the summary, with its paragraphs."""
    rights: str = ""
    """Whose game it is, and what may be done with a printed copy."""

    def __post_init__(self) -> None:
        _expect(Pile, piles := tuple(self.piles))
        object.__setattr__(self, "piles", tuple(pile for pile in piles if pile.count()))
        told = {title: [text] if isinstance(text, str) else text for title, text in self.rules.items()}
        object.__setattr__(self, "rules", {title: tuple(text) for title, text in told.items() if text})
        if (count := sum(pile.count() for pile in piles)) > MAX_PIECES:
            message = _("At most {limit} pieces can be printed at once, and {game} has {count}.")
            raise InvalidOption(message.format(limit=MAX_PIECES, game=self.title, count=count))

    def beyond(self, other: "Kit") -> "Kit":
        """Return a kit of the pieces and paragraphs that `other` lacks. Pieces are compared by looks."""
        spare: Counter[object] = Counter()
        for pile in other.piles:
            for piece in pile.pieces:
                spare[_looks(pile, piece)] += piece.copies

        def lacking(pile: Pile) -> Iterator[Piece]:
            for piece in pile.pieces:
                reused = min(piece.copies, spare[_looks(pile, piece)])
                spare[_looks(pile, piece)] -= reused
                if reused < piece.copies:
                    yield replace(piece, copies=piece.copies - reused)

        return replace(
            self,
            piles=[replace(pile, pieces=[*lacking(pile)]) for pile in self.piles],
            rules={
                title: [text for text in paragraphs if text not in other.rules.get(title, ())]
                for title, paragraphs in self.rules.items()
            },
        )


def is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and [isinstance(number, Real) for number in value] == [True, True]


def _looks(pile: Pile, piece: Piece) -> tuple[object, ...]:
    return *pile.size, piece.front, piece.reverse or pile.back, piece.note


def _expect(kind: type, items: Iterable[object]) -> None:
    for item in items:
        if not isinstance(item, kind):
            message = _("Expected a {kind}, not {value}.")
            raise InvalidOption(message.format(kind=kind.__name__, value=quoted(repr(item))))

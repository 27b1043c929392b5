"""The small values that games hand out: moves, outcomes and sources of chance."""

from dataclasses import dataclass
from typing import Final, NamedTuple, NoReturn, Self

CHANCE: Final = -1
"""Who is to move when a card is dealt or a die is thrown."""


class Move(str):
    """A move is its own notation, so it equals its text, and it also knows its parts.

    >>> move = Move("take", "red", "red")
    >>> move == "take red red", move.verb, move.args
    (True, 'take', ('red', 'red'))
    """

    __slots__ = ("args", "verb")
    verb: str
    args: tuple[str, ...]

    def __new__(cls, *words: str | int) -> Self:
        move = super().__new__(cls, " ".join(map(str, words)))
        verb, *args = move.split(" ")
        object.__setattr__(move, "verb", verb)
        object.__setattr__(move, "args", tuple(args))
        return move

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a move cannot be changed")

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


@dataclass(frozen=True)
class Outcome:
    """How a game ended. Several winners share the win; with none, it is a draw among all."""

    winners: tuple[int, ...]
    scores: tuple[float, ...] = ()
    reason: str = "end"

    def __post_init__(self) -> None:
        object.__setattr__(self, "winners", tuple(self.winners))
        object.__setattr__(self, "scores", tuple(self.scores))

    def shares(self, players: int) -> tuple[float, ...]:
        """Each seat's share of the win. They sum to 1."""
        sharers = self.winners or range(players)
        return tuple(1 / len(sharers) if seat in sharers else 0.0 for seat in range(players))


class Source(NamedTuple):
    """Where a chance move comes from.

    A `stacked` source is a deck of different cards, shuffled once: a seed fixes its whole order.
    Any other source (a die, a bag, a deck that is reshuffled) is drawn afresh each time.
    """

    name: str
    stacked: bool = False

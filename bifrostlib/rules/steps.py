"""The kinds of step that a battle is made of, and the loop that runs them.

A pending step is a name and its arguments, such as `("send", 2)`. Its function is registered under that
name by one of three decorators. The first argument of a question is the seat that answers it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple, TypeVar

from bifrostlib.rules.position import Seats
from bifrostlib.rules.table import Table
from gamelab.core.values import Move, Source

# What the arguments of steps mean. A position's text is checked against these names.
Seat = Annotated[int, "seat"]
Actor = Annotated[int, "actor"]
"""The warrior whose turn it is."""
Other = Annotated[int, "other"]
"""Any warrior but that one."""
Count = Annotated[int, "count"]
PartNumber = Annotated[int, "part"]
Wish = Annotated[str, "wish"]
CardId = Annotated[str, "card"]
Focus = Annotated[str, "focus"]
Manner = Annotated[str, "manner"]

PASS = Move("pass")

Do = TypeVar("Do", bound=Callable[..., object])
Ask = Callable[..., Sequence[Move]]
Witnesses = Callable[..., Seats]


class Lottery(NamedTuple):
    """Chance draws one of `lots`: sorted cards or seats, equally likely unless they have weights."""

    verb: str
    lots: Sequence[object]
    weights: Sequence[float] = ()

    def chances(self) -> list[tuple[Move, float]]:
        weights = self.weights or list(Counter(self.lots).values())
        total = sum(weights)
        return [
            (move, weight / total) for move, weight in zip(each(self.verb, self.lots), weights, strict=True)
        ]

    def at(self, point: float) -> Move:
        """The move of the lot at `point`, from 0 to 1, when all are equally likely."""
        return _moves_of(self.verb)[self.lots[int(point * len(self.lots))]]


class Step(NamedTuple):
    do: Callable[..., object]
    """(table, move, *arguments); without the move for an automatic step."""
    ask: Ask | None = None
    """(table, *arguments) -> the answers. With none, the step is skipped."""
    public: bool = False
    """The whole table knows the answers, so a single one can be applied without asking."""
    seen_by: Witnesses | None = None
    """(table, *arguments) -> who sees the card that the move names. With `None`, everyone does."""
    source: Source | None = None
    odds: Callable[..., Lottery] | None = None
    """(table, *arguments) -> what chance draws from."""


STEPS: dict[str, Step] = {}


def automatic(do: Do) -> Do:
    """A step that asks nothing."""
    STEPS[do.__name__] = Step(do)
    return do


def question(ask: Ask, public: bool = False, seen_by: Witnesses | None = None) -> Callable[[Do], Do]:
    """A step that a warrior answers."""
    return _registering(ask=ask, public=public, seen_by=seen_by)


def chance(source: str, odds: Callable[..., Lottery], seen_by: Witnesses | None = None) -> Callable[[Do], Do]:
    """A step that chance answers."""

    def ask(*arguments: object) -> Sequence[Move]:
        lottery = odds(*arguments)
        return each(lottery.verb, lottery.lots)

    return _registering(ask=ask, seen_by=seen_by, source=Source(source), odds=odds)


def _registering(**fields: object) -> Callable[[Do], Do]:
    def register(do: Do) -> Do:
        STEPS[do.__name__] = Step(do, **fields)  # type: ignore[arg-type]
        return do

    return register


def answer(table: Table, move: Move) -> None:
    """Carry out a move, and then every step that needs no decision."""
    step, table.steps = table.steps[0], table.steps[1:]
    STEPS[step[0]].do(table, move, *step[1:])
    settle(table)


def settle(table: Table) -> None:
    while table.steps:
        step = table.steps[0]
        kind = STEPS[step[0]]
        if kind.ask is None:
            table.steps = table.steps[1:]
            kind.do(table, *step[1:])
        elif kind.odds:
            if kind.odds(table, *step[1:]).lots:
                break
            table.steps = table.steps[1:]
        else:
            answers = kind.ask(table, *step[1:])
            if answers and not (kind.public and len(answers) == 1):
                break
            table.steps = table.steps[1:]
            if answers:
                kind.do(table, answers[0], *step[1:])
    if not table.playing:
        table.worked = False


class _Moves(dict[object, Move]):
    """The moves of one verb, each made only once."""

    def __init__(self, verb: str) -> None:
        self.verb = verb

    def __missing__(self, argument: object) -> Move:
        move = self[argument] = Move(self.verb, str(argument))
        return move


_moves_of = lru_cache(maxsize=None)(_Moves)


def each(verb: str, arguments: Iterable[object]) -> tuple[Move, ...]:
    """A move for each different card or seat."""
    return tuple(map(_moves_of(verb).__getitem__, dict.fromkeys(arguments)))


def seat_in(move: Move) -> int:
    return int(move.args[0])

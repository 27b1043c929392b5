"""How the kinds of step are declared, for `gamelab.core.steps.StepGame` to run.

A pending step is a name and its arguments, such as `("send", 2)`. One of three decorators registers a
function under its own name, which saved positions use too. The function changes the `Battle` that it is
given. The first argument of a question is the seat that answers it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Annotated, NamedTuple, TypeVar

from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import Seats
from gamelab.core.steps import Step
from gamelab.core.values import Move, Source

# What the arguments of steps mean. A position's text is checked against these names.
Seat = Annotated[int, "seat"]
Actor = Annotated[int, "actor"]
"""The warrior whose turn it is."""
Other = Annotated[int, "other"]
"""Any warrior but that one."""
Count = Annotated[int, "count"]
PartNumber = Annotated[int, "part"]
"""A place in `tree.parts` of the card being played."""
Wish = Annotated[str, "wish"]
"""What is asked for: a card's id, a type such as `any-god`, or `any`."""
CardId = Annotated[str, "card"]
Focus = Annotated[str, "focus"]
"""The revealed card that an "if" or an "until" has just found, or ""."""
Manner = Annotated[str, "manner"]
"""One of `trades.MANNERS`."""

PASS = Move("pass")

Do = TypeVar("Do", bound=Callable[..., None])
Ask = Callable[..., Sequence[Move]]
Witnesses = Callable[..., Seats]


class Odds(NamedTuple):
    """Chance draws one of `lots`: sorted cards or seats, equally likely unless they have weights."""

    verb: str
    lots: Sequence[object]
    weights: Sequence[float] = ()

    def moves(self) -> tuple[Move, ...]:
        """A move for each different lot."""
        return each(self.verb, self.lots)

    def chances(self) -> list[tuple[Move, float]]:
        """Those moves, each with its probability."""
        weights = self.weights or list(Counter(self.lots).values())
        total = sum(weights)
        return [(move, weight / total) for move, weight in zip(self.moves(), weights, strict=True)]

    def at(self, point: float) -> Move:
        """The move of the lot at `point`, from 0 to 1, when all are equally likely."""
        return _moves_of(self.verb)[self.lots[int(point * len(self.lots))]]


class Rule(NamedTuple):
    """One kind of step. All its functions get the battle, and after it the pending step's arguments."""

    step: Step
    """What `StepGame` runs. Its `do` gets the move too, unless it is automatic, and returns nothing."""
    seen_by: Witnesses | None = None
    """Who sees the card that the move names. With `None`, everyone does."""
    odds: Callable[..., Odds] | None = None
    """What chance draws from, if it answers."""


RULES: dict[str, Rule] = {}
"""Every kind of step, by name."""


def automatic(do: Do) -> Do:
    """Register a step that asks nothing."""
    RULES[do.__name__] = Rule(Step(do))
    return do


def question(
    ask: Ask,
    when: Callable[..., object] | None = None,
    seen_by: Witnesses | None = None,
    public: bool = False,
) -> Callable[[Do], Do]:
    """Register a step that a warrior answers.

    Args:
        ask: Gives the possible answers.
        when: Says whether the step is asked or skipped. By default it is asked if it has an answer.
        seen_by: As in `Rule`.
        public: The whole table knows the answers, so a single one is applied at once. Otherwise it is
            still asked for, or the table would learn that there was no other.
    """

    def register(do: Do) -> Do:
        step = Step(do, ask) if public else Step(do, ask, explicit=True, when=when or ask)
        RULES[do.__name__] = Rule(step, seen_by)
        return do

    return register


def chance(
    source: str,
    odds: Callable[..., Odds],
    when: Callable[..., object] | None = None,
    seen_by: Witnesses | None = None,
) -> Callable[[Do], Do]:
    """Register a step that chance answers from the named source. `when` must be false if it has no lots."""
    named = Source(source)

    def register(do: Do) -> Do:
        step = Step(do, lambda *given: odds(*given).moves(), lambda *_given: named, explicit=True, when=when)
        RULES[do.__name__] = Rule(step, seen_by, odds)
        return do

    return register


def always(*_given: object) -> bool:
    """The `when` of a question that always has an answer, which saves listing its answers twice."""
    return True


def odds_in(battle: Battle) -> Odds:
    """What chance draws from, when it is to move."""
    step = battle.steps[0]
    odds = RULES[step[0]].odds
    assert odds
    return odds(battle, *step[1:])


class _Moves(dict[object, Move]):
    """The moves of one verb, each made only once."""

    def __init__(self, verb: str) -> None:
        self.verb = verb

    def __missing__(self, argument: object) -> Move:
        move = self[argument] = Move(self.verb, str(argument))
        return move


_moves_of = cache(_Moves)


def each(verb: str, arguments: Iterable[object]) -> tuple[Move, ...]:
    """A move with this verb for each different card or seat, in their order."""
    return tuple(map(_moves_of(verb).__getitem__, dict.fromkeys(arguments)))


def seat_in(move: Move) -> int:
    """The seat that a move such as `target 2` names."""
    return int(move.args[0])

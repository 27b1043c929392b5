"""Games whose turn is a list of small steps, kept as data in the position."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from gamelab.core.game import Game
from gamelab.core.values import CHANCE, Move, Source

Pending = tuple[Any, ...]
"""A step that is still to come: its name, then its arguments, as in `("pay", "A07")`."""


class HasSteps(Protocol):
    """A named tuple with a field `steps`. When none is left, the game is over.

    A game may instead pass a working copy, which `_replace` and each `Step.do` change in place.
    """

    @property
    def steps(self) -> tuple[Pending, ...]: ...

    @property
    def _replace(self) -> Callable[..., Any]: ...


P = TypeVar("P", bound=HasSteps)
T = TypeVar("T")


class Step(NamedTuple):
    """One kind of step. Its functions also get the pending step's arguments, after the ones shown."""

    do: Callable[..., Any]
    """(position, move) -> position, or `None` if changed in place. A step that asks nothing gets no move."""
    ask: Callable[..., Sequence[Move]] | None = None
    """(position) -> the possible answers. With none the step is skipped; a single one is applied at once."""
    source: Callable[..., Source] | None = None
    """(position) -> Source, for a step that chance answers. Chance's moves are always explicit."""
    explicit: bool = False
    """Wait for the move even if there is only one. Such a step must have an answer whenever it is asked."""
    when: Callable[..., object] | None = None
    """(position) -> whether an explicit step is asked, rather than skipped. Without it, it always is."""


class StepGame(Game[P], Generic[P]):
    """Runs the pending steps in order, and stops at each one that needs a move."""

    @abstractmethod
    def step_kinds(self) -> dict[str, Step]:
        """Every kind of step, by name."""

    @abstractmethod
    def decider(self, position: P) -> int:
        """The seat that answers the first pending step."""

    @cached_property
    def kinds(self) -> Mapping[str, Step]:
        return self.step_kinds()

    @cached_property
    def _plain_kinds(self) -> dict[str, tuple[Any, ...]]:
        """Python unpacks and indexes a plain tuple much faster than a named one."""
        return {name: tuple(step) for name, step in self.kinds.items()}

    def to_move(self, position: P) -> int:
        return CHANCE if self.kinds[position.steps[0][0]].source else self.decider(position)

    def moves(self, position: P) -> Sequence[Move]:
        return self.answers(position, position.steps[0])

    def answers(self, position: P, step: Pending) -> Sequence[Move]:
        """The moves that a step would offer in this position."""
        ask = self.kinds[step[0]].ask
        if not ask:
            return ()
        return ask(position) if len(step) == 1 else ask(position, *step[1:])

    def source(self, position: P) -> Source:
        step = position.steps[0]
        source = self.kinds[step[0]].source
        return source(position, *step[1:]) if source else super().source(position)

    def play(self, position: P, move: Move) -> P:
        step = position.steps[0]
        rest = position._replace(steps=position.steps[1:])
        return self.settle(self.kinds[step[0]].do(rest, move, *step[1:]) or rest)

    def settle(self, position: P) -> P:
        """Carry out every step that needs no decision.

        `ask` may see steps that were just skipped still listed: dropping them together saves copies.
        """
        kinds, steps = self._plain_kinds, position.steps
        while steps:
            step = steps[0]
            do, ask, source, explicit, when = kinds[step[0]]
            answers: Any = ()
            if question := when if explicit else ask:
                # Most steps have no arguments, and a call without a star is twice as quick.
                answers = question(position) if len(step) == 1 else question(position, *step[1:])
                if not answers:
                    steps = steps[1:]
                    continue
            if explicit or source or len(answers) > 1:
                break
            rest = position._replace(steps=steps[1:])
            position = do(rest, *answers, *step[1:]) or rest
            steps = position.steps
        return position if steps is position.steps else position._replace(steps=steps)

    def __getstate__(self) -> dict[str, Any]:
        return self.options  # cached tables are rebuilt where they are needed


def quick_to_copy(kind: type[T]) -> type[T]:
    """Give a named tuple a `_replace` about three times as fast. Copying is most of what rules do.

    Like `namedtuple` itself, this writes the function's source from the names of the fields.
    """
    fields: tuple[str, ...] = vars(kind)["_fields"]
    parameters = ", ".join(f"{name}=_kept" for name in fields)
    values = "".join(f"_old[{index}] if {name} is _kept else {name}, " for index, name in enumerate(fields))
    scope = {"_kept": object(), "_new": tuple.__new__, "_kind": kind}
    kind._replace = eval(f"lambda _old, {parameters}: _new(_kind, ({values}))", scope)  # type: ignore[attr-defined]
    return kind


def first(position: P, *steps: Pending) -> P:
    """The position with these steps put before all that are pending."""
    ahead: P = position._replace(steps=steps + position.steps)
    return ahead

"""Checks on what a user's own hooks and steps return, so that a mistake is named where it is made.

The code that ships is never wrapped, and so pays nothing.
"""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from gamelab import GameError, Move
from gamelab.core.spelling import quoted, suggestion
from gamelab.core.steps import Step
from gamelab.i18n import _
from splendorlib.base.position import Position
from splendorlib.common.position import States

T = TypeVar("T")
Function = Callable[..., Any]


def is_own(code: object) -> bool:
    """Whether a class or a function was written outside this library."""
    return getattr(code, "__module__", "").partition(".")[0] not in ("splendorlib", "gamelab")


def named(code: object) -> str:
    """As in `BrokerRules.trade`."""
    return str(getattr(code, "__qualname__", code)).rpartition("<locals>.")[2]


def wrong_result(function: Function, wanted: str, result: object) -> GameError:
    message = _("{function} must return {wanted}, but returned {result}.")
    return GameError(message.format(function=named(function), wanted=wanted, result=quoted(repr(result))))


def takes(function: Function, count: int) -> bool:
    """Whether it can be called with that many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


# Hooks


def guard_hooks(part: T, base: type, but: Collection[str] = ()) -> T:
    """Make each hook of `base` that a user overrode check its result against the hook's annotation."""
    for name, hook in vars(base).items() if is_own(type(part)) else ():
        is_hook = inspect.isfunction(hook) and not name.startswith("_") and name not in but
        if is_hook and is_own(own := getattr(part, name)):
            setattr(part, name, _returning(_result_classes(hook), own))
    return part


@cache
def _result_classes(hook: Function) -> tuple[type, ...]:
    hint = get_type_hints(hook)["return"]
    return tuple(get_origin(each) or each for each in (get_args(hint) if type(hint) is UnionType else [hint]))


def _returning(classes: tuple[type, ...], hook: Function) -> Function:
    wanted = classes[0]

    def guarded(*args: Any) -> Any:
        result = hook(*args)
        if wanted is tuple and type(result) in (list, tuple):
            return tuple(tuple(each) if type(each) is list else each for each in result)
        if wanted is bool or (wanted is list and type(result) is tuple):
            return wanted(result)
        if not isinstance(result, classes) or (isinstance(result, str) and wanted is not str):
            raise wrong_result(hook, "list" if inspect.isabstract(wanted) else wanted.__name__, result)
        return _frozen(hook, result) if wanted is Position else result

    return guarded


def all_states(position: Position) -> States:
    return sum((player.states for player in position.players), position.states)


def _frozen(function: Function, position: object) -> Position:
    """The position that a function returned, if it is one, and nothing in it can be changed in place."""
    if not isinstance(position, Position):
        raise wrong_result(function, Position.__name__, position)
    for state in all_states(position):
        if not hasattr(type(state), "_fields"):
            message = _("{function} added the state {state}. A state is a value of a NamedTuple class.")
            raise GameError(message.format(function=named(function), state=quoted(repr(state))))
    try:
        hash(position)
    except TypeError:
        message = _("{function} put a list, a set or a dictionary in {field}. Use a tuple there.")
        raise GameError(message.format(function=named(function), field=_unhashable(position))) from None
    return position


def _unhashable(value: Any, field: str = "") -> str:
    """The innermost field of a named tuple that cannot be hashed, as in `Gifts.tiles`."""
    for index, item in enumerate(value if isinstance(value, tuple) else ()):
        try:
            hash(item)
        except TypeError:
            names = getattr(value, "_fields", None)
            return _unhashable(item, f"{type(value).__name__}.{names[index]}" if names else field)
    return field


# Steps


def guard_steps(kinds: Mapping[str, Step], actions: Collection[str]) -> dict[str, Step]:
    """The same steps, in which a user's own functions check their results. `actions` are main actions."""
    guarded = dict(kinds)
    known: set[tuple[Any, ...]] = set()

    def doing(do: Function) -> Function:
        def done(before: Position, *args: Any) -> Position:
            position = _frozen(do, do(before, *args))
            if added := [step for step in position.steps if step not in known and step not in before.steps]:
                check_pending(named(do) if is_own(do) else "after_action", added, kinds)
                known.update(added)
            return position

        return done

    for name, step in kinds.items():
        if not isinstance(step, Step):
            message = _("The step {step} must be a Step, as in Step(do=self.trade, ask=self.trades).")
            raise GameError(message.format(step=quoted(name)))
        if is_own(step.do) or name == "action":  # which runs the modules' `after_action`
            step = step._replace(do=doing(step.do))
        if step.ask and is_own(step.ask):
            step = step._replace(ask=_asking(step.ask, name if name in actions else ""))
        guarded[name] = step
    return guarded


def _asking(ask: Function, verb: str) -> Function:
    """A plain text is taken as the move that it spells."""

    def asked(*args: Any) -> list[Move]:
        result = ask(*args)
        answers: list[Any] = (
            [*result] if isinstance(result, Iterable) and not isinstance(result, str) else [None]
        )
        if not all(isinstance(each, str) for each in answers):
            raise wrong_result(ask, "list[Move]", result)
        moves = [each if isinstance(each, Move) else Move(each) for each in answers]
        if stray := next((each for each in moves if verb and each.verb != verb), None):
            message = _(
                "{function} offers {move}, but every move of a main action starts with its name, {verb}."
            )
            raise GameError(message.format(function=named(ask), move=quoted(stray), verb=quoted(verb)))
        return moves

    return asked


def check_pending(source: str, steps: Iterable[Any], kinds: Mapping[str, Step]) -> None:
    """Each of the steps that `source` brings on exists, and its functions take what they will be given."""
    for step in steps:
        if not (isinstance(step, tuple) and step and isinstance(step[0], str)):
            message = _('{source} lists {step}. Each step is a tuple of its own, as in [("trade",)].')
            raise GameError(message.format(source=source, step=repr(step)))
        name, *args = step
        if name not in kinds:
            message = _("{source} names the step {step}, which no steps() defines.")
            raise GameError(message.format(source=source, step=quoted(name)) + suggestion(name, kinds))
        do, ask = kinds[name][:2]
        if not ask and not takes(do, 1 + len(args)) and takes(do, 2 + len(args)):
            raise no_ask(name)
        for function, given in ((ask, ["position"]), (do, ["position", "move"] if ask else ["position"])):
            if function and not takes(function, len(given) + len(args)):
                raise wrong_arguments(function, [*given, *map(repr, args)])


def no_ask(step: str) -> GameError:
    message = _("The step {step} takes a move, so it needs ask=, a method that lists its moves.")
    return GameError(message.format(step=quoted(step)))


def wrong_arguments(function: Function, given: Iterable[str]) -> GameError:
    message = _("{function} must take these arguments: ({arguments}).")
    return GameError(message.format(function=named(function), arguments=", ".join(["self", *given])))

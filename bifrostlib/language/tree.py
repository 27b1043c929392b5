"""What a card does, as a tree. The parser builds it; the rules, the bots and the explanations walk it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Action:
    """One verb. `silence` takes a card from the hand, and `discard` silences one that was revealed."""

    verb: str
    type: str = ""
    sides: tuple[str, ...] = ()
    unstoppable: bool = False


@dataclass(frozen=True)
class Repeat:
    """A part, so many times over."""

    body: Part
    times: int


@dataclass(frozen=True)
class Run:
    """One part after another, whatever comes of each."""

    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Then:
    """`second` happens only if the last action of `first` had an effect."""

    first: Part
    second: Part


@dataclass(frozen=True)
class Choice:
    """One of several parts, as the player chooses."""

    options: tuple[Part, ...]


@dataclass(frozen=True)
class Test:
    """`then` happens for each card of `type` that `subject` reveals. `until` goes on until one shows."""

    subject: Part
    type: str
    then: Part | None
    until: bool = False


Part = Action | Repeat | Run | Then | Choice | Test


@dataclass(frozen=True)
class Defence:
    """An answer to a pillage by a card of type `against`, or of any type. Its user invokes `reward` cards."""

    verb: str
    against: str = ""
    sides: tuple[str, ...] = ()
    reward: int = 0


@dataclass(frozen=True)
class Effect:
    """A whole card: what it does as an action, and how it answers a pillage."""

    letters: str
    words: tuple[str, ...]
    action: Part | None
    defences: tuple[Defence, ...] = ()

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """Every part of the action. A pending step names one by its place here."""
        return tuple(walk(self.action))


def walk(part: Part | None) -> Iterator[Part]:
    """A part, and all the parts inside it."""
    if part is None:
        return
    yield part
    for child in children(part):
        yield from walk(child)


def children(part: Part) -> tuple[Part, ...]:
    """The parts directly inside a part, in order."""
    match part:
        case Repeat(body):
            return (body,)
        case Run(parts) | Choice(parts):
            return parts
        case Then(first, second):
            return first, second
        case Test(subject, _, then):
            return (subject, then) if then else (subject,)
    return ()


def verbs(part: Part | None) -> set[str]:
    """Every verb that a part uses."""
    return {each.verb for each in walk(part) if isinstance(each, Action)}


def size(part: Part) -> int:
    """How many actions a part can come to. An `until` counts as one round."""
    match part:
        case Action():
            return 1
        case Repeat(body, times):
            return times * size(body)
        case Choice(options):
            return max(map(size, options))
        case Test(subject, _, then) if then:
            return size(subject) * (1 + size(then))
    return sum(map(size, children(part)))

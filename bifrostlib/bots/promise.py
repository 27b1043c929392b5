"""What playing a card is likely to do, summed up from its tree."""

from functools import lru_cache
from typing import NamedTuple

from bifrostlib.language.parser import parse
from bifrostlib.language.tree import Action, Choice, Part, Repeat, Test, children, verbs


class Promise(NamedTuple):
    appeal: float = 0
    """Roughly, how many chances of a god it brings."""
    gain: float = 0
    """By how many cards the hand grows."""
    verbs: frozenset[str] = frozenset()


_APPEAL = {
    "invoke": 0.5,
    "keep": 0.9,
    "act": 0.8,
    "pillage": 1.2,
    "give back": 0.7,
    "pass on": 0.8,
    "all pass": 0.2,
    "blind trade": 0.4,
    "named trade": 1.8,
    "like trade": 0.8,
    "bargain": 0.2,
    "freeze": 0.4,
    "look": 0.2,
    "silence": 0.2,
}
_GAIN = {"invoke": 1, "keep": 1, "pillage": 1, "silence": -1, "pass on": 1}


@lru_cache(maxsize=1024)
def promise_of_effect(letters: str) -> Promise:
    action = parse(letters).action
    return promise_of(action) if action else Promise()


def promise_of(part: Part) -> Promise:
    inner, named = [promise_of(child) for child in children(part)], frozenset(verbs(part))
    match part:
        case Action(verb, wanted):
            for_a_god = verb == "give back" and wanted == "god"
            return Promise(_APPEAL.get(verb, 0) + for_a_god, _GAIN.get(verb, 0), named)
        case Choice():
            return max(inner, key=lambda option: option.appeal)
        case Repeat(_, times):
            weights = [float(times)]
        case Test(until=True):
            return Promise(2 * sum(each.appeal for each in inner), sum(each.gain for each in inner), named)
        case Test(subject):
            weights = [1, 0.5 * (subject.times if isinstance(subject, Repeat) else 1)]
        case _:
            weights = [1] * len(inner)
    appeal = sum(weight * each.appeal for weight, each in zip(weights, inner, strict=True))
    return Promise(
        appeal, sum(weight * each.gain for weight, each in zip(weights, inner, strict=True)), named
    )

"""Estimates of what playing a card does, summed up from the tree of its effect."""

from functools import lru_cache
from typing import NamedTuple

from bifrostlib.language.parser import parse
from bifrostlib.language.tree import Action, Choice, Part, Repeat, Test, children, verbs


class Estimate(NamedTuple):
    """What playing a card is worth, whatever the position."""

    appeal: float = 0
    """Roughly, how many chances of a god it brings."""
    gain: float = 0
    """By how many cards the hand grows."""
    verbs: frozenset[str] = frozenset()
    """The verbs that it uses."""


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
def estimate_effect(letters: str) -> Estimate:
    """The estimate for a whole card, given its `effect`."""
    action = parse(letters).action
    return estimate_part(action) if action else Estimate()


def estimate_part(part: Part) -> Estimate:
    """The estimate for one part of an effect. Of an "or", it is that of the more appealing side."""
    inner, named = [estimate_part(child) for child in children(part)], frozenset(verbs(part))
    match part:
        case Action(verb, wanted):
            for_a_god = 1 if (verb, wanted) == ("give back", "god") else 0
            return Estimate(_APPEAL.get(verb, 0) + for_a_god, _GAIN.get(verb, 0), named)
        case Choice():
            return max(inner, key=lambda option: option.appeal)
        case Repeat(_, times):
            weights = [float(times)]
        case Test(until=True):
            return Estimate(2 * sum(each.appeal for each in inner), sum(each.gain for each in inner), named)
        case Test(subject):
            weights = [1, 0.5 * (subject.times if isinstance(subject, Repeat) else 1)]
        case _:
            weights = [1] * len(inner)
    appeal = sum(weight * each.appeal for weight, each in zip(weights, inner, strict=True))
    return Estimate(
        appeal, sum(weight * each.gain for weight, each in zip(weights, inner, strict=True)), named
    )

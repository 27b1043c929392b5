"""How a game joins the contract suite: a file in `cases/` that lists `CASES`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from gamelab import Game, Match, bots
from gamelab.core.chance import SplitMix


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    game: Game
    components: Callable | None
    """state -> a count of every piece, wherever it lies. It must never change."""
    secrets: Callable | None = None
    """(state, seat) -> texts, such as card ids, that this seat must not be shown."""
    thorough: bool = True
    """False for one of many similar settings: it gets one game, fewer checks, and no golden transcript."""
    max_turns: int = 200


def cases_of(module):
    return import_module(f"tests.contract.cases.{module}").CASES


MODULES = sorted(path.stem for path in (Path(__file__).parent / "cases").glob("*.py"))


def play(case, seed, bot="random", max_turns=None, **settings):
    match, rng, choose = Match(case.game, seed), SplitMix(seed), bots.get(bot, case.game, **settings)
    while not match.state.outcome and match.state.turn < (max_turns or case.max_turns):
        match.play(choose(match.state.view(match.state.to_move), rng))
    return match


@cache
def matches(case):
    """Random play finds the odd corners; greedy play reaches the ending."""
    return [play(case, 1), play(case, 2), play(case, 3, "greedy")] if case.thorough else [play(case, 1)]


def states(case, about):
    """About that many states, spread evenly over the case's matches, with the last one."""
    everything = [state for match in matches(case) for state in match.states]
    wanted = about if case.thorough else max(2, about // 5)
    return everything[:: -max(1, len(everything) // wanted)]

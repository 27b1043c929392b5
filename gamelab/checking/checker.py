"""`check_game`, which runs every check in the order in which a beginner should hear of them."""

from collections.abc import Callable, Collection
from typing import Any

from gamelab.checking import display, rules, secrets, serialisation
from gamelab.checking.report import Failure, Report
from gamelab.checking.trial import Trial
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game, starting_state
from gamelab.core.options import whole_number
from gamelab.core.state import State
from gamelab.i18n import _

STAGES = (
    (rules.plays,),
    (rules.repeats,),
    (rules.ends, rules.outcomes, rules.odds, rules.components, secrets.samples_fit),
    (
        serialisation.notation,
        serialisation.positions,
        serialisation.values,
        serialisation.records,
        rules.bots_play,
        display.clicks,
        secrets.samples_vary,
        secrets.moves_hide,
    ),
    (display.names, secrets.secrets_kept, secrets.refusals),
    (serialisation.reruns,),
)
"""A stage runs only if those before it passed: one fault would otherwise be told in several ways."""
CHECKS = tuple(check for stage in STAGES for check in stage)


def check_game(
    game: Game[Any],
    *,
    components: Callable[[State], object] | None = None,
    secrets: Callable[[State, int | None], Collection[str]] | None = None,
    games: int = 20,
    max_turns: int = 200,
) -> Report:
    """Play a game many times, and explain whatever would trip up a board, a bot or an experiment.

    It plays `games` games of at most `max_turns` turns, and returns a `Report`. Two optional functions let it
    check more. `components(state)` counts the pieces, and must never change. `secrets(state, seat)` lists the
    texts that a seat must not be shown.

    >>> from splendorlib import Splendor
    >>> check_game(Splendor(target=3), games=2)
    Splendor passes all 17 checks, in 2 games.
    """
    if not isinstance(
        game, Game
    ):  # not `starting_state(game)` at once, since `initial` may be what is broken
        game = starting_state(game).game
    for name, function in (("components", components), ("secrets", secrets)):
        if not (function is None or callable(function)):
            raise InvalidOption(
                _("{name} must be a function, not {value!r}.").format(name=name, value=function)
            )
    games, max_turns = whole_number("games", games, 2), whole_number("max_turns", max_turns, 1)
    trial = Trial(game, components, secrets, max_turns=max_turns, games=games)
    passed: list[str] = []
    waiting: list[str] = []
    failures: dict[str, Failure] = {}
    for stage in STAGES:
        blocked = bool(failures)
        for check in (check for check in stage if check.applies(trial)):
            failure = None if blocked else check.failure(trial)
            if blocked or (failure and failure.problem in failures):
                waiting.append(_(check.title))
            elif failure:
                failures[failure.problem] = failure
            else:
                passed.append(_(check.title))
    return Report(type(game).__name__, games, tuple(passed), tuple(failures.values()), tuple(waiting))

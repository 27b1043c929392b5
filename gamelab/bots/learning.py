"""Retraining a game's learned judge for other cards or other rules."""

import os
from collections.abc import Callable
from typing import Any

from gamelab.bots.judging import Judge, judge_of
from gamelab.core.chance import MASK
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Bot, Game, starting_state
from gamelab.core.options import whole_number
from gamelab.core.spelling import quoted
from gamelab.i18n import _

MOST_GAMES = 10**8


def learn(
    game: Game[Any],
    games: int = 50_000,
    seed: int = 1,
    start: Bot | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Any:
    """Let `learned` play `game` against itself, and return the bot that it becomes.

    Args:
        game: One of the Splendor family, with any deck, house rules or subclass.
        games: How many it plays. The same games and seed give the same bot.
        seed: Fixes every deal.
        start: An earlier result to go on from, in place of the shipped weights.
        progress: Called as `progress(finished, asked)`, in place of the progress bar.

    `bot.save(path)` keeps the result. If it is interrupted, it returns what it has learned so far.
    """
    from tqdm.auto import tqdm

    judge, games = _judge(game), whole_number("games", games, 1, MOST_GAMES)
    seed = whole_number("seed", seed, -MASK, MASK)
    if not (progress is None or callable(progress)):
        raise InvalidOption(
            _("{name} must be a function, not {value!r}.").format(name="progress", value=progress)
        )
    hidden = bool(progress or os.environ.get("TQDM_DISABLE"))
    with tqdm(total=games, unit=" " + _("games"), delay=1, leave=False, disable=hidden) as bar:
        return judge.learn(
            games, seed, start, lambda done: progress(done, games) if progress else bar.update(done - bar.n)
        )


def load(path: str | os.PathLike[str], game: Game[Any]) -> Any:
    """Return the bot that was saved at `path`, to play `game`. The file holds only numbers."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InvalidOption(_("Give the path of a file, not {value}.").format(value=quoted(repr(path))))
    return _judge(game).load(path)


def _judge(game: Game[Any]) -> Judge:
    rules = starting_state(game).game
    if not (judge := judge_of(rules)):
        raise InvalidOption(_("{game} has no learned judge.").format(game=rules.name))
    return judge

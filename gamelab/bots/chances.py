"""Who is likely to win, as a probability that means what it says."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from gamelab.bots.search import judge, past_chance
from gamelab.core.chance import SplitMix
from gamelab.core.game import Game, starting_state
from gamelab.core.state import State, View

SAMPLES = 16
PLAYOUTS = 64
TABLE = "calibration.json"
"""In a game's package. `python -m tools.train_chances` writes it."""
UNLIKELIEST = 1e-4


class Calibration(NamedTuple):
    """A rule of thumb may rank the seats well, yet be too bold or too shy. A power of its shares mends that.

    The power goes from `early`, at the start, to `late`, once the usual number of `turns` is played.
    """

    early: float = 1.0
    late: float = 1.0
    turns: float = 1.0

    def applied(self, shares: Sequence[float], turn: int) -> list[float]:
        power = self.early + (self.late - self.early) * min(1.0, turn / self.turns)
        weights = [max(share, UNLIKELIEST) ** power if share else 0.0 for share in shares]
        return [weight / sum(weights) for weight in weights]


def win_chances(moment: Game[Any] | State | View[Any]) -> tuple[float, ...]:
    """Each seat's chance of winning, between equal players. From a view, it rests on no secret.

    >>> from splendorlib import Duel
    >>> round(sum(win_chances(Duel().start().view(0))), 6)
    1.0
    """
    if not isinstance(moment, View):
        moment = starting_state(moment)
    game, rng = moment.game, SplitMix(0)
    if moment.outcome:
        return moment.outcome.shares(game.players)

    def guess() -> State:
        return past_chance(moment.sample(rng) if isinstance(moment, View) else moment, rng)

    guesses = Counter(guess() for _sample in range(SAMPLES))
    verdicts = [
        (_chances(state, rng, PLAYOUTS * count // SAMPLES), count) for state, count in guesses.items()
    ]
    return tuple(
        sum(each[seat] * count for each, count in verdicts) / SAMPLES for seat in range(game.players)
    )


def _chances(state: State, rng: Random, playouts: int) -> Sequence[float]:
    game = state.game
    if state.outcome:
        return state.outcome.shares(game.players)
    if (learned := game.styles().get("learned")) and (ask := getattr(learned(), "win_chances", None)):
        return list(ask(state))
    if shares := game.evaluate(state.position):
        return calibration_of(game).applied(shares, state.turn)
    return [sum(wins) / playouts for wins in zip(*(judge(state, rng) for _ in range(playouts)), strict=True)]


def calibration_of(game: Game[Any]) -> Calibration:
    """The one measured for this very game, or else for the same game and players with no house rules."""
    table = _table(type(game).__module__.partition(".")[0])
    for key in (repr(game), f"{game.name}(players={game.players})", f"{game.name}()"):
        if key in table:
            return Calibration(*table[key])
    return Calibration()


def table_path(package: str) -> Path | None:
    folders = getattr(sys.modules.get(package), "__path__", ())  # a game in a cell has no folder
    return next((Path(folder) / TABLE for folder in folders), None)


@cache
def _table(package: str) -> dict[str, list[float]]:
    path = table_path(package)
    return json.loads(path.read_text(encoding="utf-8")) if path and path.exists() else {}

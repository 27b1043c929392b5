"""Fit the table behind Bifrost's `bots.win_chances`: `python -m tools.train_chances`.

Greedy bots play each player count, and two powers are fitted so that `evaluate` best foretells the winners.
Run it again after changing its `evaluate`.
"""

import json
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

from bifrostlib import Bifrost
from gamelab import CHANCE, Game, Match, State
from gamelab.bots.chances import UNLIKELIEST, Calibration, table_path
from gamelab.bots.judging import evaluate
from gamelab.experiments import replay
from gamelab.files import write_atomically

GAMES, SEED = 1000, 1


class Moment(NamedTuple):
    state: State
    wins: tuple[float, ...]
    """How its game turned out."""


def moments(game: Game[Any], bot: str, number: int, seed: int) -> list[Moment]:
    return first_decisions(replay(game, bot, number, seed))


def first_decisions(match: Match) -> list[Moment]:
    """Those of each turn. A capped game has none."""
    game, first = match.game, dict[int, State]()
    for state in match.states:
        if state.to_move not in (None, CHANCE):
            first.setdefault(state.turn, state)
    outcome = match.state.outcome
    return [Moment(state, outcome.shares(game.players)) for state in first.values()] if outcome else []


def fit(game: Game[Any]) -> Calibration:
    played = [moment for number in range(GAMES) for moment in moments(game, "greedy", number, SEED)]
    shares = np.array([evaluate(game, state.position) for state, _wins in played])
    logs, wins = np.log(np.maximum(shares, UNLIKELIEST)), np.array([moment.wins for moment in played])
    turns = max(1, round(len(played) / GAMES))
    progress = np.minimum(1, np.array([[state.turn] for state, _wins in played]) / turns)

    def surprise(powers: Any) -> float:
        scaled = logs * (powers[0] + (powers[1] - powers[0]) * progress)
        return float(np.mean(np.log(np.exp(scaled).sum(axis=1)) - (wins * scaled).sum(axis=1)))

    early, late = minimize(surprise, [1.0, 1.0], bounds=[(0.05, 8)] * 2).x
    return Calibration(round(float(early), 2), round(float(late), 2), turns)


if __name__ == "__main__":
    table = {repr(game): fit(game) for game in map(Bifrost, range(2, 11))}
    lines = [f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in sorted(table.items())]
    if path := table_path("bifrostlib"):
        write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")

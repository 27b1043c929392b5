"""Fit the tables behind `bots.win_chances`: `python -m tools.train_chances [GAME ...]`.

Greedy bots play each rule set, and two powers are fitted so that its `evaluate` best foretells the winners.
Run it again after changing an `evaluate`.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

from bifrostlib import Bifrost
from gamelab import CHANCE, Game, State
from gamelab.bots.chances import UNLIKELIEST, Calibration, table_path
from gamelab.bots.judging import evaluate
from gamelab.experiments import replay
from gamelab.files import write_atomically
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES

GAMES, SEED = 1000, 1


def rule_sets() -> Iterator[Game[Any]]:
    """Other house rules and mixes of modules borrow the entry of the same game and number of players."""
    for players in (2, 3, 4):
        yield from (Splendor(players), Marvel(players), Pokemon(players))
    yield from (Splendor(modules=[module]) for module in MODULES)
    yield from (Splendor(modules=MODULES), Duel(), Duel(counterfeiters=True))
    yield from (Bifrost(players=players) for players in range(2, 11))


class Moment(NamedTuple):
    state: State
    wins: tuple[float, ...]
    """How its game turned out."""


def moments(game: Game[Any], bot: str, number: int, seed: int) -> list[Moment]:
    """The first decision of each turn of one game. A capped game has none."""
    match, first = replay(game, bot, number, seed), dict[int, State]()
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
    for rules in rule_sets():
        path = table_path(type(rules).__module__.partition(".")[0])
        if path and (rules.name in sys.argv[1:] or not sys.argv[1:]):
            table = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
            table[repr(rules)] = fit(rules)
            lines = [f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in sorted(table.items())]
            write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")
            print(rules, table[repr(rules)], flush=True)

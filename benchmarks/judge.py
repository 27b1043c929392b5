"""What the learned judge can do: `python -m benchmarks.judge [PART ...]`.

The parts are learned, stalls, subclass, retrain, calibration, luck and mistakes.
"""

import statistics
import sys
import time
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from benchmarks.rule_sets import CALLS, MODULES, made
from benchmarks.strength import SEED, scored
from gamelab import Match, Move, bots, simulate
from gamelab.bots.chances import deep_chances
from gamelab.coach import review
from splendorlib import Splendor
from splendorlib.base.position import Position
from tools.train_chances import first_decisions

MORE = {
    **{f"{name}, 2017": made(CALLS[name], edition="2017") for name in (*MODULES, "all four")},
    **{f"{name}, 4": made(CALLS[name], players=4) for name in ("base", "all four", "marvel", "pokemon")},
    "base, 3": Splendor(3),
}
RULE_SETS = {name: made(call) for name, call in CALLS.items()} | MORE


def contest(game: Any, bot: Any, rival: Any, games: int) -> str:
    """One bot among copies of its rival: wins, their interval, capped games, and games a CPU second."""
    lineup = {"bot": bot} | {f"rival {seat}": rival for seat in range(1, game.players)}
    simulate(game, lineup, 50 if game.learned_judge.fits_the_core() else 1)  # loads the machine code
    started = time.process_time()
    results = simulate(game, lineup, games, SEED, rotate=True)
    pace = len(results) / (time.process_time() - started)
    rate, low, high = results.win_rates().filter(bot="bot")["rate", "low", "high"].row(0)
    return f"{rate:.1%} | {low:.1%} to {high:.1%} | {results.caps} | {pace:.1f}"


def learned() -> None:
    print("| rule set | `learned` beats `greedy` | interval | capped | games a CPU second |")
    for name, game in RULE_SETS.items():
        print(f"| {name} | {contest(game, 'learned', 'greedy', 1000)} |", flush=True)


def stalls() -> None:
    for name, game in (
        {"base, to 6": Splendor(target=6)} | {name: RULE_SETS[name] for name in CALLS}
    ).items():
        names = set(bots.names(game)) - {"random", "mcts", "skilled", "expert"}
        runs = [simulate(game, bot, 300 if bot == "learned" else 2000, SEED) for bot in names]
        longest = max(run.games["turns"].to_numpy().max() for run in runs)
        print(
            f"| {name} | {sum(run.caps for run in runs)} capped of {sum(map(len, runs))} | {longest} |",
            flush=True,
        )


class Stealing(Splendor):
    """One more action: take all of the rival's tokens of one colour."""

    def actions(self, position: Position) -> list[Move]:
        held = zip(self.palette.names[:-1], position.players[1 - position.seat].tokens, strict=False)
        return [*super().actions(position), *(Move("steal", colour) for colour, count in held if count)]

    def act(self, position: Position, action: Move) -> Position:
        if action.verb != "steal":
            return super().act(position, action)
        rival, colour = 1 - position.seat, self.palette.number[action.args[0]]
        return position.taking_from(rival, [colour] * position.players[rival].tokens[colour])


def subclass() -> None:
    game = Stealing()
    games = simulate(game, ["learned", "greedy"], 10, SEED, tables="events")
    thefts = games.events.filter(pl.col("verb") == "steal").height / len(games)
    print(f"{contest(game, 'learned', 'greedy', 200)} | {thefts:.1f} thefts a game")


def retrain() -> None:
    cards = [
        replace(card, cost={colour: (count + 1) // 2 for colour, count in card.cost.items()})
        if card.bonus == "red"
        else card
        for card in Splendor().deck_list()
    ]
    game, started = Splendor(cards=cards, auto_pay=True), time.process_time()
    bot = bots.learn(game, seed=SEED)
    print(f"After {time.process_time() - started:.0f} CPU s: {contest(game, bot, 'learned', 4000)}")


def calibration() -> None:
    """Of the table's `win_chance` at every turn, and of `win_chances` at every fifteenth."""
    print("| rule set | Brier | gap of `win_chances` | gap of the table `turns` |")
    for name, game in RULE_SETS.items():
        results = simulate(
            game, bots.get("learned", game, variety=10), 1000 * 2 // game.players, SEED, tables="turns"
        )
        rows = results.turns.drop("score").join(results.seats, on=["game", "seat"])
        _brier, table_gap = scored(rows["win_chance"], rows["win"])
        played = [
            each
            for number in range(len(results))
            for each in first_decisions(results.match(number))[number % 15 :: 15]
        ]
        brier, gap = scored(
            [bots.win_chances(state) for state, _wins in played], [wins for _state, wins in played]
        )
        print(f"| {name} | {brier:.3f} | {gap:.1%} | {table_gap:.1%} |", flush=True)


def luck() -> None:
    """Over 30 opening layouts: what a review sees in each, against 600 games between players who vary."""
    for game in (Splendor(), Splendor(target=6), RULE_SETS["duel"]):
        layouts, bot = [Match(game, seed).state for seed in range(30)], bots.get("learned", game, variety=15)
        seen = [deep_chances(state)[0] for state in layouts]
        found = [
            simulate(state, bot, 600, SEED).seats.filter(seat=0)["win"].to_numpy().mean() for state in layouts
        ]
        spread = max(0, statistics.variance(found) - 0.25 / 600) ** 0.5
        print(
            f"`{game!r}` | {np.std(seen, ddof=1):.1%} | {spread:.1%} | {np.corrcoef(seen, found)[0, 1]:.2f}",
            flush=True,
        )


def mistakes() -> None:
    """Each mistake that a review lists is tried again, in 400 other games after each of the two moves."""
    for game in (Splendor(), RULE_SETS["duel"]):
        results, bot, gaps = simulate(game, "greedy", 4, SEED), bots.get("learned", game, variety=10), []
        for looked in (review(results.match(number), 0) for number in range(4)):
            for mistake in looked.mistakes:
                state = looked.retry(mistake).state
                runs = (
                    simulate(state.play(move), bot, 400, SEED) for move in (mistake.better.move, mistake.move)
                )
                better, played = (run.seats.filter(seat=0)["win"].to_numpy().mean() for run in runs)
                gaps.append((mistake.cost, better - played))
        said, found = map(statistics.fmean, zip(*gaps, strict=True))
        print(
            f"| `{game!r}` | {sum(pair[1] > 0 for pair in gaps)} of {len(gaps)} | {said:.1%} | {found:.1%}",
            flush=True,
        )


PARTS = {part.__name__: part for part in (learned, stalls, subclass, retrain, calibration, luck, mistakes)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        if name not in PARTS:
            sys.exit(f"There is no part called {name!r}. Choose from {', '.join(PARTS)}.")
        PARTS[name]()

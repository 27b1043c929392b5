"""A game's design profile: the same few measurements for every game, so that they can stand side by side."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, Unpack

import numpy as np
import polars as pl

from gamelab.bots import Bot, for_studies, general, get, title
from gamelab.bots.judging import Evaluates, styles, trusted_judge
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game
from gamelab.core.options import choice, whole_number
from gamelab.core.state import State
from gamelab.experiments import figures, intervals
from gamelab.experiments.intervals import Estimate
from gamelab.experiments.results import Results, without_capped
from gamelab.experiments.running import Settings, plan
from gamelab.experiments.studies.fairness import capped_remark, same_bot
from gamelab.experiments.studies.metrics import find, metrics
from gamelab.experiments.studies.stages import Stages
from gamelab.experiments.studies.tournaments import BUDGETS, Ladder, rungs, searches
from gamelab.i18n import N_, _

LABELS = {
    "balance": N_("Balance"),
    "drama": N_("Drama"),
    "lead changes": N_("Lead changes"),
    "decisiveness": N_("Decisiveness"),
    "skill depth": N_("Skill depth"),
    "deal luck": N_("Deal luck"),
    "hidden share": N_("Hidden share"),
    "turns": N_("Turns"),
    "branching": N_("Branching"),
    "ties": N_("Ties"),
    "deadlocks": N_("Deadlocks"),
    "caps": N_("Capped"),
}
AMOUNTS = ("turns", "branching")
"""The other metrics are shares."""
SLIPS, VARIETY = 10, 15
"""Settings of `beginner` and `learned`. A bot that never varied would repeat each deal, as if by luck."""
UNKNOWN = Estimate(math.nan, math.nan, math.nan)


@dataclass(frozen=True, eq=False, repr=False)
class Profile:
    """What `profile` returns. `profile[metric]` is an `Estimate`."""

    results: Results
    """Equal bots, with the table of turns."""
    repeats: Results | None
    """Each deal played several times. Like `ladder`, it is `None` if it was left out or not reached."""
    ladder: Ladder | None

    @cached_property
    def estimates(self) -> dict[str, Estimate]:
        """Each metric's `Estimate`, by name. One that could not be measured is NaN."""
        results, story = self.results, stories(self.results)
        found = {
            name: _within(intervals.mean(results.sample(story, pl.col(name))), 0, 1)
            for name in story.columns[1:]
        }
        found |= {name: find(name, metrics(results)).estimate(results) for name in ("turns", "ties", "caps")}
        found |= {
            "balance": balance(results),
            "skill depth": self.ladder.edge if self.ladder else UNKNOWN,
            "deal luck": deal_luck(self.repeats) if self.repeats else UNKNOWN,
            "hidden share": _within(results.mean("hidden", "turns"), 0, 1),
            "branching": results.mean("branching", "turns"),
            "deadlocks": results.mean(pl.col("reason") == "deadlock"),
        }
        return {name: found[name] for name in LABELS}

    @property
    def table(self) -> pl.DataFrame:
        """A row for each metric: metric, value, low, high."""
        return intervals.frame(self.estimates.values()).insert_column(0, pl.Series("metric", list(LABELS)))

    def __getitem__(self, metric: str) -> Estimate:
        return self.estimates[choice(_("metric"), metric, LABELS)]

    def caption(self) -> list[str]:
        """Lines that say what was played, and which bots and judge measured it."""
        lines, game = self.results.caption(), self.results.game
        lines += capped_remark([self.results])
        name, bot = self.results.experiment.entrants[0]
        shadows = (general(game).keys() & styles(game)) - {"greedy"}  # greedy is always the game's own
        if name in shadows and same_bot(bot, get(name, game)):
            lines.append(
                _("Its {bot} is {game}'s own, not the general one.").format(bot=title(name), game=game.name)
            )
        if not isinstance(game, Evaluates):
            lines.append(_("{game} has no evaluate, so random games judge who leads.").format(game=game.name))
        if self.repeats and self.repeats.bots[0] == "learned":
            lines.append(_("Deal luck: {bot}, varying its play.").format(bot=title("learned")))
        elif self.repeats:
            lines.append(_("Deal luck: {bot}, with one move in ten at random.").format(bot=title("greedy")))
        if self.ladder:
            bots = [self.ladder.runs[0].bots[1], *(each.bots[0] for each in self.ladder.runs)]
            bots = [figures.titles(self.ladder.runs)[bot] for bot in bots]
            games = figures.number(len(self.ladder.runs[0]))
            lines.append(_("Skill: {bots}; games a rung: {games}.").format(bots=", ".join(bots), games=games))
        return lines

    def __repr__(self) -> str:
        rows = [
            (_(LABELS[name]), figures.span(estimate, figures.amount if name in AMOUNTS else figures.percent))
            for name, estimate in self.estimates.items()
        ]
        return "\n".join([*self.caption(), *figures.columns(rows)])


def profile(
    game: Game[Any] | State,
    bot: str | Bot | None = None,
    games: int = 200,
    seed: int = 1,
    *,
    budgets: Sequence[int] = BUDGETS,
    ladder_games: int = 40,
    **settings: Unpack[Settings],
) -> Profile:
    """Measure a game's balance, drama, luck and depth, and return a `Profile`.

    `bot` plays `games` games in every seat. By default it is `learned`, or `greedy` in a game without one.
    Deal luck takes another `games` deals. Skill depth takes `ladder_games` games for each step between the
    `budgets`, which are iterations of `mcts`. They are the slow part, and `budgets=()` leaves them out. The
    other arguments are `simulate`'s.
    """
    equals, games = (
        plan(game, for_studies(game) if bot is None else bot, seed, rotate=False),
        whole_number("games", games, 1),
    )
    if not isinstance(budgets, Sequence) or len(budgets) == 1:
        raise InvalidOption(_("Give two budgets or more, such as (8, 16, 32), or none."))
    contested, ladder_games = equals.players > 1, whole_number("ladder_games", ladder_games, 1)
    steps = rungs(game, searches(game, budgets), seed) if budgets and contested else []
    repeated = games * equals.players * contested
    stages, asked = Stages(settings, games + repeated + len(steps) * ladder_games), settings.get("tables", ())
    tables = Settings(tables=["turns", *([asked] if isinstance(asked, str) else asked)])
    results, repeats, ladder = stages.play("equals", [equals], games, tables)[0], None, None
    if repeated and not stages.stopped:
        is_learned = equals.entrants[0].name == "learned" and trusted_judge(equals.start.game)
        wavering = get("learned", game, variety=VARIETY) if is_learned else get("beginner", game, slips=SLIPS)
        repeats = stages.play("repeats", [plan(game, wavering, seed, rotate=True)], repeated)[0]
    if steps and not stages.stopped:
        ladder = Ladder(tuple(stages.play("ladder", steps, ladder_games)))
    return Profile(results, repeats, ladder)


def balance(results: Results) -> Estimate:
    """1 less the largest gap between two seats' win rates, with Bonferroni's correction for the pairs."""
    wins = [
        without_capped(results.sample(seats, pl.col("win")), [results])
        for _seat, seats in results.seats.group_by("seat", maintain_order=True)
    ]
    pairs = list(combinations(wins, 2))
    gaps = [intervals.change(*pair, (-1, 1)).estimate(family=len(pairs)) for pair in pairs]
    if any(math.isnan(gap.value) for gap in gaps):
        return UNKNOWN
    largest = max((abs(gap.value) for gap in gaps), default=0)
    at_most = max((max(gap.high, -gap.low) for gap in gaps), default=0)
    at_least = max((max(gap.low, -gap.high, 0) for gap in gaps), default=0)
    return Estimate(1 - largest, 1 - at_most, 1 - at_least)


def stories(results: Results) -> pl.DataFrame:
    """A row for each game with one winner and at least one turn: drama, lead changes, decisiveness."""
    chance, turn = pl.col("win_chance"), pl.col("turn")
    on_top = chance >= chance.max() - 1e-9
    moments = (
        results.turns.join(results.seats["game", "seat", "win"], on=["game", "seat"], maintain_order="left")
        .group_by("game", "turn", maintain_order=True)
        .agg(
            leader=pl.when(on_top.sum() == 1).then(pl.col("seat").filter(on_top).first()),
            winner=pl.col("seat").filter(pl.col("win") == 1).first(),
            behind=chance.max() - chance.filter(pl.col("win") == 1).first(),
        )
        .drop_nulls("winner")
    )
    length, leader = pl.len() - 1, pl.col("leader").drop_nulls()  # while it is level, the last leader stands
    in_doubt = pl.col("leader").ne_missing(pl.col("winner"))
    safe_from = (turn.rank() * in_doubt).max()
    table = moments.group_by("game", maintain_order=True).agg(
        (pl.col("behind").sum() / length).round(12).alias("drama"),
        ((leader != leader.shift()).sum() / length).alias("lead changes"),
        (1 - safe_from / length).alias("decisiveness"),
    )
    return table.filter(pl.col("drama").is_finite())


def deal_luck(results: Results) -> Estimate:
    """The standard deviation of a seat's win rate from deal to deal, for equal bots with `rotate=True`.

    Two games of one deal share only its luck, so their covariance is that variance without sampling noise.
    """
    repeats, players = results.experiment.rotations, results.experiment.players
    if repeats < 2 or len(set(results.bots)) > 1:
        raise InvalidOption(_("Deal luck needs one bot in every seat, and rotate=True."))
    ended = without_capped(results.sample(results.seats, pl.col("win")), [results])["value"]
    if (deals := len(ended) // (repeats * players)) < 2:
        return UNKNOWN
    wins = ended.to_numpy()[: deals * repeats * players].reshape(deals, repeats, players)
    surprise = wins - wins.mean(axis=(0, 1))
    total = surprise.sum(axis=1)
    shared = (total**2 - (surprise**2).sum(axis=1)) / (repeats * (repeats - 1))
    unbiased = shared + (total / repeats) ** 2 / (deals - 1)  # the seat's own rate was estimated too
    fate = intervals.mean(pl.DataFrame({"deal": np.arange(deals), "value": unbiased.mean(axis=1) / 0.25}))
    return Estimate(*(math.sqrt(end * 0.25) for end in _within(fate, 0, 1)))  # a coin's variance is the most


def _within(estimate: Estimate, least: float, most: float) -> Estimate:
    return Estimate(*(min(max(end, least), most) for end in estimate))

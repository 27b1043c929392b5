"""What a run found: two tidy tables, estimates with intervals, and the way back to any game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from gamelab.core.errors import GameError
from gamelab.core.game import Game
from gamelab.core.options import choice, whole_number
from gamelab.experiments import figures, intervals
from gamelab.experiments.experiment import CAP, Ending, Experiment
from gamelab.experiments.intervals import Estimate
from gamelab.matches.match import Match
from gamelab.words import _, name_of, ngettext

SHARED_WIN = pl.col("win").is_between(0, 1, closed="none")


@dataclass(frozen=True, eq=False, repr=False)
class Results:
    experiment: Experiment
    games: pl.DataFrame
    """A row for each game: game, turns, reason."""
    seats: pl.DataFrame
    """A row for each game and seat: game, seat, bot, score, win."""

    @property
    def game(self) -> Game[Any]:
        return self.experiment.start.game

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names, as they sit in game 0."""
        return tuple(entrant.name for entrant in self.experiment.entrants)

    @property
    def ties(self) -> int:
        """How many games ended in a shared win."""
        return self.seats.filter(SHARED_WIN)["game"].n_unique()

    @property
    def caps(self) -> int:
        """How many games were stopped at `max_turns`."""
        return int((self.games["reason"] == CAP).sum())

    def win_rates(self, by: str | Sequence[str] = "bot") -> pl.DataFrame:
        """A row for each "bot", "seat" or both: rate, low, high, games, ties, caps.

        The rate is the mean share of the win for one seat, so an even field has 1 / players each.
        A capped game is a win for nobody.
        """
        asked = by if isinstance(by, list | tuple) and by else [by]
        keys = list(dict.fromkeys(choice(_("grouping"), key, ("bot", "seat")) for key in asked))
        capped = pl.col("game").is_in(self.games.filter(reason=CAP)["game"].implode())
        rows, listed = [], pl.Enum(list(dict.fromkeys(self.bots)))
        for group, seats in self.seats.group_by(keys):
            games = seats["game"].n_unique()
            most = games / seats.height  # a bot in two seats can win with only one of them
            rate, low, high = intervals.mean(self.sample(seats, pl.col("win")), (0, most))
            ties, caps = (seats.filter(kind)["game"].n_unique() for kind in (SHARED_WIN, capped))
            rows.append((*group, rate, low, high, games, ties, caps))
        table = pl.DataFrame(rows, [*keys, "rate", "low", "high", "games", "ties", "caps"], orient="row")
        return table.sort(pl.col(key).cast(listed) if key == "bot" else key for key in keys)

    def mean(self, value: str | pl.Expr) -> Estimate:
        """The mean of a column of `games`, or of an expression such as `pl.col("turns") > 60`."""
        if not isinstance(value, pl.Expr):
            value = pl.col(choice(_("column"), value, self.games.select(pl.selectors.numeric()).columns[1:]))
        sample = self.sample(self.games, value)
        return intervals.mean(sample, (0, 1) if sample["value"].dtype == pl.Boolean else None)

    def sample(self, rows: pl.DataFrame, value: pl.Expr) -> pl.DataFrame:
        """A value for each of these rows of `games` or `seats`, beside the deal that it came from."""
        return rows.select(deal=pl.col("game") // self.experiment.rotations, value=value)

    def head(self, games: int) -> Results:
        """The first games alone, which are just what a shorter run would have played."""
        games = whole_number("games", games, 1, len(self))
        return Results(self.experiment, self.games[:games], self.seats[: games * self.experiment.players])

    def match(self, game: int) -> Match:
        """The game of that number, played again as a `Match`."""
        number, decisions = whole_number("game", game, 0, len(self) - 1), list[Any]()
        seats = self.seats.filter(game=number)
        recorded = (*self.games["turns", "reason"].row(number), tuple(seats["score"]), tuple(seats["win"]))
        if Ending.of(self.experiment.play(number, decisions)) != recorded:
            message = _(
                "Game {number} went differently when it was played again. "
                "A bot must depend only on its view and its rng, not on a clock, a memory or other dice."
            )
            raise GameError(message.format(number=number))
        names = [
            f"{name} ({seat + 1})" if self.bots.count(name) > 1 else name
            for seat, name in enumerate(seats["bot"])
        ]
        match = Match(self.experiment.start, self.experiment.deal_seed(number), names=names)
        for move in decisions:
            match.play(move)
        return match

    def caption(self) -> list[str]:
        """What should accompany any estimate: the game, sample size, seed, bots, ties and caps."""
        experiment = self.experiment
        game = repr(self.game)
        if experiment.start != self.game.start():
            game = _("{game} from a position at turn {turn}").format(game=game, turn=experiment.start.turn)
        size = ngettext(
            "{count} game of {game}, seed {seed}", "{count} games of {game}, seed {seed}", len(self)
        )
        bots = _("Bots: {bots}; seats rotated.") if experiment.rotate else _("Bots: {bots}.")
        return [
            size.format(count=figures.number(len(self)), game=game, seed=experiment.seed),
            bots.format(bots=", ".join(self.bots))
            + " "
            + _("Ties: {ties}. Capped at turn {turn}: {caps}.").format(
                ties=figures.number(self.ties), turn=experiment.max_turns, caps=figures.number(self.caps)
            ),
        ]

    def __len__(self) -> int:
        return self.games.height

    def __repr__(self) -> str:
        by = "bot" if len(set(self.bots)) > 1 else "seat"
        rates = [
            (who if by == "bot" else name_of(who), figures.span(Estimate(*rate), figures.percent))
            for who, *rate in self.win_rates(by)[by, "rate", "low", "high"].rows()
        ]
        length = _("Mean length in turns: {turns}").format(
            turns=figures.span(self.mean("turns"), figures.amount)
        )
        return "\n".join(
            [*self.caption(), length, _("Win rates, with 95% intervals:"), *figures.columns(rates)]
        )

"""What a run found: tidy tables, estimates with intervals, and the way back to any game."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from gamelab.core.errors import GameError, InvalidOption
from gamelab.core.game import Game
from gamelab.core.options import choice, whole_number
from gamelab.experiments import figures, intervals
from gamelab.experiments.experiment import CAP, Experiment
from gamelab.experiments.intervals import Estimate, Tally
from gamelab.experiments.lineup import GivenBots
from gamelab.experiments.storage import folder, identity, parquet
from gamelab.experiments.tables import Chunk
from gamelab.files import PathLike
from gamelab.matches.match import GivenGame, Match
from gamelab.words import _, name_of, ngettext

SHARED_WIN = pl.col("win").is_between(0, 1, closed="none")
CHECKED_GAMES, CHECK_SECONDS = 20, 0.1


class Results:
    """A run's games. From a folder, a table is read when first used, and summaries need none whole."""

    def __init__(self, experiment: Experiment, chunks: Sequence[Chunk], asked: int = 0) -> None:
        self.experiment = experiment
        self._chunks = [chunk for chunk in chunks if chunk.numbers]
        self.asked = max(asked, len(self))
        self._rates: dict[tuple[str, ...], pl.DataFrame] = {}

    @cached_property
    def games(self) -> pl.DataFrame:
        """A row for each game: game, turns, reason, and your own measures."""
        return self.scan("games").collect()

    @cached_property
    def seats(self) -> pl.DataFrame:
        """A row for each game and seat: game, seat, bot, score, win, and your own measures."""
        return self.scan("seats").collect()

    @cached_property
    def turns(self) -> pl.DataFrame:
        """A row for each game, turn and seat: score, win_chance, branching, hidden."""
        return self.scan("turns").collect()

    @cached_property
    def events(self) -> pl.DataFrame:
        """A row for each move, and each piece gained or lost: game, turn, move, seat, verb, what."""
        return self.scan("events").collect()

    def scan(self, table: str) -> pl.LazyFrame:
        """A table as a lazy query, for a run too large to hold in memory."""
        if choice(_("table"), table, ("games", "seats", "turns", "events")) not in self._chunks[0].tables:
            message = _('This run has no table of {table}. Ask for it with tables="{table}".')
            raise InvalidOption(message.format(table=table))
        return pl.concat([chunk.tables[table] for chunk in self._chunks], how="diagonal_relaxed")

    def parts(self) -> Iterator[Results]:
        """The run in pieces that each fit in memory. No deal is split between two."""
        for chunk in self._chunks:
            yield self if len(self._chunks) == 1 else Results(self.experiment, [chunk])

    @property
    def stopped(self) -> bool:
        """Whether it was stopped before all the games that were asked for."""
        return len(self) < self.asked

    @property
    def game(self) -> Game[Any]:
        return self.experiment.start.game

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names, as they sit in game 0."""
        return tuple(entrant.name for entrant in self.experiment.entrants)

    @cached_property
    def ties(self) -> int:
        """How many games ended in a shared win."""
        return sum(part.seats.filter(SHARED_WIN)["game"].n_unique() for part in self.parts())

    @cached_property
    def caps(self) -> int:
        """How many games were stopped at `max_turns`."""
        return sum(int((part.games["reason"] == CAP).sum()) for part in self.parts())

    @property
    def fair_share(self) -> float:
        """What each seat would win if all were equal. Nobody wins a capped game."""
        return (1 - self.caps / len(self)) / len(self.bots)

    def win_rates(self, by: str | Sequence[str] = "bot") -> pl.DataFrame:
        """A row for each "bot", "seat" or both: rate, low, high, games, ties, caps.

        The rate is the mean share of the win for one seat, so an even field has 1 / players each.
        A capped game is a win for nobody.
        """
        asked = by if isinstance(by, list | tuple) and by else [by]
        keys = tuple(dict.fromkeys(choice(_("grouping"), key, ("bot", "seat")) for key in asked))
        if keys not in self._rates:
            self._rates[keys] = self._win_rates(keys)
        return self._rates[keys].clone()

    def _win_rates(self, keys: tuple[str, ...]) -> pl.DataFrame:
        tallies, counts = defaultdict[Any, list[Tally]](list), defaultdict[Any, Counter[str]](Counter)
        for part in self.parts():
            capped = pl.col("game").is_in(part.games.filter(reason=CAP)["game"].implode())
            for group, seats in part.seats.select("game", "win", *keys).group_by(keys):
                tallies[group].append(intervals.tally(self.sample(seats, pl.col("win"))))
                for name, kind in (("games", True), ("ties", SHARED_WIN), ("caps", capped)):
                    counts[group][name] += (
                        seats.select("game", "win").filter(kind)["game"].set_sorted().n_unique()
                    )
        rows, listed = [], pl.Enum(list(dict.fromkeys(self.bots)))
        for group, count in counts.items():
            wins = intervals.pool(tallies[group])
            most = count["games"] / wins.rows  # a bot in two seats can win with only one of them
            rows.append((*group, *wins._replace(bounds=(0, most)).estimate(), *count.values()))
        table = pl.DataFrame(rows, [*keys, "rate", "low", "high", "games", "ties", "caps"], orient="row")
        return table.sort(pl.col(key).cast(listed) if key == "bot" else key for key in keys)

    def mean(self, value: str | pl.Expr, table: str = "games") -> Estimate:
        """The mean of a column of a table, or of an expression such as `pl.col("turns") > 60`."""
        if not isinstance(value, pl.Expr):
            numbers = self.scan(table).select(pl.selectors.numeric() | pl.selectors.boolean())
            value = pl.col(choice(_("column"), value, numbers.collect_schema().names()[1:]))
        columns, tallies = self.scan(table).clear().collect(), []
        share = columns.select(value=value)["value"].dtype == pl.Boolean
        for part in self.parts():  # a measure may have no column in a part where it was always None
            rows = pl.concat([columns, getattr(part, table)], how="diagonal_relaxed")
            tallies.append(intervals.tally(self.sample(rows, value), (0, 1) if share else None))
        return intervals.pool(tallies).estimate()

    def sample(self, rows: pl.DataFrame, value: pl.Expr) -> pl.DataFrame:
        """A value for each of these rows of a table, beside the deal that it came from."""
        return rows.select(deal=pl.col("game") // self.experiment.rotations, value=value)

    def head(self, games: int) -> Results:
        """The first games alone, which are just what a shorter run would have played."""
        games = whole_number("games", games, 1, len(self))
        return Results(self.experiment, [chunk.head(games) for chunk in self._chunks])

    def match(self, game: int | Mapping[str, Any] | pl.DataFrame) -> Match:
        """A game played again as a `Match`. Given a row of a table, it stands at that turn or move."""
        if isinstance(game, pl.DataFrame):
            game = game.row(0, named=True) if game.height else {}
        row = game if isinstance(game, Mapping) else {"game": game}
        number = whole_number("game", row.get("game"), 0, len(self) - 1)
        match = self.experiment.match(number, self._decisions(number))
        if "move" in row:
            match.goto(row["move"])
        elif "turn" in row:
            match.goto(sum(state.turn < row["turn"] for state in match.states[:-1]))
        return match

    def check(self) -> None:
        """Play a few of the games again, at least one, and raise if any ends differently."""
        deadline = time.monotonic() + CHECK_SECONDS
        for number in range(0, len(self), len(self) // CHECKED_GAMES + 1):
            self._decisions(number)
            if time.monotonic() > deadline:
                break

    def _decisions(self, number: int) -> list[Any]:
        for entrant in self.experiment.entrants:
            if isinstance(entrant.bot, identity.Absent):
                raise entrant.bot.refusal()
        tables = next(chunk for chunk in self._chunks if number in chunk.numbers).tables
        game, seats = (tables[name].filter(game=number).collect() for name in ("games", "seats"))
        recorded = (*game["turns", "reason"].row(0), tuple(seats["score"]), tuple(seats["win"]))
        decisions: list[Any] = []
        if self.experiment.finish(number, decisions)[0] != recorded:
            message = _(
                "Game {number} went differently when it was played again. "
                "A bot must depend only on its view and its rng, not on a clock, a memory or other dice."
            )
            raise GameError(message.format(number=number))
        return decisions

    def save(self, path: PathLike) -> None:
        """Write every table to one Parquet file, with the game, the bots, the seed and the versions."""
        parquet.write(Path(path).expanduser(), self.description, self._chunks)

    @cached_property
    def description(self) -> dict[str, Any]:
        """What a file says of its experiment."""
        return identity.describe(self.experiment)

    @classmethod
    def load(cls, path: PathLike, game: GivenGame = None, bots: GivenBots | None = None) -> Results:
        """Open a saved file or a run's folder. Pass `game` and `bots` if they are your own."""
        place = Path(path).expanduser().absolute()
        description, chunks = folder.read(place)
        with parquet.reading(place):
            if not place.is_dir():  # read it now, as it may be saved over
                tables = {name: table.collect().lazy() for name, table in chunks[0].tables.items()}
                chunks = [chunks[0]._replace(tables=tables)]
                if tables["games"].collect().height != len(chunks[0].numbers):
                    raise ValueError
            results = cls(identity.restore(description, game, bots), chunks)
        results.description = description
        return results

    def caption(self) -> list[str]:
        """What should accompany any estimate: the game, sample size, seed, bots, ties and caps."""
        experiment = self.experiment
        game = repr(self.game)
        if experiment.start != self.game.start():
            game = _("{game} from a position at turn {turn}").format(game=game, turn=experiment.start.turn)
        size = ngettext(
            "{count} game of {game}, seed {seed}", "{count} games of {game}, seed {seed}", len(self)
        )
        early = _(", stopped short of {asked}").format(asked=figures.number(self.asked)) * self.stopped
        return [
            size.format(count=figures.number(len(self)), game=game, seed=experiment.seed) + early,
            figures.conditions(self.bots, experiment, self.ties, self.caps),
        ]

    def __len__(self) -> int:
        return sum(len(chunk.numbers) for chunk in self._chunks)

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

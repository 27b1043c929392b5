"""What Measure plays: the two decks, and the edited one without each piece that is being worked on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import polars as pl

from gamelab import Game, GameError, compare
from gamelab.bots import Bot
from gamelab.experiments import Comparison, Results, ban, running
from gamelab.experiments.running import Settings
from gamelab.experiments.studies import fairness
from gamelab.experiments.studies.metrics import Contrast, Metric, metrics
from widgets.editor.following import Figure, Follower, What

MOST_PIECES = 8
SHOWN_METRICS = ("turns", "margin", "seat 0 wins", "ended by")


class Absence(NamedTuple):
    """The same deals without a piece and with it."""

    without: Results
    with_it: Results
    deals: list[int] | None
    """Those in which the piece can matter, or `None` for all."""

    def changes(self) -> Iterator[tuple[Metric, Contrast]]:
        for metric in metrics(self.without, self.with_it):
            if metric.name.startswith(SHOWN_METRICS):
                chosen = metric._replace(sample=partial(self._sample, metric))
                yield metric, chosen.contrast(self.without, self.with_it)

    def _sample(self, metric: Metric, results: Results) -> pl.DataFrame:
        sample = metric.sample(results)
        return sample if self.deals is None else sample.filter(pl.col("deal").is_in(self.deals))


class Finding(NamedTuple):
    """All that was found of one piece."""

    card: Any
    now: dict[What, Figure]
    before: dict[What, Figure]
    """With the original deck, if that has the piece too."""
    absence: Absence | GameError | None
    """Or why the game cannot do without it; or `None` if Stop came first."""


@dataclass
class Measurement:
    original: Game[Any]
    edited: Game[Any]
    names: list[str]
    bot: str | Bot
    games: int
    seed: int
    findings: dict[str, Finding] = field(default_factory=dict)
    fair_share: float = 0

    def run(self, **watching: Any) -> Comparison:
        names, stop = self.names[:MOST_PIECES], watching["stop"]
        runs = 2 + len(names)

        def progress(done: int, share: int) -> Callable[[int, int], None]:
            return lambda finished, asked: watching["progress"](
                self.games * done + self.games * share * finished // asked, self.games * runs
            )

        result = compare(
            self.original, self.edited, self.bot, self.games, self.seed, progress=progress(0, 2), stop=stop
        )
        now, before = Follower(result.after, stop), Follower(result.before, stop)
        played = {
            name: self._without(now.cards[name], result, Settings(progress=progress(done, 1), stop=stop))
            for done, name in enumerate(names, start=2)
            if not stop()
        }
        progress(runs, 0)(1, 1)
        self.fair_share = result.after.fair_share
        for name in names:
            was = before.figures(name) if self.original != self.edited and name in before.cards else {}
            run = played.get(name)
            absence = _paired(run, result.after, now.deals_with(name)) if isinstance(run, Results) else run
            self.findings[name] = Finding(now.cards[name], now.figures(name), was, absence)
        return result

    def _without(self, card: Any, result: Comparison, watching: Settings) -> Results | GameError:
        try:
            if (game := ban(self.edited, [card])) == self.original:
                return result.before
            lineups = [(each, self.bot) for each in (self.original, self.edited, game)]
            plan = fairness.plans(lineups, self.seed, rotate=False)[-1]
            return running.run([plan], self.games, watching)[0]
        except GameError as error:  # the rules need it, or someone's own bot does
            return error


def _paired(without: Results, with_it: Results, deals: list[int] | None) -> Absence:
    games = min(len(without), len(with_it))
    return Absence(without.head(games), with_it.head(games), deals and [n for n in deals if n < games])

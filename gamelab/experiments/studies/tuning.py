"""The search for the house rules that best meet a target."""

import math
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any, Unpack

import polars as pl

from gamelab.core.chance import derive
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game
from gamelab.core.options import whole_number
from gamelab.experiments import figures
from gamelab.experiments.intervals import Estimate
from gamelab.experiments.lineup import GivenBots
from gamelab.experiments.results import Results
from gamelab.experiments.running import Settings
from gamelab.experiments.studies import fairness
from gamelab.experiments.studies.metrics import Metric
from gamelab.experiments.studies.stages import Stages
from gamelab.experiments.studies.sweeping import GameMaker, Rules, Sweep, grid
from gamelab.i18n import _

FINALISTS = 2


@dataclass(frozen=True, eq=False, repr=False)
class Tuning:
    """What `tune` returns: the `best` setting, and how it did on fresh games."""

    metric: Metric
    target: float
    rounds: tuple[Sweep, ...]
    """The first has every setting. Each later one has the closer half, on new deals and twice as many."""
    best: dict[str, Any]
    label: str
    found: Results
    """The winner's last round. It won by being near the target there, so that figure flatters it."""
    confirmation: Results | None
    """The winner alone, on deals that had no part in choosing it. `None` if the search was stopped."""

    @property
    def game(self) -> Game[Any]:
        """The game with the best setting."""
        return self.found.game

    @property
    def confirmed(self) -> Estimate | None:
        """The best setting's metric on the confirmation's games, or `None` if the search was stopped."""
        return self.metric.estimate(self.confirmation) if self.confirmation else None

    @property
    def met(self) -> bool:
        """Whether the confirmation's interval holds the target."""
        return bool(self.confirmed and self.confirmed.low <= self.target <= self.confirmed.high)

    @property
    def table(self) -> pl.DataFrame:
        """A row for each round and setting: the rules, then value, low, high, round, games."""
        return pl.concat(
            each.values(self.metric.name).with_columns(
                round=number, games=pl.Series(map(len, each.runs), dtype=pl.Int32)
            )
            for number, each in enumerate(self.rounds, 1)
        )

    def verdict(self) -> str:
        """In words: the best setting, and whether its confirmation holds the target."""
        best = _("Closest to {target}: {setting}.").format(
            target=self.metric.write(self.target), setting=self.label
        )
        if not (self.confirmation and self.confirmed):
            return f"{best} " + _("Stopped early.")
        words = _("On {count} fresh games, seed {seed}: {estimate}.").format(
            count=figures.number(len(self.confirmation)),
            seed=self.confirmation.experiment.seed,
            estimate=figures.span(self.confirmed, self.metric.write),
        )
        return f"{best} {words} " + (
            _("That holds the target.") if self.met else _("That misses the target.")
        )

    def __repr__(self) -> str:
        return "\n".join([*self.rounds[0].caption(), f"{self.metric.label}. {self.verdict()}"])


def tune(
    game: GameMaker,
    bots: GivenBots,
    rules: Rules,
    metric: str,
    target: float,
    games: int = 200,
    confirm: int = 2000,
    seed: int = 1,
    rotate: bool = False,
    **settings: Unpack[Settings],
) -> Tuning:
    """Find the combination of `rules` whose `metric` is nearest to `target`, and return a `Tuning`.

    The search is successive halving: every setting plays `games` games, then the closer half plays twice as
    many, and so on. The winner then plays `confirm` games on new deals. `game` and `rules` are as in
    `sweep`, and the other arguments are `simulate`'s.
    """
    if not (isinstance(target, Real) and math.isfinite(target)):
        raise InvalidOption(_("The target must be a number, not {value!r}.").format(value=target))
    games, confirm = whole_number("games", games, 1), whole_number("confirm", confirm, 1)
    labels, values, variants = grid(game, rules)
    plans = fairness.plans([(variant, bots) for variant in variants], seed, rotate)
    fields = [len(variants)]
    while fields[-1] > FINALISTS:
        fields.append(math.ceil(fields[-1] / 2))
    stages = Stages(settings, sum(field * games << number for number, field in enumerate(fields)) + confirm)

    def play(name: str, places: list[int], count: int) -> list[Results]:
        deals = derive(seed, name) >> 40 if rounds else plans[0].seed
        return stages.play(name, [replace(plans[p], seed=deals) for p in places], count)

    ranked, rounds = list(range(len(variants))), list[Sweep]()
    for number, field in enumerate(fields):
        places = sorted(ranked[:field])
        rounds.append(Sweep(labels[places], tuple(play(f"round-{number + 1}", places, games << number))))
        measured = rounds[0].metric(metric)
        if measured.share and not -1 <= target <= 1:
            raise InvalidOption(_("{metric} is a share: write 50% as 0.5.").format(metric=metric))
        misses = {
            p: abs(measured.estimate(each).value - target)
            for p, each in zip(places, rounds[-1].runs, strict=True)
        }
        ranked = sorted(places, key=lambda place: (math.isnan(misses[place]), misses[place]))
        if stages.stopped:
            break
        if math.isnan(misses[ranked[0]]) and all(each.caps for each in rounds[-1].runs):
            message = _("{metric} is unknown for every setting, as the games were capped. Raise max_turns.")
            raise InvalidOption(message.format(metric=metric))
    winner, last = places.index(ranked[0]), rounds[-1]
    confirmation = None if stages.stopped else play("confirmation", ranked[:1], confirm)[0]
    return Tuning(
        measured,
        target,
        tuple(rounds),
        values[ranked[0]],
        last.labels[winner],
        last.runs[winner],
        confirmation,
    )

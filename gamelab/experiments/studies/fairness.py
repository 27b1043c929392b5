"""Like is compared with like: the same bots in every run, and a word on whatever else could mislead."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any

from gamelab import bots
from gamelab.bots import Bot
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game, starting_state
from gamelab.core.spelling import quoted
from gamelab.core.state import State, View
from gamelab.experiments import figures
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.lineup import Entrant, GivenBots, seated
from gamelab.experiments.restrictions import Restricted
from gamelab.experiments.results import Results
from gamelab.experiments.running import plan
from gamelab.experiments.studies.metrics import partly_capped
from gamelab.experiments.studies.unused import unused_moves
from gamelab.i18n import _, all_of

MOST_UNUSED = 3


@dataclass(frozen=True)
class StandIn:
    """A general bot, in place of a game's own that some of a study's games lack."""

    name: str
    bot: Bot

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(self, view: View[Any], rng: Random) -> Any:
        return self.bot(view, rng)


def plans(
    lineups: Sequence[tuple[Game[Any] | State, GivenBots]], seed: int, rotate: bool
) -> list[Experiment]:
    """An experiment for each game and its bots. A bot's name means the same player in all of them."""
    uneven = len({starting_state(game).game.players for game, _given in lineups}) > 1
    alone = [plan(game, given, seed, rotate, stretch=uneven) for game, given in lineups]
    asked = [seated(given, each.players, uneven) for (_game, given), each in zip(lineups, alone, strict=True)]
    venues = defaultdict[str, list[State]](list)
    for experiment, seats in zip(alone, asked, strict=True):
        for name in filter(None, (_name(bot) for _label, bot in seats)):
            venues[name].append(experiment.start)
    own = {name: [bots.get(name, start) for start in starts] for name, starts in venues.items()}
    differing = {
        name: found for name, found in own.items() if not all(same_bot(bot, found[0]) for bot in found)
    }
    smallest = {name: bot for name, found in differing.items() if (bot := _smallest_search(found))}
    general = {name: _general(name, venues[name]) for name in differing if name not in smallest}

    def fair(entrant: Entrant, bot: str | Bot) -> Entrant:
        name = _name(bot)
        if name in smallest:
            return entrant._replace(bot=_with(smallest[name], bot))
        return entrant._replace(bot=StandIn(name, _with(general[name], bot))) if name in general else entrant

    return [
        replace(each, entrants=tuple(map(fair, each.entrants, (bot for _label, bot in seats))))
        for each, seats in zip(alone, asked, strict=True)
    ]


def _name(bot: str | Bot) -> str:
    """The name that each game looks up for itself, if there is one."""
    return _name(bot.bot) if isinstance(bot, Restricted) else bot if isinstance(bot, str) else ""


def _with(general: Bot, bot: str | Bot) -> Bot:
    return replace(bot, bot=_with(general, bot.bot)) if isinstance(bot, Restricted) else general


def same_bot(one: Bot, other: Bot) -> bool:
    """A dataclass shows its settings. Anything else may be made anew each time it is asked for."""
    if dataclasses.is_dataclass(one):
        return bool(one == other)
    return type(one) is type(other) and getattr(one, "__code__", None) == getattr(other, "__code__", None)


def _smallest_search(found: Sequence[Any]) -> Bot | None:
    """If these are all one search on different budgets, the one that every game can afford."""
    if not all(type(bot) is type(found[0]) and hasattr(bot, "searching") for bot in found):
        return None
    return min(found, key=lambda bot: bot.iterations)  # type: ignore[no-any-return]


def _general(name: str, starts: Sequence[State]) -> Bot:
    makers = bots.general(*(start.game for start in starts))
    if name not in makers:
        message = _(
            "{name} is not the same bot in all of these games. Choose one of them, as in {example}."
        ).format(name=quoted(name), example=f"bots.get({name!r}, game)")
        raise InvalidOption(message)
    return makers[name]()


def remarks(runs: Sequence[Results], labels: Sequence[str] = ()) -> Iterator[str]:
    """What a reader must know to compare these runs with the first. `labels` names them all, or none."""
    named = zip(labels, runs, strict=False)
    seats = (entrant.bot for run in runs for entrant in run.experiment.entrants)
    for name in dict.fromkeys(bot.name for bot in seats if isinstance(bot, StandIn)):
        message = _("Not all of these games have the same {bot}, so the general one played in all.")
        yield message.format(bot=bots.title(name))
    yield from capped_remark(runs)
    if partly_capped(runs) and (lost := [label for label, run in named if run.caps == len(run)]):
        yield _("There are no figures where every game was capped: {settings}.").format(settings=all_of(lost))
    same = [place for place, run in enumerate(runs[1:], 1) if _ended_alike(runs[0], run)]
    if same and labels:
        message = _("Every game ended just as with the first setting: {settings}.")
        yield message.format(settings=all_of([labels[place] for place in same]))
    elif same:
        yield _("Every game ended just as it did before.")
    for place, move, games in islice(unused_moves(runs), MOST_UNUSED):
        message = _(
            "No bot made a move that the new rules add, such as {move}. Games looked through: {games}. "
            "These bots cannot show what it is worth. Try one that searches, or your own."
        ).format(move=quoted(move), games=figures.number(games))
        yield f"{labels[place]}: {message}" if len(labels) > 2 else message


def capped_remark(runs: Sequence[Results]) -> list[str]:
    """What became of the capped games, if there were any."""
    if partly_capped(runs):
        return [_("A deal with a capped game counts only towards the share of games that were capped.")]
    return [_("Every game was capped, so the figures are of unfinished games.")] if runs[0].caps else []


def _ended_alike(one: Results, other: Results) -> bool:
    columns = {"games": ("turns", "reason"), "seats": ("score", "win")}
    return all(getattr(one, name)[kept].equals(getattr(other, name)[kept]) for name, kept in columns.items())

"""An experiment as JSON data: enough to tell it from any other, and to set it up again safely."""

import dataclasses
import sys
from collections.abc import Mapping
from functools import cache, partial
from importlib.metadata import version
from random import Random
from types import CodeType, FunctionType
from typing import Any

from gamelab import bots
from gamelab.core.errors import GameError, InvalidOption, InvalidRecord
from gamelab.core.installed import installed_entries
from gamelab.core.options import flag, plain, whole_number
from gamelab.core.spelling import quoted
from gamelab.core.state import View
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.lineup import Entrant, GivenBots, is_built_in, lineup
from gamelab.experiments.storage.fingerprints import Fingerprint, digest_of, fingerprint
from gamelab.i18n import _
from gamelab.matches.match import GivenGame
from gamelab.matches.record import Record

PYTHON = "{}.{}".format(*sys.version_info)
_ORIGINS: dict[str, Fingerprint] = {}
"""For what a run has itself changed, as when a bot fills its memo: by its digest, what it was before."""


def describe(experiment: Experiment) -> dict[str, Any]:
    start, game = experiment.start, experiment.start.game
    players = _own_bots(experiment)
    parts = players | dict(experiment.measures) | {game.name: type(game)}
    return {
        "game": game.name,
        "options": plain(game.options),
        "rules_version": game.rules_version,
        "start": None if start == game.start() else start.to_text(),
        "bots": [entrant.name for entrant in experiment.entrants],
        "own_bots": list(players),
        "seed": experiment.seed,
        "rotate": experiment.rotate,
        "max_turns": experiment.max_turns,
        "tables": list(experiment.tables),
        "measure": [name for name, _measure in experiment.measures],
        "forfeit": experiment.forfeit,
        "code": {name: _digest(part) for name, part in parts.items()},
        "uses": {name: _ORIGINS.get(now["digest"], now) for name, now in _fingerprints(experiment).items()},
        "versions": {"python": PYTHON} | _versions(),
    }


def _own_bots(experiment: Experiment) -> dict[str, Any]:
    return {each.name: each.bot for each in experiment.entrants if not is_built_in(each, experiment.start)}


def _fingerprints(experiment: Experiment) -> dict[str, Fingerprint]:
    game = experiment.start.game
    rules = game if fingerprint(game)["own"] else type(game)  # the options are described in full
    parts = [*_own_bots(experiment).items(), *experiment.measures, (game.name, rules)]
    return {name: fingerprint([part for key, part in parts if key == name]) for name in dict(parts)}


def note_side_effects(experiment: Experiment, before: Mapping[str, Any]) -> None:
    """What changed while the games were played is no edit, and must not keep the run from resuming."""
    for name, now in _fingerprints(experiment).items():
        _ORIGINS.setdefault(now["digest"], before["uses"][name])


@cache
def _versions() -> dict[str, str]:
    return {package: version(package) for package in ("gems-and-runes", "polars")}


def mismatch(stored: Mapping[str, Any], wanted: Mapping[str, Any]) -> str | None:
    """The first thing in which two descriptions differ, in words."""
    old, new = (
        {**each, **each["options"], "options": None, "game": each["game"]} for each in (stored, wanted)
    )
    for key in new | old:
        if key not in ("code", "uses", "versions") and old.get(key) != new.get(key):
            message = _("{name} was {old} there, and is {new} here.")
            return message.format(name=key, old=quoted(old.get(key)), new=quoted(new.get(key)))
    for name, digest in wanted["code"].items():
        then, now = (each.get("uses", {}).get(name) for each in (stored, wanted))
        if not _same_python(stored, wanted) and (not now or now["own"]):
            continue
        changed = _("The code or the settings of {name} have changed.").format(name=quoted(name))
        if stored["code"].get(name) != digest:
            return changed
        if then and now and then["digest"] != now["digest"]:
            used = [key for key, value in now["names"].items() if then["names"].get(key, value) != value]
            message = _("{used} has changed, and {name} uses it.")
            return message.format(used=quoted(used[0]), name=quoted(name)) if used else changed
    return None


def doubt(stored: Mapping[str, Any], wanted: Mapping[str, Any]) -> str | None:
    """Why two descriptions that show no difference may yet be of two experiments."""
    if not (own := [name for name, used in wanted["uses"].items() if used["own"]]):
        return None
    if "uses" not in stored:
        message = _("It was written in format 1, which cannot tell whether what {name} uses has changed.")
    elif not _same_python(stored, wanted):
        message = _("It was written by Python {version}, so we cannot tell whether {name} has changed.")
    else:
        return None
    return message.format(name=quoted(own[0]), version=stored["versions"]["python"])


def _same_python(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    return bool(one["versions"]["python"] == other["versions"]["python"])


def restore(stored: Mapping[str, Any], game: GivenGame, given: GivenBots | None) -> Experiment:
    """The experiment that was described. Bots that are not built in can play only if they are given."""
    rules = Record(stored["game"], stored["options"], stored["rules_version"], start=stored["start"])
    start, names = rules.replay(game)[0].state, [str(name) for name in stored["bots"]]
    if len(names) != start.game.players:
        raise InvalidRecord(_("It does not name a bot for each seat."))
    if given is None:
        known = set(bots.names(start)) - set(stored["own_bots"])
        found = [bots.get(name, start) if name in known else Absent(name) for name in names]
    else:
        found = [entrant.bot for entrant in lineup(given, start)]
        for seat, (name, bot) in enumerate(zip(names, found, strict=True)):
            is_comparable = name in stored["own_bots"] and stored["versions"]["python"] == PYTHON
            if is_comparable and name not in stored["measure"] and stored["code"][name] != _digest(bot):
                found[seat] = Changed(name)
    return Experiment(
        start,
        tuple(map(Entrant, names, found)),
        whole_number("seed", stored["seed"], -(2**64), 2**64),
        flag("rotate", stored["rotate"]),
        whole_number("max_turns", stored["max_turns"], 1),
        tuple(stored["tables"]),
        tuple((name, Absent(name)) for name in stored["measure"]),
        flag("forfeit", stored["forfeit"]),
    )


@dataclasses.dataclass(frozen=True)
class Absent:
    """Stands for a user's function, since a file holds no code."""

    name: str

    def __call__(self, view: View[Any] | object, rng: Random | None = None) -> Any:
        raise self.refusal()

    def refusal(self) -> GameError:
        message = _("A file holds no code. To replay a game of {name}, pass bots= to Results.load().")
        return InvalidOption(message.format(name=quoted(self.name)))


class Changed(Absent):
    """Stands for a bot that is not the one that played, though it might reach the same ending."""

    def refusal(self) -> GameError:
        message = _("The bot {name} has changed since these games were played, so it cannot play them again.")
        return InvalidOption(message.format(name=quoted(self.name)))


def _digest(part: object) -> str:
    """Of the definition alone. It is all that format 1 has, so it must never be worked out otherwise."""
    return digest_of(_essence(part, depth=6))


def _essence(part: Any, depth: int) -> Any:
    """What a user wrote or set, without addresses, comments or line numbers. Our own code is only named."""
    inner = partial(_essence, depth=depth - 1)
    if part is None or isinstance(part, bool | int | float | str | bytes):
        return part
    if depth and isinstance(part, tuple | frozenset):
        return sorted(map(repr, map(inner, part))) if isinstance(part, frozenset) else list(map(inner, part))
    if depth and isinstance(part, CodeType):
        return part.co_code, part.co_names, inner(part.co_consts)
    if depth and isinstance(part, partial):
        return inner((part.func, part.args, *part.keywords.items()))
    if depth and isinstance(part, FunctionType | type) and part.__module__.split(".")[0] not in _packages():
        if isinstance(part, type):
            return [inner(each) for name, each in vars(part).items() if not name.startswith("_")]
        cells = tuple(cell.cell_contents for cell in part.__closure__ or ())
        return inner(part.__code__), inner(part.__defaults__), inner(cells)
    if depth and dataclasses.is_dataclass(part) and not isinstance(part, type):
        return inner(type(part)), [inner(getattr(part, field.name)) for field in dataclasses.fields(part)]
    return getattr(part, "__name__", type(part).__name__)


@cache
def _packages() -> set[str]:
    return {"gamelab", *(entry.module for entry in installed_entries())}

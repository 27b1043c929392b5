"""Which engine plays a run: the rules library itself, or the game's compiled core. The games are the same."""

import logging
from functools import cache
from typing import Any, Protocol, runtime_checkable

from gamelab.bots.judging import judge_of
from gamelab.core.errors import BeyondTheCore, InvalidOption, NoCore, OwnRules
from gamelab.core.options import choice
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.tables import Played
from gamelab.i18n import _


class Core(Protocol):
    """What `compiled_core` returns for one experiment. It can be pickled, and shared by threads."""

    def pays_off(self, games: int) -> bool:
        """Whether that many games would save more time than it takes to start."""

    def warm_up(self) -> None:
        """Load or compile its code, so that the first batch is as quick as the rest."""

    def play(self, numbers: range) -> Played:
        """The games of those numbers, with any optional tables. It does not hold the interpreter's lock."""


@runtime_checkable
class HasCore(Protocol):
    def compiled_core(self, experiment: Experiment) -> Core:
        """A faster way to play the very same games in bulk. It raises `NoCore` to say why there is none."""


def choose_core(experiment: Experiment, games: int, engine: str) -> Core | None:
    """The core, ready to play, or `None` for the reference engine."""
    if choice(_("engine"), engine, ("auto", "reference", "compiled")) == "reference":
        return None
    try:
        game = experiment.start.game
        owner: Any = next((each for each in (game, judge_of(game)) if isinstance(each, HasCore)), None)
        if not owner:
            raise NoCore(_("{game} has no compiled core.").format(game=game.name))
        core: Core = owner.compiled_core(experiment)
    except NoCore as reason:
        if engine == "compiled":
            raise InvalidOption(f"{reason} " + _('Use engine="auto" or engine="reference".')) from None
        if isinstance(reason, BeyondTheCore):
            (_say_once if isinstance(reason, OwnRules) else _say)(str(reason))
        return None
    if engine == "auto" and not core.pays_off(games):
        return None
    core.warm_up()
    return core


def _say(reason: str) -> None:
    logging.getLogger("gamelab").warning("%s %s", reason, _("The slower reference engine plays instead."))


_say_once = cache(_say)

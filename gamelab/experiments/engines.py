"""Which engine plays a run: the rules library itself, or the game's compiled core. The games are the same."""

import logging
from typing import Protocol, runtime_checkable

from gamelab.core.errors import BeyondTheCore, InvalidOption, NoCore
from gamelab.core.options import choice
from gamelab.experiments.experiment import Experiment
from gamelab.experiments.tables import Batch
from gamelab.i18n import _


class Core(Protocol):
    """What `compiled_core` returns for one experiment. It can be pickled, and shared by threads."""

    def pays_off(self, games: int) -> bool:
        """Whether that many games would save more time than it takes to start."""

    def warm_up(self) -> None:
        """Load or compile its code, so that the first batch is as quick as the rest."""

    def play(self, numbers: range) -> Batch:
        """The games of those numbers. It does not hold the interpreter's lock meanwhile."""


@runtime_checkable
class HasCore(Protocol):
    def compiled_core(self, experiment: Experiment) -> Core:
        """A faster way to play the very same games in bulk. It raises `NoCore` to say why there is none."""


def choose_core(experiment: Experiment, games: int, engine: str) -> Core | None:
    """The core, ready to play, or `None` for the reference engine."""
    if choice(_("engine"), engine, ("auto", "reference", "compiled")) == "reference":
        return None
    try:
        if experiment.watched:
            raise NoCore(_("A compiled core fills no optional tables and takes no measures."))
        if not isinstance(game := experiment.start.game, HasCore):
            raise NoCore(_("{game} has no compiled core.").format(game=game.name))
        core = game.compiled_core(experiment)
    except NoCore as reason:
        if engine == "compiled":
            raise InvalidOption(f"{reason} " + _('Use engine="auto" or engine="reference".')) from None
        if isinstance(reason, BeyondTheCore):
            logging.getLogger("gamelab").warning(
                "%s %s", reason, _("The slower reference engine plays instead.")
            )
        return None
    if engine == "auto" and not core.pays_off(games):
        return None
    core.warm_up()
    return core

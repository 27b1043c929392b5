"""The edition of the modules, and their house rules."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass

from gamelab.core.options import option
from gamelab.i18n import N_, NC_
from splendorlib.base.game import BaseGame
from splendorlib.common.module import Module

EDITIONS = {"revised": NC_("option", "revised"), "2017": "2017"}


@dataclass(frozen=True, eq=False, repr=False)
class Options(BaseGame):
    """The game as a module's rules see it."""

    _: KW_ONLY
    modules: Iterable[str | Module] = ()
    edition: str = option("revised", label=N_("Edition of the modules"), choices=EDITIONS, noun=N_("edition"))
    extra_nobles: bool = option(False, label=N_("Add the extra nobles"))
    take_city: bool = option(False, label=N_("A city is taken by whoever reaches it"))
    free_base_only: bool = option(False, label=N_("Free cards come from the base decks only"))
    copy_doubles: bool = option(False, label=N_("A copy of a double bonus is double"))
    optional_stronghold: bool = option(False, label=N_("Strongholds are optional"))
    late_conquest: bool = option(False, label=N_("Conquest comes last in the turn"))

    @property
    def counts_cards(self) -> bool:
        return self.edition == "revised"

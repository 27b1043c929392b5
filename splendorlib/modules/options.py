"""Which modules are in play, in which edition, and under which house rules."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from gamelab import InvalidOption
from gamelab.core.options import choice, flag
from gamelab.core.steps import Pending, first
from gamelab.words import _
from splendorlib.base import BaseGame
from splendorlib.base.position import Position
from splendorlib.pieces.cards import Noble
from splendorlib.pieces.tables import printed
from splendorlib.variants import Variant

MODULES = ("cities", "trading_posts", "orient", "strongholds")
EDITIONS = ("revised", "2017")
READINGS = {
    "take_city": "cities",
    "free_base_only": "orient",
    "optional_stronghold": "strongholds",
    "late_conquest": "strongholds",
}
"""The article's house rules, each with the module that it changes."""
HOUSE_RULES = READINGS | {"copy_doubles": "orient"}


@dataclass(frozen=True, eq=False, repr=False)
class Options(BaseGame):
    _: KW_ONLY
    modules: Iterable[str] = ()
    edition: str = "revised"
    extra_nobles: bool = False
    take_city: bool = False
    free_base_only: bool = False
    copy_doubles: bool = False
    optional_stronghold: bool = False
    late_conquest: bool = False

    def __post_init__(self) -> None:
        edition = str(self.edition)  # 2017 will do, without its quotes
        object.__setattr__(self, "edition", choice(_("edition"), edition, EDITIONS))
        for name, module in HOUSE_RULES.items():
            if flag(name, getattr(self, name)) and module not in self.modules:
                message = _("{name} changes the module {module}. Add that to modules, or leave {name} out.")
                raise InvalidOption(message.format(name=name, module=module))
        flag("extra_nobles", self.extra_nobles)
        super().__post_init__()

    def option_labels(self) -> dict[str, str]:
        return super().option_labels() | {
            "modules": _("Modules in play"),
            "edition": _("Edition of the modules"),
            "extra_nobles": _("Add the extra nobles"),
            "take_city": _("A city is taken by whoever reaches it"),
            "free_base_only": _("Free cards come from the base decks only"),
            "copy_doubles": _("A copy of a double bonus is double"),
            "optional_stronghold": _("Strongholds are optional"),
            "late_conquest": _("Conquest comes last in the turn"),
        }

    def printed_nobles(self) -> tuple[Noble, ...]:
        return (*printed(Noble, "base_nobles").values(),) if self.extra_nobles else super().printed_nobles()

    def article_readings(self) -> dict[str, Any]:
        in_play = {name: True for name, module in READINGS.items() if module in self.modules}
        return super().article_readings() | in_play


def chosen_modules(modules: object) -> tuple[str, ...]:
    """The option `modules`, checked and in a standard order."""
    listed = modules if isinstance(modules, Iterable) and not isinstance(modules, str) else [modules]
    names = {choice(_("module"), name, MODULES) for name in listed}
    return tuple(name for name in MODULES if name in names)


class Module(Options, Variant):
    """What each module's rules start from."""

    def after_purchase(self) -> tuple[Pending, ...]:
        """The steps that follow a purchase, once the card's own ability is done and before any refill."""
        return ()

    def paid_for(self, position: Position, card: str) -> Position:
        return super().paid_for(first(position, *self.after_purchase()), card)

    def follow_ups(self, position: Position) -> list[Pending]:
        return [*self.after_purchase()]


def before_the_end(turn: tuple[str, ...], *steps: str) -> tuple[str, ...]:
    return (*turn[:-1], *steps, turn[-1])

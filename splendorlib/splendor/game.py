"""Splendor: the base game, and the modules that ship with it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, Self

from gamelab import InvalidOption, InvalidRecord
from gamelab.core.options import option
from gamelab.i18n import N_, _
from gamelab.lessons import Lesson
from gamelab.printing import Kit
from splendorlib.base.components import NOBLES
from splendorlib.base.mistakes import check_classes, check_in_play
from splendorlib.common.cards import Noble
from splendorlib.common.module import Module
from splendorlib.modules.cities import CITIES
from splendorlib.modules.options import Options
from splendorlib.modules.orient import ORIENT
from splendorlib.modules.strongholds import STRONGHOLDS
from splendorlib.modules.trading_posts import TRADING_POSTS
from splendorlib.splendor.kit import splendor_kit
from splendorlib.splendor.lesson import lesson

SHIPPED = {module.name: module for module in (CITIES, TRADING_POSTS, ORIENT, STRONGHOLDS)}
MODULES = tuple(SHIPPED)


@dataclass(frozen=True, eq=False, repr=False)
class Splendor(Options):
    """Splendor for 2 to 4 players. House rules are keyword arguments: see `docs/splendor.md`.

    >>> state = Splendor(players=2, target=12).start()
    >>> state.chances()[0]
    (Move('deal A01'), 0.025)

    For the expansions, and for writing your own, see `docs/modules.md`.

    >>> Splendor(players=3, modules=["orient", "cities"], edition="2017")
    Splendor(players=3, modules=('cities', 'orient'), edition='2017')
    """

    _: KW_ONLY
    modules: Iterable[str | Module] = option(
        (),
        label=N_("Modules in play"),
        choices={name: module.title for name, module in SHIPPED.items()},
        noun=N_("module"),
        own=Module,
    )
    nobles: Iterable[Noble] | None = None
    """In place of all the printed ones. They are then part of `cards`, and `noble` has them by id."""

    apart = {Noble: "nobles"}

    def __post_init__(self) -> None:
        for given in self.modules if isinstance(self.modules, list | tuple) else [self.modules]:
            if isinstance(given, type):
                message = _('{name} is a class. Make a module of it, as in Module("mine", {name}).')
                raise InvalidOption(message.format(name=given.__name__))
        super().__post_init__()
        if any(module.name not in SHIPPED for module in self.chosen_modules()):
            check_in_play(self)
        for module in SHIPPED.values():
            for name in (*module.article_rules, *module.house_rules):
                if getattr(self, name) and module not in self.chosen_modules():
                    message = _(
                        "{name} changes the module {module}. Add that to modules, or leave {name} out."
                    )
                    raise InvalidOption(message.format(name=name, module=module))

    def chosen_modules(self) -> Sequence[Module]:
        known = dict(SHIPPED)
        for own in (module for module in self.modules if isinstance(module, Module)):
            if known.setdefault(own.name, own) != own:
                raise InvalidOption(_("Another module is already called {name}.").format(name=own))
            check_classes(own)
        return [known[name] for name in dict.fromkeys(map(str, self.modules))]

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        try:
            return super().from_options(options)
        except InvalidOption as error:
            names = options.get("modules")
            if not (isinstance(names, list) and any(name not in MODULES for name in names)):
                raise
            raise InvalidRecord(f"{error} " + _("For a module of your own, pass game=.")) from None

    def printed_nobles(self) -> tuple[Noble, ...]:
        return (*NOBLES.values(),) if self.extra_nobles else super().printed_nobles()

    def article_readings(self) -> dict[str, Any]:
        names = [name for module in self.chosen_modules() for name in module.article_rules]
        return super().article_readings() | dict.fromkeys(names, True)

    # For a class

    def lessons(self) -> list[Lesson]:
        """A lesson on each module in play, or else the one on the base game."""
        if not self.modules:
            return [lesson(Splendor())]
        modules = self.chosen_modules()
        alone = [Splendor(modules=[each.name if each.name in SHIPPED else each]) for each in modules]
        return [module.lesson(game) for module, game in zip(modules, alone, strict=True) if module.lesson]

    def puzzle_files(self) -> list[Path]:
        """The puzzles of each module in play, or else those of the base game."""
        if not self.modules:
            return [Path(__file__).with_name("puzzles.json")]
        return [module.puzzles for module in self.chosen_modules() if module.puzzles]

    def kit(self) -> Kit:
        """The pieces and a summary of the rules, for print and play."""
        return splendor_kit(self)

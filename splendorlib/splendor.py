"""Splendor, put together from its parts."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gamelab.printing import Kit
from splendorlib import puzzles
from splendorlib.modules import with_modules
from splendorlib.modules.options import Options, chosen_modules

if TYPE_CHECKING:
    from gamelab.lessons import Lesson
from splendorlib.printing.splendor import splendor_kit


@dataclass(frozen=True, eq=False, repr=False)
class Splendor(Options):
    """Splendor for 2 to 4 players. House rules are keyword arguments: see `docs/splendor.md`.

    >>> state = Splendor(players=2, target=12).start()
    >>> state.chances()[0]
    (Move('deal A01'), 0.025)

    For the expansions, see `docs/modules.md`.

    >>> Splendor(players=3, modules=["orient", "cities"], edition="2017")
    Splendor(players=3, modules=('cities', 'orient'), edition='2017')
    """

    def __post_init__(self) -> None:
        """The game turns into a subclass that has its modules' rules, so that the base game pays for none."""
        modules = chosen_modules(self.modules)
        object.__setattr__(self, "modules", modules)
        object.__setattr__(self, "__class__", with_modules(type(self), modules))
        super().__post_init__()

    def lessons(self) -> list["Lesson"]:
        from splendorlib.lessons import named

        return named(*self.modules or ["base"])

    def puzzle_files(self) -> list[Path]:
        return puzzles.files(*self.modules or ["base"])

    def kit(self) -> Kit:
        return splendor_kit(self)

"""A module is a value that names its parts. A game makes one object of each part, and calls its hooks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from gamelab import Game, InvalidOption
from gamelab.core.spelling import quoted
from gamelab.i18n import _
from gamelab.lessons import Lesson
from splendorlib.common.decisions import Decision

R = TypeVar("R")


@dataclass(frozen=True, repr=False)
class Module:
    """An expansion. Give it to a game as in `Splendor(modules=["orient", MY_MODULE])`.

    Args:
        name: One word, by which records know it.
        rules: Its subclass of `ModuleRules`. Each of the parts below is optional, and is given these rules.
        title: What the launcher and the lab panel call it.
        article_rules: The names of the game's switches that need this module, and that `as_in_article` sets.
        house_rules: The names of any other switches of the game that need it.
        decisions: A subclass of `Decision` for each of its steps that asks a player something.
        words: Its subclass of `ModuleWords`, for what it adds to other steps' refusals and to the story.
        picture: Its subclass of `ModulePicture`.
        text: Its subclass of `ModuleText`, for its lines in a position's text.
        strategy: Its subclass of `ModuleStrategy`. Without one, bots answer its steps by looking ahead.
        packing: For a shipped module, its subclass of `ModulePacking`: what the judge and the core are told.
        kit: Its subclass of `ModuleKit`, for print and play.
        lesson: A function from the game, with this module alone, to a lesson on it.
        puzzles: A file of puzzles.
        order: Modules act in turn, each on what those before it gave. One of a higher order acts later.
    """

    name: str
    rules: type[Any]
    _keywords: KW_ONLY
    title: str = ""
    article_rules: Sequence[str] = ()
    house_rules: Sequence[str] = ()
    decisions: Sequence[type[Decision[Any]]] = ()
    words: type[Any] | None = None
    picture: type[Any] | None = None
    text: type[Any] | None = None
    strategy: type[Any] | None = None
    packing: type[Any] | None = None
    kit: type[Any] | None = None
    lesson: Callable[[Game[Any]], Lesson] | None = None
    puzzles: Path | None = None
    order: int = 0

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and self.name.isidentifier()):
            raise InvalidOption(_("A module's name is one word, not {name}.").format(name=quoted(self.name)))
        for name in ("article_rules", "house_rules", "decisions"):  # a module must be hashable
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, type | str) else tuple(given))

    @property
    def __name__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return self.name


class InPlay(Protocol):
    """A module's rules, made for one game."""

    module: Module
    game: Any


class Part(Generic[R]):
    """What a module adds to a game's words, picture, text, strategy or kit. `rules` are the module's own."""

    game: Any

    def __init__(self, rules: R) -> None:
        self.rules, self.game = rules, getattr(rules, "game", rules)


def parts(in_play: Iterable[InPlay], name: str) -> list[Any]:
    """An object of the part of that name, such as "picture", for each module that has one."""
    return [kind(rules) for rules in in_play if (kind := getattr(rules.module, name))]


def decisions_of(in_play: Iterable[InPlay]) -> list[tuple[type[Decision[Any]], object]]:
    """Each kind of decision that the modules bring, with the rules that it belongs to."""
    return [(kind, rules) for rules in in_play for kind in rules.module.decisions if kind.is_needed(rules)]

"""Splendor Duel: the rules, with the objects that stand beside them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

from gamelab import Move, View
from gamelab.bots import Bot
from gamelab.core.options import option
from gamelab.i18n import N_
from gamelab.lessons import Lesson
from gamelab.printing import Kit
from splendorlib.common.module import Module
from splendorlib.compiled.judge import FastJudge
from splendorlib.duel.actions import ACTIONS
from splendorlib.duel.advice import Advice
from splendorlib.duel.counterfeiters import COUNTERFEITERS
from splendorlib.duel.decisions import DECISIONS
from splendorlib.duel.kit import duel_kit
from splendorlib.duel.lesson import lesson
from splendorlib.duel.packing import DuelPacker
from splendorlib.duel.picture import Picture
from splendorlib.duel.position import Position
from splendorlib.duel.rules import VICTORIES, Rules
from splendorlib.duel.strategy import Specialist, Strategy
from splendorlib.duel.tabletop import Tabletop
from splendorlib.duel.text import Text
from splendorlib.duel.view import DuelView
from splendorlib.duel.words import DuelWords


@dataclass(frozen=True, eq=False, repr=False)
class Duel(Rules):
    """Splendor Duel, for two. House rules are keyword arguments: see `docs/duel.md`.

    >>> state = Duel(counterfeiters=True, crown_target=9).start()
    >>> state.moves()[0]
    Move('deal A01')
    """

    _: KW_ONLY
    counterfeiters: bool = option(False, label=N_("Play with The Counterfeiters"))

    view_type = DuelView

    @classmethod
    def as_in_article(cls, **options: Any) -> Self:
        """The game as the article in `docs/splendor.md` describes it. Options given here still come first."""
        readings: dict[str, Any] = {"free_order": True, "privilege_takes_gold": True}
        return cls(**readings | options)

    def chosen_modules(self) -> Sequence[Module]:
        return [COUNTERFEITERS] if self.counterfeiters else []

    @cached_property
    def words(self) -> DuelWords:
        return DuelWords(self, (*ACTIONS, *DECISIONS))

    @cached_property
    def artist(self) -> Picture:
        return Picture(self)

    @cached_property
    def text(self) -> Text:
        return Text(self, self.words.synonyms)

    @cached_property
    def tabletop(self) -> Tabletop:
        return Tabletop(self, self.text.parts)

    @cached_property
    def strategy(self) -> Strategy:
        return Strategy(self)

    @cached_property
    def packer(self) -> DuelPacker:
        return DuelPacker(self)

    @cached_property
    def learned_judge(self) -> FastJudge:
        return FastJudge(self.packer)

    @cached_property
    def advice(self) -> Advice:
        return Advice(self, self.words)

    def reserved_words(self) -> set[str]:
        return {*super().reserved_words(), *self.words.synonyms}

    # What the rest of gamelab asks of a game, and a subclass may change

    def write_position(self, position: Position) -> str:
        return self.text.write(position)

    def read_position(self, text: str) -> Position:
        return self.text.read(text)

    def evaluate(self, position: Position) -> Sequence[float]:
        """A guess at each seat's share of the win."""
        return self.strategy.evaluate(position)

    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        """How good each of these legal moves looks to the mover. The greedy bot plays the best."""
        return self.strategy.rate_moves(position, moves)

    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        """The makers of this game's own bots, by name: one for each victory, and those of the judge."""
        return {
            **{victory: partial(Specialist, victory) for victory in VICTORIES},
            **self.learned_judge.makers(),
        }

    def reasons(self, view: View[Position], move: Move) -> Sequence[str]:
        """True sentences in favour of a legal move, the weightiest first."""
        return self.advice.reasons(view, move)

    def phrase(self, view: View[Position], move: Move) -> str:
        """A legal move in words that need no picture beside them."""
        return self.advice.phrase(view, move)

    # For a class

    def kit(self) -> Kit:
        """The pieces and a summary of the rules, for print and play."""
        return duel_kit(self)

    def lessons(self) -> list[Lesson]:
        """A lesson on each module in play, or else the one on Duel itself."""
        printed = Duel(counterfeiters=self.counterfeiters)
        return [each.lesson(printed) for each in self.chosen_modules() if each.lesson] or [lesson(printed)]

    def puzzle_files(self) -> list[Path]:
        """The puzzles of each module in play, or else those of Duel itself."""
        own = Path(__file__).with_name("puzzles.json")
        return [module.puzzles for module in self.chosen_modules() if module.puzzles] or [own]

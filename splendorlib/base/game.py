"""The rules, joined to their words, picture, text, strategy and advice."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from gamelab import Move, View
from gamelab.bots import Bot
from splendorlib.base.advice import Advice
from splendorlib.base.decisions import DECISIONS
from splendorlib.base.hooks import ModuleRules
from splendorlib.base.packing import FamilyPacker
from splendorlib.base.picture import Picture
from splendorlib.base.position import Position
from splendorlib.base.powers import CARD_POWERS
from splendorlib.base.powers.rules import PowerRules
from splendorlib.base.rules import Rules
from splendorlib.base.strategy import Strategy
from splendorlib.base.styles import style_makers
from splendorlib.base.tabletop import Tabletop
from splendorlib.base.text import Text
from splendorlib.base.view import TableView
from splendorlib.base.words import BaseWords
from splendorlib.compiled.judge import FastJudge
from splendorlib.packed.engine import SEATS


class BaseGame(Rules):
    """What Splendor, Marvel and Pokémon subclass. Each replaces the objects that it changes."""

    view_type = TableView

    @cached_property
    def in_play(self) -> tuple[ModuleRules[Any], ...]:
        """The powers of cards come first, unless no card has one or a module brings them."""
        chosen = super().in_play  # which is now cached, so that the cards can be found
        if any(isinstance(rules, PowerRules) for rules in chosen) or not self.powered:
            return chosen
        return PowerRules(self, CARD_POWERS), *chosen

    def settle_cards(self) -> None:
        """Reading the cards takes the game's words, and then the cards' powers may add to those."""
        given, known = self.cards, {*vars(self)}
        super().settle_cards()
        for cached in vars(self).keys() - known if given is not None else ():
            del vars(self)[cached]
        if self.cards and self.powered:
            super().settle_cards()

    @cached_property
    def words(self) -> BaseWords:
        return BaseWords(self, DECISIONS)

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
    def packer(self) -> FamilyPacker:
        return FamilyPacker(self)

    @cached_property
    def learned_judge(self) -> FastJudge | None:
        """The learned judge. It has room for two to four players."""
        return FastJudge(self.packer) if 2 <= self.players <= SEATS else None

    @cached_property
    def advice(self) -> Advice:
        return Advice(self, self.words)

    @cached_property
    def twins(self) -> dict[object, "BaseGame"]:
        """For each `Taste` of a bot, a copy of this game whose strategy is rescaled by it."""
        return {}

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
        """The makers of this game's own bots, by name."""
        return {**style_makers(), **(self.learned_judge.makers() if self.learned_judge else {})}

    def reasons(self, view: View[Position], move: Move) -> Sequence[str]:
        """True sentences in favour of a legal move, the weightiest first."""
        return self.advice.reasons(view, move)

    def phrase(self, view: View[Position], move: Move) -> str:
        """A legal move in words that need no picture beside them."""
        return self.advice.phrase(view, move)

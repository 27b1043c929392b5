"""Where a module may change the rules, and what may replace the race for points."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from gamelab import Move
from gamelab.core.steps import Pending, Step
from gamelab.i18n import N_
from splendorlib.base.position import Player, Position
from splendorlib.common.cards import Noble, Piece
from splendorlib.common.colours import Amounts
from splendorlib.common.decks import Decks
from splendorlib.common.market import Row
from splendorlib.common.module import Module
from splendorlib.common.reach import Means

G = TypeVar("G")


class ModuleRules(Generic[G]):
    """A module's rules for one `game`. Write only the hooks that you need.

    Most hooks are handed the answer of the base game and of earlier modules, and return it changed or as it
    is. Cards and tiles are given by their ids. Your subclass's docstring is printed as the module's rule.

    Attributes:
        actions: The names of those of its steps that are main actions. Each is the verb of its moves.
        game: The game. It has `palette`, `players`, `card[id]`, `tile[id]` and the methods of `rules.py`.
    """

    actions: ClassVar[Sequence[str]] = ()

    def __init__(self, game: G, module: Module) -> None:
        self.game, self.module = game, module

    # The box

    def check(self) -> None:
        """Raise `InvalidOption` if the game's options or cards do not go with this module."""

    def decks(self) -> Decks:
        """Its cards and tiles, by class, as in `{Shrine: [...]}`. The option `cards` may replace them."""
        return {}

    def rows(self) -> Sequence[Row]:
        """Its decks in the market, as in `[Row(UnseenCard("relic", level=1), size=2)]`."""
        return ()

    def nobles(self, nobles: tuple[Noble, ...]) -> tuple[Noble, ...]:
        """The nobles in the box, given those so far."""
        return nobles

    def set_up(self, position: Position) -> Position:
        """The position before the deal. Add the module's state here, with `with_state` or `with_each`."""
        return position

    # The turn

    def steps(self) -> dict[str, Step]:
        """Its `Step`s, by name. One named as a step of the base game, such as "pay", replaces that step."""
        return {}

    def turn_steps(self, steps: tuple[str, ...]) -> tuple[str, ...]:
        """The names of the steps of every turn, in order, given those so far. See `before_the_end`."""
        return steps

    def after_action(self, position: Position, action: Move) -> tuple[Pending, ...]:
        """The steps to add after a main action, as in `[("trade",)]`. `position` is the one before it."""
        return ()

    def after_purchase(self) -> tuple[Pending, ...]:
        """The steps to add after every purchase, as in `[("trade",)]`. They follow the card's own power."""
        return ()

    # Getting a card or a noble

    def on_offer(self, position: Position, cards: list[str]) -> list[str]:
        """Those of these market cards that the mover may buy or reserve."""
        return cards

    def card_taken(self, card: str, position: Position) -> Position:
        """The position, as the mover is about to take that card from the market or the reserve."""
        return position

    def cards_changed(self, before: Player, after: Player) -> Player:
        """The player `after` gaining or losing a card, with whatever follows from owning those cards."""
        return after

    def token_limit(self, player: Player, limit: int) -> int:
        """How many tokens the player may keep, given the limit so far."""
        return limit

    def purse(self, player: Player) -> Player:
        """The player, with all that they could spend counted as tokens."""
        return player

    def wild_worth(self, player: Player, worth: int) -> int:
        """How many gems of one colour each of the player's gold pays for: 1 or 2."""
        return worth

    def may_gain(self, player: Player, cards: list[str]) -> list[str]:
        """Those of these cards that the player may buy. They can already pay for each."""
        return cards

    def counted(self, player: Player, counts: Amounts) -> Amounts:
        """How many cards of each colour the player has for tiles, given the counts so far."""
        return counts

    def nobles_open(self, player: Player, nobles: tuple[str, ...]) -> tuple[str, ...]:
        """The nobles who may visit the player, given those so far."""
        return nobles

    # The order of a deck, and secrets

    def on_top(self, position: Position, cards: Sequence[str]) -> Sequence[str]:
        """Those of one deck's cards that its next deal could bring."""
        return cards

    def card_dealt(self, card: str, position: Position) -> Position:
        """The position, as that card is about to leave its deck."""
        return position

    def observe(self, seat: int | None, position: Position) -> Position:
        """The position without the module's secrets that `seat` may not know."""
        return position

    def sample(self, seat: int | None, rng: Random, observed: Position) -> Position:
        """An observed position, with a guess in the place of each of those secrets."""
        return observed

    def as_known(self, observed: Position) -> Position:
        """A view's position, less any mark of its own that its rules could not play on with."""
        return observed

    def is_private(self, played: Move) -> bool:
        """Whether only the mover sees which card this move names."""
        return False

    # The check of a custom deck

    def best_means(self, owned: Sequence[Piece], means: Means) -> Means:
        """The most that the owner of these pieces could ever pay with, given the `means` so far."""
        return means

    def gained_free(self, owned: Sequence[Piece]) -> Iterable[Piece]:
        """What the owner of these pieces might get without buying it."""
        return ()


def before_the_end(turn: tuple[str, ...], *steps: str) -> tuple[str, ...]:
    """The steps of a turn, with these added just before it ends."""
    return (*turn[:-1], *steps, turn[-1])


class Goal(ABC):
    """A condition that a player must meet to win, in place of reaching `target` points.

    Inherit from it beside `ModuleRules`, and write `meets_goal`. The game ends when a round closes in which
    someone meets it. Points then only rank those who do. A game has at most one goal.

    Attributes:
        goal_name: What an outcome gives as the reason why the game ended.
        goal_verdict: The English sentence for a winner who alone has met it.
    """

    goal_name: ClassVar[str] = N_("goal")
    goal_verdict: ClassVar[str] = N_("Nobody else reached the goal.")

    @abstractmethod
    def meets_goal(self, position: Position, seat: int) -> bool:
        """Whether a seat has all that the goal asks for."""

    def qualifies(self, position: Position, seat: int) -> bool:
        """Whether a seat could win if the game stopped here. By default, whether it meets the goal."""
        return self.meets_goal(position, seat)

    def cards_short(self, position: Position, seat: int) -> int:
        """For the bots: about how many more cards the goal asks of a seat. By default 0."""
        return 0

    def meets_goal_with(self, position: Position, card: str) -> bool:
        """For the bots: whether the mover would meet the goal with that card too."""
        game: Any = getattr(self, "game", self)
        return self.meets_goal(position.with_me(game.with_card(position.me, card)), position.seat)

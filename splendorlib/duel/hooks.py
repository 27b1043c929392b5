"""Where a module may change the rules of Duel."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from gamelab import Move
from gamelab.core.steps import Step
from splendorlib.common.colours import Amounts, Palette
from splendorlib.common.decks import Decks
from splendorlib.common.module import Module
from splendorlib.common.reach import Means
from splendorlib.duel.cards import Royal
from splendorlib.duel.position import Player, Position, Races

G = TypeVar("G")


class ModuleRules(Generic[G]):
    """A module's rules for one `game`. Write only the hooks that you need.

    A hook whose last argument is of the type that it returns gets the answer so far, and may change it.
    """

    def __init__(self, game: G, module: Module) -> None:
        self.game, self.module = game, module

    # The box

    def palette(self, palette: Palette) -> Palette:
        """The kinds of token. Gold comes last."""
        return palette

    def decks(self) -> Decks:
        """Its printed cards, by kind: each a `ModuleCard`. The option `cards` may replace each kind."""
        return {}

    def royals(self) -> Sequence[Royal]:
        """The royals that it adds to the box."""
        return ()

    def set_up(self, position: Position) -> Position:
        """The position before the deal. Add the module's state here, with `with_state` or `with_each`."""
        return position

    # Where its pieces are

    def for_sale(self, position: Position) -> Sequence[str]:
        """Its cards that lie face up, for either player to buy."""
        return ()

    def owned(self, player: Player) -> Sequence[str]:
        """Its cards that a player owns, the oldest first."""
        return ()

    def set_aside(self, position: Position) -> Sequence[str]:
        """Any other pieces that it keeps on the table, with "?" for each that is face down."""
        return ()

    # The turn

    def steps(self) -> dict[str, Step]:
        """Its kinds of step, by name. One that has the name of Duel's own replaces it."""
        return {}

    def turn_steps(self, steps: tuple[str, ...]) -> tuple[str, ...]:
        """The names of the steps of every turn, in order."""
        return steps

    def after_action(self, action: Move, position: Position) -> Position:
        """The position just after a main or an optional action, with the steps that it brought in front."""
        return position

    # Prices and limits

    def affordable(self, player: Player, cards: Sequence[str], found: list[str]) -> list[str]:
        """Those of `cards` that a player can pay for, in their order."""
        return found

    def due(self, position: Position, due: Amounts) -> Amounts:
        """What the mover owes for the card that they are buying."""
        return due

    def reserve_size(self, player: Player, size: int) -> int:
        """How many cards the player's reserve holds."""
        return size

    def counted_tokens(self, player: Player, tokens: Amounts) -> Amounts:
        """The player's tokens that count towards the limit."""
        return tokens

    def goals(self, player: Player, goals: Races) -> Races:
        """What the player must reach for each victory."""
        return goals

    def best_means(self, means: Means) -> Means:
        """For the check of a custom deck: the most that anyone could pay with."""
        return means

    # The order of a deck, and secrets

    def underneath(self, position: Position, row: int) -> Sequence[str]:
        """The cards that it has put under a deck, the uppermost first. They are dealt after the rest."""
        return ()

    def card_dealt(self, card: str, position: Position) -> Position:
        """The position, as that card is about to leave its deck."""
        return position

    def deck_size(self, position: Position, row: int, size: int) -> int:
        """How many cards a deck has, in a position or a view."""
        return size

    def swap_secrets(self, seat: int | None, swap: Callable[[str], str], position: Position) -> Position:
        """The position with `swap(card)` for each jewel card in its state that `seat` has not seen."""
        return position

    def as_known(self, observed: Position) -> Position:
        """A view's position, less any mark of its own that its rules could not play on with."""
        return observed

    def is_private(self, position: Position, played: Move, private: bool) -> bool:
        """Whether only the mover sees which card this move names."""
        return private

"""What a game may tell experiments about its pieces: where each lies, and which cards can be changed."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, Self, TypeVar, runtime_checkable

from gamelab.core.game import Game

G = TypeVar("G", bound=Game[Any])


class ListsPieces(Protocol):
    def pieces(self, position: Any) -> Mapping[int | None, Sequence[str]]:
        """The names of the pieces that each seat holds, and under `None` the rest. One face down is "?".

        From it, experiments tell who gained or lost what, and how much of an observed position is hidden.
        """


@runtime_checkable
class ListsCards(Protocol):
    def deck_list(self) -> Sequence[Any]:
        """The cards of its deck. They can be banned or repriced, as can any piece of a `deck_layout()`."""


@runtime_checkable
class ChangesCards(Protocol):
    def with_deck(self, cards: Sequence[Any]) -> Self:
        """The same game with these in place of `deck_list()`."""


def pieces(game: Game[Any] | ListsPieces, position: Any) -> Mapping[int | None, Sequence[str]]:
    """The game's pieces by owner. Empty if it does not list them."""
    return game.pieces(position) if hasattr(game, "pieces") else {}  # at every move, so no `isinstance`


def deck_list(game: Game[Any]) -> Sequence[Any]:
    """The game's `deck_list()`, or else its option `cards`."""
    return game.deck_list() if isinstance(game, ListsCards) else game.options.get("cards") or ()


def with_deck(game: G, cards: Sequence[Any]) -> G:
    """The game's `with_deck(cards)`, or else the same game with those as its option `cards`."""
    if isinstance(game, ChangesCards):
        return game.with_deck(cards)
    return type(game)(**game.options | {"cards": tuple(cards)})

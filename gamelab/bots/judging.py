"""What a game may tell the bots: who seems to be winning, how good each move looks, and bots of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from gamelab.core.game import Bot, Game
from gamelab.core.values import CHANCE


@runtime_checkable
class Evaluates(Protocol):
    def evaluate(self, position: Any) -> Sequence[float] | None:
        """A guess at each seat's share of the win. Without one, a search plays random games to find out."""


class RatesMoves(Protocol):
    def rate_moves(self, position: Any, moves: Sequence[Any]) -> Sequence[float]:
        """How good each of these legal moves looks to the mover, on any scale."""


class HasStyles(Protocol):
    def styles(self) -> Mapping[str, Callable[..., Bot]]:
        """The game's own bots, by name. Each value takes settings as keywords and returns the bot."""


# These run at every move of a search, where `isinstance` with a protocol would be slow.


def evaluate(game: Game[Any] | Evaluates, position: Any) -> Sequence[float] | None:
    """The game's guess at each seat's share of the win, or `None` if it makes none."""
    return game.evaluate(position) if hasattr(game, "evaluate") else None


def rate_moves(game: Game[Any], position: Any, moves: Sequence[Any]) -> Sequence[float]:
    """A rating for each move: by the game's own rule of thumb, or else by `look_ahead`."""
    if hasattr(game, "rate_moves"):
        rating: RatesMoves = game
        return rating.rate_moves(position, moves)
    return look_ahead(game, position, moves)


def styles(game: Game[Any] | HasStyles) -> Mapping[str, Callable[..., Bot]]:
    """The makers of the game's own bots, by name."""
    return game.styles() if hasattr(game, "styles") else {}


def look_ahead(game: Game[Any], position: Any, moves: Sequence[Any]) -> list[float]:
    """For each move, the mover's share of the win in the position that it leads to."""
    seat = game.to_move(position)
    return [_expected_share(game, game.play(position, move), seat) for move in moves]


def _expected_share(game: Game[Any], position: Any, seat: int, average_chance: bool = True) -> float:
    if outcome := game.outcome(position):
        return outcome.shares(game.players)[seat]
    if shares := evaluate(game, position):
        return shares[seat]
    if average_chance and game.to_move(position) == CHANCE:
        return sum(
            probability * _expected_share(game, game.play(position, move), seat, average_chance=False)
            for move, probability in game.chances(position)
        )
    return 1 / game.players

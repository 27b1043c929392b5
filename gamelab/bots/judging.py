"""What a game may tell the bots: who seems to be winning, how good each move looks, and bots of its own."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import Any, Protocol, runtime_checkable

from gamelab.core.game import Bot, Game
from gamelab.core.state import State, View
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


class Judge(Protocol):
    """What a game offers as its attribute `learned_judge`. Its bots are among the game's `styles`."""

    is_trusted: bool

    def first_impression(self, state: State) -> Sequence[float]:
        """Each seat's chance as the position stands, with every secret known."""

    def win_chances(self, state: State, deep: bool = False) -> Sequence[float]:
        """Each seat's chance after the mover's best move, which if `deep` is found by a search."""

    def player_on(self, view: View[Any]) -> Callable[[Any, int], float]:
        """A function from a legal move and a seed to the mover's share of the win in a fresh game."""

    def fresh_games(self) -> int:
        """How many of those a review can afford for one move."""

    def learn(self, games: int, seed: int, start: Bot | None, progress: Callable[[int], object]) -> Bot:
        """A bot that has played this game against itself. `progress` is told how many games it has played."""

    def load(self, path: str | PathLike[str]) -> Bot:
        """The bot that was saved in that file."""

    def warming_up(self) -> str:
        """Why the next search will be slow to start. Empty if it will not."""


def judge_of(game: Game[Any]) -> Judge | None:
    return getattr(game, "learned_judge", None)


def trusted_judge(game: Game[Any]) -> Judge | None:
    """The one to ask who is winning. A designer's own `evaluate` may know of a goal that it does not."""
    judge = judge_of(game)
    return judge if judge and judge.is_trusted else None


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

"""What a card is worth: take it out, change it, or see how those who got it fared."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import polars as pl

from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game, starting_state
from gamelab.core.options import choice
from gamelab.core.spelling import fold
from gamelab.decks.changing import every_piece, with_pieces
from gamelab.experiments import intervals
from gamelab.experiments.results import Results
from gamelab.i18n import _

AnyGame = TypeVar("AnyGame", bound=Game[Any])


def ban(game: AnyGame, cards: Any) -> AnyGame:
    """Return a copy of `game` without `cards`: a card, a tile or a god, or its id, or a list of those."""
    banned = _chosen(game, cards)
    return with_pieces(game, [card for card in every_piece(game) if _id(card) not in banned])


def reprice(game: AnyGame, cards: Any, **changes: Any) -> AnyGame:
    """Return a copy of `game` with `cards` changed, as in `reprice(game, "A08", points=0)`.

    `cards` is any piece or its id, or a list of those. Each keyword names a field of the piece. Its value
    may be a function of the card, as in `points=lambda card: card.points + 1`.
    """
    chosen = _chosen(game, cards)

    def changed(card: Any) -> Any:
        fields = dataclasses.fields(card) if dataclasses.is_dataclass(card) else ()
        known = [field.name for field in fields if field.init] or getattr(card, "_fields", [])
        new = {
            choice(_("field of a card"), name, known): v(card) if callable(v) else v
            for name, v in changes.items()
        }
        return dataclasses.replace(card, **new) if fields else card._replace(**new)

    if not changes:
        raise InvalidOption(_("Say what to change, as in points=2."))
    return with_pieces(game, [changed(card) if _id(card) in chosen else card for card in every_piece(game)])


def _id(card: Any) -> str:
    return str(getattr(card, "id", None) or getattr(card, "name", card))


def _chosen(game: Game[Any], cards: Any) -> set[str]:
    if starting_state(game).game is not game or not every_piece(game):
        raise InvalidOption(_("Give a game with a deck: an option cards, or a method deck_list()."))
    ids = {fold(_id(card)): _id(card) for card in every_piece(game)}
    several = isinstance(cards, Iterable) and not (isinstance(cards, str) or hasattr(cards, "_fields"))
    names = map(_id, cards if several else [cards])
    find = getattr(game, "look_up", lambda name: choice(_("card"), name, ids.values()))
    return {ids.get(fold(name)) or _id(find(name)) for name in names}


def win_rates_after(results: Results, verb: str, pool: Mapping[str, str] | None = None) -> pl.DataFrame:
    """The win rate of the seats that made each move with `verb`, such as "buy", as a table.

    `results` needs the table of events. The columns are what, rate, low, high, seats and turn, which is
    when a seat first did it, on average. `pool` groups the rows, as in `{"A01": "cheap"}`. This shows who
    wins, and not why: whoever can buy a dear card is ahead already.
    """
    events = results.events.drop_nulls("seat")
    events = events.filter(verb=choice(_("verb"), verb, events["verb"].unique().sort().to_list()))
    doers = (
        events.with_columns(pl.col("what").replace(dict(pool or {})))
        .unique(["what", "game", "seat"], keep="first", maintain_order=True)
        .join(results.seats["game", "seat", "win"], on=["game", "seat"], maintain_order="left")
    )
    rows = [
        (
            what,
            *intervals.mean(results.sample(seats, pl.col("win")), (0, 1)),
            seats.height,
            seats["turn"].mean(),
        )
        for (what,), seats in doers.group_by("what")
    ]
    columns = {"what": str, "rate": float, "low": float, "high": float, "seats": int, "turn": float}
    return pl.DataFrame(rows, columns, orient="row").sort("what")

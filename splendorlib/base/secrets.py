"""The one secret of Splendor, a card reserved straight from a deck, and the view that hides it."""

from random import Random
from typing import Any, NamedTuple, cast

from gamelab import Move, View
from gamelab.words import _
from splendorlib.base.position import UNSEEN, Player, Position, move, put, without
from splendorlib.base.rules import Rules
from splendorlib.pieces.cards import Card, Noble, UnseenCard
from splendorlib.pieces.colours import Counts


class PlayerView(NamedTuple):
    tokens: Counts
    bonuses: Counts
    points: int
    cards: tuple[Card, ...]
    reserved: tuple[Card | UnseenCard, ...]
    nobles: tuple[Noble, ...]
    extras: tuple[tuple[str, Any], ...] = ()
    """What a variant adds, by name. Each is also an attribute."""

    def __getattr__(self, name: str) -> Any:
        extras = dict(self.extras)
        return extras[name] if name in extras else object.__getattribute__(self, name)


class TableView(View[Position]):
    """The table in plain words, for a bot to read."""

    __slots__ = ()

    @property
    def game(self) -> "Secrets":
        return cast("Secrets", self._game)

    def __getattr__(self, name: str) -> Any:
        extras = {} if name.startswith("_") else self.game.table_extras(self.position)
        return extras[name] if name in extras else object.__getattribute__(self, name)

    @property
    def bank(self) -> Counts:
        return self.game.palette.counts(self.position.bank)

    @property
    def market(self) -> tuple[Card, ...]:
        return tuple(self.game.card[card] for card in self.position.face_up())

    @property
    def nobles(self) -> tuple[Noble, ...]:
        return tuple(self.game.noble[noble] for noble in self.position.nobles)

    @property
    def deck_sizes(self) -> dict[int | str, int]:
        """By level, as in `view.deck_sizes[1]`; a deck that is no level goes by its name."""
        return {
            int(name) if name.isdecimal() else name: self.game.deck_size(self.position, row)
            for row, name in enumerate(self.game.deck_names)
        }

    @property
    def players(self) -> tuple[PlayerView, ...]:
        return tuple(self._player(seat) for seat in range(self.game.players))

    @property
    def me(self) -> PlayerView:
        if self.seat is None:
            raise AttributeError(_("A spectator has no seat. Read view.players instead."))
        return self._player(self.seat)

    def _player(self, seat: int) -> PlayerView:
        game, player = self.game, self.position.players[seat]
        return PlayerView(
            tokens=game.palette.counts(player.tokens),
            bonuses=game.palette.counts(player.bonuses),
            points=game.scores(self.position)[seat],
            cards=tuple(game.card[card] for card in player.cards),
            reserved=tuple(map(game.shown, player.reserved)),
            nobles=tuple(game.noble[noble] for noble in player.nobles),
            extras=tuple(game.player_extras(self.position, seat).items()),
        )


class Secrets(Rules):
    view_type = TableView

    def table_extras(self, position: Position) -> dict[str, Any]:
        """Further attributes of a view."""
        return {}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        """Further attributes of a player in a view."""
        return {}

    def observe(self, position: Position, seat: int | None) -> Position:
        """To others, a secret card could be any that is not in sight, so it goes back in with its deck."""
        players, decks = position.players, position.decks
        for owner, player in enumerate(players):
            if player.secret and owner != seat:
                for card in player.secret:
                    row = self.row_of[card]
                    decks = put(decks, row, tuple(sorted((*decks[row], card))))
                    player = _swapped(player, card, UNSEEN + self.deck_names[row])
                players = put(players, owner, player)
        return position if players is position.players else position._replace(players=players, decks=decks)

    def sample(self, observed: Position, seat: int | None, rng: Random) -> Position:
        players, decks = observed.players, observed.decks
        for owner, player in enumerate(players):
            if player.secret and owner != seat:
                for unseen in player.secret:
                    row = self.row_of[unseen]
                    card = rng.choice(decks[row])
                    decks = put(decks, row, without(decks[row], card))
                    player = _swapped(player, unseen, card)
                players = put(players, owner, player)
        return observed if players is observed.players else observed._replace(players=players, decks=decks)

    def seen_as(self, position: Position, played: Move, seat: int | None) -> Move:
        return move("deal", UNSEEN) if position.steps[0][0] == "draw" and seat != position.seat else played


def _swapped(player: Player, old: str, new: str) -> Player:
    return player._replace(
        reserved=put(player.reserved, player.reserved.index(old), new),
        secret=put(player.secret, player.secret.index(old), new),
    )

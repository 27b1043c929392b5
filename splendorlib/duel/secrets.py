"""What a player may not know, and the view that shows the rest in plain words."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, cast

from gamelab import Move, View
from gamelab.words import _
from splendorlib.base.position import UNSEEN, move, put, without
from splendorlib.duel.cards import DuelCard, Royal
from splendorlib.duel.components import DECKS
from splendorlib.duel.grid import CELLS
from splendorlib.duel.position import Position
from splendorlib.duel.rules import Rules
from splendorlib.pieces.cards import UnseenCard
from splendorlib.pieces.colours import GEMS, Counts


class PlayerView(NamedTuple):
    tokens: Counts
    bonuses: Counts
    points: int
    crowns: int
    colour_points: Counts
    privileges: int
    cards: tuple[DuelCard, ...]
    reserved: tuple[DuelCard | UnseenCard, ...]
    royals: tuple[Royal, ...]


class DuelView(View[Position]):
    """The table in plain words, for a bot to read."""

    __slots__ = ()

    @property
    def game(self) -> Rules:
        return cast("Rules", self._game)

    @property
    def board(self) -> dict[str, str]:
        """The colour on each cell that holds a token, as in `view.board["c3"]`."""
        return {cell: colour for cell, colour in zip(CELLS, self.position.grid, strict=True) if colour}

    @property
    def bank(self) -> Counts:
        """The tokens on the board."""
        return self.game.palette.counts(map(self.position.grid.count, self.game.palette.names))

    @property
    def bag(self) -> Counts:
        return self.game.palette.counts(self.position.bag)

    @property
    def privileges(self) -> int:
        """How many are in the supply."""
        return self.position.spare_privileges

    @property
    def market(self) -> tuple[DuelCard, ...]:
        return tuple(map(self.game.card.__getitem__, self.position.face_up()))

    @property
    def royals(self) -> tuple[Royal, ...]:
        return tuple(self.game.royal[royal] for royal in self.position.royals if royal)

    nobles = royals
    """The name that the rest of the family uses."""

    @property
    def deck_sizes(self) -> dict[int, int]:
        return {row + 1: self.game.deck_size(self.position, row) for row in range(len(DECKS))}

    @property
    def players(self) -> tuple[PlayerView, ...]:
        game = self.game
        return tuple(
            PlayerView(
                game.palette.counts(player.tokens),
                game.palette.counts(player.bonuses),
                player.points,
                player.crowns,
                GEMS.counts(player.colour_points),
                player.privileges,
                tuple(map(game.card.__getitem__, player.cards)),
                tuple(map(game.shown, player.reserved)),
                tuple(map(game.royal.__getitem__, player.royals)),
            )
            for player in self.position.players
        )

    @property
    def me(self) -> PlayerView:
        if self.seat is not None:
            return self.players[self.seat]
        raise AttributeError(_("A spectator has no seat. Read view.players instead."))


class Secrets(Rules):
    view_type = DuelView

    def swap_secrets(self, position: Position, seat: int | None, swap: Callable[[str], str]) -> Position:
        """Put `swap(card)` in the place of each card that `seat` has not seen."""
        for owner, player in enumerate(position.players):
            if player.secret and owner != seat:
                places = [card in player.secret for card in player.reserved]
                cards = [swap(c) if hidden else c for c, hidden in zip(player.reserved, places, strict=True)]
                secret = tuple(card for card, hidden in zip(cards, places, strict=True) if hidden)
                player = player._replace(reserved=tuple(cards), secret=secret)
                players = (position.players[0], player) if owner else (player, position.players[1])
                position = position._replace(players=players)
        return position

    def observe(self, position: Position, seat: int | None) -> Position:
        """An unseen card could be any that is not in sight, so it is pooled with its deck."""
        decks = position.decks

        def hide(card: str) -> str:
            nonlocal decks
            row = self.row_of[card]
            decks = put(decks, row, tuple(sorted((card, *decks[row]))))
            return UNSEEN + DECKS[row]

        observed = self.swap_secrets(position, seat, hide)
        return position if decks is position.decks else observed._replace(decks=decks)

    def sample(self, observed: Position, seat: int | None, rng: Random) -> Position:
        decks = list(observed.decks)

        def guess(unseen: str) -> str:
            row = self.row_of[unseen]
            card = rng.choice(decks[row])
            decks[row] = without(decks[row], card)
            return card

        position = self.swap_secrets(observed, seat, guess)
        return position._replace(decks=tuple(decks))

    def is_private(self, position: Position, played: Move) -> bool:
        """Whether only the mover sees which card this move names."""
        return position.steps[0][:1] == ("draw",)

    def seen_as(self, position: Position, played: Move, seat: int | None) -> Move:
        return (
            move(played.verb, UNSEEN)
            if seat != position.seat and self.is_private(position, played)
            else played
        )

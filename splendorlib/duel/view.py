"""A view in plain words, for a bot to read."""

from typing import NamedTuple, cast

from gamelab import View
from gamelab.i18n import _
from splendorlib.common.cards import Card, UnseenCard
from splendorlib.common.colours import GEMS, Counts
from splendorlib.duel.cards import DuelCard, ModuleCard, Royal
from splendorlib.duel.grid import CELLS
from splendorlib.duel.position import Position
from splendorlib.duel.rules import Rules


class PlayerView(NamedTuple):
    tokens: Counts
    bonuses: Counts
    points: int
    crowns: int
    colour_points: Counts
    privileges: int
    cards: tuple[DuelCard, ...]
    reserved: tuple[Card | UnseenCard, ...]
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
    def counterfeiters(self) -> tuple[DuelCard | ModuleCard, ...]:
        """The cards that a module has for sale. Without one there are none."""
        return tuple(self.game.buyable[card] for card in self.game.module_market(self.position))

    @property
    def powers(self) -> tuple[tuple[DuelCard | ModuleCard, ...], ...]:
        """Such cards that each seat owns."""
        owned = map(self.game.module_cards, self.position.players)
        return tuple(tuple(self.game.buyable[card] for card in cards) for cards in owned)

    @property
    def deck_sizes(self) -> dict[int, int]:
        return {row + 1: self.game.deck_size(self.position, row) for row in range(len(self.position.decks))}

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

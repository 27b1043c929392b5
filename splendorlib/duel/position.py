"""Where everything lies in Duel. Cards and royals are named by their ids."""

from collections.abc import Iterable
from operator import add, sub
from typing import Any, NamedTuple

from gamelab.core.steps import Pending, quick_to_copy
from splendorlib.duel.grid import Grid
from splendorlib.pieces.colours import Amounts

PRIVILEGES = 3


@quick_to_copy
class Player(NamedTuple):
    tokens: Amounts
    bonuses: Amounts
    colour_points: Amounts
    """The points on the cards of each gem colour."""
    points: int = 0
    crowns: int = 0
    privileges: int = 0
    cards: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    """Each joker, with the colour that it became."""
    reserved: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    """The reserved cards that the rival has not seen."""
    royals: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    """Cards of an expansion."""


@quick_to_copy
class Position(NamedTuple):
    grid: Grid
    bag: Amounts
    decks: tuple[tuple[str, ...], ...]
    """Each level's cards, sorted: a deck has no order until chance draws from it."""
    market: tuple[tuple[str, ...], ...]
    """The pyramid, a row for each level. An empty slot is an empty text."""
    royals: tuple[str, ...]
    players: tuple[Player, Player]
    steps: tuple[Pending, ...]
    seat: int = 0
    """Whose turn it is; once the game is over, who won."""
    turn: int = 0
    used: tuple[str, ...] = ()
    """What has been done this turn that cannot be done freely again."""
    again: bool = False
    """Whether an extra turn has been earned."""
    expansion: Any = None
    """Whatever an expansion lays on the table."""

    @property
    def me(self) -> Player:
        return self.players[self.seat]

    @property
    def rival(self) -> Player:
        return self.players[1 - self.seat]

    @property
    def spare_privileges(self) -> int:
        return PRIVILEGES - self.players[0].privileges - self.players[1].privileges

    def face_up(self) -> list[str]:
        return [card for row in self.market for card in row if card]

    def with_me(self, me: Player, **changes: Any) -> "Position":
        """The position with a new player in the mover's seat, and any other changes."""
        return self._replace(players=(self.players[0], me) if self.seat else (me, self.players[1]), **changes)

    def with_both(self, me: Player, rival: Player) -> "Position":
        return self._replace(players=(rival, me) if self.seat else (me, rival))

    def spending(self, tokens: Iterable[int]) -> "Position":
        """The mover drops these amounts in the bag."""
        me, spent = self.me, tuple(tokens)
        held = tuple(map(sub, me.tokens, spent))
        return self.with_me(me._replace(tokens=held), bag=tuple(map(add, self.bag, spent)))

    def favouring(self, seat: int) -> "Position":
        """A seat gains a privilege: from the supply, or else from the other player."""
        gainer, other = self.players[seat], self.players[1 - seat]
        if gainer.privileges == PRIVILEGES:
            return self
        if not self.spare_privileges:
            other = other._replace(privileges=other.privileges - 1)
        gainer = gainer._replace(privileges=gainer.privileges + 1)
        return self._replace(players=(other, gainer) if seat else (gainer, other))

"""Where everything lies in Duel. Cards and royals are named by their ids."""

from collections.abc import Iterable
from operator import add, sub
from typing import Any, NamedTuple

from gamelab.core.steps import Pending, quick_to_copy
from splendorlib.common.colours import Amounts, plus
from splendorlib.common.position import States, T, named, state_in, states_with
from splendorlib.duel.grid import Grid

PRIVILEGES = 3
Races = tuple[int, int, int]
"""A number for each way to win: points, crowns, and points in one colour."""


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
    states: States = ()
    unnamed: int | None = None
    """If a position's text gave totals: how many more cards were bought than `cards` names."""

    @property
    def card_count(self) -> int:
        return len(self.cards) + (self.unnamed or 0)

    @property
    def known_reserve(self) -> tuple[str, ...]:
        return named(self.reserved) if self.secret else self.reserved

    def state(self, kind: type[T]) -> T:
        """What a module keeps with this player, by its class."""
        return state_in(self.states, kind)

    def with_state(self, state: tuple[Any, ...]) -> "Player":
        """The player with this in place of the state of its class."""
        return self._replace(states=states_with(self.states, state))

    def progress(self) -> Races:
        """How far the player has come towards each victory."""
        return self.points, self.crowns, max(self.colour_points)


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
    """What works once a turn and has been used in this one: "replenish", or a card's id."""
    extra_turn: bool = False
    """Whether one has been earned."""
    states: States = ()

    def state(self, kind: type[T]) -> T:
        """What a module keeps on the table, by its class."""
        return state_in(self.states, kind)

    def with_state(self, state: tuple[Any, ...]) -> "Position":
        """The position with this in place of the table's state of its class."""
        return self._replace(states=states_with(self.states, state))

    def with_each(self, state: tuple[Any, ...]) -> "Position":
        """The position in which both players have this state."""
        return self._replace(players=(self.players[0].with_state(state), self.players[1].with_state(state)))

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
        return [*filter(None, sum(self.market, ()))]

    def with_me(self, me: Player, **changes: Any) -> "Position":
        """The position with a new player in the mover's seat, and any other changes."""
        return self._replace(players=(self.players[0], me) if self.seat else (me, self.players[1]), **changes)

    def stealing(self, colour: int) -> "Position":
        """The mover takes a token of that colour from the rival."""
        me = self.me._replace(tokens=plus(self.me.tokens, colour, 1))
        rival = self.rival._replace(tokens=plus(self.rival.tokens, colour, -1))
        return self._replace(players=(rival, me) if self.seat else (me, rival))

    def spending(self, tokens: Iterable[int]) -> "Position":
        """The mover drops these amounts in the bag."""
        me, spent = self.me, tuple(tokens)
        held = tuple(map(sub, me.tokens, spent))
        return self.with_me(me._replace(tokens=held), bag=tuple(map(add, self.bag, spent)))

    def spending_privilege(self) -> "Position":
        """The mover puts a privilege back in the supply."""
        return self.with_me(self.me._replace(privileges=self.me.privileges - 1))

    def gaining_privilege(self, seat: int) -> "Position":
        """A seat gains a privilege: from the supply, or else from the other player."""
        gainer, other = self.players[seat], self.players[1 - seat]
        if gainer.privileges == PRIVILEGES:
            return self
        if not self.spare_privileges:
            other = other._replace(privileges=other.privileges - 1)
        gainer = gainer._replace(privileges=gainer.privileges + 1)
        return self._replace(players=(other, gainer) if seat else (gainer, other))

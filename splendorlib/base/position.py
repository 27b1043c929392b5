"""Where everything lies. Cards and nobles are named by their ids."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gamelab.core.steps import Pending, quick_to_copy
from splendorlib.common.colours import Amounts
from splendorlib.common.position import States, T, named, put, state_in, states_with


@quick_to_copy
class Player(NamedTuple):
    """What one seat holds. Change it with `_replace`, as in `me._replace(points=me.points + 1)`.

    Attributes:
        tokens: How many of each colour, in the order of `game.palette.names`. Gold is last.
        bonuses: The same for bonuses, without gold.
        points: The score so far.
        cards: The ids of the cards bought. `game.card[id]` is the card. So too `reserved` and `nobles`.
        secret: The reserved cards that came straight from a deck, which nobody else has seen.
        states: What modules keep here. Use `state` and `with_state`.
        unnamed: If a position's text gave totals: how many more cards were bought than `cards` names.
    """

    tokens: Amounts
    bonuses: Amounts
    points: int = 0
    cards: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    nobles: tuple[str, ...] = ()
    states: States = ()
    unnamed: int | None = None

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


@quick_to_copy
class Position(NamedTuple):
    """The whole table. It never changes: its methods return a new one.

    A colour is a number here. `game.palette.numbers(["red", "gold"])` turns names into numbers.

    Attributes:
        bank: How many tokens of each colour, in the order of `game.palette.names`. Gold is last.
        decks: Each deck's cards, sorted: a deck has no order until chance draws from it.
        market: A row of card ids for each deck. An empty slot is an empty text.
        nobles: The ids of those on the table.
        players: A `Player` for each seat, from 0.
        steps: The steps still to come in this turn, such as `("pay", "A07")`. `first` adds some.
        turn: How many turns are finished.
        passes: How many turns in a row were passed with nothing changing.
        states: What modules keep on the table. Use `state` and `with_state`.
    """

    bank: Amounts
    decks: tuple[tuple[str, ...], ...]
    market: tuple[tuple[str, ...], ...]
    nobles: tuple[str, ...]
    players: tuple[Player, ...]
    steps: tuple[Pending, ...]
    turn: int = 0
    passes: int = 0
    states: States = ()

    def state(self, kind: type[T]) -> T:
        """What a module keeps on the table, by its class."""
        return state_in(self.states, kind)

    def with_state(self, state: tuple[Any, ...]) -> "Position":
        """The position with this in place of the table's state of its class."""
        return self._replace(states=states_with(self.states, state))

    def with_each(self, state: tuple[Any, ...]) -> "Position":
        """The position in which every player has this state."""
        return self._replace(players=tuple(player.with_state(state) for player in self.players))

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turn % len(self.players)

    @property
    def me(self) -> Player:
        """The player whose turn it is: the mover."""
        players = self.players
        return players[self.turn % len(players)]

    def face_up(self) -> list[str]:
        """The ids of the cards in the market."""
        return [*filter(None, sum(self.market, ()))]

    def with_me(self, me: Player, **changes: Any) -> "Position":
        """The position with a new player in the mover's seat, and any other changes."""
        return self._replace(players=put(self.players, self.turn % len(self.players), me), **changes)

    def with_player(self, seat: int, player: Player) -> "Position":
        """The position with a new player in that seat."""
        return self._replace(players=put(self.players, seat, player))

    def taking_from(self, seat: int, colours: Iterable[int]) -> "Position":
        """The mover takes a token from another player for each colour listed."""
        colours = tuple(colours)
        return self._replace(turn=seat).giving_back(colours)._replace(turn=self.turn).taking(colours)

    def taking(self, colours: Iterable[int], each: int = 1) -> "Position":
        """The mover takes a token from the bank for each colour listed."""
        players, bank = list(self.players), list(self.bank)
        me = players[seat := self.turn % len(players)]
        held = list(me.tokens)
        for colour in colours:
            held[colour] += each
            bank[colour] -= each
        players[seat] = me._replace(tokens=tuple(held))
        return self._replace(bank=tuple(bank), players=tuple(players))

    def giving_back(self, colours: Iterable[int]) -> "Position":
        """The mover gives the bank a token for each colour listed."""
        return self.taking(colours, each=-1)

"""The house rules, and the game contract in terms of the steps."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from random import Random
from typing import Any, Self

from bifrostlib.cards.card import MAX_COPIES, Card
from bifrostlib.cards.deck import Deck, read_cards
from bifrostlib.cards.layout import layout
from bifrostlib.cards.printed import CARDS, GODS
from bifrostlib.rules import race, reading, secrets, writing
from bifrostlib.rules.position import HIDDEN, SPECTATOR, Position, Seats
from bifrostlib.rules.steps import STEPS, Lottery, answer
from bifrostlib.rules.table import Table, observer
from bifrostlib.rules.turn import opening
from gamelab import CHANCE, Game, InvalidOption, Move, Outcome, Source
from gamelab.core.options import choice, flag, whole_number
from gamelab.decks.layout import Layout
from gamelab.decks.reading import read_cards as read_spreadsheet
from gamelab.files import PathLike
from gamelab.words import _


@dataclass(frozen=True, eq=False, repr=False)
class Rules(Game[Position]):
    players: int = 4
    first: int = 0
    """The seat that starts."""
    isa: str = "turn"
    """What a frozen warrior loses: a whole `"turn"`, or in the printed variant only the `"action"`."""
    reshuffle: bool = False
    """Shuffle the silenced pile back whenever Valhalla runs out."""
    reflexes: Sequence[float] = ()
    """A weight for each seat in the race. Twice the weight is twice as likely to lay down next."""
    gods: int | None = None
    copies: int | None = None
    """How many different gods there are, and how many of each. By default both follow the player count."""
    hand_size: int = 5
    target: int = 5
    """How many different gods win."""
    cards: Sequence[Card] | PathLike | None = None
    """Every card but the gods, in place of the printed ones; or the path of a spreadsheet of them."""
    add: Sequence[Card] | Card = ()
    remove: Sequence[str] | str = ()
    """Names of cards to leave out, with all their copies."""

    def __post_init__(self) -> None:
        def settle(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        settle("players", whole_number("players", self.players, 2, len(GODS)))
        settle("first", whole_number("first", self.first, 0, self.players - 1))
        choice(_("form of isa"), self.isa, ("turn", "action"))
        flag("reshuffle", self.reshuffle)
        settle("reflexes", _weights(self.reflexes, self.players))
        for name, high in (("gods", len(GODS)), ("copies", MAX_COPIES)):
            if getattr(self, name) is not None:
                settle(name, whole_number(name, getattr(self, name), 1, high))
        settle("hand_size", whole_number("hand_size", self.hand_size, 1, 10))
        if isinstance(self.cards, str | os.PathLike):
            settle("cards", read_spreadsheet(self._layout(CARDS), self.cards))
        cards = CARDS if self.cards is None else read_cards("cards", self.cards)
        settle("cards", None if cards == CARDS else cards)
        settle("add", read_cards("add", self.add))
        names = self.remove if isinstance(self.remove, list | tuple | set | frozenset) else [self.remove]
        settle("remove", tuple(sorted(set(map(Deck(self._before_removal()).find, names)))))
        settle("target", whole_number("target", self.target, 1, len(self.deck.gods)))
        if len(self.deck.pile) < self.players * self.hand_size:
            message = _("The deal needs {needed} cards, and this deck has {size}.")
            raise InvalidOption(
                message.format(needed=self.players * self.hand_size, size=len(self.deck.pile))
            )

    def _before_removal(self) -> tuple[Card, ...]:
        return self.cards if isinstance(self.cards, tuple) else CARDS

    def _god_names(self) -> tuple[str, ...]:
        return GODS[: self.gods or max(5, self.players)]

    @cached_property
    def deck(self) -> Deck:
        """Each kind of card in the battle, by id."""
        copies = self.copies or min(5, self.players)
        gods = [Card(name, type="god", copies=copies) for name in self._god_names()]
        kept = [card for card in self._before_removal() if card.id not in self.remove]
        return Deck([*gods, *kept, *read_cards("add", self.add)])

    @cached_property
    def everyone(self) -> Seats:
        """The witnesses of whatever happens face up."""
        return (SPECTATOR, *range(self.players))

    def initial(self) -> Position:
        seats = [(self.first + place) % self.players for place in range(self.players)]
        return Position(((),) * self.players, self.deck.pile, opening(seats, self.hand_size, self.first))

    def to_move(self, position: Position) -> int:
        step = position.steps[0]
        seat: int = CHANCE if STEPS[step[0]].source else step[1]
        return seat

    def moves(self, position: Position) -> Sequence[Move]:
        step = position.steps[0]
        ask = STEPS[step[0]].ask
        return ask(Table(self, *position), *step[1:]) if ask else ()

    def play(self, position: Position, move: Move) -> Position:
        table = Table(self, *position)
        answer(table, move)
        return table.position()

    def outcome(self, position: Position) -> Outcome | None:
        return None if position.steps else race.outcome(position)

    def turn(self, position: Position) -> int:
        return position.turn

    def chances(self, position: Position) -> Sequence[tuple[Move, float]]:
        return self._lottery(position).chances()

    def chance_at(self, position: Position, point: float) -> Any:
        lottery = self._lottery(position)
        return super().chance_at(position, point) if lottery.weights else lottery.at(point)

    def _lottery(self, position: Position) -> Lottery:
        step = position.steps[0]
        odds = STEPS[step[0]].odds
        assert odds
        return odds(Table(self, *position), *step[1:])

    def source(self, position: Position) -> Source:
        return STEPS[position.steps[0][0]].source or super().source(position)

    def observe(self, position: Position, seat: int | None) -> Position:
        table = Table(self, *position)
        secrets.hide(table, observer(seat))
        return table.position()

    def sample(self, observed: Position, seat: int | None, rng: Random) -> Position:
        return secrets.redeal(lambda: Table(self, *observed), observer(seat), rng).position()

    def seen_as(self, position: Position, move: Move, seat: int | None) -> Move:
        return secrets.seen_as(Table(self, *position), move, observer(seat))

    def pieces(self, position: Position) -> dict[int | None, Sequence[str]]:
        parcels = [parcel.card for parcel in position.waiting + position.offered]
        face_up = [*position.top, *position.silenced, *filter(None, [position.playing])]
        return {
            None: [*parcels, *face_up, *HIDDEN * len(position.valhalla)],
            **dict(enumerate(position.hands)),
        }

    def deck_list(self) -> Sequence[Card]:
        return [card for card in self.deck.values() if card.type != "god"]

    def with_deck(self, cards: Sequence[Card]) -> Self:
        return replace(self, cards=cards, add=(), remove=())

    def deck_layout(self) -> Layout:
        return self._layout(self.deck_list())

    def _layout(self, cards: Sequence[Card]) -> Layout:
        return layout(cards, [name.lower() for name in self._god_names()])

    def write_position(self, position: Position) -> str:
        return writing.write(self, position)

    def read_position(self, text: str) -> Position:
        return reading.read(self, text)

    def rematch(self, outcome: Outcome) -> Self:
        """The next battle of a series, which the winner starts."""
        return replace(self, first=outcome.winners[0])

    def __getstate__(self) -> dict[str, Any]:
        return self.options  # the deck is rebuilt where it is needed


def _weights(given: object, players: int) -> tuple[float, ...]:
    if isinstance(given, list | tuple) and len(given) in (0, players):
        numbers = [weight for weight in given if isinstance(weight, Real) and not isinstance(weight, bool)]
        if len(numbers) == len(given) and all(1e-6 <= weight <= 1e6 for weight in given):
            return tuple(map(float, numbers))
    message = _(
        "reflexes must be {players} numbers from 0.000001 to 1000000, one for each seat, not {value!r}."
    )
    raise InvalidOption(message.format(players=players, value=given))

"""A moment of a battle, as a value. Cards are their ids, and piles without an order are sorted."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from gamelab.core.steps import Pending, quick_to_copy

HIDDEN: Final = "?"
"""What a view holds in place of a card that it cannot see."""
SPECTATOR: Final = -1
"""The observer who sits at no seat, and so knows only what the whole table does."""
LEFT: Final = 1
RIGHT: Final = -1

Cards = tuple[str, ...]
Seats = tuple[int, ...]


class Transfer(NamedTuple):
    """A card on its way from one warrior to another."""

    card: str
    sender: int
    recipient: int
    witnesses: Seats
    """Who knows which card it is."""

    @property
    def is_face_up(self) -> bool:
        """Whether the whole table has seen the card."""
        return SPECTATOR in self.witnesses


Sighting = tuple[int, int, str]
"""(observer, holder, card): the observer knows that the holder's hand has this card."""


@quick_to_copy
class Position(NamedTuple):
    """All that is true of a battle between two moves. A view's has `HIDDEN` for what it cannot see."""

    hands: tuple[Cards, ...]
    valhalla: Cards
    """Its face-down cards. Which one comes next is up to chance."""
    steps: tuple[Pending, ...]
    """What is still to come in this turn. With none left, the battle is over."""
    known: tuple[Sighting, ...] = ()
    top: Cards = ()
    """Cards that lie face up on Valhalla, the topmost first."""
    silenced: Cards = ()
    turn: int = 0
    active: int | None = None
    """Whose turn it is; nobody's during the deal."""
    direction: int = LEFT
    frozen: Seats = ()
    waiting: tuple[Transfer, ...] = ()
    """Sent, and not yet received."""
    received: Transfer | None = None
    """The card kept apart. It counts as part of the active warrior's hand, and is listed there too."""
    plays: int = 0
    """How many cards were played in this turn."""
    playing: str = ""
    """The card whose effect is under way."""
    worked: bool = False
    """Whether that effect's latest action came to anything."""
    shown: int = 0
    """How many cards of `top` that effect has revealed."""
    revealed: Cards = ()
    """What it has revealed for its next "if" or "until" to look at."""
    offered: tuple[Transfer, ...] = ()
    """Picked for a trade, and lying on the table until both sides have picked."""
    told: tuple[int, Cards] | None = None
    """A partner in the trade who lacked a type, and the types they hold."""
    laid: Seats = ()
    """Who has laid down, the winner first."""


def pieces(position: Position) -> dict[int | None, Sequence[str]]:
    """The cards in each seat's hand, and under `None` all the others."""
    on_their_way = [transfer.card for transfer in position.waiting + position.offered]
    face_up = [*position.top, *position.silenced, *filter(None, [position.playing])]
    return {
        None: [*on_their_way, *face_up, *HIDDEN * len(position.valhalla)],
        **dict(enumerate(position.hands)),
    }


def observer(seat: int | None) -> int:
    """A viewer as witnesses are listed: their seat, or `SPECTATOR`."""
    return SPECTATOR if seat is None else seat


def pair(one: int, other: int) -> Seats:
    """Two witnesses, in order."""
    return (one, other) if one < other else (other, one)


def without(cards: Cards, card: str) -> Cards:
    """The cards with one copy of `card` fewer."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]

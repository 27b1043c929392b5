"""A moment of a battle, as a value. Cards are their ids, and piles without an order are sorted."""

from typing import Final, NamedTuple

from gamelab.core.steps import Pending

HIDDEN: Final = "?"
"""What a view holds in place of a card that it cannot see."""
SPECTATOR: Final = -1
"""The observer who sits at no seat, and so knows only what the whole table does."""
LEFT: Final = 1
RIGHT: Final = -1

Cards = tuple[str, ...]
Seats = tuple[int, ...]


class Parcel(NamedTuple):
    """A card on its way from one warrior to another."""

    card: str
    sender: int
    recipient: int
    witnesses: Seats
    """Who knows which card it is."""


Glimpse = tuple[int, int, str]
"""(observer, holder, card): the observer knows that the holder's hand has this card."""


class Position(NamedTuple):
    hands: tuple[Cards, ...]
    valhalla: Cards
    """Its face-down cards. Which one comes next is up to chance."""
    steps: tuple[Pending, ...]
    """What is still to come in this turn. With none left, the battle is over."""
    known: tuple[Glimpse, ...] = ()
    top: Cards = ()
    """Cards that lie face up on Valhalla, the topmost first."""
    silenced: Cards = ()
    turn: int = 0
    active: int | None = None
    """Whose turn it is; nobody's during the deal."""
    direction: int = LEFT
    frozen: Seats = ()
    waiting: tuple[Parcel, ...] = ()
    """Sent, and not yet received."""
    received: Parcel | None = None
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
    offered: tuple[Parcel, ...] = ()
    """Picked for a trade, and lying on the table until both sides have picked."""
    told: tuple[int, Cards] | None = None
    """A partner in the trade who lacked a type, and the types they hold."""
    laid: Seats = ()
    """Who has laid down, the winner first."""


def without(cards: Cards, card: str) -> Cards:
    """The cards with one copy fewer."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]

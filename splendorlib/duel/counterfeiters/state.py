"""What The Counterfeiters keeps in a position. Its two decks are whatever is not in sight."""

from typing import NamedTuple

from splendorlib.duel.counterfeiters.cards import WITH_POWER
from splendorlib.duel.position import Player

ROW_SIZE = 3


class Owned(NamedTuple):
    """A player's counterfeiters, the oldest first."""

    cards: tuple[str, ...] = ()


class FaceUp(NamedTuple):
    """The counterfeiters on the table. An empty slot is an empty text."""

    slots: tuple[str, ...] = ("",) * ROW_SIZE


class Picking(NamedTuple):
    """The jewel cards that the owner of `buy_deck_pick` has seen."""

    looking: tuple[str, ...] = ()
    """Those that the player is choosing among."""
    under: tuple[str, ...] = ()
    """Those that went under their decks, the first one uppermost."""


class Use(NamedTuple):
    """One use of a counterfeiter's discount."""

    card: str
    colour: str


class Discounts(NamedTuple):
    """Those taken on the purchase under way."""

    taken: tuple[Use, ...] = ()


def owned(player: Player) -> tuple[str, ...]:
    """The ids of a player's counterfeiters."""
    return player.state(Owned).cards


def has(player: Player, power: str) -> bool:
    """Whether a player owns the counterfeiter with the power of that name."""
    return WITH_POWER[power] in player.state(Owned).cards

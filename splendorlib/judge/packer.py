"""What a game must tell the judge and the compiled core: how its box and its positions are packed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from gamelab import CHANCE, Move
from gamelab.core.errors import BeyondTheCore
from gamelab.i18n import _
from splendorlib.common.market import Market
from splendorlib.packed.bits import GOLD, one
from splendorlib.packed.engine import DETAIL, LOT, AnyBox, Header, Taste

BYTE = 127
"""Of a colour's eight bits, the top one catches a borrow."""


class Vocabulary(NamedTuple):
    """The words of a game, by the numbers that its `census` and `spell` give them."""

    verbs: Sequence[str]
    words: Sequence[str]
    tokens: Sequence[tuple[int, str]]
    """The byte and the name of each kind of token, in the order in which a move names them."""


class Packer(ABC):
    """The judge takes any game: large numbers are cut down, and what it does not know is left out."""

    features: ClassVar[str]
    """Which of `weights.GRIDS` describes the game."""
    describe: ClassVar[Callable[..., int]]
    """The `judge` of its `Engine`."""
    moments: ClassVar[Mapping[str, int]]
    """The kind of moment at each step that the judge knows."""
    box: AnyBox
    network: str
    """The name of the shipped weights."""
    iterations: int
    """The expert's, in the compiled core."""

    def __init__(self, game: Market[Any]) -> None:
        self.game = game
        self.cards = [card for deck in game.full_decks() for card in deck]

    @abstractmethod
    def table(self, position: Any) -> Header:
        """As much of a position as the judge reads."""

    @abstractmethod
    def without_deal(self, position: Any) -> tuple[Any, int]:
        """The position past a deal that is left out, and the mover's `undealt`."""

    def moment(self, position: Any) -> int:
        """The kind of moment at which a game that is not over stands."""
        return self.moments.get(position.steps[0][0]) or (
            LOT if self.game.to_move(position) == CHANCE else DETAIL
        )

    def likeness(self, position: Any, moves: Sequence[Move]) -> Sequence[Hashable]:
        """For each move, a value that is equal among those of which the judge need try only one."""
        return ()

    # For the compiled core

    @abstractmethod
    def check(self) -> None:
        """Raise `NoCore`, with the reason, unless the core can hold these components and house rules."""

    @abstractmethod
    def whole_table(self, position: Any) -> Header:
        """All of a position."""

    @abstractmethod
    def piles(self) -> Mapping[str, Sequence[str]]:
        """The name of each source of chance, with the pieces that it deals."""

    @abstractmethod
    def taste(self, bot: object) -> Taste | None:
        """That of one of the game's styles, or of the greedy bot if `bot` is `None`."""

    @abstractmethod
    def reasons(self) -> Sequence[str]:
        """Why a game may end."""

    @abstractmethod
    def vocabulary(self) -> Vocabulary: ...


@lru_cache(maxsize=20_000)
def tokens(amounts: tuple[int, ...], lanes: int) -> int:
    """A hand or a bank, whose last colour is gold."""
    return colours(amounts[:-1], lanes) + to_byte(amounts[-1]) * one(GOLD)


def colours(amounts: Iterable[int], lanes: int) -> int:
    """Colours past the first `lanes` are counted with those."""
    folded = [0] * lanes
    for colour, amount in enumerate(amounts):
        folded[colour % lanes] += amount
    return int.from_bytes(bytes(map(to_byte, folded)), "little")


def to_byte(amount: float) -> int:
    return min(max(int(amount), 0), BYTE)


def fits(what: str, value: int, most: int) -> None:
    if value > most:
        message = _("The compiled core allows at most {most} for {what}, and here that is {value}.")
        raise BeyondTheCore(message.format(most=most, what=what, value=value))


def unknown(what: str) -> BeyondTheCore:
    return BeyondTheCore(_("The compiled core does not know {what}.").format(what=what))


def check_known(players: Sequence[Any]) -> None:
    if any(player.known_reserve != player.reserved for player in players):
        raise unknown(_("a card that nobody has named"))

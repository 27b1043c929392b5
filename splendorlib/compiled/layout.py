"""The core's data. Each class describes a block of memory, which compiled code gets as a single pointer.

Amounts of tokens, bonuses and costs are packed a byte a colour: white is the lowest byte, gold the sixth.
A card is a number, 64 * its row + its place in that deck by id, so a deck is a bit mask.
"""

from typing import Annotated, Any, ClassVar, Self, TypeAlias, get_args, get_origin

import numpy as np

from splendorlib.compiled import limits

COLOURS, GOLD = 5, 5
ROWS, ROW_SIZE, SLOTS = 3, 4, 12
PLACES = SLOTS + limits.RESERVE
"""Where a card can be bought from: the market's slots, then the mover's reserve."""
SEATS, NOBLES = 4, 12
BACK = 63
"""A card of this place in its deck is face down: nobody has dealt it yet, or the viewer has not seen it."""
GAP = 255
"""The card in an empty slot."""

# The steps of a turn, as bits. The lowest one that is set comes next, and with none the game is over.
ACTION, PAY, REFILL, RETURN, NOBLE, END = 1, 2, 4, 8, 16, 32
WHOLE_TURN = ACTION | REFILL | RETURN | NOBLE | END

RANDOM, GREEDY, LEARNED = range(3)

Ints: TypeAlias = Any
Floats: TypeAlias = Any
"""Arrays of a fixed size, written `Annotated[Ints, the kind of item, the size]`."""


class Layout(type):
    """The type of every `Record` class, by which numba knows one."""

    dtype: np.dtype[Any]


class Record(metaclass=Layout):
    """A subclass's annotations become a NumPy record type. Keep fields on multiples of eight bytes."""

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = [(name, *_stored_as(hint)) for name, hint in cls.__annotations__.items()]
        cls.dtype = np.dtype((np.record, fields))

    @classmethod
    def new(cls) -> Self:
        """A record full of zeros. It starts where a line of the processor's cache does."""
        memory = np.zeros(cls.dtype.itemsize + 64, np.uint8)
        record: Self = np.frombuffer(memory.data, cls.dtype, count=1, offset=-memory.ctypes.data % 64)[0]
        return record


def _stored_as(hint: Any) -> tuple[Any, ...]:
    if get_origin(hint) is Annotated:
        _array, item, *shape = get_args(hint)
        return *_stored_as(item), tuple(shape)
    return (hint.dtype if isinstance(hint, Layout) else hint,)


class Box(Record):
    """The components and house rules, which no move changes."""

    players: int
    target: int
    token_limit: int
    reserve_limit: int
    auto_pay: int
    noble_tiebreak: int
    cost: Annotated[Ints, int, 256]
    points: Annotated[Ints, np.uint8, 256]
    bonus: Annotated[Ints, np.uint8, 256]
    noble_cost: Annotated[Ints, int, NOBLES]
    noble_points: Annotated[Ints, int, NOBLES]


class Player(Record):
    tokens: int
    bonuses: int
    points: int
    cards: int
    nobles: int
    reserved: int
    secret: int
    """A bit for each card of `reserve` that came straight from a deck."""
    reserve: Annotated[Ints, np.uint8, limits.RESERVE]


class Table(Record):
    """A position. Unlike the rules library's, it is changed in place."""

    bank: int
    turn: int
    seat: int
    steps: int
    passes: int
    buying: int
    """The place of the card that is being paid for."""
    face_up: int
    """A bit for each slot that holds a card."""
    owed: int
    """A bit for each slot that the dealer must fill before the next decision."""
    backs: int
    """How many reserved cards are a `BACK`, a byte a deck. Whatever they are is still listed in `decks`."""
    noble_count: int
    decks: Annotated[Ints, int, ROWS]
    market: Annotated[Ints, np.uint8, SLOTS]
    nobles: Annotated[Ints, np.uint8, NOBLES]
    players: Annotated[list[Player], Player, SEATS]


class Menu(Record):
    """The legal moves, in the rules library's order: bits of `mask`, or `payments` if the mask is empty."""

    count: int
    mask: int
    payments: Annotated[Ints, int, limits.PAYMENTS]


class Stream(Record):
    """The state of a SplitMix64 generator."""

    word: np.uint64


class Bot(Record):
    kind: int
    slips: int
    points: int
    bonuses: int
    nobles: int
    reserving: int
    patience: int
    iterations: int


class Keys(Record):
    """The hashes of the texts from which `gamelab.core.chance` derives its streams."""

    deal: np.uint64
    bot: np.uint64
    sources: Annotated[Ints, np.uint64, ROWS + 1]
    pieces: Annotated[Ints, np.uint64, ROWS + 1, 64]
    """For the cards of each deck, and then for the nobles."""


class Run(Record):
    """An `Experiment`."""

    box: Box
    start: Table
    keys: Keys
    uninvited: int
    """A bit for each noble that may still be dealt."""
    invitations: int
    seed: np.uint64
    rotations: int
    max_turns: int
    bots: Annotated[list[Bot], Bot, SEATS]

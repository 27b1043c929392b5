"""What the code that serves every game knows of one: how its table begins, its menu, and six functions."""

from collections.abc import Callable
from typing import Annotated, Any

from splendorlib.packed.bits import Stream, amount, count_bits, lowest_bit, nth_bit
from splendorlib.packed.records import Byte, Floats, Ints, Record, Short, compiled, inlined

SEATS = 4
MOVES = 2048
"""The most that one decision may offer."""
CARDS = 4096
"""Cards are numbered deck by deck, in the order of their ids."""
GAP = CARDS - 1
"""The card in an empty slot."""
RESERVE = 16
OWNED = 192

NO_MOVE, NO_DEAL = -1, -2
"""In the place of a move: only list the moves; or leave out the card that chance is about to deal."""

# The kinds of moment. They tell a bot that looks ahead how to go on from one.
OVER = 0
CHOICE = 1
"""A decision. The judge knows it, and takes the position as it stands."""
DETAIL = 2
"""A decision that completes the move before it, such as which noble visits. Each answer is judged."""
PAYMENT = 3
"""A decision whose first answer will do."""
DEAL = 4
"""A card is dealt, and the turn can go on without it."""
LOT = 5
"""Any other move of chance's. The judge takes the position as it stands."""


class Header(Record):
    """How every game's table begins. Unlike the rules library's position, a table is changed in place."""

    moment: int
    turn: int
    seat: int
    viewer: int
    """The judge sees no secret of another seat's. With -1 it sees them all."""
    cards: int
    """How many the players have gained, all told."""
    winners: int
    """A bit for each, once the game is over."""
    reason: int
    scores: Annotated[Ints, int, SEATS]
    """As the last turn ended."""


class AnyTable(Header):
    rest: Annotated[Ints, Byte, 3700]


class AnyBox(Record):
    """How every game's box begins. A box holds the components and house rules, which no move changes."""

    players: int


class Menu(Record):
    """The legal moves, in the rules library's order: the bits of `mask` and `more`, or those `listed`."""

    count: int
    mask: int
    more: int
    """Its lowest bit is move 64."""
    pile: int
    """What chance draws from."""
    weights: int
    """If that is a bag, how many it holds of each colour."""
    has_likeness: int
    listed: Annotated[Ints, int, MOVES]
    likeness: Annotated[Ints, int, 256]
    """Moves with the same number here differ only in which cells of the board they empty."""


@inlined
def move_at(menu: Menu, index: int) -> int:
    if not menu.mask | menu.more:
        return int(menu.listed[index])
    later = index >= count_bits(menu.mask)
    return nth_bit(menu.more if later else menu.mask, index - count_bits(menu.mask) * later) + 64 * later


@inlined
def offer(menu: Menu, move: int, legal: int) -> None:
    """List a move if `legal` is 1. Writing it in any case saves a branch."""
    menu.listed[menu.count] = move
    menu.count += legal


class Features(Record):
    """What the judge is told about one seat: rows of the network's weights."""

    count: int
    rows: Annotated[Ints, Short, 220]


UNITS = 64


class Verdict(Record):
    merits: Annotated[Floats, float, SEATS]
    """Each seat's log-odds of winning, but for a constant."""
    chances: Annotated[Floats, float, SEATS]
    features: Annotated[list[Features], Features, SEATS]
    units: Annotated[Ints, Short, SEATS * UNITS]


class Weights(Record):
    """A network, as compiled code gets it."""

    values: Annotated[Ints, Short]


class Taste(Record):
    """The fields of a style's `Taste`, in their order."""

    styled: int
    always_draws: int
    """Whether the bot draws its lots even where it has one move."""
    weights: Annotated[Ints, int, 5]


class Ratings(Record):
    secrets: int
    """How many cards the mover would have to guess."""
    of: Annotated[Floats, float, MOVES]


WORDS, WORD, HELD = 1040, 4096, 384
"""The size of a packer's `vocabulary`; the base in which words are strung; the most that a seat holds."""


class Census(Record):
    """Where the pieces are, for the optional tables. A piece is the number of its word."""

    pieces: int
    hidden: Annotated[Ints, int, SEATS]
    counts: Annotated[Ints, int, SEATS]
    held: Annotated[Ints, Short, SEATS * HELD]


@inlined
def hold(census: Census, seat: int, word: int) -> None:
    census.held[seat * HELD + census.counts[seat]] = word
    census.counts[seat] += 1


@compiled
def hold_each(census: Census, seat: int, first_word: int, pieces: int) -> None:
    while pieces:
        hold(census, seat, first_word + lowest_bit(pieces))
        pieces &= pieces - 1


@compiled
def hold_tokens(census: Census, seat: int, first_word: int, tokens: int) -> None:
    for colour in range(8):
        for _token in range(amount(tokens, colour)):
            hold(census, seat, first_word + colour)


class Spelling(Record):
    """A move's text."""

    verb: int
    what: int
    """Amounts of tokens; or, below 0, words as digits of the base `WORD`, each plus 1, the first lowest."""


@inlined
def words(first: int, second: int) -> int:
    """One or two, as a `Spelling` has them. `second` may be -1."""
    return -(first + 1 + (second + 1) * WORD)


class Engine(Record):
    """A game's own functions. Each takes that game's table and box."""

    play: Callable[[Any, Any, int, Menu], int]
    """Play a move, and then every step that needs no decision. Leave the next moves in the menu."""
    guess: Callable[[Any, Any, Stream], int]
    """Deal afresh whatever the mover has not seen, as the game's `sample` does."""
    judge: Callable[[Any, Any, Weights, Verdict], int]
    """Fill in the features and the merits of a game that is not over."""
    rate: Callable[[Any, Any, Taste, Menu, Ratings], int]
    """The greedy bot's rating of each move."""
    census: Callable[[Any, Any, Census], int]
    spell: Callable[[Any, Any, int, Spelling], int]

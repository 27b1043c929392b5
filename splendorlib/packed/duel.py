"""The box and the table of Duel and The Counterfeiters. A set of cells is a bit mask, in reading order."""

from typing import Annotated

from splendorlib.packed.engine import CARDS, OWNED, RESERVE, AnyBox, Header
from splendorlib.packed.records import Byte, Ints, Record, Short, Small, inlined

PEARL, GLASS = 5, 6
ANY, NO_COLOUR = 8, 9
"""In the place of a colour: any token but gold, or for a bonus a joker; and no bonus at all."""
ROWS, SLOTS, CELLS = 3, 12, 25
FAKE_ROW = SLOTS + RESERVE
PLACES = FAKE_ROW + 3
"""Where a card can be bought from: the pyramid, the mover's reserve, and the row of counterfeiters."""
FAKES, ROYALS = 17, 40
NO_ROYAL = ROYALS
FAKE_PILE, ROYAL_PILE, BAG = 3, 4, 5

STEPS = (
    *("", "action", "afterwards", "return", "end", "refill", "draw", "fill", "reserve", "pay", "copy"),
    *(
        "extra_turn",
        "privilege",
        "take_matching",
        "steal",
        "royal",
        "restock",
        "discount",
        "free_counterfeiter",
    ),
    *("gift", "powers", "spend", "buy_royal", "invite", "buy_extra_turn", "buy_steal", "more", "second"),
    *("free_reserve", "take_gold", "take_one_kind", "take_any_three", "draw_two", "grab", "buy_deck_pick"),
    *("peek", "pick", "bury"),
)
"""A pending step is its number here, plus 256 times its argument."""
ACTION, AFTERWARDS, RETURN, END, REFILL, DRAW, FILL, RESERVING, PAY, COPY = range(1, 11)
EXTRA_TURN, PRIVILEGE, TAKE_MATCHING, STEAL, ROYAL, RESTOCK, DISCOUNT, FREE_COUNTERFEITER = range(11, 19)
GIFT, POWERS, SPEND, BUY_ROYAL, INVITE, BUY_EXTRA_TURN, BUY_STEAL, MORE, SECOND = range(19, 28)
FREE_RESERVE, TAKE_GOLD, TAKE_ONE_KIND, TAKE_ANY_THREE, DRAW_TWO, GRAB, BUY_DECK_PICK = range(28, 35)
PEEK, PICK, BURY = range(35, 38)

VERBS = (
    *(
        "take",
        "gold",
        "buy",
        "privilege",
        "replenish",
        "pass",
        "done",
        "reserve",
        "deal",
        "draw",
        "pay",
        "copy",
    ),
    *("lift", "steal", "royal", "return", "use", "claim", "look", "bury"),
)
ROYAL_WORDS, CELL_WORDS, DECK_WORDS, TOKEN_WORDS = 256, 512, 768, 1024
"""Where each kind of word begins in the packer's vocabulary. The cards come first."""


class Card(Record):
    """A jewel card or a counterfeiter."""

    cost: int
    """Gold in it is gold that the cost names."""
    points: Small
    crowns: Small
    colour: Small
    bonuses: Small
    step: Small
    """That of its power."""
    appeal: Small
    row: Small
    fake: Small
    """One more than its number among the counterfeiters, or 0 for a jewel card."""


class Fake(Record):
    """A counterfeiter's power. They are numbered in the order of their ids."""

    card: int
    glass: int
    """What a use of its discount, or of its step, costs."""
    glass_per_royal: int
    privilege: int
    amount: int
    colours: int
    times: int
    glass_appeal: float


class Royal(Record):
    points: int
    step: int
    fewer_crowns: int
    fewer_in_a_colour: int
    kind: int
    """Its place among the printed ones, by which the judge knows it."""
    appeal: float


class Box(AnyBox):
    target: int
    crown_target: int
    colour_target: int
    token_limit: int
    reserve_limit: int
    auto_pay: int
    free_order: int
    privilege_takes_gold: int
    counterfeiters: int
    double_privilege: int
    """This and the next four are the bit of the counterfeiter that has the power."""
    better_matching: int
    big_reserve: int
    glass_off_limit: int
    deck_pick: int
    discounting: int
    """A bit for each counterfeiter that has a discount."""
    first_card: Annotated[Ints, int, ROWS + 1]
    slot_row: Annotated[Ints, Byte, SLOTS]
    spiral: Annotated[Ints, Byte, CELLS]
    spiral_place: Annotated[Ints, Byte, CELLS]
    fakes: Annotated[list[Fake], Fake, FAKES]
    royals: Annotated[list[Royal], Royal, ROYALS + 1]
    card: Annotated[list[Card], Card, CARDS]


class Player(Record):
    tokens: int
    bonuses: int
    colour_points: int
    points: int
    crowns: int
    privileges: int
    cards: int
    newest_colour: int
    reserved: int
    secret: int
    undealt: int
    """For a bot that looks ahead: one more than the row from which a reserved card is about to come."""
    royals: int
    """A bit for each."""
    fakes: int
    uses: int
    """Two bits for each counterfeiter: one for each time that a purchase may use its discount."""
    fewer_crowns: int
    fewer_in_a_colour: int
    reserve: Annotated[Ints, Short, RESERVE]
    owned: Annotated[Ints, Byte, OWNED]


class Table(Header):
    depth: int
    """How many steps are pending. The last one comes next."""
    bag: int
    board: int
    """The amounts on the board."""
    holes: int
    """A bit for each empty cell, in the order of the spiral."""
    filled: int
    replenished: int
    used: int
    """A bit for each counterfeiter that has worked in this turn."""
    extra_turn: int
    buying: int
    """The place of the card that is being paid for."""
    due: int
    uses_left: int
    fake_deck: int
    royal_deck: int
    looking_count: int
    buried: int
    cells: Annotated[Ints, int, 8]
    """For each colour."""
    decks: Annotated[Ints, int, ROWS]
    steps: Annotated[Ints, Short, 32]
    grid: Annotated[Ints, Byte, CELLS]
    royals: Annotated[Ints, Byte, 4]
    market: Annotated[Ints, Short, SLOTS]
    fake_row: Annotated[Ints, Short, 3]
    looking: Annotated[Ints, Byte, 3]
    players: Annotated[list[Player], Player, 2]
    under: Annotated[Ints, Byte, OWNED]


@inlined
def card_at(table: Table, me: Player, place: int) -> int:
    if place < SLOTS:
        return int(table.market[place])
    return int(me.reserve[place - SLOTS] if place < FAKE_ROW else table.fake_row[place - FAKE_ROW])


@inlined
def next_step(table: Table) -> int:
    return int(table.steps[table.depth - 1] & 0xFF)


@inlined
def top_colour(colour_points: int) -> int:
    """The first of the colours with most points."""
    best = 0
    for colour in range(1, 5):
        best = colour if colour_points >> 8 * colour & 0xFF > colour_points >> 8 * best & 0xFF else best
    return best


@inlined
def royals_earned(before: int, after: int) -> int:
    """By going from so many crowns to so many."""
    return (before < 3 <= after) + (before < 6 <= after)


# The cells from which a line can go on for one more cell, to the right and to the left.
NOT_LAST_COLUMN, NOT_FIRST_COLUMN = 0x0F7BDEF, 0x1EF7BDE


@inlined
def pairs(usable: int, stride: int) -> int:
    """Where two usable cells begin: across (1), down (5), or down to the left (4) or right (6)."""
    columns = NOT_FIRST_COLUMN if stride == 4 else -1 if stride == 5 else NOT_LAST_COLUMN
    return usable & usable >> stride & columns

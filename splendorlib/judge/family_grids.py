"""The features of Splendor, Marvel and Pokémon, and the notes that are kept while they are worked out.

A saved network names its grids. So a grid may be added, but one that changes its meaning needs a new name.
"""

from typing import Annotated

from splendorlib.judge.network import first_rows
from splendorlib.packed.engine import SEATS
from splendorlib.packed.records import Ints, Record, Short

GRIDS = {
    "nothing": (1,),  # its weights stay at zero
    "to go": (32, 2, 2),  # points short of the goal; has a turn left in this round; acts next
    "race": (14, 14, 2, 2),  # the same for the seat and for its best rival; whether each has a turn left
    "lead": (21, 3, 2),  # points ahead of that rival; fewer, as many or more cards; this is the last round
    "order": (3, 4, 4),  # players; seat; who acts next
    "engine": (24, 6),  # cards bought; how far the leader has to go
    "step": (30,),  # the step that the mover is in the middle of
    "hand": (6, 4, 2),  # gold; reserved cards; the bank has gold
    "room": (14, 4),  # tokens below the limit; colours that the bank has
    "colour": (7, 6, 5, 3),  # bonuses; tokens; how much the cards worth points call for it; the bank's pile
    "noble": (10, 4, 4),  # cards lacking; colours lacking; a rival is farther, as near, nearer, or barred
    "card": (
        2,
        8,
        10,
        3,
        3,
    ),  # reserved; points; tokens lacking; in how many colours; how many the bank lacks
    "bargain": (4, 7, 5, 4, 2),  # tokens lacking; price; cards' call for it; tiles' call; a rival can buy it
    "prize": (6, 9, 4, 3, 3),  # points; price; a rival is farther or nearer; cards' call for it; takes needed
    "prospect": (8, 8, 2, 8),  # the most points that it can buy now, and after one take; acts next; to go
    "choice": (5, 2),  # cards that it can buy; acts next
    "unseen": (12,),  # the deck of a card that it holds face down, or is about to draw
    "gaps": (6,),  # the row that is about to be refilled
    "rules": (64, 2),  # the modules, or the game; the edition
    "goal": (16, 8, 2),  # points lacking; cards or stones lacking; a rival has met the goal
    "city": (12, 10),  # points lacking; cards lacking
    "post": (6, 7, 3),  # its power; held, or cards lacking; how far the seat has to go
    "power": (16, 8, 2),  # what is special about a card; tokens lacking; reserved
    "gold cards": (4,),
    "stronghold": (3, 8, 7),  # how many stand on a card; tokens lacking; points
    "barred": (3, 6),  # the same for a rival's strongholds; points
    "avengers": (8, 7, 3),  # symbols; how many would take the tile; who holds it
    "evolution": (5, 3, 4),  # bonuses lacking; the next form is unseen, face up or reserved; gain, or a win
    "evolving": (5, 2, 6),  # for a card in reach: bonuses lacking; its next form is in reach; tokens lacking
}
(
    NOTHING,
    TO_GO,
    RACE,
    LEAD,
    ORDER,
    ENGINE,
    STEP,
    HAND,
    ROOM,
    COLOUR,
    NOBLE,
    CARD,
    BARGAIN,
    PRIZE,
    PROSPECT,
    CHOICE,
    UNSEEN,
    GAPS,
    RULE_SET,
    GOAL,
    CITY,
    POST,
    POWER,
    GOLD_CARDS,
    STRONGHOLD,
    BARRED,
    AVENGERS,
    EVOLUTION,
    EVOLVING,
) = first_rows(GRIDS)

REACH = 32
"""The judge looks at this many cards: the market's, and then the seat's reserved ones."""
WINNING = 7
"""In place of the points of a card that meets the goal."""


class Race(Record):
    """What each seat lacks of the goal."""

    points: Annotated[Ints, int, SEATS]
    cards: Annotated[Ints, int, SEATS]
    to_go: Annotated[Ints, int, SEATS]
    """Both in one figure, which is above 0 until the goal is met."""


class Outlook(Record):
    """The cards that one seat could buy, side by side, and what a bonus of each colour would do for it."""

    costs: Annotated[Ints, Short, 5 * REACH]
    """All the cards' first colour, then all their second, and so on."""
    points: Annotated[Ints, Short, REACH]
    colours: Annotated[Ints, Short, REACH]
    cards: Annotated[Ints, Short, REACH]
    reserved: Annotated[Ints, Short, REACH]
    barred: Annotated[Ints, Short, REACH]
    harder: Annotated[Ints, Short, REACH]
    """What a card asks besides its cost, as a number of tokens."""
    extra_points: Annotated[Ints, Short, REACH]
    cannot_win: Annotated[Ints, Short, REACH]
    """Whether the goal would still lack something but points."""
    count: int
    slots: int
    by_cards: int
    by_tiles: int
    visits: int
    """The points of a noble that it would bring at once."""
    now: int
    """The most points that it can buy. `soon` is the same after one take, and `choices` counts the cards."""
    soon: int
    choices: int

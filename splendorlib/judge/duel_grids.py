"""The features of Duel and The Counterfeiters. As in `family_grids.py`, a grid never changes its meaning."""

from splendorlib.judge.network import first_rows

GRIDS = {
    "nothing": (1,),  # its weights stay at zero
    "to go": (22, 12, 2),  # points short of the target; points short in the best colour; acts next
    "crowns": (12, 8, 7),  # crowns short of the target; points short, in threes; crowns held
    "order": (2, 2, 4, 4),  # acts next; has replenished; privileges; the rival's
    "step": (38, 2),  # the step that the mover is in the middle of; it has earned another turn
    "engine": (24, 8),  # cards bought; how far the leader has to go
    "hand": (4, 4, 4),  # gold; reserved cards; gold on the board
    "room": (14, 6, 2),  # tokens below the limit; tokens on the board; acts next
    "board": (14, 4, 6, 2),  # tokens on it; its longest lines; tokens in the bag; acts next
    "pearls": (3, 3, 3, 2),  # held; on the board; the rival's; acts next
    "colour": (6, 5, 4, 3),  # bonuses; tokens; how much the good cards call for it; on the board
    "colour points": (11, 4),  # points short in a colour; how many its cards in reach have
    "card": (2, 7, 4, 9, 3),  # reserved; points; crowns; tokens lacking; how many the board lacks
    "power": (
        7,
        3,
        7,
        2,
        3,
    ),  # its power; brings a royal, or wins; tokens lacking; a pearl is; the rival is near
    "bargain": (
        4,
        7,
        4,
        6,
        3,
    ),  # tokens lacking; price; call for it; points short in its colour after; bonuses
    "threat": (
        7,
        4,
        3,
        2,
        2,
    ),  # for a winning card: tokens lacking; privileges; not on the board; reserved; next
    "prospect": (
        8,
        8,
        2,
        4,
    ),  # the best card that it can buy now, and with its privileges; acts next; choices
    "unseen": (6,),  # the deck of a card that it holds face down, or is about to draw
    "gaps": (3,),  # the row that is about to be refilled
    "rules": (4,),  # The Counterfeiters; optional actions in any order
    "royal": (12, 3),  # one on offer; crowns short of the next royal
    "glass": (5, 3, 4),  # held; on the board; counterfeiters owned
    "owned": (17, 3, 3),  # a counterfeiter; glass and gold held; cards bought
    "for sale": (17, 5, 2),  # a counterfeiter; tokens lacking; cards bought
}
(
    NOTHING,
    TO_GO,
    CROWNS,
    ORDER,
    STEP,
    ENGINE,
    HAND,
    ROOM,
    BOARD,
    PEARLS,
    COLOUR,
    COLOUR_POINTS,
    CARD,
    POWER,
    BARGAIN,
    THREAT,
    PROSPECT,
    UNSEEN,
    GAPS,
    RULE_SET,
    ROYAL,
    GLASS_HELD,
    OWNED,
    FOR_SALE,
) = first_rows(GRIDS)

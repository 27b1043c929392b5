"""The balls, which are this game's gems."""

from gamelab.i18n import ngettext
from splendorlib.common.colours import BLACK, BLUE, PURPLE, RED, YELLOW, Colour, Palette

PINK = Colour(
    "pink",
    lambda n: ngettext("pink", "pink", n),
    "#f59ac2",
    [(0, -0.7), (0.5, -1), (1.05, -0.6), (1, 0.1), (0, 1.1), (-1, 0.1), (-1.05, -0.6), (-0.5, -1)],
    "rosa rosas heal healball",
)
MASTER_BALL = PURPLE.also("master masterball")
BALLS = Palette(
    [
        RED.also("poke pokeball pokebola"),
        BLUE.also("great greatball super superball"),
        BLACK.also("ultra ultraball hyper hyperball"),
        PINK,
        YELLOW.also("quick quickball"),
    ]
)

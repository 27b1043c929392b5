"""The stones, which are this game's gems."""

from gamelab import svg
from gamelab.i18n import ngettext
from splendorlib.common.colours import BLUE, GREEN, PURPLE, RED, YELLOW, Colour, Palette

ORANGE = Colour(
    "orange",
    lambda n: ngettext("orange", "orange", n),
    "#e06a10",
    svg.ring(4, 1.2, 45),
    "laranja laranjas soul alma",
)
GREY = Colour(
    "grey",
    lambda n: ngettext("grey", "grey", n),
    "#757d89",
    [(-0.85, -0.85), (0, -1.05), (0.85, -0.85), (0.8, 0.35), (0, 1.1), (-0.8, 0.35)],
    "gray cinza cinzas shield s.h.i.e.l.d.",
)
TIME = GREEN
STONES = Palette(
    [
        YELLOW.also("mind mente"),
        BLUE.also("space espaco"),
        ORANGE,
        PURPLE.also("power poder"),
        RED.also("reality realidade"),
    ]
)

"""The tokens that Duel adds to the family."""

from gamelab import svg
from gamelab.i18n import ngettext
from splendorlib.common.colours import GEMS, Colour, Palette

PEARL = Colour(
    "pearl",
    lambda n: ngettext("pearl", "pearl", n),
    "#f2b3cb",
    # A scallop, since a plain circle would pass for the sapphire.
    [
        (0.42, 0.95),
        (-0.42, 0.95),
        (-0.36, 0.62),
        *(
            (x * (1.1 - 0.13 * (n % 2)), y * (1.1 - 0.13 * (n % 2)) + 0.1)
            for n, (x, y) in enumerate(svg.ring(20, 1, -90)[:11])
        ),
        (0.36, 0.62),
    ],
    "pearls pink perola perolas rosa",
)

PRICES = Palette([*GEMS, PEARL])
"""What a jewel card can cost."""

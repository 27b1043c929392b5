"""Cards laid side by side. A notebook would stack their pictures one below another."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from gamelab import svg
from gamelab.core.errors import InvalidOption
from gamelab.i18n import _

WIDTH, GAP = 980, 10
_SIZE = re.compile(r'<svg[^>]*? width="([\d.]+)" height="([\d.]+)"')


@dataclass(frozen=True, repr=False)
class Spread:
    cards: tuple[Any, ...]

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.cards))

    def _repr_svg_(self) -> str:
        placed, x, y, right, bottom = [], float(GAP), float(GAP), 0.0, 0.0
        for picture in (card._repr_svg_() for card in self.cards):
            size = _SIZE.search(picture)
            width, height = map(float, size.groups()) if size else (300, 150)  # what a browser assumes
            if x > GAP and x + width > WIDTH:
                x, y = GAP, bottom
            placed.append(svg.at(x, y, picture))
            x += width + GAP
            right, bottom = max(right, x), max(bottom, y + height + GAP)
        return svg.picture(right, bottom, _("Cards side by side"), *placed)


def cards(given: Iterable[Any]) -> Spread:
    """Return one picture of the `given` cards, or any pieces that draw themselves, in rows."""
    pieces = tuple(given) if isinstance(given, Iterable) else ()
    if not (pieces and all(hasattr(piece, "_repr_svg_") for piece in pieces)):
        raise InvalidOption(_("Give a list of cards, such as game.deck_list()[:5]."))
    return Spread(pieces)

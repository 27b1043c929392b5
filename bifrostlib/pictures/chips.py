"""Chips: a call or a wish as a small emblem beside its name, and many of them laid out in a box."""

from collections.abc import Sequence
from typing import NamedTuple

from bifrostlib.art import faces
from bifrostlib.art.faces import GILT, INK, IVORY
from bifrostlib.cards.deck import Deck, type_in
from bifrostlib.rules.position import HIDDEN
from gamelab import svg
from gamelab.i18n import N_, _

CHIP = (96, 39)
"""The least room in which a chip is drawn at its full size."""
_ANY = {
    "": N_("Any call"),
    "god": N_("Any god"),
    "rune": N_("Any rune"),
    "viking": N_("Any Viking"),
    "artefact": N_("Any artefact"),
    "special": N_("Any special"),
}


class Chip(NamedTuple):
    """A card or a wish to draw, with the name and the label of its part of the picture."""

    part: str
    label: str
    wish: str
    """A card's id, a wish for a type, or `HIDDEN`."""
    badge: str = ""
    """A sign for its top right corner, centred on (0, 0)."""
    note: str = ""
    """A second line, in small letters."""
    is_faint: bool = False


def badge(outline: str, fill: str, scale: float = 0.6) -> str:
    """A small disc with a line drawing on it, centred on (0, 0)."""
    disc = svg.circle(0, 0, 9, fill=fill, stroke=IVORY, stroke_width=1.2)
    return disc + svg.at(0, 0, svg.stroke(outline, IVORY, 1.5 / scale), scale=scale)


def grid(count: int, room: svg.Point, cell: svg.Point) -> tuple[int, int, float]:
    """The columns, rows and scale at which `count` cells are largest."""
    shapes = ((columns, -(-count // columns)) for columns in range(1, count + 1))
    fits = (
        (columns, rows, min(room[0] / cell[0] / columns, room[1] / cell[1] / rows))
        for columns, rows in shapes
    )
    return max(fits, key=lambda fit: fit[2])


def lay_chips(deck: Deck, chips: Sequence[Chip], room: svg.Point, places: int = 0) -> str:
    """Row by row, filling the room. Up to `places` of them, a further chip moves none of the others."""
    columns, rows, scale = grid(max(1, places, len(chips)), room, CHIP)
    scale = min(1, scale)
    across, down = room[0] / columns, room[1] / rows
    return "".join(
        svg.at(
            across * (n % columns),
            down * (n // columns),
            _chip(deck, chip, across / scale, down / scale),
            scale=scale,
        )
        for n, chip in enumerate(chips)
    )


def _chip(deck: Deck, chip: Chip, width: float, height: float) -> str:
    card = deck.get(chip.wish)
    if chip.wish == HIDDEN:
        name, emblem = _("Face down"), faces.mini(None)
    elif card:
        name, emblem = card.title, faces.mini(card)
    else:
        name, emblem = _(_ANY[type_in(chip.wish)]), faces.mini_of_type(type_in(chip.wish))
    is_god = bool(card and card.type == "god")
    paper = IVORY if is_god else "#e3dccb" if card else "#d5dcec"
    middle, room = height / 2, width - 36
    if chip.note:
        words = svg.caption(name, 29.5, middle - 7, 17, (room, height - 24), fill=INK, text_anchor="start")
        words += svg.text(chip.note, 29.5, middle + 10, 13.5, width=room, fill="#5a5142", text_anchor="start")
    else:
        words = svg.caption(name, 29.5, middle, 17, (room, height - 6), fill=INK, text_anchor="start")
    face = [
        svg.rect(2, 2, width - 4, height - 4, 6, fill=paper, stroke=GILT if is_god else "#a79d87"),
        svg.at(5, middle - 15, emblem, scale=0.94),
        words,
    ]
    return svg.part(
        chip.part,
        chip.label,
        (0.5, 0.5, width - 1, height - 1),
        svg.tag("g", *face, opacity=0.45 if chip.is_faint else None),
        svg.at(width - 9, 8, chip.badge) if chip.badge else "",
        radius=7,
    )

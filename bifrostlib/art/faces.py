"""The faces of cards, each with its top left corner at (0, 0)."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Protocol

from bifrostlib.art.glyphs import ICONS, emblem
from bifrostlib.language.explain import type_name
from bifrostlib.language.tree import Effect
from gamelab import language, svg
from gamelab.core.chance import text_key
from gamelab.i18n import _

CARD = (98, 154)
"""In the proportions of the printed card, 56 by 88 mm."""
MINI = (22, 32)
INK, IVORY, GILT, NIGHT = "#2b2620", "#fbf3dd", "#d9b45c", "#1d2747"
RAINBOW = ("#d9534f", "#e8933a", "#ecc94b", "#58a86b", "#4a90c8", "#8068c0")
TYPE_HUES = {
    "god": "#96690f",
    "rune": "#434e5a",
    "viking": "#7d2a25",
    "artefact": "#6e4a22",
    "special": "#55337d",
}
GOD_HUES = {
    "thor": "#c8402f",
    "odin": "#2f5fae",
    "loki": "#23804f",
    "idunn": "#c2457f",
    "sif": "#b07a08",
    "freya": "#7d4bc0",
    "tyr": "#5d7284",
    "heimdall": "#0f8494",
    "baldur": "#cf6410",
    "frigg": "#6b7d1c",
}
_OTHER_GOD_HUES = ("#7a1f3d", "#1f3d7a", "#3d5a1f", "#5a2a7a", "#7a4a1f", "#1f5f5a", "#33363d")
"""For invented gods, chosen by name. They are darker than those of the printed ones."""
_RUNE_GLOW = "#a8e6f0"
_ICON_WIDTHS = {"(": 9, ")": 9, "or": 13, "if": 14, "then": 17, "left": 13, "right": 13, "keep": 20}


class Printed(Hashable, Protocol):
    """What a face shows of a `Card`. A card draws itself, so this module cannot import that class."""

    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def type(self) -> str: ...
    @property
    def copies(self) -> int: ...
    @property
    def tree(self) -> Effect: ...
    def explain(self) -> str: ...


def describe(card: Printed) -> str:
    """What is shown on hover and focus, and read aloud."""
    if card.type == "god":
        return f"{card.title}. {card.explain()}"
    return f"{card.title} ({type_name(card.type)}). {card.explain()}"


def hue(card: Printed) -> str:
    """The colour of a card: a god's own, or that of its type."""
    if card.type != "god":
        return TYPE_HUES[card.type]
    return GOD_HUES.get(card.id) or _OTHER_GOD_HUES[text_key(card.id) % len(_OTHER_GOD_HUES)]


def blank(fill: str, size: svg.Point = CARD, radius: float = 8) -> str:
    """The cardboard, and its shadow."""
    shadow = svg.rect(radius / 8, radius / 4, *size, radius, fill="#000", opacity=0.25)
    return shadow + svg.rect(
        0, 0, *size, radius, fill=fill, stroke=IVORY, stroke_opacity=0.55, stroke_width=0.9
    )


def hollow(size: svg.Point = CARD) -> str:
    """Where a card could lie."""
    return svg.rect(0, 0, *size, 8, fill="#000", opacity=0.2)


def face(card: Printed, small: bool = False) -> str:
    """A `small` one is for the piles: its icons would be too fine to read, so its name gets their room."""
    return _face(card, small, language())


@lru_cache(maxsize=512)
def _face(card: Printed, small: bool, _language: str) -> str:
    """Gods are light and everything else is dark, so that a hand can be read at a glance."""
    colour, is_god = hue(card), card.type == "god"
    paper, ink = (IVORY, svg.shade(colour, -0.3)) if is_god else (colour, IVORY)
    footer = (
        svg.at(49, 131, svg.stroke(ICONS["god"], colour, 2.2), scale=0.75)
        + svg.stroke("M16 132H35M63 132H82", colour, 1)
        if is_god
        else svg.rect(7, 112, 84, 35, 4, fill=IVORY) + svg.at(49, 129.5, icon_rows(card.tree.words, 79, 32))
    )
    frame = blank(paper) + svg.rect(
        4, 4, 90, 146, 5, fill="none", stroke=colour if is_god else GILT, stroke_width=2 if is_god else 1
    )
    style = {"fill": ink, "font_family": svg.SERIF, "font_weight": 700}
    if small:
        return (
            frame
            + svg.at(49, 96, _medallion(card), scale=1.05)
            + svg.caption(card.title, 49, 30, 24, (88, 48), **style)
        )
    return "".join(
        [
            frame,
            svg.at(49, 74 if is_god else 73, _medallion(card)),
            svg.caption(card.title, 49, 21.5, 17, (84, 31), **style),
            "" if is_god else svg.at(15, 102, svg.stroke(ICONS[card.type], GILT, 2), scale=0.55),
            footer,
        ]
    )


def _medallion(card: Printed) -> str:
    colour = hue(card)
    if card.type == "god":
        corners = zip(svg.ring(16, 42), svg.ring(16, 33, 360 / 32), strict=True)
        rays = svg.polygon([point for pair in corners for point in pair], fill=svg.shade(colour, 0.6))
        setting = rays + svg.circle(0, 0, 31, fill=colour, stroke=GILT, stroke_width=2)
    elif card.type == "rune":
        stone = "M-24 33Q-31 4-26-18Q-20-35 1-35Q21-34 26-17Q31 6 24 33Q0 37-24 33z"
        setting = svg.path(
            stone, fill=svg.shade(colour, -0.45), stroke=svg.shade(colour, 0.3), stroke_width=1.5
        )
    else:
        studs = "".join(svg.circle(x, y, 1.2, fill=GILT) for x, y in svg.ring(16, 30))
        setting = svg.circle(0, 0, 33.5, fill=svg.shade(colour, -0.45), stroke=GILT, stroke_width=1.2) + studs
    if card.type != "rune":
        return setting + svg.at(0, 0, svg.stroke(emblem(card.id), IVORY, 1.4), scale=2.05)
    glow = svg.tag("g", svg.stroke(emblem(card.id), _RUNE_GLOW, 4), opacity=0.18)
    return setting + svg.at(0, 1, glow, svg.stroke(emblem(card.id), _RUNE_GLOW, 1.7), scale=2.15)


def icon(word: str, colour: str = INK) -> str:
    """One icon of the card language. A count is written out."""
    if word in ICONS:
        return svg.stroke(
            ICONS[word], svg.shade(TYPE_HUES[word], 0.1) if word in TYPE_HUES and colour == INK else colour, 2
        )
    return svg.text(f"×{word[1:]}", 0, 0, 17, fill=colour, font_weight=700)


def icon_rows(words: Sequence[str], width: float, height: float) -> str:
    """An effect's icons, centred on (0, 0), in as many rows as make them largest."""

    def layout(rows: int) -> tuple[float, list[Sequence[str]]]:
        per_row = -(-len(words) // rows)
        lines = [words[start : start + per_row] for start in range(0, len(words), per_row)]
        longest = max(sum(_ICON_WIDTHS.get(word, 24) for word in line) for line in lines)
        return min(1.05, width / longest, height / (24 * len(lines))), lines

    scale, lines = max(map(layout, (1, 2, 3)), key=lambda option: option[0])
    icons = []
    for row, line in enumerate(lines):
        x = -sum(_ICON_WIDTHS.get(word, 24) for word in line) / 2
        for word in line:
            room = _ICON_WIDTHS.get(word, 24)
            icons.append(svg.at(x + room / 2, 24 * (row - (len(lines) - 1) / 2), icon(word)))
            x += room
    return svg.at(0, 0, *icons, scale=scale)


def _bridge(radius: float, band: float) -> str:
    arcs = ((radius - band * place, colour) for place, colour in enumerate(RAINBOW))
    return "".join(
        svg.path(f"M{-r:g} 0A{r:g} {r:g} 0 0 1 {r:g} 0", fill="none", stroke=colour, stroke_width=band + 0.1)
        for r, colour in arcs
    )


@lru_cache(maxsize=1)
def back() -> str:
    """The rainbow bridge at night."""
    stars = [(20, 22, 1.2), (49, 30, 2), (76, 20, 1.3), (31, 44, 0.9), (70, 45, 1), (60, 14, 0.8)]
    return "".join(
        [
            blank(NIGHT),
            *(svg.circle(x, y, radius, fill=IVORY) for x, y, radius in stars),
            svg.at(49, 100, _bridge(36, 3.4)),
            svg.path("M5 106L16 90L27 101L38 94L50 104L66 92L74 99L84 88L93 103V149H5z", fill="#111831"),
            svg.rect(4, 4, 90, 146, 5, fill="none", stroke=GILT, stroke_width=1.3),
        ]
    )


@lru_cache(maxsize=512)
def mini(card: Printed | None) -> str:
    """A card small enough for another warrior's hand: only its emblem, or its back."""
    if card is None:
        return blank(NIGHT, MINI, 3) + svg.at(11, 19, _bridge(8, 0.9))
    is_god = card.type == "god"
    ink = hue(card) if is_god else _RUNE_GLOW if card.type == "rune" else IVORY
    rim = svg.rect(0.8, 0.8, 20.4, 30.4, 2.5, fill="none", stroke=ink, stroke_width=1.6) if is_god else ""
    sign = svg.at(11, 16, svg.stroke(emblem(card.id), ink, 2.2), scale=0.78)
    return blank(IVORY if is_god else hue(card), MINI, 3) + rim + sign


def mini_of_type(kind: str) -> str:
    """Any card of a type; with no type, any card at all."""
    sign = svg.stroke(ICONS[kind or "if"], IVORY, 2.2)
    return blank(svg.shade(TYPE_HUES.get(kind, NIGHT), 0.12), MINI, 3) + svg.at(11, 16, sign, scale=0.75)


def paragraph(text: str, x: float, y: float, size: float, box: svg.Point) -> str:
    """Text from (x, y) down, broken into lines, and smaller if it would not fit the box."""
    lines, size = svg.fitted(text, size, box[0], box[1] * svg.LEADING / 1.35)
    return "".join(
        svg.text(line, x, y + 1.35 * size * row, size, text_anchor="start") for row, line in enumerate(lines)
    )


def card_picture(card: Printed) -> str:
    """One card as a whole picture, large enough to study, with what it does beside it."""
    heading = svg.caption(
        card.title, 178, 28, 22, (270, 36), text_anchor="start", font_family=svg.SERIF, font_weight=700
    )
    facts = [
        type_name(card.type),
        card.tree.letters,
        _("{count} copies").format(count=card.copies) if card.copies > 1 else "",
    ]
    subtitle = svg.text(
        " · ".join(filter(None, facts)), 178, 56, 13, width=270, text_anchor="start", fill="muted"
    )
    words = paragraph(card.explain(), 178, 86, 15, (284, 166))
    return svg.picture(
        470, 255, describe(card), svg.at(12, 12, face(card), scale=1.5), heading, subtitle, words
    )

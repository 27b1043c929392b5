"""Line drawings, each about 20 units across and centred on (0, 0). No font is needed for any of them."""

from gamelab import svg
from gamelab.core.chance import SplitMix, text_key

RUNES = {
    "fehu": "M-4 10V-10M-4-4L2-10M-4 2L6-8",
    "uruz": "M-5 10V-10L5-3V10",
    "thurisaz": "M-4-10V10M-4-5L4 0L-4 5",
    "ansuz": "M-4 10V-10L4-5M-4-4L4 1",
    "raido": "M-4 10V-10L4-5L-4 0L5 10",
    "kenaz": "M4-8L-4 0L4 8",
    "gebo": "M-7-10L7 10M7-10L-7 10",
    "wunjo": "M-4 10V-10L4-5L-4 0",
    "hagalaz": "M-5-10V10M5-10V10M-5-3L5 3",
    "naudiz": "M0-10V10M-5-3L5 3",
    "isa": "M0-10V10",
    "jera": "M-1-9L-7-3L-1 3M1-3L7 3L1 9",
    "eihwaz": "M6-5L0-10V10L-6 5",
    "pertho": "M5-10L0-5L-5-10V10L0 5L5 10",
    "algiz": "M0-10V10M-7-10L0-1L7-10",
    "sowilo": "M3-10L-4-3L4 3L-3 10",
    "tiwaz": "M0 10V-10M-6-4L0-10L6-4",
    "berkana": "M-4-10V10L4 5L-4 0L4-5z",
    "ehwaz": "M-6 10V-10L0-3L6-10V10",
    "mannaz": "M-6 10V-10L6-1M6 10V-10L-6-1",
    "laguz": "M-3 10V-10L4-4",
    "ingwaz": "M0-8L7 0L0 8L-7 0z",
    "othala": "M-6 10L6-3L0-10L-6-3L6 10",
    "dagaz": "M-8-8V8L8-8V8z",
}
"""The Elder Futhark, in its own order."""


def _ring(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"


def _rays(count: int, inner: float, outer: float) -> str:
    ends = zip(svg.ring(count, inner), svg.ring(count, outer), strict=True)
    return "".join(f"M{x:.1f} {y:.1f}L{far_x:.1f} {far_y:.1f}" for (x, y), (far_x, far_y) in ends)


_EYE = "M-10 0Q0-11 10 0Q0 11-10 0z" + _ring(0, 0, 2.6)
_HAMMER = "M-8-9H8L9-2H-9zM-1.4-2V7H1.4V-2" + _ring(0, 9, 1.8)
_AXE = "M-3 11V-11M-3-7H1L7-10Q11-3 6 4L2-2H-3M-3-6H-7V-3H-3"
_SHIELD = "M0-10L8-7V0Q8 7 0 10Q-8 7-8 0V-7z"
_SWAP = "M-9-4H9M5-8L9-4M9 4H-9M-5 8L-9 4"

EMBLEMS = RUNES | {
    "thor": "M3-11L-6 2H-1L-3 11L6-3H1z",
    "odin": _EYE + "M0-8.5V-11M-6-7L-7.5-9.5M6-7L7.5-9.5M0 8.5V11",
    "loki": "M0-11Q1-6 5-2Q9 3 6 7Q4 10 0 10Q-7 10-7 3Q-7 0-4-4Q-4-1-2 0Q-3-6 0-11zM0 10Q-4 7 0 3Q4 7 0 10",
    "idunn": "M0-4Q-8-8-8 1Q-7 11 0 9Q7 11 8 1Q8-8 0-4V-8M0-7Q2-12 6-10Q5-6 0-7",
    "sif": "M0 11V-11M-5-9Q-5-4 0-3Q5-4 5-9M-6-3Q-6 2 0 2.5Q6 2 6-3M-6 3Q-6 7.5 0 8Q6 7.5 6 3",
    "freya": "M-8-10L-3-5H3L8-10V1Q7 9 0 9Q-7 9-8 1zM-4.5 0L-2.5 1M4.5 0L2.5 1M0 4V5.5",
    "tyr": "M0-11L2.5-8V4H-2.5V-8zM-6 4H6M0 4V9" + _ring(0, 10, 1),
    "heimdall": "M-10-1Q-4 11 5 3Q9-1 10-6L2-9Q2 3-10-1zM1-4L8.5-1.5M-3 1V5",
    "baldur": _ring(0, 0, 4.5) + _rays(12, 7.5, 10.5),
    "frigg": _ring(0, -6, 4.2) + "M0-1.8V11M0 5H4M0 9H5",
    "mjolnir": _HAMMER,
    "svalinn": _ring(0, 0, 10) + _ring(0, 0, 2.6) + _rays(8, 5.2, 10),
    "viking": _AXE,
    "valkyrie": "M-8 10Q-11-5 10-10Q9-5 4-3H7Q5 1 0 2H3Q0 6-5 6M-8 10Q-5 0 2-5",
}

ICONS = {
    "invoke": "M-6-2H6V10H-6zM0 5V-10M-4-6L0-10L4-6",
    "reveal": "M-6-9H6V9H-6zM-3.5 0Q0-4 3.5 0Q0 4-3.5 0",
    "silence": "M-6-9H6V9H-6zM-9 7L9-7",
    "keep": "M-8 0L-3 7L8-8",
    "act": "M-5-8L8 0L-5 8z",
    "shuffle": "M-10-6H-6L5 6H10M-10 6H-6L5-6H10M7-9L10-6L7-3M7 3L10 6L7 9",
    "reverse": "M-5 9V-3a5.5 5.5 0 0 1 11 0V9M-9 5L-5 9L-1 5",
    "freeze": _rays(6, 0, 10) + "M-3-9L0-6L3-9M-3 9L0 6L3 9M-9.3-1.9L-5.2-3L-6.3-7.1M9.3 1.9L5.2 3L6.3 7.1"
    "M9.3-1.9L5.2-3L6.3-7.1M-9.3 1.9L-5.2 3L-6.3 7.1",
    "pillage": "M-4-10L0-5L4-10zM0-5Q-10 2-7 8Q0 12 7 8Q10 2 0-5",
    "defend": _SHIELD,
    "deflect": "M-9 9H9M-8-8L0 5L8-8M2.5-7L8-8L9-2.5",
    "look": _EYE,
    "give back": "M-3 8H3a6 6 0 0 0 0-12H-9M-4-9L-9-4L-4 1",
    "pass on": "M-9-6H-2V6H-9zM1 0H10M6-4L10 0L6 4",
    "all pass": "M-8 0A8 8 0 0 1 6-5.5M6-10V-5.5H1.5M8 0A8 8 0 0 1-6 5.5M-6 10V5.5H-1.5",
    "blind trade": _SWAP,
    "named trade": "M-9-7H9M6-10L9-7M9 7H-9M-6 10L-9 7M0-3.5L3.5 0L0 3.5L-3.5 0z",
    "like trade": "M-9-7H9M6-10L9-7M9 7H-9M-6 10L-9 7M-3.5-2H3.5M-3.5 2H3.5",
    "bargain": "M-9-8H9V4H0L-5 9V4H-9zM-4-2H4",
    "god": "M-8 7L-9-6L-4-1L0-8L4-1L9-6L8 7z",
    "rune": "M-7 10V-4Q-7-10 0-10Q7-10 7-4V10zM0 6V-5M-3-5L0-1L3-5",
    "viking": _AXE,
    "artefact": _HAMMER,
    "special": "M0-10L2.8-2.8L10 0L2.8 2.8L0 10L-2.8 2.8L-10 0L-2.8-2.8z",
    "neighbours": "M-4-5L-10 0L-4 5zM4-5L10 0L4 5z",
    "right": "M-3-6L4 0L-3 6z",
    "left": "M3-6L-4 0L3 6z",
    "unstoppable": _SHIELD + "M-10 9L10-9",
    "or": "M3-9L-3 9",
    "if": "M-4-5Q-4-9 0-9Q4-9 4-5Q4-3 0-1V3M0 8V8.2",
    "until": "M-8 0H3M-1-4L3 0L-1 4M7-7V7",
    "then": "M-6-5L-1 0L-6 5M1-5L6 0L1 5",
    "(": "M2-10Q-4 0 2 10",
    ")": "M-2-10Q4 0-2 10",
}
"""Our own drawing of each icon of the card language."""


def emblem(card_id: str) -> str:
    """An invented card gets a bind rune: two runes laid over each other, chosen by its name."""
    return EMBLEMS.get(card_id) or "".join(SplitMix(text_key(card_id)).sample(list(RUNES.values()), 2))

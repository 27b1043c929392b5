"""The faces of the expansion. A power reads from left to right: what is paid, and what it brings."""

from collections.abc import Mapping

from gamelab import svg
from splendorlib.art import faces, gems
from splendorlib.art.faces import GILT, TILE
from splendorlib.art.gems import INK, IVORY
from splendorlib.duel.counterfeiters.glass import DISCOUNTS, GLASS, TOKENS
from splendorlib.duel.show.art import CROWN, GREY, SCROLL, counter, emblem, joker
from splendorlib.pieces.colours import GOLD

VELVET = "#3a2658"
ARROW = svg.stroke("M-4 0H4M1-3L4 0L1 3", INK, 1.6)
MASK = svg.path(
    "M-12-4Q-6-8 0-4Q6-8 12-4Q12 6 5 6Q2 6 0 3Q-2 6-5 6Q-12 6-12-4z"
    "M-9-1Q-6 4-3 0Q-6-3-9-1zM9-1Q6 4 3 0Q6-3 9-1z",
    fill=GLASS.hue,
    fill_rule="evenodd",
    stroke="#2a1745",
    stroke_width=0.8,
)
CARD = svg.rect(-7, -9.5, 14, 19, 2, fill=faces.BACKS[2], stroke=GILT) + svg.polygon(
    svg.ring(4, 4), fill="#f3dc9c"
)
EYE = svg.path("M-8 0Q0-8 8 0Q0 8-8 0z", fill=IVORY, stroke=INK) + svg.circle(0, 0, 2.6, fill=INK)


def _row(*icons: str, step: float = 21) -> str:
    return "".join(svg.at(step * (n - (len(icons) - 1) / 2), 0, icon) for n, icon in enumerate(icons))


def _sign(text: str, size: float = 14) -> str:
    return svg.text(text, 0, 0, size, fill=INK, font_weight=700)


def _trade(paid: str, gained: str, note: str = "") -> str:
    footnote = svg.at(0, 12, _sign(note, 10)) if note else ""
    return _row(paid, ARROW, gained, step=18) + footnote


def _power(ability: str) -> str:
    glass = gems.pip(GLASS, 1, 10)
    if discount := DISCOUNTS.get(ability):
        gained = gems.pip(TOKENS.named[discount.colours[0]], discount.amount, 10)
        if len(discount.colours) > 1:
            gained = joker(10) + svg.at(0, 0, counter(GREY, str(discount.amount)), scale=0.85)
        return _trade(gems.pip(GLASS, discount.glass, 10), gained, "×2" * (discount.times - 1))
    glass_and_scroll = svg.at(-4, -5, SCROLL, scale=0.8) + svg.at(3, 4, glass, scale=0.85)
    return {
        "buy_royal": _trade(
            glass + svg.at(8, -9, _sign("+", 12)),
            svg.circle(0, 0, 11, fill="#6d3459") + svg.at(0, 0, CROWN, scale=0.8),
        ),
        "buy_extra_turn": _trade(glass_and_scroll, emblem("extra_turn")),
        "buy_steal": _trade(glass_and_scroll, emblem("steal")),
        "buy_deck_pick": _trade(gems.pip(GLASS, 2, 10), CARD + EYE),
        "double_privilege": _trade(SCROLL, counter(GREY, "2")),
        "better_matching": _trade(counter(GREY, "+"), _row(counter(), counter(GREY, "+"), step=8)),
        "big_reserve": _row(CARD, CARD, _sign("+2"), step=18),
        "glass_off_limit": _row(gems.gem(GLASS, 10), _sign("="), _sign("0", 17), step=18),
        "two_crowns": svg.at(0, 0, _row(CROWN, CROWN), scale=1.25),
    }[ability]


def counterfeiter(ability: str, cost: Mapping[str, int]) -> str:
    price = [gems.pip(TOKENS.named[name], count, 10) for name, count in cost.items() if count]
    return "".join(
        [
            faces.blank(TILE, VELVET),
            svg.rect(4, 4, 68, 40, 4, fill="#efe6f7"),
            svg.at(38, 23, _power(ability)),
            svg.rect(3, 3, 70, 70, 4.5, fill="none", stroke=GILT, stroke_width=1.3),
            svg.at(38, 58, _row(*price, step=24), scale=1 if len(price) < 3 else 0.88),
        ]
    )


def back(size: int) -> str:
    """The deck of counterfeiters."""
    border = svg.rect(4, 4, 68, 68, 4, fill="none", stroke=GILT, stroke_width=1.3)
    count = svg.text(size, 38, 58, 15, fill="#f8e8bb", font_weight=700)
    return faces.blank(TILE, VELVET) + border + svg.at(38, 30, MASK, scale=2) + count


def royal_emblem(ability: str) -> str:
    return {
        "free_reserve": _row(_sign("+"), CARD, step=15),
        "take_gold": _row(_sign("+"), gems.gem(GOLD, 9), step=17),
        "take_one_kind": _row(*[counter()] * 3, counter(GREY, "="), step=11),
        "draw_two": _row(counter(GREY, "?"), counter(GREY, "?"), step=17),
        "free_counterfeiter": _row(_sign("+"), MASK, step=20),
        "win_nine_colour": _row(joker(8.5), _sign("−1")),
        "win_nine_crowns": _row(CROWN, _sign("−1")),
        "take_any_three": _row(*(counter(TOKENS[number].hue) for number in (1, 2, 3)), step=16),
    }[ability]

"""The deck check as pictures. They are plain SVG, so that the editor can redraw them at every click."""

from __future__ import annotations

import math
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from gamelab import svg
from gamelab.i18n import _

if TYPE_CHECKING:
    from gamelab.decks.checking import Finding, Price, Share

WIDTH, HEIGHT = 400, 190
DOT, WARNING = "#1a9c8b", "#d9480f"


class Chart(NamedTuple):
    label: str
    drawing: str

    def alone(self) -> str:
        return svg.picture(WIDTH, HEIGHT, self.label, self.drawing, table=False)


def share_labels() -> tuple[str, str, str]:
    return _("Cards"), _("Points"), _("Tokens asked")


def balance(shares: Mapping[str, Share], colours: Mapping[str, tuple[str, str]], priced: bool) -> Chart:
    """A row for each colour, with a bar for each thing that is counted."""
    labels = share_labels()[: 3 if priced else 1]
    left, step = 78, (HEIGHT - 34) / len(shares)
    room = (WIDTH - left) / len(labels)
    drawn = [
        svg.text(
            colours[colour][0], left - 8, 30 + step * (row + 0.5), 13, width=left - 10, text_anchor="end"
        )
        for row, colour in enumerate(shares)
    ]
    for index, label in enumerate(labels):
        x, most = left + room * index, max(1, *(share[index] for share in shares.values()))
        drawn.append(svg.text(label, x, 16, 12, width=room - 6, fill="muted", text_anchor="start"))
        for row, (colour, share) in enumerate(shares.items()):
            y, length = 30 + step * (row + 0.5), (room - 40) * share[index] / most
            edge = {"stroke": "#8a8a8a", "stroke_width": 0.7}
            drawn.append(svg.rect(x, y - 9, length, 18, 3, fill=colours[colour][1], **edge))
            drawn.append(svg.text(share[index], x + length + 4, y, 12, width=34, text_anchor="start"))
    return Chart(_("Balance"), "".join(drawn))


def prices(cards: Mapping[str, Price], marked: str) -> Chart:
    """A dot for each pair of points and cost, as large as the number of such cards, and the usual cost."""
    left, right, top, bottom = 44, WIDTH - 14, 14, HEIGHT - 38
    most_points = max(1, *(price.points for price in cards.values()))
    most_cost = max(1, *(max(price.cost, price.usual) for price in cards.values()))

    def place(points: float, cost: float) -> svg.Point:
        x = left + 16 + (right - left - 32) * points / most_points
        return x, bottom - (bottom - top) * max(0, cost) / most_cost

    drawn = []
    for cost in _ticks(most_cost):
        y = place(0, cost)[1]
        drawn += [svg.rect(left, y, right - left, 0.6, fill="muted", opacity=0.35)]
        drawn += [svg.text(cost, left - 6, y, 11, fill="muted", text_anchor="end")]
    drawn += [svg.text(n, place(n, 0)[0], bottom + 12, 11, fill="muted") for n in _ticks(most_points)]
    drawn.append(svg.text(_("Points"), (left + right) / 2, HEIGHT - 9, 12, fill="muted"))
    side = svg.text(_("Tokens asked"), 0, 0, 12, fill="muted")
    drawn.append(svg.tag("g", side, transform=f"translate(10 {(top + bottom) / 2}) rotate(-90)"))
    ends = [place(end.points, end.usual) for end in (min(cards.values()), max(cards.values()))]
    line = "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*ends[0], *ends[1])
    drawn.append(svg.path(line, stroke="#c98a00", stroke_width=1.6, stroke_dasharray="5 4"))
    crowds = Counter((price.points, price.cost) for price in cards.values())
    for pair, count in crowds.items():
        radius = 2.5 + 5 * math.sqrt((count - 1) / max(15, *crowds.values()))
        drawn.append(svg.circle(*place(*pair), radius, fill=DOT, opacity=0.8))
    if marked in cards:
        x, y = place(*cards[marked][:2])
        drawn.append(svg.circle(x, y, 9, fill="none", stroke=WARNING, stroke_width=2))
        way, anchor = (-1, "end") if x > right - 70 else (1, "start")
        drawn.append(svg.caption(marked, x + 13 * way, y, 12, (56, 28), text_anchor=anchor, font_weight=700))
    return Chart(_("Cost against points"), "".join(drawn))


def _ticks(most: float) -> range:
    return range(
        0, int(most) + 1, next(step for step in (1, 2, 5, 10, 20, 50, 100, int(most)) if most <= 7 * step)
    )


def report(charts: Sequence[Chart], findings: Mapping[str, Sequence[Finding]]) -> str:
    """The charts side by side, and the findings below."""
    width, drawn = 2 * WIDTH + 48, []
    for index, chart in enumerate(charts):
        paper = svg.rect(0, 0, WIDTH, HEIGHT, 8, fill="panel")
        drawn.append(svg.at(16 + index * (WIDTH + 16), 16, paper, chart.drawing))
    y = 16.0 + (HEIGHT + 8 if charts else 0)
    for heading, found in findings.items():
        drawn.append(svg.text(heading, 18, y + 16, 14, text_anchor="start", font_weight=700, fill="accent"))
        y += 26
        for finding in found:
            drawn.append(svg.circle(24, y + 10, 3, fill=WARNING if finding.is_warning else DOT))
            for line in textwrap.wrap(finding.text, 112):
                drawn.append(svg.text(line, 34, y + 10, 13, width=width - 40, text_anchor="start"))
                y += 19
    told = " ".join(finding.text for found in findings.values() for finding in found)
    return svg.picture(width, y + 14, told, *drawn)

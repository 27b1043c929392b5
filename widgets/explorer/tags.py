"""Moves name pieces by ids, which no card shows. In the explorer's picture, each such piece wears its id."""

import html
import re
from collections.abc import Collection

from gamelab import svg

_GROUP = re.compile(r"<g\b[^>]*(?<!/)>|</g>")
_HALO = re.compile(r'<rect\b[^>]*class="halo"[^>]*>$')
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
SIZE, HEIGHT = 17, 19


def tagged(picture: str, names: Collection[str]) -> str:
    """With a tag on each part that has one of these names, unless its own label says the name already."""
    groups: list[tuple[str, list[str]]] = []  # those that are open, each with the tags that wait for its end

    def visit(found: re.Match[str]) -> str:
        if found[0] != "</g>" or not groups:
            groups.append((found[0], []))
            return found[0]
        opening, tags = groups.pop()
        part = _attributes(opening)
        name = part.get("data-part", "")
        halo = _HALO.search(picture, picture.rfind("<", 0, found.start()), found.start())
        if halo and name in names and name.casefold() not in part.get("aria-label", "").casefold():
            # Last in the group around it, so that a frame drawn over the part does not cross the tag.
            (groups[-1][1] if groups and "transform" not in part else tags).append(
                _tag(name, _attributes(halo[0]))
            )
        return "".join(tags) + found[0]

    return _GROUP.sub(visit, picture)


def _attributes(tag: str) -> dict[str, str]:
    return {name: html.unescape(value) for name, value in _ATTRIBUTE.findall(tag)}


def _tag(name: str, halo: dict[str, str]) -> str:
    """Astride the top edge, where it hides no points and no price."""
    x, y, width = (float(halo.get(key, 0)) for key in ("x", "y", "width"))
    wide = min(width, svg.text_width(name, SIZE) + 8)
    left, top = x + (width - wide) / 2, y - 6
    plate = svg.rect(left, top, wide, HEIGHT, 5, fill="#1b2d38", stroke="#fff", stroke_width=1)
    return plate + svg.text(name, left + wide / 2, top + HEIGHT / 2, SIZE, width=wide - 4, fill="#fff")

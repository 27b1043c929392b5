"""Measures of a picture as a board lays it out, on a laptop or on a phone. Lengths are in pixels."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

LAPTOP, PHONE = 810, 370


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return min(across, down) > 0


class Shown:
    """A picture's `size`, the boxes and `labels` of its `parts`, and its `texts` as (words, size, part)."""

    def __init__(self, picture: str, width: float) -> None:
        root, self.is_narrow = fromstring(picture), width == PHONE
        across, down = map(float, self._attribute(root, "viewBox").split()[2:])
        self.size = width, down * width / across
        self.parts: dict[str, Box] = {}
        self.labels: dict[str, str] = {}
        self.texts: list[tuple[str, float, str]] = []
        self._walk(root, 0, 0, width / across, "")

    def words_on(self, part: str) -> str:
        return " ".join(words for words, _size, owner in self.texts if owner == part)

    def _attribute(self, node: Element, name: str) -> str:
        return (self.is_narrow and node.get("data-narrow")) or node.get(name, "")

    def _walk(self, group: Element, x: float, y: float, scale: float, part: str) -> None:
        for node in group:
            number = {name: float(node.get(name, 0)) for name in "xyr"}
            if node.get("class") == "halo":
                width, height = (float(node.get(side, 2 * number["r"])) for side in ("width", "height"))
                left, top = (number[axis] - number["r"] for axis in "xy")
                self.parts[part] = Box(x + left * scale, y + top * scale, width * scale, height * scale)
            elif node.tag.endswith("text") and scale:
                self.texts.append(("".join(node.itertext()), float(node.get("font-size", 0)) * scale, part))
            moved = re.match(
                r"translate\((\S+) (\S+)\)(?: scale\((\S+)\))?", self._attribute(node, "transform")
            )
            right, down, zoom = map(float, moved.groups("1")) if moved else (0, 0, 1)
            if name := node.get("data-part"):
                self.labels[name] = node.get("aria-label", "")
            self._walk(node, x + right * scale, y + down * scale, scale * zoom, name or part)

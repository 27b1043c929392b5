"""Writing the pieces' ids on a picture."""

from collections.abc import Collection
from xml.dom.minidom import parseString

from gamelab import svg
from gamelab.core.options import flag

_shown = False


def show_ids(on: bool | None = None) -> bool:
    """Choose whether every picture of a table shows the ids of its cards and tiles. Returns the choice."""
    global _shown
    if on is not None:
        _shown = flag("on", on)
    return _shown


def labelled(picture: str, ids: Collection[str]) -> str:
    """The picture with a label in the lower right corner of each part that is named by one of `ids`."""
    if not ids:
        return picture
    document = parseString(picture)
    for halo in document.getElementsByTagName("rect"):
        part = halo.parentNode
        name = part.getAttribute("data-part")  # type: ignore[union-attr]
        if name in ids and halo.getAttribute("class") == "halo":
            x, y, width, height = (
                float(halo.getAttribute(each) or 0) for each in ("x", "y", "width", "height")
            )
            size = min(width - 8, svg.text_width(name, 13) + 8)
            plate = svg.rect(-size, -8, size, 16, 4, fill="#14110d", stroke="#fff", stroke_width=0.8)
            words = svg.text(name, -size / 2, 0, 13, width=size - 3, fill="#fff", font_weight=700)
            label = svg.at(x + width - 1, y + height - 6, plate, words)
            part.insertBefore(parseString(label).documentElement, halo)  # type: ignore[union-attr, type-var]
    return document.documentElement.toxml()  # type: ignore[union-attr]

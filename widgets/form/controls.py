"""The HTML of a form's controls. Labels and values are escaped; children are HTML already."""

from collections.abc import Mapping
from html import escape

from gamelab import svg


def tag(name: str, look: str | None = None, /, *children: str, **attributes: object) -> str:
    """An element with the class `look`. An attribute that is `False` is left out."""
    present = {key: "" if value is True else value for key, value in attributes.items() if value is not False}
    return svg.tag(name, *([] if name == "input" else ["", *children]), class_=look, **present)


def words(name: str, look: str | None, text: str, /, **attributes: object) -> str:
    return tag(name, look, escape(text), **attributes)


def field(label: str, control: str) -> str:
    return tag("label", "field", words("span", None, label), control)


def select(name: str, label: str, options: Mapping[str, str], chosen: str) -> str:
    listed = (words("option", None, text, value=key, selected=key == chosen) for key, text in options.items())
    return field(label, tag("select", None, *listed, name=name))


def tick(name: str, checked: bool, *children: str, look: str = "tick", disabled: bool = False) -> str:
    box = tag("input", type="checkbox", name=name, checked=checked, disabled=disabled)
    return tag("label", look, box, *children)


def button(name: str, label: str, look: str | None = None, disabled: bool = False) -> str:
    return words("button", look, label, name=name, disabled=disabled)


def note(text: str, refused: bool) -> str:
    return words("p", "note" + " refusal" * refused, text, role="status")


def text_box(name: str, value: str, **attributes: object) -> str:
    return tag("input", type="text", name=name, value=value, maxlength="80", autocomplete="off", **attributes)

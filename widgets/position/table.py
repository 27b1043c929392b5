"""A draft's controls as HTML. A control's name is a verb, a number or a word, and then its line."""

from gamelab.core.tabletop import Amounts, Choice, Control, Section, Slots
from gamelab.i18n import _
from widgets.form.controls import button, tag, words
from widgets.position.draft import Draft
from widgets.signs import face, picker, sign_of, spelt

Place = tuple[str, int]


def html(draft: Draft, opened: Place | None, group: str | None) -> str:
    if not draft.sections:
        return ""
    table, *players = (_section(draft, each, opened, group) for each in draft.sections)
    return tag("div", "sections", table, tag("div", "players", *players))


def _section(draft: Draft, section: Section, opened: Place | None, group: str | None) -> str:
    rows = (_row(draft, control, opened, group) for control in section.controls)
    return tag(
        "section", None, words("h3", None, section.title), *rows, words("p", "muted remark", section.remark)
    )


def _row(draft: Draft, control: Control, opened: Place | None, group: str | None) -> str:
    look, inside = type(control).__name__.lower(), ""
    match control:
        case Choice():
            value = draft.value(control)
            options = (
                words("option", None, text, value=key, selected=key == value)
                for key, text in control.options.items()
            )
            inside = tag("select", None, *options, name=f"choose||{control.line}", aria_label=control.label)
        case Amounts():
            look += " single" if len(control.words) == 1 else ""
            inside = "".join(_stepper(draft, control, *each) for each in draft.amounts(control).items())
        case Slots():
            look += " fixed" if control.size else ""
            place = opened[1] if opened and opened[0] == control.line else None
            inside = _slots(draft, control, place) + (
                "" if place is None else _picker(draft, control, place, group)
            )
    look += " blamed" if control.line == draft.blamed else ""
    label = words("span", "label", control.label)
    return tag("div", f"line {look}", label, tag("div", "controls", inside), data_line=control.line)


def _stepper(draft: Draft, control: Amounts, word: str, count: int) -> str:
    sign, name = sign_of(draft.game, word) if word else None, f"{word}|{control.line}"
    label = f"{control.label}: {sign.label}" if sign else control.label
    steps = [
        words(
            "button",
            verb,
            mark,
            name=f"{verb}|{name}",
            aria_label=f"{label} {mark}",
            data_repeats=True,
            tabindex=-1,
        )
        for verb, mark in (("less", "−"), ("more", "+"))
    ]
    box = tag("input", type="text", inputmode="numeric", name=f"count|{name}", value=count, aria_label=label)
    gem = spelt(draft.game, [word]) if word else ""
    return tag("span", "stepper" if count else "stepper none", gem, box, *steps)


def _slots(draft: Draft, control: Slots, opened: int | None) -> str:
    buttons = []
    for place, word in enumerate(draft.pieces(control)):
        name, pressed = f"open|{place}|{control.line}", str(place == opened).lower()
        label = _("{line}: an empty place").format(line=control.label or control.line)
        empty = words("button", "gap", "+", name=name, aria_label=label, aria_pressed=pressed)
        buttons.append(face(draft.game, name, word, aria_pressed=pressed) if word else empty)
    return "".join(buttons)


def _picker(draft: Draft, control: Slots, place: int, group: str | None) -> str:
    options = {f"pick|{option}|": option for option in draft.options(control, place)}
    others = (
        *(face(draft.game, f"pick|{option}|", option) for option in control.unseen),
        words("button", None, _("Leave it empty"), name="pick||", data_repeats=control.repeats),
        button("close", _("Done")),
    )
    choices = picker(draft.game, options, group, control.repeats)
    return tag("div", "drop", tag("div", "picker", choices, tag("div", "others", *others)))

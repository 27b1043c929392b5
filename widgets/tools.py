"""The drawer "Tools": the ways from a board to the analysis board and the position editor."""

from gamelab import Match, State, show_ids
from gamelab.core.unknown import known_state
from gamelab.i18n import _
from widgets.form.controls import button, tag, words
from widgets.sitting import Sitting


def html(sitting: Sitting) -> str:
    is_off = _to_study(sitting) is None
    buttons = (
        button("analyse", _("Analyse"), "primary", is_off),
        button("edit", _("Edit this position"), disabled=is_off),
        button("ids", _("Hide ids") if show_ids() else _("Show ids")),
    )
    remark = ""
    if sitting.coaching.gives_hints and is_off:
        remark = _("This game cannot be analysed here, as that would show a secret.")
    elif not (is_off or sitting.seated.match.result):
        remark = _("Before the game is over, this counts as a hint.")
    return tag("div", "tools", *buttons, words("span", None, remark))


def chosen(sitting: Sitting, control: str) -> tuple[str, Match | State] | None:
    """The widget to turn to, and what to give it."""
    if control == "ids":
        show_ids(not show_ids())
    elif subject := _to_study(sitting):
        if not sitting.seated.match.result and (sitting.real.is_own or sitting.is_retry):
            sitting.seated.match.aids.add("hint")
        sitting.seated.playing = False
        return "AnalysisBoard" if control == "analyse" else "PositionEditor", subject
    return None


def _to_study(sitting: Sitting) -> Match | State | None:
    """A finished game whole. Otherwise only what the viewer knows: not the seed, nor a rival's card."""
    match, gate = sitting.seated.match, sitting.gate
    if not sitting.coaching.gives_hints:
        return None
    if match.result and gate.may_reveal(match):
        return match
    return known_state(match.state.view(gate.viewer))

"""What the coach has found, as HTML: the bar of chances, the best lines and the threat."""

from typing import Any

from gamelab import coach
from gamelab.coach.lines import Ply
from gamelab.i18n import _, decimal, name_of, percent
from widgets.analysis.thinking import Thinking
from widgets.form.controls import button, tag, words
from widgets.signs import spelt

THREAT = "threat"


def bar(chances: tuple[float, ...]) -> str:
    shares = [
        words("span", f"seat{seat % 4}", text, style=f"flex-grow:{chance:.4f}", title=text)
        for seat, chance in enumerate(chances)
        for text in [f"{name_of(seat)} {percent(chance)}"]
    ]
    return "".join(shares)


def lines(thinking: Thinking) -> str:
    if not thinking.view.moves():
        return ""
    effort = _("Effort: {effort}×").format(effort=decimal(max(1, int(thinking.effort))))
    more = button("longer", _("Think longer"), disabled=thinking.is_exhausted)
    top = (
        words("h3", None, _("Best moves")),
        words("span", "muted", _("Thinking…") if thinking.is_busy else effort),
        button("stop", _("Stop")) if thinking.is_busy else more,
    )
    items = (_item(thinking, str(rank), hint) for rank, hint in enumerate(thinking.hints))
    return tag("div", "top", *top) + tag("ol", "lines", *items) + _threat(thinking)


def hint_at(thinking: Thinking, name: str) -> coach.Hint | None:
    return thinking.threat if name == THREAT else dict(enumerate(thinking.hints)).get(int(name))


def _item(thinking: Thinking, name: str, hint: coach.Hint) -> str:
    """Only the best move has room for its reason. The others have theirs on hover."""
    reason = words("span", "reason", hint.reason) if name == "0" else ""
    head = words("span", "chance", percent(hint.chance)), words("b", None, hint.phrase), reason
    plies = (_ply(thinking, name, place, ply) for place, ply in enumerate(thinking.line(hint)))
    move = tag(
        "button", "advised-move", *head, name=f"play {hint.move}", title=hint.reason, data_peek=f"{name} 0"
    )
    return tag("li", None, move, tag("div", "plies", *plies))


def _threat(thinking: Thinking) -> str:
    threat = thinking.threat
    if not (threat and threat.view):
        return tag("p", "threat none")
    mover, rival = name_of(thinking.view.seat or 0), name_of(threat.view.seat or 0)
    message = _("If {mover} did nothing, {rival} would play this, and win {chance} of the time.")
    meaning = message.format(mover=mover, rival=rival, chance=percent(threat.chance))
    turn = [ply for ply in thinking.line(threat) if ply.before.turn == threat.view.turn]
    plies = (_ply(thinking, THREAT, place, ply) for place, ply in enumerate(turn))
    head = words("b", None, _("The threat")), words("span", "chance", percent(threat.chance))
    return tag("p", "threat", *head, *plies, title=f"{meaning} {threat.phrase}.")


def _ply(thinking: Thinking, name: str, place: int, ply: Ply) -> str:
    game, mover = thinking.view.game, ply.before.to_move or 0
    seen: Any = game.seen_as(ply.before.position, ply.move, thinking.view.seat)
    chip = spelt(game, str(seen).split())
    return tag(
        "span", f"chip seat{mover % 4}", chip, data_peek=f"{name} {place}", tabindex=0, title=name_of(mover)
    )

"""What Measure found of each piece, in words and tables for the browser."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import compress
from typing import Any

from gamelab import GameError
from gamelab.decks.layout import layout_of
from gamelab.experiments import figures, intervals
from gamelab.experiments.studies.fairness import capped_remark
from gamelab.i18n import _, all_of, decimal, ngettext
from widgets.editor.following import Figure, What
from widgets.editor.measuring import MOST_PIECES, Absence, Finding, Measurement

USES: tuple[What, ...] = ("owned", "played", "named", "turns")
FEWEST_FOR_A_MEAN = 10


def report(measured: Measurement) -> dict[str, Any]:
    """For each piece its picture and its sections, and then notes on how to read them."""
    layout = layout_of(measured.edited)
    pieces = [
        {
            "name": name,
            "picture": layout.kind_of(found.card).picture(found.card),
            "sections": [
                *_sections(found, layout.kind_of(found.card).group(found.card), measured.fair_share)
            ],
        }
        for name, found in measured.findings.items()
    ]
    notes = [_("The brackets hold 95% intervals.")]
    if left_out := len(measured.names[MOST_PIECES:]):
        more = ngettext(
            "{count} more edited card has no figure. Pick it, and measure again.",
            "{count} more edited cards have no figure. Pick one, and measure again.",
            left_out,
        )
        notes.insert(0, more.format(count=left_out))
    return {"pieces": pieces, "notes": notes}


def _sections(found: Finding, group: str, fair_share: float) -> Iterator[dict[str, Any]]:
    if use := _use(found.now):
        yield {"heading": _("How often it is used"), "text": use, "before": _as_before(_use(found.before))}
    if "dealt" in found.now:
        text = f"{_dealt(found.now)} {_against_a_fair_share(found.now['dealt'], fair_share)}"
        yield {"heading": _("How its owners fare"), "text": text, "before": _as_before(_dealt(found.before))}
    elif owners := _owners(found.now):
        warning = _(
            "This does not show how strong it is: whoever gets it is often ahead already. "
            "Go by the games without it and with it."
        )
        text = owners + " " + _("A fair share is {fair}.").format(fair=figures.percent(fair_share))
        if found.now["peers"].size:
            peers = _("Owners of the others in {group} won {figure}.")
            text += " " + peers.format(group=group, figure=_span(found.now["peers"]))
        before = _as_before(_owners(found.before))
        yield {
            "heading": _("How its owners fare"),
            "text": text,
            "before": before,
            "warning": warning,
        }
    yield {"heading": _("What it does to the game"), **_effect(found.absence)}


def _as_before(said: str) -> str:
    return said and _("With the original deck:") + " " + said


def _span(figure: Figure, is_share: bool = True) -> str:
    return figures.span(figure.estimate, figures.percent if is_share else figures.amount)


def _filled(message: str, figure: Figure, is_share: bool = True) -> str:
    if not figure.size:
        return _("Games looked through: {games}. It came up in none.").format(games=decimal(figure.games))
    count, games = decimal(figure.size), decimal(figure.games)
    return message.format(figure=_span(figure, is_share), count=count, games=games)


def _use(found: Mapping[What, Figure]) -> str:
    if not (what := next((each for each in USES if each in found), None)):
        return ""
    message = {
        "owned": _("It came up in {count} of {games} games, and was bought or earned in {figure} of those."),
        "played": _("It came up in {count} of {games} games, and was played in {figure} of those."),
        "named": _("A player's move named it in {figure} of games. Games: {games}."),
        "turns": _("With it on the table, a game took {figure} turns. Games with it: {count} of {games}."),
    }[what]
    said = _filled(message, found[what], is_share=what != "turns")
    if "first" in found and found["first"].size >= FEWEST_FOR_A_MEAN:
        said += " " + _filled(_("On average, that first happened on turn {figure}."), found["first"], False)
    return said


def _dealt(found: Mapping[What, Figure]) -> str:
    message = _("Those who were dealt it won {figure}. Hands with it: {count}. Games: {games}.")
    if "dealt" in found and not found["dealt"].size:
        return _("Nobody was dealt it.")
    return _filled(message, found["dealt"]) if "dealt" in found else ""


def _against_a_fair_share(dealt: Figure, fair_share: float) -> str:
    if dealt.estimate.low > fair_share:
        verdict = _("That is clearly above a fair share, {fair}.")
    elif dealt.estimate.high < fair_share:
        verdict = _("That is clearly below a fair share, {fair}.")
    else:
        verdict = _("Luck could explain the gap from a fair share, {fair}.")
    return verdict.format(fair=figures.percent(fair_share)) if dealt.size else ""


def _owners(found: Mapping[What, Figure]) -> str:
    if "owners" not in found or not found["owners"].size:
        return ""
    return _filled(_("Its owners won {figure}. Owners: {count}."), found["owners"])


def _effect(absence: Absence | GameError | None) -> dict[str, Any]:
    if absence is None:
        return {"text": _("The games were stopped before any were played without it.")}
    if isinstance(absence, GameError):
        return {"text": _("The game cannot be played without it. {reason}").format(reason=absence)}
    games = decimal(len(absence.with_it))
    if absence.deals == []:
        return {"text": _("Games looked through: {games}. It came up in none.").format(games=games)}
    changes = [(metric, each) for metric, each in absence.changes() if not math.isnan(each.change.value)]
    clear = intervals.clear([contrast.change for _metric, contrast in changes])
    scope = (
        _("The same deals were played without it and with it. Deals: {games}.")
        if absence.deals is None
        else _("The deals that lay it out were also played without it. Such deals: {count} of {games}.")
    ).format(count=decimal(len(absence.deals or ())), games=games)
    labels = all_of(metric.label for metric, _contrast in compress(changes, clear))
    verdict = (
        _("It clearly changes: {metrics}.").format(metrics=labels)
        if labels
        else _("Luck could explain every difference. A small effect takes more games to show.")
    )
    rows = [
        [
            metric.label,
            metric.write(without),
            metric.write(with_it),
            figures.span(change.estimate(), partial(metric.write, signed=True)),
        ]
        for metric, (without, with_it, change) in changes
    ]
    table = [["", _("Without it"), _("With it"), _("Difference")], *rows]
    return {
        "text": " ".join([scope, *capped_remark([absence.without, absence.with_it]), verdict]),
        "table": table,
        "clear": clear,
    }

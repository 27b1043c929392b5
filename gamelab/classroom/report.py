"""A class's work as HTML for the teacher to read. All that students wrote goes through `escape`."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from gamelab.svg import SANS, THEME
from gamelab.words import _

if TYPE_CHECKING:
    from gamelab.classroom.work import ClassWork

# Styles are inline, since a notebook drops a style sheet from outputs that it has not run itself.
_PAPER = (
    f"max-width:880px;padding:4px 18px 14px;border-radius:12px;overflow-x:auto;font-size:14px;"
    f"background:{THEME['panel']};color:{THEME['ink']};font-family:{SANS}"
)
_CELL = (
    f"padding:5px 16px 5px 0;border-bottom:1px solid {THEME['table']};text-align:left;vertical-align:top;"
    f"max-width:none;white-space:pre-wrap;background:{THEME['panel']};color:{THEME['ink']}"
)


class Sheet(NamedTuple):
    """Some HTML that shows itself in a notebook."""

    title: str
    html: str

    def __repr__(self) -> str:
        return f"<{self.title}>"

    def _repr_html_(self) -> str:
        return self.html


def overview(work: "ClassWork") -> Sheet:
    parts = [_heading(_totals(work))]
    if work.students.height:
        header = _("Student"), _("Games"), _("Answers"), _("Correct"), _("Bot"), _("File")
        rows = work.students["student", "games", "answers", "passed", "bot", "file"].rows()
        parts.append(_table(header, rows))
    if work.problems.height:
        parts += [_heading(_("To look into")), _table((_("File"), _("What"), _("Why")), _problems(work))]
    return _sheet(_totals(work), parts)


def answer_sheet(work: "ClassWork") -> Sheet:
    parts, marks = [], {True: "✓", False: "✗", None: ""}
    for answers in sorted(
        work.answers.partition_by("exercise"), key=lambda each: _order(each["exercise"][0])
    ):
        passed, title = answers["passed"].drop_nulls(), answers["exercise"][0]
        if len(passed):
            title += " · " + _("{passed} of {count} correct").format(passed=passed.sum(), count=len(passed))
        rows = [(name, marks[ok], text) for name, ok, text in answers["student", "passed", "answer"].rows()]
        parts += [_heading(title), _table((), rows)]
    if work.bots:
        parts.append(_heading(_("Bots. Read them before you run a league.")))
    for student, source in work.bots.items():
        code = f'<pre style="margin:6px 18px;background:none;color:inherit">{escape(source)}</pre>'
        parts.append(f"<details><summary>{escape(student)}</summary>{code}</details>")
    return _sheet(_("Answers"), parts or [_heading(_("No answers were handed in."))])


def page(work: "ClassWork") -> str:
    """Both sheets as a file of their own."""
    title = _("Hand-ins")
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{title}'
    return f"<!doctype html>{head}</title>{overview(work).html}<br>{answer_sheet(work).html}\n"


def as_text(work: "ClassWork") -> str:
    return "\n".join([_totals(work), *(f"{name} ({kind}): {why}" for name, kind, why in _problems(work))])


def _order(exercise: str) -> str:
    """So that 10.1 comes after 6.2."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), exercise)


def _totals(work: "ClassWork") -> str:
    return _("Students: {students}. Games: {games}. Answers: {answers}. Bots: {bots}.").format(
        students=work.students.height,
        games=work.games.height,
        answers=work.answers.height,
        bots=len(work.bots),
    )


def _problems(work: "ClassWork") -> list[tuple[str, str, str]]:
    kinds = {
        "damaged": _("damaged"),
        "duplicate": _("duplicate"),
        "foreign": _("foreign"),
        "too large": _("too large"),
    }
    return [(name, kinds[kind], reason) for name, kind, reason in work.problems.rows()]


def _sheet(title: str, parts: Iterable[str]) -> Sheet:
    # Without those classes, Jupyter would typeset whatever stands between two dollar signs.
    return Sheet(title, f'<div class="tex2jax_ignore mathjax_ignore" style="{_PAPER}">{"".join(parts)}</div>')


def _heading(text: str) -> str:
    return f'<p style="margin:14px 0 4px;font-size:16px;font-weight:700">{escape(text)}</p>'


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row(tag: str, cells: Sequence[object]) -> str:
        words = ("✓" * cell if isinstance(cell, bool) else escape(str(cell)) for cell in cells)
        return "<tr>" + "".join(f'<{tag} style="{_CELL}">{each}</{tag}>' for each in words) + "</tr>\n"

    body = row("th", header) * bool(header) + "".join(row("td", cells) for cells in rows)
    return f'<table style="margin:0;border-collapse:collapse;table-layout:auto;font-size:14px">{body}</table>'

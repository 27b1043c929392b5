"""`HandIn`: all that a student has kept, to look through, pick from and download."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.dates import format_datetime

from gamelab import GameError, Match, svg
from gamelab.bots import Bot
from gamelab.classroom import portfolio
from gamelab.classroom.portfolio import Piece
from gamelab.core.spelling import fold
from gamelab.words import LOCALES, _, all_of, language, name_of, naming
from widgets.form import Form
from widgets.form.controls import button, hear_who, note, tag, tick, who_you_are, words

CLAIM = "claim "


class HandIn(Form):
    """Shows the games and answers that are kept on this computer, and downloads them as one file.

    `bot` enters a bot for the class league, as `gamelab.classroom.keep_bot` does.
    """

    def __init__(self, bot: Bot | None = None) -> None:
        if bot is not None:
            portfolio.keep_bot(bot)
        self._ticks: dict[str, bool] = {}
        """Only the ticks that the student changed. The rest follow the name."""
        self._chosen: set[str] = set()
        self._described: dict[object, tuple[str, str]] = {}
        super().__init__(Path(__file__).with_name("handin.css"))

    def hear(self, name: str, value: Any) -> tuple[str, str] | None:
        match name:
            case "student" | "word":
                hear_who(name, value)
                if name == "student":
                    self._ticks = {key: False for key, ticked in self._ticks.items() if not ticked}
            case "download":
                student, word = portfolio.student()
                text = portfolio.hand_in(student, word, self._chosen)  # just what is on the screen
                file = "-".join(["hand-in", *re.findall(r"\w+", fold(student))])[:60] + ".json"
                self.note = _("Look for {file} in your downloads, and give it to your teacher.").format(
                    file=file
                )
                return file, text
            case "afresh":
                portfolio.start_afresh()
                self._ticks.clear()
                self.note = _("The name and the work were set aside. Nothing was deleted.")
            case "back":
                portfolio.bring_back()
            case claim if claim.startswith(CLAIM):
                owner = claim.removeprefix(CLAIM)
                self._ticks |= {each.key: True for each in portfolio.pieces("")[0] if each.owner == owner}
            case key:
                self._ticks[key] = bool(value)
        return None

    def html(self) -> str:
        student = portfolio.student()[0]
        pieces, unreadable = portfolio.pieces(student)
        self._chosen = {each.key for each in pieces if self._ticks.get(each.key, each.belongs_to(student))}
        listed = list(self._rows(pieces, student))
        if unreadable:
            lost = _("These kept files cannot be read: {names}.").format(names=", ".join(unreadable))
            listed.append(words("p", "muted", lost))
        empty = _(
            "Nothing yet. Every game that you finish and every exercise that you check will appear here."
        )
        count = _("Ticked: {count} of {total}. The file holds these, your name and the class word.")
        return "".join(
            [
                words("h2", None, _("Hand in your work")),
                tag("div", "fields", who_you_are()),
                tag("div", "pieces", *listed or [words("p", "muted", empty)]),
                tag(
                    "div",
                    "row",
                    button("download", _("Download my hand-in"), "primary large", disabled=not self._chosen),
                    note(self.note or count.format(count=len(self._chosen), total=len(pieces)), self.refused),
                ),
                tag(
                    "footer",
                    "row",
                    words("p", "note", _("On a shared computer, start afresh once you have handed in.")),
                    button("afresh", _("Start afresh"), disabled=not (pieces or student)),
                    button("back", _("Bring back")) * bool(portfolio.set_aside()),
                ),
            ]
        )

    def _rows(self, pieces: list[Piece], student: str) -> Iterator[str]:
        own = [piece for piece in pieces if piece.belongs_to(student)]
        for kind, title in {"game": _("Games"), "answer": _("Answers"), "bot": _("Your bot")}.items():
            if rows := [self._row(piece, student) for piece in own if piece.kind == kind]:
                yield words("h3", None, title) + "".join(rows)
        others = [piece for piece in pieces if not piece.belongs_to(student)]
        for owner in dict.fromkeys(piece.owner for piece in others):
            title = words("h3", None, _("Kept under the name {name}").format(name=owner))
            yield tag("div", "row", title, button(f"{CLAIM}{owner}", _("That is me too")))
            yield from (self._row(piece, student) for piece in others if piece.owner == owner)

    def _row(self, piece: Piece, student: str) -> str:
        time, chosen = piece.fields["time"], piece.key in self._chosen
        version = piece.key, time, language()
        if version not in self._described:  # replaying a game takes a moment
            self._described[version] = _describe(piece)
        title, detail = self._described[version]
        shown = detail if chosen or piece.belongs_to(student) else ""
        look = "muted code" if piece.kind == "bot" else "muted"
        when = format_datetime(
            time.astimezone().replace(tzinfo=None), "d MMM, HH:mm", locale=LOCALES[language()]
        )
        text = tag("div", None, words("strong", None, title), words("p", look, shown))
        return tick(piece.key, chosen, text, words("time", None, when), look="piece")

    # In a notebook's output. It shows nobody's work, since notebooks get shared.

    def __repr__(self) -> str:
        return "<HandIn>"

    def _repr_svg_(self) -> str:
        title, hint = _("Hand in your work"), _("Run this cell to see your games and answers.")
        return svg.picture(
            640,
            150,
            title,
            svg.text(title, 24, 34, 22, font_family=svg.SERIF, font_weight=700, text_anchor="start"),
            svg.text(hint, 24, 64, 14, fill="muted", text_anchor="start"),
            svg.rect(24, 88, 220, 42, 8, fill="#0b6e62", opacity=0.55),
            svg.text(_("Download my hand-in"), 134, 109, 15, fill="#fff", font_weight=600, width=200),
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}, metadata


def _describe(piece: Piece) -> tuple[str, str]:
    """A title, and the detail under it."""
    fields = piece.fields
    if piece.kind == "bot":
        return _("For the class league"), fields["source"].strip()
    if piece.kind == "answer":
        verdict = {True: _("correct"), False: _("not right yet"), None: _("for your teacher to read")}
        title = _("Exercise {name}").format(name=fields["exercise"])
        return f"{title} · {verdict[fields['passed']]}", fields["answer"]
    try:
        match = Match.from_text(json.dumps(fields["record"]))
    except GameError:  # a game that was written in a cell
        return str(fields["record"].get("game")), ""
    end, bots = match.line[-1], fields["bots"] or {}
    with naming([bots.get(str(seat), name) for seat, name in enumerate(match.names)]):
        players = [name_of(seat) for seat in range(match.game.players)]
    facts = [all_of(players), _("Turns: {turns}").format(turns=end.turn)]
    if end.outcome and end.outcome.winners:
        facts.append(_("Won by {who}").format(who=all_of(players[seat] for seat in end.outcome.winners)))
    aids = {"hint": _("with a hint"), "undo": _("with a move taken back")}
    facts += [aids.get(aid, aid) for aid in sorted(match.aids)]
    return repr(match.game), " · ".join(facts)

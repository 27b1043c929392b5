"""The launcher's form, and the board that its choices make."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from gamelab import Game, bots, language, svg
from gamelab.classroom import portfolio, seed_for
from gamelab.classroom.names import identity
from gamelab.core.options import choice
from gamelab.lessons import lessons_for
from gamelab.puzzles import puzzles_for
from gamelab.words import _, name_of
from gems_and_runes.launcher.shelf import BOX, SHELF, Box, cover
from widgets import Board, LessonBoard
from widgets.form import Form
from widgets.form.controls import button, hear_who, note, select, tag, tick, who_you_are, words

PERSON = "person"
LANGUAGES = {"en": "English", "pt": "Português"}

Lists = dict[str, tuple[str, dict[str, str], str]]
"""Lists to pick from, by name: each one's label, options and default."""


class Menu(Form):
    """`show` is given each new board, and `None` while the menu is open."""

    def __init__(self, show: Callable[[Board | None], None]) -> None:
        self.board: Board | None = None
        self._show, self._open = show, True
        self._name, self._extras = "Splendor", set[str]()
        self._picked: dict[str, str] = {}
        """What was picked in each list. A pick that the game does not offer gives way to the default."""
        super().__init__(Path(__file__).with_name("launcher.css"))

    # What is chosen

    @property
    def _box(self) -> Box:
        return SHELF[self._name]

    def _rule_lists(self) -> Lists:
        box, usual = self._box, self._box.rules()
        lists = {"players": (_("Players"), {str(n): str(n) for n in box.players}, str(usual.players))}
        if targets := box.targets_with(self._extras):
            options = {str(n): str(n) if n == targets[0] else _("{n} (shorter)").format(n=n) for n in targets}
            lists["target"] = _("Points to win"), options, str(targets[0])
        if "edition" in usual.options and self._extras & set(box.extras):
            lists["edition"] = _("Edition"), {"revised": _("Revised"), "2017": "2017"}, "revised"
        return lists

    def _table_lists(self, game: Game[Any]) -> Lists:
        ladder = {
            name: _("Bot: {strength}").format(strength=text) for name, text in bots.strengths(game).items()
        }
        seats = {
            f"seat {seat}": (name_of(seat), {PERSON: _("A person"), **ladder}, "beginner" if seat else PERSON)
            for seat in range(game.players)
        }
        deals = {"own": _("My own deal"), "class": _("The class's deal"), "random": _("A new shuffle")}
        return seats | {"deal": (_("Cards"), deals, "own")}

    def _values(self, lists: Lists) -> dict[str, str]:
        return {
            name: self._picked[name] if self._picked.get(name) in options else default
            for name, (_label, options, default) in lists.items()
        }

    @property
    def game(self) -> Game[Any]:
        rules = self._values(self._rule_lists())
        edition, target = rules.get("edition", "revised"), int(rules.get("target", 0))
        return self._box.game(int(rules["players"]), self._extras, edition, target)

    def _new_board(self) -> Board:
        game, (student, word) = self.game, portfolio.student()
        table = self._values(self._table_lists(game))
        seats = [table[f"seat {seat}"] for seat in range(game.players)]
        seating = {seat: bot for seat, bot in enumerate(seats) if bot != PERSON}
        names = {seats.index(PERSON): student} if PERSON in seats else {}
        seed = None  # also for "my own" while there is no name to make it from
        if table["deal"] == "class":
            seed = seed_for("", word)
        elif table["deal"] == "own" and identity(student):
            seed = seed_for(student, word)
        return Board(game, seating, seed, names=names)

    # The form

    def hear(self, name: str, value: Any) -> None:
        match name:
            case "student" | "word":
                hear_who(name, value)
            case "language":
                language(value)
            case "game":
                self._name = choice(_("game"), value, SHELF)
                self._picked = {
                    key: pick for key, pick in self._picked.items() if key not in self._rule_lists()
                }
            case "play":
                self._launch(self._new_board())
            case "lesson":
                self._launch(LessonBoard(lessons_for(self.game)))
            case "puzzles":
                self._launch(LessonBoard(puzzles_for(self.game)))
            case "menu" | "resume":
                self._open = name == "menu"
                self._show(None if self._open else self.board)
            case extra if extra in self._box.extras:
                (self._extras.add if value else self._extras.discard)(extra)
            case _other:
                lists = self._rule_lists() | self._table_lists(self.game)
                options = lists[choice(_("setting"), name, lists)][1]
                self._picked[name] = choice(name, str(value), options)

    def _launch(self, board: Board) -> None:
        last, self.board, self._open = self.board, board, False
        self._show(board)
        if last:
            last.close()

    def html(self) -> str:
        box, game = self._box, self.game
        if not self._open:
            back = button("menu", _("Back to the menu"))
            return tag("div", "row bar", words("h2", None, box.title), back, data_top=True)
        lists = self._rule_lists() | self._table_lists(game)
        values = self._values(lists)
        selects = [
            select(name, label, options, values[name]) for name, (label, options, _first) in lists.items()
        ]
        extras = [
            tick(name, name in self._extras, words("span", None, _(text)))
            for name, text in box.extras.items()
        ]
        actions = [
            button("play", _("Start the game"), "primary large"),
            button("lesson", _("Teach me the rules"), "large", disabled=not _has(lessons_for, game)),
            button("puzzles", _("Puzzles"), "large", disabled=not _has(puzzles_for, game)),
            button("resume", _("Back to the board"), "large") * bool(self.board),
        ]
        title = _("Choose a game")
        return "".join(
            [
                tag(
                    "div",
                    "row",
                    words("h2", None, title),
                    select("language", "Language · Idioma", LANGUAGES, language()),
                ),
                tag("div", "shelf", *map(self._tile, SHELF), role="radiogroup", aria_label=title),
                tag("div", "row extras", *[words("span", "muted", _("Add:"))] * bool(extras), *extras),
                tag("div", "fields", *selects),
                tag("div", "fields", who_you_are()),
                tag("div", "row", *actions, note(self.note, self.refused)),
            ]
        )

    def _tile(self, name: str) -> str:
        box, size = SHELF[name], f"0 0 {BOX[0]} {BOX[1]}"
        return tag(
            "label",
            "box",
            tag("input", type="radio", name="game", value=name, checked=name == self._name),
            svg.tag("svg", cover(name), viewBox=size, font_family=svg.SANS, aria_hidden="true"),
            words("strong", None, box.title),
            words("span", "muted", _(box.blurb)),
        )


@lru_cache
def _has(material_for: Callable[[Game[Any]], object], game: Game[Any]) -> bool:
    """Making a game's lessons takes a moment, and the menu asks at every click."""
    return bool(material_for(game))

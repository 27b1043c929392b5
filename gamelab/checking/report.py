"""What the checker found, in words for a beginner."""

from dataclasses import dataclass, field
from html import escape
from textwrap import indent, shorten

from gamelab.core.state import State
from gamelab.i18n import _
from gamelab.svg import THEME

GOOD, BAD = "#007a59", "#b84a00"
MOVES_SHOWN = 12
LONGEST_POSITION = 240


@dataclass(frozen=True, repr=False)
class Failure:
    """One failed check. `Board(failure.state)` lets you play from the position where it failed."""

    check: str
    """The check's name, which is the same in every language."""
    title: str
    problem: str
    mend: str
    moves: tuple[str, ...] = ()
    """From the start of the game, chance's too."""
    state: State | None = None
    in_last_move: bool = False
    """Whether the last of `moves` could not be finished, so that `state` is the one before it."""
    error: Exception | None = field(default=None, compare=False)
    """`raise failure.error` shows the whole traceback."""

    def _rows(self) -> list[tuple[str, str]]:
        rows = [(_("What happened"), self.problem)]
        if self.state is not None:
            position = shorten(repr(self.state.position), LONGEST_POSITION, placeholder=" …")
            rows.append(
                (_("Position before the last move") if self.in_last_move else _("Position"), position)
            )
        if self.moves:
            earlier = ["…"] if len(self.moves) > MOVES_SHOWN else []
            rows.append((_("Moves from the start"), ", ".join([*earlier, *self.moves[-MOVES_SHOWN:]])))
        return [*rows, (_("How to mend it"), self.mend)]

    def __repr__(self) -> str:
        rows = (indent(f"{label}: {words}", "    ")[2:] for label, words in self._rows())
        return "\n".join([f"✗ {self.title}", *rows])

    def _html(self) -> str:
        rows = (f"<div><b>{escape(label)}:</b> {escape(words)}</div>" for label, words in self._rows())
        title = f'<div style="color:{BAD};font-weight:700">✗ {escape(self.title)}</div>'
        return f'<div style="margin-top:10px;display:grid;gap:3px">{title}{"".join(rows)}</div>'


@dataclass(frozen=True, repr=False)
class Report:
    """The result of `check_game`. It is true if all passed, so `assert check_game(game)` is a test."""

    game: str
    games: int
    passed: tuple[str, ...]
    """The titles of the checks that passed."""
    failures: tuple[Failure, ...]
    waiting: tuple[str, ...]
    """The titles of the checks that cannot say anything until the failures are mended."""

    def __bool__(self) -> bool:
        return not self.failures

    def _summary(self) -> str:
        if self:
            message = _("{game} passes all {count} checks, in {games} games.")
            return message.format(game=self.game, count=len(self.passed), games=self.games)
        told = _("{game} needs mending. Checks passed: {passed}. Failed: {failed}.")
        told += " " + _("Waiting until that is mended: {waiting}.") if self.waiting else ""
        counts = {"passed": len(self.passed), "failed": len(self.failures), "waiting": len(self.waiting)}
        return told.format(game=self.game, **counts)

    def __repr__(self) -> str:
        return "\n".join([self._summary(), *map(repr, self.failures)])

    def _repr_html_(self) -> str:
        colour = GOOD if self else BAD
        style = (
            f"background:{THEME['panel']};color:{THEME['ink']};border-left:6px solid {colour};"
            "border-radius:6px;padding:10px 14px;max-width:46em;white-space:pre-wrap;overflow-wrap:anywhere"
        )
        ticks = "".join(f"<div>✓ {escape(title)}</div>" for title in self.passed)
        heading = escape(_("What passed"))
        passed = f'<details style="margin-top:6px"><summary>{heading}</summary>{ticks}</details>'
        parts = [
            f"<b>{escape(self._summary())}</b>",
            *(each._html() for each in self.failures),
            passed if ticks else "",
        ]
        return f'<div role="status" style="{style}">{"".join(parts)}</div>'

"""Positions as text: lines of `name: value`, read with the line number at hand for errors."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from gamelab.core.errors import GameError, InvalidPosition
from gamelab.core.spelling import quoted, suggestion, typed_lines, words_of
from gamelab.i18n import _

_COMMENT = re.compile("#|//")


def comments_in(text: str, rewritten: str) -> list[str]:
    """The comments in a typed position that the same position, written out again, no longer has."""
    kept = {line for _number, line in typed_lines(rewritten)}
    marked = (_COMMENT.split(line, maxsplit=1)[1:] for _number, line in typed_lines(text) if line not in kept)
    return [comment.strip() for found in marked for comment in found if comment.strip()]


def write_fields(fields: Mapping[str, object]) -> str:
    """One line for each field that has a value."""
    return "\n".join(f"{name}: {value}" for name, value in fields.items() if value not in ("", None))


def read_number(text: str, low: int = 0, high: int = 1_000_000) -> int:
    text = text.strip()
    if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
        message = _("Expected a whole number from {low} to {high}, not {text}.")
        raise InvalidPosition(message.format(low=low, high=high, text=quoted(text)))
    return int(text)


class Fields:
    """The lines of a position. `#` or `//` starts a comment; `synonyms` apply to the words of a name."""

    def __init__(self, text: str, names: Iterable[str], synonyms: Mapping[str, str]) -> None:
        known = list(names)
        self._lines: dict[str, tuple[int, str]] = {}
        for number, line in typed_lines(text):
            label, colon, value = _COMMENT.split(line)[0].lstrip("|").partition(":")
            name = " ".join(synonyms.get(word, word) for word in words_of(label))
            if not name and not colon:
                continue
            with _at_line(number):
                if not colon:
                    raise InvalidPosition(
                        _('Expected "name: value", not {text}.').format(text=quoted(line.strip()))
                    )
                if name not in known:
                    message = _("A position has no line called {name}.").format(name=quoted(label.strip()))
                    raise InvalidPosition(message + suggestion(name, known))
                if name in self._lines:
                    raise InvalidPosition(_("{name} is given twice.").format(name=quoted(name)))
            self._lines[name] = number, " ".join(value.split()).strip(' .,;"“”')

    def __contains__(self, name: str) -> bool:
        return name in self._lines

    def rewrite(self, rewritten: Callable[[str, str], str]) -> None:
        """Replace every line's value by a function of its name and its value."""
        for name, (number, value) in self._lines.items():
            with _at_line(number):
                self._lines[name] = number, rewritten(name, value)

    @contextmanager
    def line(self, name: str, default: str = "") -> Iterator[str]:
        """Yield a line's value. An error raised meanwhile gains that line's number."""
        number, value = self._lines.get(name, (0, default))
        with _at_line(number):
            yield value

    def number(self, name: str, default: int = 0, low: int = 0, high: int = 1_000_000) -> int:
        with self.line(name, str(default)) as value:
            return read_number(value, low, high)


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        message = _("Line {number}: {error}").format(number=number, error=error) if number else str(error)
        refusal = InvalidPosition(message)
        refusal.line, refusal.reason = number, getattr(error, "reason", "") or str(error)
        raise refusal from None

"""The columns of a deck's spreadsheet: what each holds, and how people may write it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from gamelab.core.errors import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.core.spelling import fold, quoted
from gamelab.words import _

Cell = str | int
MAX_TEXT = 1000

_YES = "yes y true x 1 sim s verdadeiro v"
_NO = "no n false 0 nao falso f"
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffd-\uffff]")
_DASHES = ("-", "–", "—")
"""People write nothing as a dash, and so does an accountant's number format."""
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def bare(text: str) -> str:
    """Only the letters and digits, folded, so that "Bonus count" is `bonus_count`."""
    return "".join(filter(str.isalnum, fold(text)))


def tidy(cell: str) -> str:
    """A cell without what nobody can see: spaces around it, invisible marks, accents stored apart."""
    if cell.isascii():
        return cell.strip()
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", cell).replace("\u00a0", " ")).strip()


class Option(NamedTuple):
    """Something to pick. Its `icon` is a drawing about 24 units across, centred on (0, 0)."""

    name: str
    label: str
    spellings: str = ""
    icon: str = ""


@dataclass(frozen=True)
class Column:
    """A column of text. `spellings` are other headings for it, with spaces between them."""

    name: str
    label: str
    spellings: str = ""
    _: KW_ONLY
    default: Any = None
    """What an empty cell means. With `None`, the cell must be filled in."""
    optional: bool = False
    """Whether a file may leave out the whole column."""
    unique: Callable[[str], str] | None = None
    """If no two cards may share a value: the form in which values are compared."""
    check: Callable[[Any], object] | None = None
    """Raises `InvalidOption` for a value that the game cannot take."""

    def read(self, cell: str) -> Any:
        if len(cell) > MAX_TEXT:
            raise InvalidOption(_("A cell holds at most {limit} characters.").format(limit=MAX_TEXT))
        text = tidy(cell)
        if not text or (text in _DASHES and isinstance(self, Number | Choice | Flag)):
            if self.default is None:
                raise InvalidOption(_("This cell must be filled in."))
            return self.default
        value = self.parse(text)
        if self.check:
            self.check(value)
        return value

    def parse(self, text: str) -> Any:
        if UNPRINTABLE.search(text) or _is_garbled(text):
            message = _("{text} has garbled letters. Type them again, and save the file as UTF-8 or xlsx.")
            raise InvalidOption(message.format(text=quoted(UNPRINTABLE.sub("\ufffd", text))))
        return text

    def write(self, value: Any) -> Cell:
        return str(value)


def _is_garbled(text: str) -> bool:
    """UTF-8 that some program took for Windows-1252, as in "MjÃ¶lnir"."""
    with suppress(UnicodeError):
        return bool(re.search("[ÂÃâ]", text)) and text.encode("cp1252").decode() != text
    return False


@dataclass(frozen=True, kw_only=True)
class Number(Column):
    low: int = 0
    high: int = 99
    section: str = ""
    """The editor sets the columns of one section side by side, each under its `icon`."""
    icon: str = ""

    def parse(self, text: str) -> int:
        if text.isdecimal() and len(text) < 16:
            return whole_number(self.name, int(text), self.low, self.high)
        text = unicodedata.normalize("NFKC", text).removeprefix("'").replace("−", "-")
        if both := re.fullmatch(r"([1-9][0-9]{0,2})[.,]000", text):
            message = _("{text} is {small} in some countries and {small}000 in others. Write plain digits.")
            raise InvalidOption(message.format(text=quoted(text), small=both[1]))
        is_number = re.fullmatch(r"[-+]?[0-9]{1,15}([.,][0-9]*)?([eE][-+]?[0-9]{1,2})?", text)
        number = Decimal(text.replace(",", ".")) if is_number else None
        value = int(number) if number is not None and number == int(number) else text[:40]
        return whole_number(self.name, value, self.low, self.high)

    def write(self, value: int) -> Cell:
        return value


@dataclass(frozen=True, kw_only=True)
class Choice(Column):
    options: Sequence[Option]

    @cached_property
    def _meanings(self) -> dict[str, str]:
        others = {bare(word): option.name for option in self.options for word in option.spellings.split()}
        return others | {bare(option.name): option.name for option in self.options}

    def parse(self, text: str) -> str:
        names = [option.name for option in self.options if option.name]
        return self._meanings.get(bare(text) or text) or choice(self.label.lower(), text, names)


@dataclass(frozen=True, kw_only=True)
class Flag(Column):
    default: Any = False

    def parse(self, text: str) -> bool:
        word = re.sub(r"[.,]0+$", "", fold(text))
        if word not in (*_YES.split(), *_NO.split()):
            raise InvalidOption(_('Expected "yes" or "no", not {text}.').format(text=quoted(text)))
        return word in _YES.split()

    def write(self, value: bool) -> Cell:
        return "yes" if value else "no"


@dataclass(frozen=True, kw_only=True)
class Phrase(Column):
    """Text in a small language, which the editor also composes from `icons`: rows of them, by heading."""

    icons: dict[str, Sequence[Option]]
    split: Callable[[str], Sequence[str]]
    """The names of a text's icons."""
    join: Callable[[Sequence[str]], str]

    def write(self, value: str) -> Cell:
        return self.join(self.split(value))


@contextmanager
def in_column(name: str) -> Iterator[None]:
    """Say which column is to blame if a card is refused in here."""
    try:
        yield
    except InvalidOption as error:
        error.column = name
        raise

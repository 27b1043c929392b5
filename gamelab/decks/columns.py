"""The columns of a deck's spreadsheet: what each holds, and how people may write it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from gamelab.core.errors import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.core.spelling import fold, quoted
from gamelab.i18n import _

Cell = str | int
MAX_TEXT = 1000
MAX_WORD = 60
"""No heading, level or colour is longer."""

_YES = "yes y true x 1 sim s verdadeiro v"
_NO = "no n false 0 nao falso f"
_NUMERALS = (
    "i one first um primeiro",
    "ii two second dois segundo",
    "iii three third tres terceiro",
    "iv four fourth quatro quarto",
    "v five fifth cinco quinto",
)
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffd-\uffff]")
_DASHES = ("-", "–", "—")
"""People write nothing as a dash, and so does an accountant's number format."""
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def bare(text: str) -> str:
    """Only the letters and digits, folded, so that "Bonus count" is `bonus_count`."""
    return "".join(filter(str.isalnum, fold(text)))


def words_in(text: str) -> list[str]:
    """Folded words and numbers, however they are joined: "GemColor.BLACK", "cost_red" or "Tier2"."""
    return re.findall(r"[0-9]+|[^\W\d_]+", fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", text)))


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
    made_up: bool = False
    """For a first column of ids: whether a file may leave it out, or give plain numbers."""
    unique: Callable[[str], str] | None = None
    """If no two cards may share a value: the form in which values are compared."""
    check: Callable[[Any], object] | None = None
    """Raises `InvalidOption` for a value that the game cannot take."""

    def read(self, cell: str) -> Any:
        """Return the value of a file's cell. Raises `InvalidOption` with the reason if it has none."""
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

    def understood(self, text: str) -> Any:
        """What `parse` makes of a short text, or `None` if it refuses it."""
        with suppress(InvalidOption):
            return self.parse(text[:MAX_WORD])
        return None

    def offers(self) -> Sequence[Option]:
        """Every value, if there are so few that someone could say which one a word means."""
        return ()

    def gist(self, text: str, padding: str = "") -> str:
        """A value without the words that only say what it is: "Tier 2" is "2", and "Colour.RED" is "red"."""
        ignored = f"{self.name} {self.spellings} {padding} card cards carta cartas de".split()
        words = words_in(re.sub(r"^[A-Za-z]+\.(?=[A-Za-z])", "", text))
        return " ".join(word for word in words if word not in ignored)

    def parse(self, text: str) -> Any:
        """Return the value of a filled cell, or raise `InvalidOption`. Subclasses override this."""
        if UNPRINTABLE.search(text) or _is_garbled(text):
            message = _("{text} has garbled letters. Type them again, and save the file as UTF-8 or xlsx.")
            raise InvalidOption(message.format(text=quoted(UNPRINTABLE.sub("\ufffd", text))))
        return text

    def write(self, value: Any) -> Cell:
        """Return the cell that stands for `value`."""
        return str(value)


def _is_garbled(text: str) -> bool:
    """UTF-8 that some program took for Windows-1252, as in "MjÃ¶lnir"."""
    with suppress(UnicodeError):
        return bool(re.search("[ÂÃâ]", text)) and text.encode("cp1252").decode() != text
    return False


@dataclass(frozen=True, kw_only=True)
class Number(Column):
    """A column of whole numbers from `low` to `high`."""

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
class Rank(Number):
    """A number that people also write in words: "II", "Tier 2" or "second"."""

    words: Sequence[str] = ()
    """Further words for 1, for 2 and so on, with spaces between them."""
    unranked: str = ""
    """Words for pieces that have no rank and are in no deck, such as "noble", though files list them."""

    def offers(self) -> Sequence[Option]:
        return [Option(str(number), str(number)) for number in range(self.low, self.high + 1)]

    def parse(self, text: str) -> int:
        if any(map(str.isalpha, text)):
            initials = " ".join(word[0] for word in (self.name, *self.spellings.split()))
            gist = self.gist(text, f"{initials} deck row baralho st nd rd th o")
            for number, words in enumerate(zip_longest(_NUMERALS, self.words, fillvalue=""), start=1):
                if gist.lstrip("0") in (str(number), *" ".join(words).split()):
                    return super().parse(str(number))
        return super().parse(text)


@dataclass(frozen=True, kw_only=True)
class Choice(Column):
    """A column in which each cell names one of `options`."""

    options: Sequence[Option]

    @cached_property
    def _meanings(self) -> dict[str, str]:
        others = {bare(word): option.name for option in self.options for word in option.spellings.split()}
        return others | {bare(option.name): option.name for option in self.options}

    def offers(self) -> Sequence[Option]:
        return self.options

    def parse(self, text: str) -> str:
        names = [option.name for option in self.options if option.name]
        meant = self._meanings.get(bare(text) or text) or self._meanings.get(bare(self.gist(text)) or text)
        return meant or choice(self.label.lower(), text, names)


@dataclass(frozen=True, kw_only=True)
class Flag(Column):
    """A column of "yes" and "no", read as `True` and `False`."""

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
    speak: Callable[[Sequence[str]], str] | None = None
    """As `join`, in the display language."""

    def spoken(self, text: str) -> str:
        """The same icons in the display language, for people to edit. What cannot be read stays as it is."""
        try:
            return (self.speak or self.join)(self.split(text))
        except InvalidOption:
            return text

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

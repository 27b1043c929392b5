"""Words for people: the display language, its way of writing numbers, and the names of the players."""

import gettext
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from functools import cache
from pathlib import Path

LOCALES = {"en": "en", "pt": "pt_BR"}

_language = "en"
_folders = [Path(__file__).parent]
_names: ContextVar[Sequence[str]] = ContextVar("names", default=())


def language() -> str:
    """The display language: a key of `LOCALES`."""
    return _language


def set_language(code: str) -> None:
    """Switch to a key of `LOCALES`. What a user typed goes through `gamelab.language`, which checks it."""
    global _language
    _language = code


def add_catalogues(package_file: str) -> None:
    """Make the `.po` files of a package known. Call it from the package, with `__file__`."""
    _folders.append(Path(package_file).parent)
    _translations.cache_clear()


@cache
def _translations(code: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for folder in _folders:
        for path in sorted(folder.rglob(f"{LOCALES[code]}.po")):
            chain.add_fallback(copy(_compile(path)))  # a link of an earlier chain would close a loop
    return chain


@cache
def _compile(path: Path) -> gettext.GNUTranslations:
    """Catalogues are compiled in memory, so there is no binary file to go stale."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with path.open("rb") as source:
        write_mo(compiled, read_po(source))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _(message: str) -> str:
    return _translations(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translations(_language).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for the catalogue; pass it to `_` when it is shown."""
    return message


def NC_(context: str, message: str) -> str:
    """Mark a constant that `pgettext` will look up in that context."""
    return message


def decimal(value: float, places: int = 0, *, signed: bool = False) -> str:
    """A number as the display language writes it: 1,234.5 in English, and 1.234,5 in Portuguese."""
    from babel.numbers import format_decimal  # not above: most games are played without it

    if not math.isfinite(value):
        return "?"
    pattern = "#,##0." + "0" * places if places else "#,##0"
    rounded = round(value, places) + 0  # adding 0 drops the sign of -0.0
    sign = "+" if signed and rounded > 0 else ""
    return sign + format_decimal(rounded, pattern, locale=LOCALES[_language])


def percent(share: float, places: int = 0, *, signed: bool = False) -> str:
    """A share of 1 as a percentage: 0.525 to one place is 52.5% in English, and 52,5% in Portuguese."""
    return decimal(100 * share, places, signed=signed) + ("%" if math.isfinite(share) else "")


def all_of(items: Iterable[str]) -> str:
    """Join as "white, blue and green"."""
    return _joined(items, _("{most} and {last}"))


def one_of(items: Iterable[str]) -> str:
    """Join as "white, blue or green"."""
    return _joined(items, _("{most} or {last}"))


def _joined(items: Iterable[str], pattern: str) -> str:
    *most, last = list(items) or [""]
    return pattern.format(most=", ".join(most), last=last) if most else last


def name_of(seat: int) -> str:
    """What people call a seat: its name in the match being shown, or "Player 1"."""
    names = _names.get()
    return (names[seat] if seat < len(names) else "") or _("Player {number}").format(number=seat + 1)


@contextmanager
def naming(names: Sequence[str]) -> Iterator[None]:
    """Let `name_of` use these names. They belong to a match, so states and views do not carry them."""
    token = _names.set(names)
    try:
        yield
    finally:
        _names.reset(token)

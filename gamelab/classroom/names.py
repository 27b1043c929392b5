"""Students' names: how they are shown, and the seed that one gives."""

import re
import unicodedata

from gamelab.core.chance import derive
from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import fold
from gamelab.i18n import _

_NO_ACCENT_TO_DROP = str.maketrans("øłđı", "oldi")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def seed_for(name: str, word: str = "") -> int:
    """A student's own seed, from their name and the class word. With no name, the whole class's seed.

    >>> seed_for("Mesa Três", "Ruby") == seed_for(" mesa  tres", "ruby")
    True
    """
    if not (isinstance(name, str) and isinstance(word, str) and identity(name + word)):
        raise InvalidOption(_("A seed needs a name or a class word, as text."))
    return derive(0, "student", identity(word), identity(name)) % 10**9


def identity(name: str) -> str:
    """A name without its case, accents, spaces and hyphens. Two students may well share it."""
    return re.sub(r"[\s.'’‘`‐–-]", "", fold(printable(name)).translate(_NO_ACCENT_TO_DROP))


def printable(text: str) -> str:
    """The text, with � for each control character that could break a chart or reverse other text."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def tidy(name: str) -> str:
    """The name on one line, with single spaces, printable and in Unicode's composed form."""
    return unicodedata.normalize("NFC", printable(" ".join(name.split())))

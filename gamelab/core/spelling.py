"""Reading what people type: forgive the form, and suggest the nearest spelling."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from gamelab.i18n import _

_LONGEST_QUOTE = 60
_DECORATION = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]*(?:[-*•–—>]\s+|```[\w-]*\s*$)?")


def fold(text: str) -> str:
    """Lower case, without accents, invisible marks or odd spaces."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split())


def words_of(text: str) -> list[str]:
    """The folded words of a text. Commas and quotation marks separate, and a last full stop is dropped."""
    return re.findall(r"[^\s,\"'“”„‘’«»]+", fold(text).rstrip(".!"))


def typed_lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, without the bullets, code fences and invisible marks that pasting brings along."""
    for number, line in enumerate(text.splitlines(), start=1):
        yield number, _DECORATION.sub("", line, count=1).rstrip()


def quoted(text: object) -> str:
    """Someone's input, short enough to show in a message."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= _LONGEST_QUOTE else f'"{shown[:_LONGEST_QUOTE]}…"'


def nearest(text: str, choices: Iterable[str], cutoff: float = 0.5) -> str | None:
    by_spelling = {fold(choice): choice for choice in choices}
    close = get_close_matches(fold(text[:200]), by_spelling, n=1, cutoff=cutoff)
    return by_spelling[close[0]] if close else None


def suggestion(text: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error, with its leading space; empty when nothing is near."""
    near = nearest(text, choices)
    return "" if near is None else " " + _("Did you mean {choice}?").format(choice=quoted(near))

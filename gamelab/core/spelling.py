"""Reading what people type: forgive the form, and suggest the nearest spelling."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from gamelab.words import _

_LONGEST_QUOTE = 60


def fold(text: str) -> str:
    """Lower case, without accents, invisible marks or odd spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split())


def words_of(text: str) -> list[str]:
    """The folded words of a text. Commas and quotation marks separate, as spaces do."""
    return re.findall(r"[^\s,\"'“”‘’]+", fold(text))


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

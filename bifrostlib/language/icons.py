"""The vocabulary of the card language, and the reading of a text into icons.

A card is written in letters (`bGvBc`) or in words (`reveal, if rune then silence`). Both give the same icons.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bifrostlib.language import portuguese
from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import fold, nearest, quoted, suggestion
from gamelab.i18n import _, language

MAX_CHARACTERS = 300
MAX_ICONS = 40
MAX_TIMES = 9

VERBS = {
    "a": "invoke",
    "b": "reveal",
    "c": "silence",
    "w": "keep",
    "g": "act",
    "h": "shuffle",
    "p": "reverse",
    "s": "freeze",
    "m": "pillage",
    "n": "defend",
    "r": "deflect",
    "q": "look",
    "d": "give back",
    "e": "pass on",
    "f": "all pass",
    "k": "blind trade",
    "l": "named trade",
    "j": "like trade",
    "i": "bargain",
}
TYPES = {"t": "god", "v": "rune", "y": "viking", "u": "artefact", "x": "special"}
SIDES = {"C": "neighbours", "D": "right", "E": "left"}
JOINTS = {"F": "or", "G": "if", "A": "until", "B": "then", "(": "(", ")": ")"}
WORDS = (
    VERBS
    | TYPES
    | SIDES
    | JOINTS
    | {"o": "unstoppable"}
    | {f"x{n}": f"x{n}" for n in range(1, MAX_TIMES + 1)}
)
LETTERS = {word: letter for letter, word in WORDS.items()}

_ALSO = {
    "invoke": "draw, invoque",
    "reveal": "revele",
    "silence": "discard, silencie",
    "keep": "mantenha",
    "act": "action, aja, acao",
    "shuffle": "embaralhe",
    "reverse": "inverta",
    "freeze": "congele",
    "pillage": "steal, pilhe",
    "defend": "defenda",
    "deflect": "desvie",
    "look": "observe",
    "give back": "devolva",
    "pass on": "passe",
    "like trade": "like for like trade",
    "bargain": "negocie",
    "god": "gods, deuses",
    "rune": "runes, runas",
    "viking": "vikings",
    "artefact": "artefacts, artifact, artifacts, artefatos",
    "special": "specials, especiais",
    "neighbours": "neighbour, neighbors, neighbor, left or right, vizinho, adjacentes",
    "until": "ate que",
    "unstoppable": "cannot be defended",
    "x1": "once, one",
    "x2": "twice, two, dois, duas",
    "x3": "thrice, three, tres",
}


def _meanings(table: Mapping[str, str]) -> dict[str, str]:
    return {fold(spelling): word for word, spellings in table.items() for spelling in spellings.split(", ")}


def _openings(spellings: Mapping[str, str]) -> set[str]:
    return {spelling.split()[0] for spelling, word in spellings.items() if LETTERS[word] in VERBS | SIDES}


_MAIN_SPELLINGS = {word: word for word in LETTERS} | _meanings(portuguese.NAMES) | _meanings(_ALSO)
SPELLINGS = _MAIN_SPELLINGS | _meanings(portuguese.FORMS)
_MAIN_OPENINGS, _OPENINGS = _openings(_MAIN_SPELLINGS), _openings(SPELLINGS)
ALSO_LETTERS = {"age", "cada", "espia", "espie", "fica", "pesca"}
"""Openings that are also effects in letters. Records hold letters, so alone they are read as such."""
_FILLERS = re.compile(
    "[-,;.:!]|an?|and|another|at|calls?|cards?|for|from|hand|is|it|more|the|them|times|to|top|warrior|your|"
    + portuguese.SMALL_WORDS
)
_AFTER = {verb: dict.fromkeys(words.split(", "), "") for verb, words in portuguese.COMPLEMENTS.items()}
_COMPLEMENTS = set().union(*_AFTER.values())
_TRADES = _meanings(portuguese.TRADES)
_LONGEST_PHRASE = max(len(spelling.split()) for spelling in SPELLINGS)


class InvalidCard(InvalidOption):
    """A card cannot be read, could loop for ever, or passes a limit."""


class Icon(NamedTuple):
    """One icon by its word, and where it stands in the text."""

    word: str
    start: int
    end: int


def fault(text: str, start: int, end: int, message: str) -> InvalidCard:
    """An error that shows the text, and points at the place."""
    line = "".join(character if character.isprintable() else " " for character in text)
    return InvalidCard(f"{message}\n    {line}\n    {' ' * start}{'^' * max(1, end - start)}")


def read_icons(text: str) -> tuple[Icon, ...]:
    """The icons of an effect in letters or in words. A fault raises `InvalidCard`, which points at it."""
    if len(text) > MAX_CHARACTERS:
        message = _("An effect is at most {limit} characters long, and this one has {length}.")
        raise InvalidCard(message.format(limit=MAX_CHARACTERS, length=len(text)))
    icons = tuple(_from_words(text) if _is_in_words(text) else _from_letters(text))
    if len(icons) > MAX_ICONS:
        message = _("An effect has at most {limit} icons.").format(limit=MAX_ICONS)
        raise fault(text, icons[MAX_ICONS].start, len(text), message)
    return icons


def spoken(word: str) -> str:
    """An icon's word in the display language."""
    return portuguese.NAMES.get(word, word) if language() == "pt" else word


def write_letters(icons: tuple[Icon, ...]) -> str:
    """The icons as letters. They are spaced out if they happen to spell a word, as `a c t` does."""
    letters = [LETTERS[icon.word] for icon in icons]
    return (" " if _is_in_words("".join(letters)) else "").join(letters)


def _is_in_words(text: str) -> bool:
    """The first word decides, or failing that a long one. A misspelt one counts, to get a helpful error."""
    words = re.findall(r"[^\W\d_]+", fold(text))
    first, is_sentence = "".join(words[:1]), len(text.split()) > 1
    if first in _OPENINGS and (is_sentence or first not in ALSO_LETTERS):
        return True
    if len(first) > 3 and nearest(first, _OPENINGS if is_sentence else _MAIN_OPENINGS, cutoff=0.8):
        return True
    return is_sentence and any(len(word) > 3 and word in SPELLINGS for word in {*words} - ALSO_LETTERS)


def _from_letters(text: str) -> Iterator[Icon]:
    for piece in re.finditer(r"[x×][0-9]+|\S", text):
        if len(piece[0]) > 1:
            yield _times(text, piece)
        elif piece[0] in WORDS:
            yield Icon(WORDS[piece[0]], *piece.span())
        else:
            message = _("{letter} is not an icon. Expected one of {letters}, or a count such as x2.")
            letters = "".join(sorted(letter for letter in WORDS if len(letter) == 1))
            raise fault(text, *piece.span(), message.format(letter=quoted(piece[0]), letters=letters))


def _from_words(text: str) -> list[Icon]:
    pieces = list(re.finditer(r"[x×]?[0-9]+x?|(?:[^\W\d_]|[\u0300-\u036f])+|[^\s-]", text))
    words = [fold(piece[0]) for piece in pieces]
    icons: list[Icon] = []
    while pieces:
        last = next((n for n in reversed(range(len(icons))) if icons[n].word in VERBS.values()), None)
        verb = "" if last is None else icons[last].word
        kinds = _TRADES if verb == "blind trade" else {}
        known = SPELLINGS | _AFTER.get(verb, {}) | kinds
        phrases = (" ".join(words[:length]) for length in range(_LONGEST_PHRASE, 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in known or phrase in _COMPLEMENTS), words[0])
        piece, used = pieces[0], max(1, len(phrase.split()))
        start, end = piece.start(), pieces[used - 1].end()
        if re.search("[0-9]", piece[0]):
            icons.append(_times(text, piece))
        elif phrase in kinds and last is not None:
            icons[last] = icons[last]._replace(word=kinds[phrase])
        elif known.get(phrase):
            is_counted = phrase == "acoes" and icons and icons[-1].word[1:].isdigit()  # "duas ações"
            icons.insert(len(icons) - bool(is_counted), Icon(known[phrase], start, end))
        elif phrase not in known and not _FILLERS.fullmatch(phrase):
            message = _("Expected a word of the card language, not {word}.").format(
                word=quoted(text[start:end])
            )
            raise fault(text, start, end, message + suggestion(phrase, SPELLINGS))
        del pieces[:used], words[:used]
    return icons


def _times(text: str, piece: re.Match[str]) -> Icon:
    times = int(piece[0].strip("x×"))
    if not 1 <= times <= MAX_TIMES:
        raise fault(text, *piece.span(), _("Expected a count from 1 to {limit}.").format(limit=MAX_TIMES))
    return Icon(f"x{times}", *piece.span())

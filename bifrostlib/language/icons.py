"""The vocabulary of the card language, and the reading of a text into icons.

A card is written in letters (`bGvBc`) or in words (`reveal, if rune then silence`). Both give the same icons.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gamelab.core.errors import InvalidOption
from gamelab.core.spelling import fold, nearest, quoted, suggestion
from gamelab.words import _, language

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

_PORTUGUESE = {
    "invoke": "invocar",
    "reveal": "revelar",
    "silence": "silenciar",
    "keep": "manter",
    "act": "agir",
    "shuffle": "embaralhar",
    "reverse": "inverter",
    "freeze": "congelar",
    "pillage": "pilhar",
    "defend": "defender",
    "deflect": "desviar",
    "look": "observar",
    "give back": "devolver",
    "pass on": "passar",
    "all pass": "todos passam",
    "blind trade": "troca cega",
    "named trade": "troca com escolha",
    "like trade": "troca justa",
    "bargain": "negociar",
    "god": "deus",
    "rune": "runa",
    "artefact": "artefato",
    "special": "especial",
    "neighbours": "vizinhos",
    "right": "direita",
    "left": "esquerda",
    "or": "ou",
    "if": "se",
    "until": "até",
    "then": "então",
    "unstoppable": "sem defesa",
}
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
SPELLINGS = (
    {word: word for word in LETTERS}
    | {fold(spelling): word for word, spelling in _PORTUGUESE.items()}
    | {spelling: word for word, spellings in _ALSO.items() for spelling in spellings.split(", ")}
)
_FILLERS = re.compile(
    "[-,;.:]|an?|and|another|at|calls?|cards?|for|from|hand|is|it|more|the|them|times|to|top|warrior|your"
    "|cartas?|chamados?|da|de|e|guerreiro|mao|[ao]s?|outra|por|uma?|vezes"
)
_LONGEST_PHRASE = max(len(spelling.split()) for spelling in SPELLINGS)
_OPENINGS = {spelling.split()[0] for spelling, word in SPELLINGS.items() if LETTERS[word] in VERBS | SIDES}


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
    return _PORTUGUESE.get(word, word) if language() == "pt" else word


def write_letters(icons: tuple[Icon, ...]) -> str:
    """The icons as letters. They are spaced out if they happen to spell a word, as `a c t` does."""
    letters = [LETTERS[icon.word] for icon in icons]
    return (" " if _is_in_words("".join(letters)) else "").join(letters)


def _is_in_words(text: str) -> bool:
    """The first word decides. A misspelt one counts, so that it gets a helpful error."""
    first = re.search(r"[^\W\d_]+", text)
    if not first or len(first[0]) < 3:
        return False
    word = fold(first[0])
    if word in _OPENINGS or (len(word) > 3 and nearest(word, _OPENINGS, cutoff=0.8)):
        return True
    return any(len(later) > 3 and later in SPELLINGS for later in fold(text).split())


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


def _from_words(text: str) -> Iterator[Icon]:
    pieces = list(re.finditer(r"[x×]?[0-9]+x?|(?:[^\W\d_]|[\u0300-\u036f])+|[^\s-]", text))
    while pieces:
        piece, used = pieces[0], 1
        phrases = {n: " ".join(fold(each[0]) for each in pieces[:n]) for n in range(1, _LONGEST_PHRASE + 1)}
        if re.search("[0-9]", piece[0]):
            yield _times(text, piece)
        elif known := [n for n, phrase in phrases.items() if phrase in SPELLINGS and n <= len(pieces)]:
            used = max(known)
            yield Icon(SPELLINGS[phrases[used]], piece.start(), pieces[used - 1].end())
        elif not _FILLERS.fullmatch(phrases[1]):
            message = _("Expected a word of the card language, not {word}.").format(word=quoted(piece[0]))
            raise fault(text, *piece.span(), message + suggestion(piece[0], SPELLINGS))
        del pieces[:used]


def _times(text: str, piece: re.Match[str]) -> Icon:
    times = int(piece[0].strip("x×"))
    if not 1 <= times <= MAX_TIMES:
        raise fault(text, *piece.span(), _("Expected a count from 1 to {limit}.").format(limit=MAX_TIMES))
    return Icon(f"x{times}", *piece.span())

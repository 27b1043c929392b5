"""The words that people may type for moves and positions, in English or Portuguese."""

from collections.abc import Collection
from functools import lru_cache

from gamelab import InvalidPosition
from gamelab.core.spelling import fold, quoted, suggestion, words_of
from gamelab.i18n import _
from splendorlib.common.colours import NOTHING

_folded = lru_cache(maxsize=4096)(fold)


def meanings(**spellings: str) -> dict[str, str]:
    """Synonyms, from each standard word and its other spellings."""
    return {spelling: word for word, others in spellings.items() for spelling in others.split()}


SYNONYMS = {"and": "", "e": ""} | meanings(
    take="pegar pega pegue tomar",
    reserve="reservar reserva",
    buy="comprar compra compre",
    pay="pagar paga pague",
    noble="nobre",
    deal="distribuir virar",
    deck="baralho monte",
    turn="turno",
    bank="banco",
    market="mercado",
    nobles="nobres",
    player="jogador jogadora",
    tokens="fichas",
    cards="cartas",
    reserved="reservadas",
    **{"return": "devolver devolve devolva", "pass": "passar passa passo"},
)


class Ids:
    """Reads the ids in a position, and sees that no piece is in two places."""

    def __init__(self) -> None:
        self.placed: set[str] = set()

    def one(self, word: str, allowed: Collection[str], kind: str) -> str:
        """`kind` says what belongs here, such as "a card of deck 2"."""
        found = next((piece for piece in allowed if _folded(piece) == word), None)
        if found is None:
            message = _("{id} is not {kind}.").format(id=quoted(word.upper()), kind=kind)
            raise InvalidPosition(message + suggestion(word, allowed))
        if found in self.placed:
            raise InvalidPosition(_("{id} is in two places.").format(id=found))
        self.placed.add(found)
        return found

    def many(self, text: str, allowed: Collection[str], kind: str) -> tuple[str, ...]:
        return tuple(self.one(word, allowed, kind) for word in listed(text))


def listed(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in NOTHING]

"""The words that people may type for moves and positions, in English or Portuguese."""

from gamelab.core.spelling import words_of
from splendorlib.common.colours import NOTHING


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
    bonuses="bonus",
    points="pontos",
    bought="compradas",
    **{"return": "devolver devolve devolva", "pass": "passar passa passo"},
)


def listed(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in NOTHING]

"""The words that people may type for a move."""

from bifrostlib.cards.deck import OTHER_NAMES, Deck
from bifrostlib.language.icons import SPELLINGS, TYPES

VERBS = {
    "play": "jogar jogue usar use",
    "send": "enviar envie",
    "pass": "passar passe passo",
    "target": "alvo",
    "defend": "defender defenda",
    "deflect": "desviar desvie",
    "give": "dar entregar entregue",
    "offer": "oferecer ofereca",
    "show": "mostrar mostre",
    "ask": "pedir peca",
    "want": "querer quero",
    "tell": "dizer diga",
    "silence": "silenciar silencie",
    "choose": "escolher escolha",
    "propose": "propor proponha",
    "accept": "aceitar aceito",
    "decline": "recusar recuso",
    "deal": "distribuir",
    "steal": "pilhar",
    "lay": "baixar",
    "any": "qualquer",
}
"""Each word of the notation, with its Portuguese forms."""


def synonyms(deck: Deck) -> dict[str, str]:
    """Each other word for a verb, a type or a card, with the notation's. A card's own name comes first."""
    verbs = {word: verb for verb, words in VERBS.items() for word in words.split()}
    types = {word: kind for word, kind in SPELLINGS.items() if kind in TYPES.values()}
    return {word: meaning for word, meaning in (verbs | types | OTHER_NAMES).items() if word not in deck}

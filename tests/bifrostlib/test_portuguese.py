"""Cards as Brazilians type them, and effects written back in Portuguese."""

from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import gamelab
from bifrostlib import CARDS, Bifrost, Card, InvalidCard
from bifrostlib.language import icons, portuguese
from bifrostlib.language.parser import parse

EFFECT = next(column for column in Bifrost().deck_layout().kinds[0].columns if column.name == "effect")


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("compre", "a"),
        ("Compre duas cartas da pilha de compras.", "ax2"),
        ("O jogador compra quatro cartas", "ax4"),
        ("olhe a mão", "q"),
        ("Vê a mão do jogador à sua esquerda", "qE"),
        ("espie a mão de um vizinho", "qC"),
        ("mostre a carta do topo do baralho; se for um deus, fique com ela", "bGtw"),
        ("Revele chamados até que um Deus apareça, mantenha-o para si.", "bAtw"),
        ("vire 2 cartas e guarde as que forem runas", "bx2wv"),
        ("descarte uma runa da sua mão, então puxe 2", "cvBax2"),
        ("faça mais duas ações", "gx2"),
        ("compre 2 e faça uma ação extra", "ax2g"),
        ("jogue de novo", "g"),
        ("embaralhe a pilha de descarte com o Valhalla e descarte um deus", "hct"),
        ("inverte o sentido do jogo", "p"),
        ("congela um guerreiro", "s"),
        ("roube uma carta da esquerda ou da direita, sem chance de defesa", "mCo"),
        ("compra e pilha um oponente", "am"),
        ("defenda-se de uma pilhagem ou compre uma carta", "nFa"),
        ("defenda se for um Viking", "nGy"),
        ("desvia o ataque para outro jogador", "r"),
        ("devolva a carta recebida e receba um deus", "dt"),
        ("passe a carta recebida adiante", "e"),
        ("cada jogador passa uma carta para o próximo", "f"),
        ("troque uma carta com qualquer jogador", "k"),
        ("troque com um vizinho, pedindo um artefato", "lCu"),
        ("troque uma carta por outra do mesmo tipo", "j"),
        ("faça uma troca justa e uma troca às cegas", "jk"),
        ("negocie abertamente com a mesa", "i"),
    ],
)
def test_what_a_brazilian_would_type(typed, letters):
    assert Card("Nova", typed).effect == letters


@pytest.mark.parametrize(
    "typed",
    [
        "compre da pilha de descarte",
        "roube o próximo jogador",
        "olhe o topo do baralho",
        "compre e receba duas cartas",
        "compre do mesmo tipo",
    ],
)
def test_words_that_ask_for_another_effect_are_refused_not_skipped(typed):
    with pytest.raises(InvalidCard):
        Card("Nova", typed)


def test_every_form_means_its_icon_and_no_other():
    forms = [(form, word) for word, forms in portuguese.FORMS.items() for form in forms.split(", ")]
    assert {word for _form, word in forms} | {*portuguese.TRADES} >= {*icons.VERBS.values()}
    for form, word in forms:
        assert [icon.word for icon in icons.read_icons(f"congele, {form}")] == ["freeze", word]


def test_no_word_takes_over_an_effect_that_a_record_holds_in_letters():
    def is_an_effect(letters):
        try:
            return bool(parse(" ".join(letters)))
        except InvalidCard:
            return False

    openings = icons._OPENINGS - icons._MAIN_OPENINGS
    both = {
        word
        for word in openings
        if any(map(is_an_effect, product(*({c, c.upper()} & {*icons.WORDS} for c in word))))
    }
    assert both - {"passa", "pilha"} == icons.ALSO_LETTERS  # records space those two out: "p a s s a"
    assert Card("Nova", "espie").effect == "espie"


def test_the_printed_cards_are_written_in_portuguese_and_saved_in_english():
    gamelab.language("pt")
    spoken = {card.id: EFFECT.spoken(card.effect) for card in CARDS}
    assert spoken["valkyrie"] == "defender se viking, ou invocar"
    assert EFFECT.write(spoken["valkyrie"]) == "defend if viking or invoke"
    assert all(parse(spoken[card.id]) == card.tree and spoken[card.id] != card.effect for card in CARDS)
    assert EFFECT.spoken("compre um dragão") == "compre um dragão"


@settings(deadline=None, derandomize=True, database=None, max_examples=300)
@given(st.lists(st.sampled_from(sorted(icons.LETTERS)), max_size=12), st.sampled_from(["en", "pt"]))
@example(["pillage", "left", "or", "right", "freeze"], "pt")
@example(["named trade"] * 30, "pt")
def test_any_icons_in_any_language_read_back_the_same(words, language):
    gamelab.language(language)
    english = EFFECT.join(words)
    assert EFFECT.split(EFFECT.spoken(english)) == words
    assert EFFECT.write(EFFECT.spoken(english)) == english


def test_an_error_names_icons_in_portuguese():
    gamelab.language("pt")
    with pytest.raises(InvalidCard, match='"revelar"'):
        Card("Nova", "fique com a carta")

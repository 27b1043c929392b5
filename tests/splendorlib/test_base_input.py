"""What people type: moves, positions, house rules and decks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamelab
from gamelab import CHANCE, IllegalMove, InvalidOption, InvalidPosition, Match
from gamelab.core.unknown import unknown_move
from splendorlib import Card, Splendor
from tests.splendorlib.helpers import position, refusal

WORDS = "take buy reserve deck pay return noble deal pass red gold 2 A01 N01 ? é"
seeded = settings(max_examples=150, deadline=None, derandomize=True, database=None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  TAKE  green, white , blue", "take white blue green"),
        ("take ruby rubies", "take red red"),
        ("take 2 red", "take red red"),
        ("Pegar ônix, azul e branca", "take white blue black"),
        ("reservar baralho 2", "reserve deck 2"),
        ("reserve\u00a0a01", "reserve A01"),
    ],
)
def test_spellings(typed, meant):
    assert position().legal(typed) == meant


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("buy A01", "You need 2 more red and 1 more black."),
        ("buy A20", "A20 is not in the market."),
        ("buy A30", "another player's reserve"),
        ("take gold", "only comes with reserving"),
        ("take red red blue", "three gems of different colours"),
        ("take white blue green", "no green token left"),
        ("tkae red red", 'nearest legal one is "take red red"'),
        ("take red rde", 'nearest legal one is "take red red"'),
        ("reserve A0l", 'nearest legal one is "reserve A0'),
        ("return red", "more than 10"),
        ("noble N01", "not bought"),
        ("", "not a legal move"),
        (None, "not a legal move"),
    ],
)
def test_refusals_teach(move, words):
    assert words in refusal(position(p2_tokens="4 green", p2_reserved="A30"), move)


def test_a_refusal_in_the_middle_of_a_turn_says_what_is_wanted():
    state = position(p1_tokens="4 white, 4 blue, 2 gold").play("take red red")
    assert "Give back 2" in refusal(state, "buy A02")
    assert refusal(state, "return green") == "You hold no green token."


def test_a_refusal_in_portuguese():
    gamelab.language("pt")
    assert refusal(position(), "comprar A02") == "Você precisa de mais 3 azuis."


@seeded
@given(
    st.lists(
        st.sampled_from(WORDS.split()),
        max_size=5,
    )
)
def test_any_words_give_a_move_or_a_refusal(words):
    paying = position(p1_tokens="2 red, 1 black, 1 gold").play("buy A01")
    for state in (position(), paying, Splendor().start(), position().play("reserve deck 1")):
        try:
            assert state.legal(" ".join(words)) in (*state.moves(), unknown_move(state))
        except IllegalMove as error:
            assert str(error)


def test_a_position_may_leave_the_rest_to_chance():
    state = Splendor().setup("# a lesson\nJogador 1 fichas: 2 rubis\nMarket 1: a01")
    assert state.to_move == CHANCE
    view = Match(state, seed=1).state.view(0)
    assert (view.bank["red"], view.market[0].id, len(view.market), len(view.nobles)) == (2, "A01", 12, 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "turn: 1\nmarkt 1: A01",
            'Line 2: A position has no line called "markt 1". Did you mean "market 1"?',
        ),
        ("market 1: B01", 'Line 1: "B01" is not a card of deck 1'),
        ("market 1: A01\nplayer 2 cards: A01", "Line 2: A01 is in two places"),
        ("market 1: A01 A02 A03 A04 A05", "room for 4"),
        ("player 1 tokens: 3 red\nplayer 2 tokens: 2 red", "Line 2: .* 1 red too many"),
        ("player 1 tokens: 4 red, 4 blue, 3 gold", "at most 10 tokens"),
        ("player 1 tokens: 2 rde", 'Did you mean "red"'),
        ("player 1 tokens: red 2", 'not "2"'),
        ("player 1 reserved: A01 A02 A03 A04", "at most 3 cards"),
        ("player 1 reserved: (A01", "brackets"),
        ("player 3 cards: A01", "no line called"),
        ("bank: 9 red", "The bank holds"),
        ("turn: -1", "whole number"),
        ("turn: 1\nturn: 2", "twice"),
        ("next: pay C01, refill, return, noble, end", "cannot come next"),
        ("next: action", "cannot come next"),
        ("next: over", "not over"),
        ("just words", "name: value"),
        (" \n", "given as text"),
    ],
)
def test_an_impossible_position_names_its_cause(text, words):
    with pytest.raises(InvalidPosition, match=words):
        Splendor().setup(text)


@seeded
@given(st.data())
def test_a_damaged_position_is_refused_or_playable(data):
    text = position(p1_tokens="2 red, 1 black, 1 gold", p2_reserved="(B09)").play("buy A01").to_text()
    start = data.draw(st.integers(0, len(text)))
    damaged = (
        text[:start]
        + data.draw(st.text(" ,:()-\n019AB?", max_size=3))
        + text[start + data.draw(st.integers(0, 12)) :]
    )
    try:
        match = Match(Splendor().setup(damaged), seed=1)
    except InvalidPosition as error:
        assert str(error)
    else:
        match.play(match.state.moves()[0])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 5}, "players must be a whole number from 2 to 4, not 5"),
        ({"players": "2"}, "players must be"),
        ({"target": 0}, "target must be"),
        ({"target": 1.5}, "target must be"),
        ({"gems": 0}, "gems must be"),
        ({"gold": True}, "gold must be"),
        ({"auto_pay": "yes"}, "True or False"),
        ({"traget": 10}, 'Did you mean "target"'),
        ({"cards": []}, "no cards"),
        ({"cards": ["A01"]}, "is no card"),
        ({"cards": "nowhere.csv"}, "Cannot read the cards in nowhere.csv"),
        ({"cards": [Card(id="N01", level=1, bonus="red")]}, "Two pieces"),
        ({"cards": [Card(id=name, level=1, bonus="red") for name in ("x1", "X1")]}, "Two pieces"),
    ],
)
def test_an_impossible_option_names_its_cause(options, words):
    with pytest.raises(InvalidOption, match=words):
        Splendor(**options)


def test_a_game_is_a_frozen_value():
    game = Splendor(3, target=10)
    assert (game, hash(game)) == (Splendor(players=3, target=10), hash(Splendor(players=3, target=10)))
    assert game != Splendor(3)
    assert repr(game) == "Splendor(players=3, target=10)"
    with pytest.raises(AttributeError):
        game.target = 5

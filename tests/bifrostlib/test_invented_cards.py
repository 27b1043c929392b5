"""The parts of the language that no printed card uses, and decks that students change."""

import pytest

from bifrostlib import CARDS, Bifrost, Card
from gamelab import CHANCE, InvalidOption, InvalidRecord, Match
from gamelab.core.presentation import Words
from tests.bifrostlib.battles import battle, hand, is_to_send, moves, play, silenced


def with_card(effect, *hands, **more):
    return battle(*hands, add=Card("New", effect, copies=3), **more)


def test_deflect_sends_the_pillage_to_anyone_but_the_attacker():
    state = with_card("r", "mjolnir thor odin", "new sif", "new odin fehu", "isa jera")
    state = play(state, "play mjolnir; target 1; deflect new")
    assert (state.to_move, moves(state)) == (1, "target 2; target 3")
    state = play(state, "target 2; deflect new; pass; steal isa")  # seat 1 is down to one card
    assert (hand(state, 0), hand(state, 3), silenced(state)) == ("isa odin thor", "jera", "new new mjolnir")


def test_with_no_bystander_there_is_no_deflecting():
    assert moves(with_card("rFn", "mjolnir", "new sif", players=2).play("play mjolnir")) == "defend new; pass"


def test_an_unstoppable_pillage_asks_for_no_defence():
    state = play(with_card("mo", "new", "svalinn sif"), "play new; target 1")
    assert (state.to_move, moves(state)) == (CHANCE, "steal sif; steal svalinn")


@pytest.mark.parametrize("direction", ["left", "right"])
@pytest.mark.parametrize(("effect", "frozen"), [("sE", (1,)), ("sD", (3,))])
def test_left_and_right_do_not_turn_with_the_order_of_play(effect, frozen, direction):
    state = with_card(effect, "new thor", players=4, lines=f"direction: {direction}").play("play new")
    assert state.view(0).frozen == frozen


def test_the_special_type_can_be_asked_for_revealed_and_defended_against():
    assert "ask special" not in play(battle("gebo thor"), "play gebo; target 1; offer thor").moves()
    state = play(with_card("a", "gebo thor", "new sif"), "play gebo; target 1; offer thor; ask special")
    assert moves(state) == "give new"
    assert hand(play(with_card("bGxBw", "new thor"), "play new; deal new"), 0) == "new thor"
    state = with_card("nGxFm", "new mjolnir", "new sif")
    assert moves(play(state, "play new; target 1")) == "defend new; pass"
    assert moves(play(state, "play mjolnir; target 1")) == "pass"


def test_a_defence_may_invoke_and_the_pillage_has_still_failed():
    state = play(with_card("nBaFmBa", "new thor", "new sif"), "play new; target 1; defend new; deal odin")
    assert hand(state, 1) == "odin sif"
    assert is_to_send(state)


def test_then_waits_on_success_and_a_plain_run_does_not():
    assert is_to_send(with_card("mBa", "new thor", "sif", "odin").play("play new"))
    assert with_card("ma", "new thor", "sif", "odin").play("play new").to_move == CHANCE


def test_a_choice_about_each_revealed_card():
    state = play(with_card("bx3GtB(wFc)", "new"), "play new; deal odin; deal fehu; deal thor")
    assert [Words.of(state.game).label(state.view(0), move) for move in state.moves()] == [
        "Keep it",
        "Silence it",
    ]
    state = play(state, "choose 2; choose 1")
    assert (hand(state, 0), silenced(state), state.position.top) == ("thor", "odin new", ("fehu",))


def test_a_trade_for_a_fixed_type_ends_when_the_types_are_told():
    state = play(with_card("lt", "new fehu", "isa"), "play new; target 1; offer fehu; tell rune")
    assert hand(state, 0) == "fehu"
    assert is_to_send(state)


def test_a_record_carries_its_invented_cards():
    game = Bifrost(
        players=3, add=Card("Odin's Raven", "look then invoke", copies=9), remove=["Mjölnir", "Othila"]
    )
    assert len(game.deck.pile) == 50 + 9 - 5
    match = Match(game.setup("hand 0: odins-raven"), seed=2)
    match.play("play odins-raven")
    for text in (match.to_json(), match.to_text()):
        assert Match.from_text(text).state == match.state
    with pytest.raises(InvalidRecord, match="not an icon"):
        Match.from_text(match.to_json().replace('"qBa"', '"qZa"'))


def test_a_printed_card_can_be_replaced():
    assert Bifrost(remove="fehu", add=Card("Fehu", "ax3", "rune")).deck["fehu"].effect == "ax3"


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"players": 11}, "from 2 to 10"),
        ({"first": 4}, "from 0 to 3"),
        ({"isa": "acton"}, 'Did you mean "action"'),
        ({"reshufle": True}, 'Did you mean "reshuffle"'),
        ({"reflexes": [1, 2]}, "4 numbers"),
        ({"reflexes": [1, 1, 1, float("nan")]}, "4 numbers"),
        ({"remove": "fehoo"}, 'Did you mean "fehu"'),
        ({"remove": "thor"}, "Unknown call"),
        ({"add": CARDS[0]}, "Two cards are called"),
        ({"add": "ax2"}, "must be a card"),
        ({"add": ["ax2"]}, "holds cards"),
        ({"add": [{"name": "New", "efect": "a"}]}, 'Did you mean "effect"'),
        ({"add": Card("Hel", type="god")}, "gods and copies"),
        ({"target": 6}, "from 1 to 5"),
        ({"cards": [], "copies": 1}, "needs 20 cards"),
    ],
)
def test_a_bad_option_is_refused(options, says):
    with pytest.raises(InvalidOption, match=says):
        Bifrost(**options)

"""What Duel's bots see on a position. Their strength is measured in `benchmarks/duel.py`."""

from random import Random

import pytest

from gamelab import bots
from tests.splendorlib.duel_helpers import EXPANDED, GAME, duel, expanded

WINS = {
    "points": ("C13 B24 A30 C04 A10", "A05"),
    "crowns": ("C03 C05 C07 C09 A09", "A04"),
    "colour": ("C02 B04 A28=white A29=white A27=white", "A05"),
}
ROW = {"market_1": "A02 A04 A05 A20 A23"}


def choice(state, name="greedy"):
    bot = bots.get(name, state.game, **({"iterations": 40} if name == "mcts" else {}))
    return bot(state.view(state.to_move), Random(0))


@pytest.mark.parametrize("name", ["greedy", "mcts"])
@pytest.mark.parametrize("victory", WINS)
def test_a_bot_takes_any_of_the_three_victories(name, victory):
    cards, winner = WINS[victory]
    state = duel(**ROW, p1_cards=cards, p1_tokens="1 blue, 2 green, 3 red, 1 black")
    assert choice(state, name) == f"buy {winner}"


@pytest.mark.parametrize("name", ["greedy", "mcts"])
def test_a_bot_spends_a_privilege_to_win(name):
    state = duel(**ROW, p1_cards=WINS["crowns"][0], p1_privileges=1)
    assert choice(state, name) == "privilege c2"


def test_greedy_reserves_the_card_that_would_win_for_its_rival():
    state = duel(**ROW, p2_cards=WINS["crowns"][0], p2_tokens="1 blue")
    assert choice(state) == "gold e5"
    assert choice(state.play("gold e5")) == "reserve A04"


@pytest.mark.parametrize(("style", "card"), [("points", "A30"), ("crowns", "A04"), ("colour", "A05")])
def test_each_style_buys_for_its_own_victory(style, card):
    table = {
        "market_1": "A04 A05 A30",
        "market_2": "",
        "market_3": "",
        "deck_1": "none",
        "deck_2": "none",
        "deck_3": "none",
    }
    state = duel(
        "w.... ..... ..... ..... .....",
        **table,
        p1_cards="C02 B04",
        p1_tokens="3 blue, 2 green, 4 red, 1 pearl",
    )
    assert choice(state, style) == f"buy {card}"


def test_greedy_uses_counterfeiters():
    state = expanded(p1_counterfeiters="F02", p1_tokens="3 blue, 1 glass").play("buy A04")
    assert choice(state) == "use F02 blue"
    state = expanded(counterfeiters="F01 F02 F03", p1_counterfeiters="F09", p1_tokens="1 glass")
    assert choice(state.play("take b2")) == "use F09"


@pytest.mark.parametrize("game", [GAME, EXPANDED])
@pytest.mark.parametrize("victory", WINS)
def test_the_evaluation_sees_each_race(game, victory):
    state = duel(game=game, **ROW, p2_cards=WINS[victory][0], p1_cards="A07 A12 A17 A22 A13")
    assert game.evaluate(state.position)[1] > 0.8

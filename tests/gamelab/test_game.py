"""What a student's game gets for free, and how its mistakes are reported."""

from random import Random

import pytest

from gamelab import GameError, IllegalMove, InvalidOption, InvalidPosition, Match, Outcome, bots
from gamelab.core.game import Game
from splendorlib import Splendor
from tests.splendorlib.helpers import position
from tests.toys import HighCard, Nim


def test_nim_works_as_written():
    state = Nim().start().play("TAKE 3").play("take 1").play("take 3")
    assert (state.turn, state.to_move, state.moves()) == (3, None, ())
    assert state.outcome == Outcome(winners=(0,), scores=(1, 0))
    with pytest.raises(IllegalMove, match='nearest legal one is "take'):
        Nim().start().play("take 4")


@pytest.mark.parametrize("text", ["(7, 5)", "seven", "[7, 0]", "(-1, 0)", "__import__('os')"])
def test_an_impossible_position_is_refused(text):
    with pytest.raises(InvalidPosition, match=r"starts from \(7, 0\)"):
        Nim().setup(text)


def test_a_students_slips_are_explained():
    class Endless(Nim):
        def outcome(self, position):
            return None

    class Unsampled(HighCard):
        sample = Game.sample

    with pytest.raises(GameError, match="offers no move"):
        Endless().setup("(1, 0)").play("take 1").moves()
    with pytest.raises(GameError, match=r"needs a sample\(\)"):
        Match(Unsampled()).state.view(0).sample(Random(0))
    with pytest.raises(InvalidOption, match=r"Call it to make a game: Nim\(\)"):
        Match(Nim)


@pytest.mark.parametrize("pile", [5, 6, 7])
def test_mcts_finds_nims_theory(pile):
    view = Nim().setup(f"({pile}, 0)").view(0)
    assert bots.get("mcts", Nim())(view, Random(0)) == f"take {pile % 4}"


def test_greedy_takes_a_win_in_any_game():
    assert bots.get("greedy", Nim())(Nim().setup("(3, 1)").view(1), Random(0)) == "take 3"


@pytest.mark.parametrize("name", ["greedy", "mcts"])
def test_bots_take_a_winning_card_over_a_cheaper_one(name):
    state = position(turn=1, p2_cards="C08 C12 C06", p2_tokens="4 red, 3 blue", market_1="A02 A16 A17 A04")
    assert bots.get(name, state)(state.view(1), Random(0)) == "buy A16"


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("gredy", {}, 'Did you mean "greedy"'),
        ("mcts", {"iteration": 5}, 'Did you mean "iterations"'),
        ("mcts", {"iterations": 0}, "1 or more"),
        ("mcts", {"seconds": -1}, "above 0"),
    ],
)
def test_an_unknown_bot_or_setting_is_refused(name, settings, words):
    with pytest.raises(InvalidOption, match=words):
        bots.get(name, Splendor(), **settings)

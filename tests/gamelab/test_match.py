import copy
from collections import Counter

import pytest
from scipy.stats import chisquare

from gamelab import CHANCE, GameError, IllegalMove, InvalidOption, Match
from gamelab.core.chance import SplitMix
from splendorlib import Splendor
from tests.toys import LoadedDice, Nim


def played(match, *moves):
    for move in moves:
        match.play(move)
    return match


def dealt(match, letter):
    return [move.args[0] for move in match.history if move.verb == "deal" and move.args[0].startswith(letter)]


def test_undo_redo_and_variations():
    match = played(Match(Nim()), "take 1", "take 2")
    match.undo()
    match.undo()
    assert match.variations == (("take 1", "take 2"),)
    played(match, "take 3").undo()
    assert match.variations == (("take 3",), ("take 1", "take 2"))
    match.redo(1)
    match.redo()
    assert match.history == ("take 1", "take 2")
    with pytest.raises(GameError, match="no move to redo"):
        match.redo()
    match.goto(0)
    with pytest.raises(GameError, match="no move to undo"):
        match.undo()


def test_undo_takes_back_the_deal_too_and_does_not_re_roll():
    match = Match(Splendor(), seed=7)
    opening = match.state
    drawn = played(match, "reserve deck 1").history[-1]
    match.undo()
    assert match.state == opening
    assert played(match, f"reserve {opening.view(0).market[0].id}").history[-1] == drawn


def test_an_illegal_move_changes_nothing():
    match = played(Match(Splendor(), seed=7), "take red red")
    before = match.to_json()
    with pytest.raises(IllegalMove):
        match.play("take red red")
    assert match.to_json() == before


def test_a_log_hides_what_that_seat_did_not_see():
    match = played(Match(Splendor(), seed=7), "reserve deck 2")
    assert match.log(0) == list(match.history)
    assert match.log(1) == match.log(None) == [*match.history[:-1], "deal ?"]
    with pytest.raises(InvalidOption, match="seat must be"):
        match.log(2)


def test_a_deck_has_one_order_whoever_draws_and_whenever():
    eager = played(Match(Splendor(), seed=3), "reserve deck 1", "reserve deck 1")
    late = played(
        Match(Splendor(4, target=9), seed=3), "reserve deck 3", "take red red", *["reserve deck 1"] * 2
    )
    assert dealt(eager, "A") == dealt(late, "A")
    assert len({Match(Splendor(), seed).state for seed in range(20)}) == 20


def test_banning_a_card_leaves_the_others_in_place():
    order = dealt(played(Match(Splendor(), seed=3), "reserve deck 1"), "A")
    rest = [card for card in Splendor().card.values() if card.id != order[1]]
    assert dealt(Match(Splendor(cards=rest), seed=3), "A") == [order[0], *order[2:]]


def test_the_dealers_frequencies_match_the_odds():
    rolls = [played(Match(LoadedDice(99), seed), *["roll"] * 10).history[1::2] for seed in range(300)]
    counts = Counter(roll for game in rolls for roll in game)
    assert chisquare([counts[0], counts[1], counts[4]], [1500, 600, 900]).pvalue > 0.001
    assert len(set(rolls)) > 250  # each throw has a fresh key
    last_card = Splendor().setup("deck 1: none\ndeck 2: none\nnobles: none\nmarket 3: C01 C02 C03")
    tops = Counter(Match(last_card, seed).history[0] for seed in range(1700))
    assert len(tops) == 17
    assert chisquare(list(tops.values())).pvalue > 0.001


def test_a_source_can_be_left_to_the_caller():
    match = played(Match(LoadedDice(), seed=1, manual=["chance"]), "roll")
    assert match.state.to_move == CHANCE
    assert played(match, 4).state.position.places == (4, 0)


def test_a_long_match_can_be_copied():
    match = played(Match(LoadedDice(2000), seed=1), *["walk"] * 3000)
    assert copy.deepcopy(match).history == match.history


def test_the_generator_is_splitmix64():
    rng = SplitMix(1234567)  # the reference implementation's first outputs
    assert [rng.getrandbits(64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]
    assert copy.copy(rng).random() == rng.random()
    assert {rng.randrange(3) for _ in range(50)} == {0, 1, 2}


def test_taking_a_move_back_is_marked_but_looking_back_is_not():
    match = Match(Splendor(), seed=1)
    match.play("take red red")
    match.goto(0)
    match.redo()
    assert not match.aids
    match.goto(0)
    match.play("take blue blue")
    match.aids.add("hint")
    for text in (match.to_json(), match.to_text()):
        assert Match.from_text(text).aids == {"undo", "hint"}

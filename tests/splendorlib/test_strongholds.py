from functools import partial

import pytest

from gamelab import CHANCE, InvalidPosition
from tests.splendorlib.family import choice_of, dealt, ids, player, story, with_modules
from tests.splendorlib.helpers import moves, play, refusal

strongholds = partial(with_modules, "strongholds")
with_orient = partial(with_modules, "strongholds", "orient")
FOR_A02 = {"p1_tokens": "3 blue"}
TWO_PURCHASES = {"p1_tokens": "3 blue, 2 red, 1 black", "p1_strongholds": "A01 A01"}


def towers(state, seat=0):
    return ids(player(state, seat).strongholds)


@pytest.mark.parametrize("edition", ["revised", "2017"])
def test_every_purchase_brings_a_compulsory_step_before_the_refill(edition):
    state = strongholds(edition=edition, **FOR_A02).play("buy A02")
    assert len(moves(state, "place")) == len(state.moves()) == 11
    assert "not optional" in refusal(state, "skip")
    state = state.play("place C01")
    assert (state.to_move, towers(state)) == (CHANCE, ["C01"])


def test_a_purchase_from_the_reserve_counts_but_other_actions_do_not():
    state = strongholds(p1_reserved="A10", p1_tokens="1 white, 2 black")
    assert len(moves(state.play("buy A10"), "place")) == 12
    assert state.play("take red red").to_move == dealt(state, "reserve A01").to_move == 1
    assert "only after a purchase" in refusal(state, "place A01")


def test_only_the_owner_may_have_the_card_and_gets_the_strongholds_back():
    rivals = strongholds(**FOR_A02, p2_strongholds="A02")
    for move in ("buy A02", "reserve A02"):
        assert "rival's stronghold" in refusal(rivals, move)
    mine = strongholds(**FOR_A02, p1_strongholds="A02 A02 B01")
    assert towers(mine.play("buy A02")) == towers(mine.play("reserve A02")) == ["B01"]


def test_strongholds_use_no_reserve_place_and_stand_on_no_reserved_card():
    state = strongholds(**FOR_A02, p1_reserved="C05 C06 C07").play("buy A02")
    assert "place A01" in state.moves()
    assert "in your reserve" in refusal(state, "place C05")


def test_moving_is_allowed_with_some_in_supply_and_must_change_card():
    state = strongholds(**FOR_A02, p1_strongholds="A01", p2_strongholds="B01").play("buy A02")
    assert towers(state.play("move A01 C01")) == ["C01"]
    assert towers(state.play("place A01")) == ["A01", "A01"]
    assert "another card" in refusal(state, "move A01 A01")
    assert "no stronghold on A03" in refusal(state, "move A03 A04")
    for move in ("place B01", "move A01 B01"):
        assert "rival's stronghold" in refusal(state, move)


def test_with_all_three_out_one_must_move():
    state = strongholds(**FOR_A02, p1_strongholds="A01 B01 C01").play("buy A02")
    assert {move.verb for move in state.moves()} == {"move"}
    assert "Move one instead" in refusal(state, "place A03")


def test_only_a_lone_stronghold_can_be_sent_home():
    state = strongholds(**FOR_A02, p2_strongholds="B01 B01 C01").play("buy A02")
    assert moves(state, "remove") == ["remove C01"]
    assert "are safe" in refusal(state, "remove B01")
    assert "No rival stronghold" in refusal(state, "remove A01")
    assert towers(state.play("remove C01"), 1) == ["B01", "B01"]


def test_with_no_option_the_step_is_skipped():
    bare = {f"{line}_{level}": "none" for line in ("market", "deck") for level in "123"}
    state = strongholds(**bare | {"market_1": "A01 A02"}, **FOR_A02, p2_strongholds="A01 A01")
    assert state.play("buy A02").to_move == 1


def test_the_third_stronghold_conquers_in_the_same_turn_and_conquests_do_not_chain():
    state = play(strongholds(**TWO_PURCHASES), "buy A02", "place A01")
    assert state.moves() == ("conquer A01", "skip")
    assert "all three" in refusal(state, "conquer A03")
    state = state.play("conquer A01")
    assert (ids(player(state).cards), towers(state), len(state.view(0).market)) == (["A02", "A01"], [], 10)
    state = dealt(state, "place A03")
    assert (state.to_move, len(state.view(0).market)) == (1, 12)


def test_conquest_comes_before_the_token_limit():
    state = strongholds(p1_tokens="4 white, 4 green, 2 red", p1_strongholds="A01 A01 A01")
    state = state.play("take blue red black")
    assert moves(state.play("skip"), "return")
    after = dealt(state, "conquer A01", "place A03")
    assert (after.to_move, player(after).tokens.total()) == (1, 10)


def test_conquest_is_at_the_normal_cost_and_can_wait():
    assert strongholds(p1_strongholds="A01 A01 A01").play("take red red").to_move == 1
    state = strongholds(p1_tokens="2 red, 1 black", p1_strongholds="A01 A01 A01")
    later = play(state, "take white blue green", "skip", "take white blue green")
    assert "buy A01" in later.moves()
    assert "conquer A01" in later.play("take white blue green").moves()


def test_a_reserved_card_is_replaced_before_a_conquest():
    state = strongholds(p1_tokens="2 red", p1_strongholds="A01 A01 A01").play("reserve B01")
    assert state.to_move == CHANCE
    assert state.game.setup(state.to_text()) == state
    assert "place B10" in play(state, "deal B10", "conquer A01").moves()


def test_a_noble_sees_the_conquered_card():
    state = strongholds(p1_cards="A05 A06 A07 A09 A10 A11 A12", p1_strongholds="A02 A02 A02")
    assert ids(player(dealt(state, "take red red", "conquer A02", "place A01")).nobles) == ["N01"]


def test_the_article_makes_the_step_optional():
    state = strongholds(options={"optional_stronghold": True}, **FOR_A02)
    assert towers(dealt(state, "buy A02", "skip")) == []


def test_the_article_conquers_at_the_very_end():
    late = partial(strongholds, options={"late_conquest": True})
    state = late(p1_tokens="4 white, 4 green, 2 red", p1_strongholds="A01 A01 A01").play(
        "take blue red black"
    )
    state = play(state, "return white", "return white", "return white")
    assert state.moves() == ("conquer A01", "skip")
    assert len(dealt(state, "conquer A01", "place A03").view(0).market) == 12
    assert play(late(**TWO_PURCHASES), "buy A02", "place A01").to_move == CHANCE


def test_a_free_card_respects_strongholds_and_earns_no_step():
    held = {"p1_strongholds": "Y01 Y01", "p2_strongholds": "B01"}
    state = with_orient(p1_cards="A09 A10 A11 A17", p1_tokens="3 blue, 2 green, 1 red", **held).play(
        "buy Z01"
    )
    assert "rival's stronghold" in refusal(state, "free B01")
    state = state.play("free Y01")
    assert towers(state) == []
    assert state.play("place X01").to_move == CHANCE


def test_a_conquest_may_be_paid_in_cards_and_runs_the_whole_purchase():
    state = with_orient(p1_cards="A17 A18 A19", p1_strongholds="Z06 Z06 Z06")
    state = dealt(state, "take red red", "conquer Z06", "discard A17 A18", "place Z01")
    assert (state.to_move, player(state).points) == (1, 3)


def test_the_hardest_turn():
    """A gold card pays for a copy, the third stronghold lands, and the conquest starts a chain."""
    state = with_orient(
        p1_cards="A09 A10 A11 A12 A13 A14 A17 A18 X02", p1_tokens="1 white, 3 red", p1_strongholds="Z01 Z01"
    )
    for move in ("buy X06", "copy green", "place Z01", "conquer Z01", "free Y06", "copy white", "free A01"):
        state = state.play(move)
        assert state.game.setup(state.to_text()) == state
        assert state.to_move == 0
    assert len(state.view(0).market) == 14
    state = dealt(state, "place C01")
    assert (state.to_move, len(state.view(0).market), player(state).gold_cards) == (1, 18, 0)


def test_the_story_of_a_conquest():
    told = story(strongholds(**TWO_PURCHASES), "buy A02", "place A01", "conquer A01")
    assert told.endswith("Player 1 conquered a level 1 white card. It cost 2 red and 1 black.")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ({"p1_strongholds": "A01 A01 A01 A01"}, "only 3"),
        ({"p1_strongholds": "A10"}, "A10 is not one"),
        ({"p1_strongholds": "A01", "p2_strongholds": "A01"}, "A01 is not one"),
    ],
)
def test_an_impossible_position_names_its_cause(lines, words):
    with pytest.raises(InvalidPosition, match=words):
        strongholds(**lines)


def test_bots_gather_their_strongholds_and_conquer():
    state = strongholds(**TWO_PURCHASES).play("buy A02")
    assert choice_of("greedy", state) == "place A01"
    for bot in ("greedy", "mcts"):
        assert choice_of(bot, state.play("place A01")) == "conquer A01"
    assert choice_of("greedy", strongholds(**FOR_A02, p1_strongholds="A02 A02 A02")).verb == "take"

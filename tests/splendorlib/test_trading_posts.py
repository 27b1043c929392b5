from functools import partial
from itertools import product
from random import Random

import pytest

from gamelab import CHANCE, InvalidPosition, Match
from splendorlib import Splendor
from splendorlib.common.payment import ways_to_pay_double
from splendorlib.modules.trading_posts.pieces import Post
from tests.splendorlib.family import choice_of, dealt, ids, player, story, with_modules
from tests.splendorlib.helpers import moves, play, refusal

posts = partial(with_modules, "trading_posts")
TAKE = "take white blue green"
FIVE_GREEN = "A17 A18 A19 A20 A21"


def test_the_editions_differ_in_their_last_two_posts():
    new, old = (
        Splendor(modules="trading_posts", edition=edition).deck_of(Post) for edition in ("revised", "2017")
    )
    assert [post for post in new if new[post] != old[post]] == ["P04", "P05"]
    assert (new["P05"].power, new["P05"].cost["green"]) == ("point_per_post", 5)
    assert (old["P05"].power, old["P05"].cost["black"]) == ("point_per_post", 3)


def test_a_post_is_compulsory_costs_nothing_and_is_open_to_all():
    state = dealt(posts(p1_cards="A05 A06", p2_cards="A07 A08"), TAKE, TAKE, TAKE)
    assert [(ids(each.posts), len(each.cards)) for each in state.view(0).players] == [(["P02"], 2)] * 2


@pytest.mark.parametrize("edition", ["revised", "2017"])
def test_one_post_a_turn(edition):
    state = posts(edition=edition, p1_cards="A05 A06 A25 A26 A27").play(TAKE)
    assert moves(state, "post") == ["post P01", "post P02"]
    assert "3 more blue and 1 more black" in refusal(state, "post P03")
    state = state.play("post P02")
    assert ids(player(state).posts) == ["P02"]
    assert ids(player(play(state, TAKE, TAKE)).posts) == ["P01", "P02"]


def test_a_power_first_matters_on_the_next_turn():
    assert posts(p1_cards="A05 A06").play("take red red").to_move == 1


def test_a_gem_after_a_purchase_may_be_one_just_paid_and_comes_before_the_refill():
    state = posts(p1_posts="P01", p1_tokens="3 blue", p2_tokens="1 blue, 4 red").play("buy A02")
    assert moves(state, "take") == ["take white", "take blue", "take green", "take black"]
    assert "never gold" in refusal(state, "take gold")
    assert "no red token" in refusal(state, "take red")
    assert "not optional" in refusal(state, "skip")
    state = state.play("take blue")
    assert (state.to_move, player(state).tokens["blue"]) == (CHANCE, 1)


def test_a_third_gem_is_of_another_colour_and_counts_towards_the_limit():
    state = posts(p1_posts="P02", p1_tokens="4 white, 4 blue")
    assert "another colour" in refusal(state.play("take red red"), "take red")
    assert moves(dealt(state, "take red red", "take green"), "return")
    assert posts(p1_posts="P02").play(TAKE).to_move == 1


def test_with_no_eligible_gem_there_is_none():
    state = posts(p1_posts="P02", p1_tokens="4 white, 4 blue", p2_tokens="4 green, 4 black")
    assert state.play("take red red").to_move == 1


def test_a_gold_covers_two_of_one_colour_and_cannot_be_split():
    assert "buy A02" in posts(p1_posts="P03", p1_tokens="2 gold").moves()
    assert "takes 2 gold, and you have 1" in refusal(
        posts(p1_posts="P03", p1_tokens="1 red, 1 gold"), "buy A01"
    )
    state = posts(p1_posts="P03", p1_tokens="3 blue, 2 gold").play("buy A02")
    assert moves(state, "pay") == ["pay blue blue blue", "pay blue gold", "pay gold gold"]
    assert "needlessly" in refusal(state, "pay blue blue gold")


def test_doubled_payments_are_those_with_nothing_to_spare():
    def covers(way, due):
        return sum((max(0, owed - paid) + 1) // 2 for owed, paid in zip(due, way, strict=False)) <= way[-1]

    for due, tokens in product(product(range(5), repeat=2), product(range(4), repeat=3)):
        enough = {way for way in product(*(range(held + 1) for held in tokens)) if covers(way, due)}
        spare = {way for way in enough for n in range(3) if (*way[:n], way[n] - 1, *way[n + 1 :]) in enough}
        assert sorted(ways_to_pay_double(due, tokens)) == sorted(enough - spare)


def test_the_gold_of_a_gold_card_is_doubled_too():
    state = with_modules("trading_posts", "orient", p1_posts="P03", p1_cards="X02")
    assert ids(player(dealt(state, "buy A04")).cards) == ["A04"]


def draw_two(**lines):
    return play(posts(p1_posts="P04", **lines), "reserve deck 1", "deal A10", "deal A11")


def test_drawing_two_keeps_one_and_puts_the_other_last():
    state = draw_two(deck_1="A10 A11 A12", p1_reserved="C05 C06")
    assert dealt(state).moves() == ("keep A10", "keep A11")
    assert "just drawn" in refusal(state, "keep C05")
    state = dealt(state, "keep A11")
    assert (ids(player(state).reserved), player(state).tokens["gold"]) == (["C05", "C06", "A11"], 1)
    assert state.play("reserve A01").moves() == ("deal A12",)
    assert play(state, "reserve A01", "deal A12", TAKE, "reserve A02").moves() == ("deal A10",)
    assert dealt(state, "reserve A01", TAKE, "reserve A02").view(0).underneath == ()


def test_cards_come_up_in_the_order_in_which_they_went_under():
    state = posts(deck_1="A10 A11", underneath="A11 by 2, A10 by 1")
    assert state.play("reserve A01").moves() == ("deal A11",)


def test_only_its_owner_knows_the_card_underneath():
    state = draw_two().play("keep A11")
    assert (ids(state.view(0).underneath), ids(state.view(1).underneath)) == (["A10"], [None])
    assert state.view(1) == draw_two().play("keep A10").view(1)
    assert state.view(0).deck_sizes[1] == state.view(1).deck_sizes[1] == 35
    samples = [state.view(1).sample(Random(seed)) for seed in range(30)]
    assert all(sample.view(1) == state.view(1) and state.game.setup(sample.to_text()) for sample in samples)
    assert len({sample.view(0).underneath for sample in samples}) > 10
    match = Match(draw_two())
    match.play("keep A11")
    assert (match.log(0), match.log(1)) == (["keep A11"], ["keep ?"])


def test_the_last_card_of_a_deck_is_just_reserved():
    assert play(posts(p1_posts="P04", deck_1="A10"), "reserve deck 1", "deal A10").to_move == 1


def test_drawing_two_works_on_orient_decks():
    state = dealt(with_modules("trading_posts", "orient", p1_posts="P04"), "reserve deck orient2")
    assert state.moves() == ("keep Y02", "keep Y03")


def test_a_point_for_each_post_counts_earlier_and_later_ones():
    state = posts(p1_posts="P01", p1_cards=f"{FIVE_GREEN} A05", p1_tokens="3 blue").play(
        "take white green red"
    )
    assert player(state).points == 2
    assert player(dealt(state, TAKE, "buy A02", "take red")).points == 3


def test_five_points_need_a_noble_who_may_come_in_the_same_turn():
    old = partial(posts, edition="2017", p1_posts="P03")
    assert player(old(p1_cards=FIVE_GREEN).play(TAKE)).points == 0
    assert "asks for a noble" in refusal(old(p1_cards=FIVE_GREEN), "post P04")
    assert player(old(p1_cards=f"{FIVE_GREEN} A09 A10 A11 A12").play(TAKE)).points == 8


def test_points_from_a_post_can_end_the_game():
    state = posts(turn=1, p2_cards="C08 C12 C10 A17 A18 A19").play(TAKE)
    assert state.outcome.scores == (0, 15)


def test_a_post_outlasts_its_cards_and_a_discard_earns_the_gem():
    state = with_modules("trading_posts", "orient", p1_posts="P01 P05", p1_cards=FIVE_GREEN)
    me = player(dealt(state, "buy Z06", "discard A17 A18", "take red"))
    assert (ids(me.posts), me.points, me.tokens["red"]) == (["P01", "P05"], 5, 1)


@pytest.mark.parametrize(("edition", "gained"), [("revised", []), ("2017", ["P02"])])
def test_a_double_bonus_counts_by_edition(edition, gained):
    state = with_modules("trading_posts", "orient", edition=edition, market_orient2="Y02 Y06", p1_cards="Y01")
    assert ids(player(state.play(TAKE)).posts) == gained


def test_the_order_of_a_purchase_with_every_power():
    lines = {
        "p1_cards": "A09 A10 A11 A17",
        "p1_tokens": "3 blue, 2 green, 1 red",
        "p1_strongholds": "A02 A02",
    }
    state, asked = with_modules("trading_posts", "orient", "strongholds", p1_posts="P01", **lines), []
    for move in (
        "buy Z01",
        "free Y06",
        "copy blue",
        "free A01",
        "take red",
        "place A02",
        "conquer A02",
        "take red",
    ):
        state = state.play(move)
        asked.append(state.moves()[0].verb)
    assert asked == ["free", "copy", "free", "take", "place", "conquer", "take", "place"]


def test_the_story_names_the_power():
    assert story(posts(p1_cards="A05 A06"), TAKE).endswith("a third gem after taking two alike.")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ({"p1_posts": "P09"}, "not a trading post"),
        ({"underneath": "A10"}, "who put it there"),
        ({"underneath": "A10 by 3"}, "from 1 to 2"),
        ({"underneath": "A01 by 1"}, "not in its deck"),
        ({"next": "keep, end"}, "cannot come next"),
        ({"p1_reserved": "(A10) (B10)", "next": "keep, end"}, "cannot come next"),
        ({"p1_reserved": "A10 A11 A12 A13"}, "at most 3"),
    ],
)
def test_an_impossible_position_names_its_cause(lines, words):
    with pytest.raises(InvalidPosition, match=words):
        posts(**lines)


def test_greedy_builds_towards_a_post_and_keeps_the_better_card():
    lines = {
        "market_1": "A02 A09 A26 A34",
        "p1_cards": "A05 A27 A28",
        "nobles": "none",
        "p1_tokens": "2 white, 3 black",
    }
    assert choice_of("greedy", posts(**lines)) == "buy A26"
    assert choice_of("greedy", draw_two(p1_tokens="1 white, 2 black")) == "keep A10"

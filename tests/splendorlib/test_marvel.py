from collections import Counter

import pytest

from gamelab import InvalidPosition, Match
from gamelab.core.presentation import Words
from splendorlib import Marvel
from tests.splendorlib.family import choice_of, dealt, ids, player, story
from tests.splendorlib.helpers import moves, play, position, refusal

TAKE = "take yellow blue orange"
GAUNTLET = "A05 C08 C12 C16 A40"
"""16 points, all five colours and a level 3 card."""
WITH_THE_TILE = "A06 A14 A22 C16 C20 B18"
"""13 points and three symbols."""
THIEF = {"market_1": "A01 A02 A03 A38", "p2_tokens": "2 yellow, 1 orange, 1 red"}


def marvel(options=None, **lines):
    return position(Marvel(**options or {}), **{"nobles": "N01 N03"} | lines)


@pytest.mark.parametrize(
    ("level", "each", "points", "symbols", "costs"),
    [(1, 8, 5, 10, [32, 33, 33, 34, 32]), (2, 6, 55, 10, [41] * 5), (3, 4, 80, 15, [43] * 5)],
)
def test_the_table_matches_the_printed_totals(level, each, points, symbols, costs):
    deck = [card for card in Marvel().card.values() if card.level == level]
    assert list(Counter(card.bonus for card in deck).values()) == [each] * 5
    assert (sum(card.points for card in deck), sum(card.avengers for card in deck)) == (points, symbols)
    assert [sum(card.cost[colour] for card in deck) for colour in deck[0].cost] == costs


def test_the_oddities_are_kept():
    named = {card.name: card for card in Marvel().card.values()}
    assert len(named) == 90
    assert named["Kingpin"].cost == named["Spider-Ham"].cost
    assert (named["Doctor Strange"].avengers, named["Nova"].avengers, named["Gamora"].cost["orange"]) == (
        1,
        0,
        3,
    )


@pytest.mark.parametrize(("players", "stones"), [(2, 4), (3, 5), (4, 7)])
def test_set_up(players, stones):
    view = Match(Marvel(players), seed=1).state.view(0)
    assert dict(view.bank) == dict.fromkeys(["yellow", "blue", "orange", "purple", "red"], stones) | {
        "grey": 5
    }
    assert len({location.tile for location in view.locations}) == len(view.nobles) == players
    assert (view.avengers, len(view.market)) == (None, 12)


def test_grey_is_gold_and_stones_have_names():
    state = dealt(marvel(p1_tokens="2 red"), "reserve B01", "take mind, space, soul", "recruit A01")
    assert (ids(player(state).cards), player(state).tokens.total()) == (["A01"], 0)
    assert "cannot take grey" in refusal(state, "take shield")


FOR_C02 = "A09 A10 A11 A12 A13 A16 B09"


def test_the_first_level_three_card_brings_one_time_token():
    state = marvel(p1_cards=FOR_C02)
    assert not player(dealt(state, "reserve C02")).time_token
    assert "gained the Time token" in story(state, "buy C02")
    assert player(dealt(state, "buy C02")).time_token
    second = marvel(p1_cards=f"{FOR_C02} C20", p1_tokens="4 yellow, 4 red, 1 grey")
    assert dealt(second, "buy C02").to_move == 1


def test_the_time_token_takes_room_and_is_never_given_up():
    state = dealt(marvel(p1_cards=FOR_C02, p1_tokens="4 yellow, 4 red, 2 grey"), "buy C02")
    assert moves(state, "return") == ["return yellow", "return red", "return grey"]
    assert "Time token" in refusal(state, "return green")
    assert "Time token" in refusal(marvel(), "take red blue time")
    assert player(state.play("return red")).tokens.total() == 9
    with pytest.raises(InvalidPosition, match="at most 10"):
        marvel(p1_cards="C20", p1_tokens="4 yellow, 4 red, 2 grey")


def test_three_recruited_symbols_take_the_tile():
    state = marvel(turn=1, p2_cards="A23 A30", **THIEF)
    assert dealt(state, "reserve A38").view(0).avengers is None
    after = dealt(state, "buy A38")
    assert (after.view(0).avengers, player(after, 1).points) == (1, 3)


@pytest.mark.parametrize(("cards", "holder", "scores"), [("A23 A30", 0, [3, 0]), ("A23 A30 A31", 1, [0, 3])])
def test_the_tile_moves_only_to_strictly_more_symbols(cards, holder, scores):
    view = dealt(marvel(turn=1, p1_cards="A06 A14 A22", p2_cards=cards, avengers=1, **THIEF), "buy A38").view(
        0
    )
    assert (view.avengers, [each.points for each in view.players]) == (holder, scores)


def test_the_tile_comes_back_and_can_come_with_a_location():
    lines = {"p1_cards": "A06 A14 A22 A09 A10 A11 A33 A34 A35", "p2_cards": "A23 A30 A31", "avengers": 2}
    me = player(dealt(marvel(**lines, market_1="A01 A02 A03 A38", p1_tokens="1 yellow, 1 orange"), "buy A38"))
    assert (me.points, ids(me.nobles)) == (6, ["N03"])


def test_one_location_a_turn_and_before_the_token_limit():
    cards = "A17 A18 A19 A20 A25 A26 A27 A28 A09 A10 A11 A12 A33 A34 A35 A36"
    state = marvel(p1_cards=cards, p1_tokens="4 red, 4 purple").play(TAKE)
    assert moves(state, "noble") == ["noble N01", "noble N03"]
    state = state.play("location N03")
    assert moves(state, "return")
    assert ids(player(dealt(state, "return red", TAKE, "reserve deck 1")).nobles) == ["N03", "N01"]
    assert "4 more orange and 4 more purple" in refusal(marvel(), "location N01")


@pytest.mark.parametrize(
    ("cards", "tokens", "over"),
    [
        (GAUNTLET, "", True),
        (GAUNTLET.replace("A40", "A33"), "", False),
        (GAUNTLET.replace("A05", ""), "1 yellow, 1 grey", False),
        ("B06 B12 B18 B24 B30 A40", "", False),
    ],
)
def test_the_gauntlet_needs_points_five_card_bonuses_and_time(cards, tokens, over):
    assert bool(marvel(turn=1, p2_cards=cards, p2_tokens=tokens).play(TAKE).outcome) == over


def test_the_round_is_finished_and_only_a_gauntlet_can_win():
    state = marvel(
        p1_cards="A05 C08 C12 C16",
        p1_tokens="3 orange",
        market_1="A01 A02 A03 A40",
        p2_cards="C06 C10 C14 C20",
    )
    state = dealt(state, "buy A40")
    assert state.to_move == 1
    outcome = state.play(TAKE).outcome
    assert (outcome.winners, outcome.scores, outcome.reason) == ((0,), (16, 17), "gauntlet")


def theft(options=None, theirs="A23 A30 A31", **lines):
    """The first seat has just completed the Gauntlet, and the second can take its Avengers tile."""
    before = {"p1_cards": WITH_THE_TILE.removesuffix("B18"), "p1_reserved": "B18", "p1_tokens": "5 grey"}
    return marvel(options, **before, p2_cards=theirs, avengers=1, **THIEF | lines).play("buy B18")


def test_losing_the_tile_calls_the_end_off():
    assert theft().play(TAKE).outcome.winners == (0,)
    assert dealt(theft(), "buy A38").outcome is None
    assert story(theft(), "buy A38").endswith("so the game goes on.")


def test_losing_the_tile_but_keeping_sixteen_still_qualifies():
    assert dealt(
        marvel(turn=1, p1_cards=f"B06 {WITH_THE_TILE}", p2_cards="A23 A30 A31", avengers=1, **THIEF),
        "buy A38",
    ).outcome.winners == (0,)


def test_the_thief_may_win_instead():
    state = theft(theirs="A23 A30 A31 A05 C08 C12 B24", p2_tokens="1 yellow, 1 red")
    assert dealt(state, "buy A38").outcome.winners == (1,)


RIVAL = "A08 A09 C10 C14 C20 B29"
LOCATED = {"p2_cards": "A05 C06 C10 A25 C20", "p2_nobles": "N05"}


@pytest.mark.parametrize(
    ("options", "lines", "winners", "words"),
    [
        ({}, {"p2_cards": f"{RIVAL} A16"}, (1,), "Most points"),
        ({}, {"p2_cards": "A06 A14 A22 C14 C20 C10"}, (1,), "Avengers tile"),
        ({}, {"p2_cards": RIVAL}, (0,), "fewer cards"),
        ({}, LOCATED | {"p1_cards": "A08 C08 C12 C16 A33"}, (1,), "more locations"),
        ({"noble_tiebreak": False}, LOCATED | {"p1_cards": "A08 C08 C12 C16 A33"}, (0, 1), "every tie-break"),
    ],
)
def test_tie_breaks(options, lines, winners, words):
    state = marvel(options, **{"turn": 2, "p1_cards": GAUNTLET} | lines)
    assert state.outcome.winners == winners
    assert words in Words.of(state.game).verdict(state.view(0))


def test_a_forced_pass_still_brings_a_location_and_a_deadlock_goes_by_points():
    stuck = {"p1_tokens": "4 yellow, 4 blue, 2 red", "p2_tokens": "4 orange, 4 purple, 2 red"}
    bare = {f"{line}_{level}": "none" for line in ("market", "deck") for level in "123"}
    state = marvel(**stuck, **bare, p1_cards="A17 A18 A19 A20 A25 A26 A27 A28")
    outcome = play(state, "pass", "pass", "pass").outcome
    assert (outcome.scores, outcome.winners, outcome.reason) == ((3, 0), (0,), "deadlock")


def test_the_article_counts_tokens_as_stones():
    lines = {"turn": 2, "p1_cards": GAUNTLET.replace("A05", "")}
    assert marvel({"tokens_are_stones": True}, **lines, p1_tokens="1 yellow").outcome
    assert not marvel({"tokens_are_stones": True}, **lines, p1_tokens="1 grey").outcome


def test_the_article_scores_the_tile_only_at_the_end():
    late = {"avengers_at_end": True}
    state = marvel(late, turn=2, p1_cards=WITH_THE_TILE)
    assert (state.outcome, player(state).points) == (None, 13)
    assert marvel(late, turn=2, p1_cards=f"{WITH_THE_TILE} B06").outcome.scores == (19, 0)


def test_the_article_cannot_call_the_end_off_and_lets_any_score_win():
    outcome = dealt(theft({"sure_ending": True}, theirs="A23 A30 A31 C08 C12 B24"), "buy A38").outcome
    assert (outcome.winners, outcome.scores) == ((1,), (13, 16))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ({"nobles": "N01 N02"}, "two sides"),
        ({"avengers": 1}, "most symbols"),
        ({"avengers": "none", "p1_cards": "A06 A14 A22"}, "most symbols"),
        ({"p1_cards": "A06 A14 A22", "p2_cards": "A23 A30 A31"}, "Say who has the tile"),
    ],
)
def test_an_impossible_position_names_its_cause(lines, words):
    with pytest.raises(InvalidPosition, match=words):
        marvel(**lines)


@pytest.mark.parametrize("bot", ["greedy", "mcts"])
def test_bots_take_the_missing_stone_and_stop_a_rivals_gauntlet(bot):
    lines = {
        "p2_cards": GAUNTLET.replace("A05", ""),
        "p2_tokens": "2 red, 4 blue",
        "market_2": "B01 B02 B03 B29",
    }
    assert choice_of(bot, marvel(turn=1, market_1="A01 A10 A12 A19", **lines)) == "buy A01"
    assert choice_of(bot, theft(p2_tokens="2 yellow, 1 orange, 3 red")) == "buy A38"

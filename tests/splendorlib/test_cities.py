from functools import partial

import pytest

from gamelab import InvalidPosition, Match
from gamelab.core.presentation import Words
from splendorlib import Splendor
from splendorlib.modules.cities.pieces import City
from tests.splendorlib.family import choice_of, dealt, ids, player, story, with_modules
from tests.splendorlib.helpers import moves, play, refusal

cities = partial(with_modules, "cities")
FOR_T01 = "C10 A17 A18 C18 C20 A33 A34"
ALSO_FOR_T01 = "C12 C11 A19 C19 A35 A36 A37 A08"
TAKE = "take white blue green"


def test_the_editions_share_eight_of_their_fourteen_sides():
    new, old = (
        {
            (city.points, city.cost, city.any_other)
            for city in Splendor(modules="cities", edition=edition).deck_of(City).values()
        }
        for edition in ("revised", "2017")
    )
    assert (len(new), len(old), len(new & old)) == (14, 14, 8)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_three_cities_replace_the_nobles(players):
    view = Match(Splendor(players, modules=["cities"]), seed=players).state.view(0)
    assert (view.nobles, len({city.tile for city in view.cities})) == ((), 3)


def test_the_other_side_of_a_tile_cannot_be_dealt():
    state = Splendor(modules=["cities"]).start()
    while not state.moves()[0].args[0].startswith("T"):
        state = state.play(state.moves()[0])
    assert len(state.moves()) == 14
    assert [odds for _move, odds in state.play("deal T01").chances()] == [1 / 12] * 12
    assert "T02" in refusal(state.play("deal T01"), "deal T02")


@pytest.mark.parametrize(
    ("cards", "met"),
    [
        (FOR_T01, ["T01"]),
        (FOR_T01.replace("C20", "C19"), []),
        (FOR_T01.replace("A18", ""), []),
        ("C08 C12 C16 B12", ["T05"]),
        ("A05 A06 A07 A08 C08 C06 C07 A09", ["T09"]),
        ("A05 A06 A07 A08 C08 C06 C14 A09 A25", []),
        ("A05 A06 A07 A08 B05 B06 A01 A02 C08 C05", []),
    ],
)
def test_meeting_a_city_takes_points_cards_and_one_other_colour(cards, met):
    state = cities(turn=1, p1_cards=cards, market_1="A03 A04 A10 A11")
    assert ids(player(state).cities) == met


def test_fifteen_points_end_nothing():
    assert cities(turn=2, p1_cards="C08 C12 C16").outcome is None


def test_only_a_player_with_a_city_wins_and_a_city_adds_no_points():
    state = cities(turn=1, p1_cards=FOR_T01, p2_cards="C08 C12 C16")
    assert Words.of(state.game).prompt(state.view(1)).startswith("Last round!")
    state = state.play(TAKE)
    assert (state.outcome.winners, state.outcome.scores, state.outcome.reason) == ((0,), (13, 15), "city")
    assert Words.of(state.game).verdict(state.view(0)) == "Nobody else reached a city."


@pytest.mark.parametrize(
    ("rival", "winners"),
    [
        (ALSO_FOR_T01, (1,)),
        (ALSO_FOR_T01.replace("A08", "A09"), (0,)),
        (ALSO_FOR_T01.replace("A08", ""), (0, 1)),
    ],
)
def test_in_the_revised_edition_several_meet_one_city(rival, winners):
    state = cities(turn=1, p1_cards=FOR_T01, p2_cards=rival).play(TAKE)
    assert (state.outcome.winners, len(state.view(0).cities)) == (winners, 3)


@pytest.mark.parametrize(
    ("edition", "city", "options"), [("2017", "T02", {}), ("revised", "T01", {"take_city": True})]
)
def test_a_city_that_is_taken_is_gone_for_later_seats(edition, city, options):
    state = cities(
        edition=edition, options=options, cities=f"{city} T03", p1_cards=FOR_T01, p2_cards=ALSO_FOR_T01
    )
    state = dealt(state, TAKE, TAKE)
    assert (state.outcome.winners, ids(state.view(0).cities), ids(player(state).cities)) == (
        (0,),
        ["T03"],
        [city],
    )


def test_one_city_is_taken_among_several():
    state = cities(edition="2017", cities="T02 T06 T03", p1_cards=f"{FOR_T01} C06").play(TAKE)
    assert moves(state, "city") == ["city T02", "city T06"]
    assert "3 more white and 3 more blue" in refusal(state, "city T03")
    assert ids(state.play("city T06").view(0).cities) == ["T02", "T03"]


def test_a_deadlock_without_a_city_is_scored_on_points():
    outcome = cities(passes=2, p2_cards="C08").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "deadlock")


@pytest.mark.parametrize(("edition", "city", "met"), [("revised", "T01", 0), ("2017", "T02", 1)])
def test_a_double_bonus_counts_by_edition(edition, city, met):
    state = with_modules("cities", "orient", edition=edition, cities=city, p1_cards="C10 Y03 C18 C20 A33 A34")
    assert len(player(state.play(TAKE)).cities) == met


def test_points_from_a_post_count_in_the_same_turn():
    lines = {"cities": "T05", "p1_cards": "C08 C12 C16 A24 A17 A18 A19", "turn": 0}
    assert play(with_modules("cities", "trading_posts", **lines), TAKE, TAKE).outcome.scores == (17, 0)


def test_cities_in_words():
    state = cities(p1_cards=FOR_T01.replace("A34", ""), market_1="A01 A02 A03 A34")
    assert "you need 1 more black" in refusal(state, "city T01")
    assert "4 more points" in refusal(state, "city T05")
    assert "no nobles" in refusal(state, "noble N01")
    state = cities(p1_cards=FOR_T01.replace("A34", ""), market_1="A01 A02 A03 A34", p1_tokens="1 green")
    assert story(state, "buy A34").endswith("Player 1 reached Amboise. This round is the last.")


def test_both_sides_of_a_tile_are_refused():
    with pytest.raises(InvalidPosition, match="two sides"):
        cities(cities="T01 T02")


@pytest.mark.parametrize("bot", ["greedy", "mcts"])
def test_bots_prefer_the_city_to_points(bot):
    lines = {"p2_cards": FOR_T01.replace("A34", ""), "p2_tokens": "1 green, 4 red, 1 gold"}
    assert choice_of(bot, cities(turn=1, market_1="A01 A02 A03 A34", **lines)) == "buy A34"

from dataclasses import replace
from itertools import permutations
from xml.etree import ElementTree

import pytest

import gamelab
from bifrostlib import CARDS, Bifrost
from bifrostlib import Card as Call
from gamelab import decks
from gamelab.experiments import ban, reprice
from splendorlib import Card, Duel, DuelCard, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES


def card(name, bonus="red", points=0, **cost):
    return Card(id=name, level=1, bonus=bonus, points=points, cost=cost)


def test_balance():
    assert set(decks.check(Splendor()).balance.values()) == {(18, 28, 117)}
    check = decks.check(ban(Splendor(), "A08"))  # a white card worth 1 point, for 4 green
    assert (check.balance["white"], check.balance["green"].asked) == ((17, 27, 117), 113)
    assert "Cards: from 17 (white) to 18 (blue, green, red and black)." in repr(check)
    assert [share.cards for share in decks.check(Bifrost()).balance.values()] == [24, 4, 7, 0]


def test_cost_against_points():
    line = [card(f"X{n}", points=n, blue=3 + 2 * n) for n in range(4)]
    check = decks.check(Splendor(cards=line))
    assert "about 3.0 tokens, and 2.0 more for each point" in repr(check)
    assert check.bargains == check.overpriced == []
    check = decks.check(reprice(Splendor(), "A08", points=5))
    assert check.bargains == ["A08"] and "Cheap for the points: A08. The cost is 4" in repr(check)


@pytest.mark.parametrize(
    "game", [Splendor(), reprice(Splendor(), "A08", points=5, cost={})], ids=["printed", "free"]
)
def test_dominated_cards_are_those_that_comparing_every_pair_finds(game):
    beats = {
        (loser.id, winner.id)
        for winner, loser in permutations(game.deck_list(), 2)
        if winner.bonus == loser.bonus
        and winner.points >= loser.points
        and all(winner.cost[colour] <= loser.cost[colour] for colour in winner.cost)
        and (winner.points, winner.cost) != (loser.points, loser.cost)
    }
    found = decks.check(game).dominated
    assert beats >= set(found.items()) and set(found) == {loser for loser, _winner in beats} != set()


@pytest.mark.slow
def test_whatever_else_is_on_a_card_counts_and_twins_beat_nobody():
    plain = DuelCard(id="X1", level=1, bonus="red", cost={"blue": 2})
    others = [replace(plain, id="X2"), replace(plain, id="X3", cost={"blue": 3}, crowns=1)]
    assert decks.check(Duel(cards=[plain, *others])).dominated == {}
    assert decks.check(Duel(cards=[plain, replace(plain, id="X4", ability="steal")])).dominated == {
        "X1": "X4"
    }
    assert decks.check(Bifrost()).dominated == {"Fehu": "Sowilo", "Ansuz": "Fehu", "Jera": "Wunjo"}
    assert decks.check(Bifrost(add=Call("Seer", "freeze or look", "rune"))).dominated["Isa"] == "Seer"


@pytest.mark.parametrize(
    "game", [Splendor(modules=MODULES), Marvel(), Pokemon(), Duel(counterfeiters=True), Bifrost()]
)
def test_every_printed_card_is_in_reach(game):
    assert decks.check(game).out_of_reach == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cards", "options", "lost"),
    [
        ([card("X", blue=9)], {}, []),  # 4 gems and 5 gold
        ([card("X", blue=10)], {}, ["X"]),
        ([card("X", blue=10)], {"players": 3}, []),
        ([card("X", blue=10), card("Y", "blue", green=1)], {}, []),
        ([card("X", blue=10), card("Y", "blue", red=10)], {}, ["X", "Y"]),  # each waits for the other
        ([card("X", blue=5)], {"reserve_limit": 0}, ["X"]),  # gold comes only with a reserve
        ([card("X", blue=4, green=4, black=3)], {}, ["X"]),
        ([card("X", blue=4, green=4, black=3)], {"token_limit": 11}, []),
        ([card("X", blue=4, green=4, black=3)], {"modules": ["strongholds"]}, []),
        ([card("X", blue=14)], {"modules": ["orient"]}, []),
    ],
)
def test_cards_that_can_never_be_bought(cards, options, lost):
    found = decks.check(Splendor(cards=cards, **options)).out_of_reach
    assert [name for name in "XY" if name in found] == lost


@pytest.mark.slow
def test_other_things_that_put_a_card_out_of_reach():
    assert "1 short" in decks.check(reprice(Pokemon(), "R01", purple=6)).out_of_reach["R01"]
    assert "to copy" in decks.check(Duel(cards=[DuelCard(id="J", level=1, bonus="joker")])).out_of_reach["J"]
    assert "T01" in decks.check(Splendor(cards=[card("X")], modules=["cities"])).out_of_reach
    check = decks.check(Bifrost(remove="viking", add=Call("Seer", "reveal if special then keep", "rune")))
    assert check.out_of_reach == {
        "Valkyrie": "No card makes a pillage that its defence could stop.",
        "Seer": "It needs a special call, and the deck has none.",
    }


def test_a_check_draws_itself_in_either_language_and_names_stay_text():
    gamelab.language("pt")
    for game, words in (
        (Splendor(), "cerca de 4,4 fichas"),
        (Bifrost(cards=[*CARDS, Call("<b>", "ax9", "rune")]), "<b> supera"),
    ):
        assert words in "".join(ElementTree.fromstring(decks.check(game)._repr_svg_()).itertext())


def pointless(game, **more):
    return reprice(game, game.deck_list(), points=0, **more)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        Splendor(cards=[card("X", blue=1), card("Y", green=1)]),
        Splendor(cards=[card("X", points=15, blue=20), card("Y", green=1)]),
        pointless(Splendor(modules=["cities"])),
        ban(Marvel(), [each for each in Marvel().deck_list() if each.level == 3]),  # no Time stone
        pointless(Pokemon()),
        pointless(Duel(), crowns=0),
        Bifrost(hand_size=2, cards=[Call("Seer", "look")]),
    ],
    ids=lambda game: game.name,
)
def test_a_game_that_cannot_be_won_gets_a_warning_before_anything_else(game):
    check = decks.check(game)
    assert "impossible to win" in check.unwinnable and repr(check).startswith("Nobody wins")


@pytest.mark.parametrize(
    "game",
    [
        *(Splendor(4, modules=MODULES), Marvel(), Pokemon(), Duel(counterfeiters=True), Bifrost(2)),
        Splendor(cards=[card("X", points=15, blue=1), card("Y", green=1)]),
        pointless(Duel()),  # crowns win too
        pointless(Splendor(target=3)),  # and so do nobles
    ],
    ids=lambda game: game.name,
)
def test_a_game_that_can_be_won_gets_none(game):
    assert decks.check(game).unwinnable == ""

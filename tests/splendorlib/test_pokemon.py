from collections import Counter

import pytest

from gamelab import CHANCE, InvalidPosition, Match
from gamelab.core.presentation import Words
from splendorlib import Pokemon
from tests.splendorlib.family import choice_of, dealt, ids, player, story
from tests.splendorlib.helpers import moves, play, position, refusal

TAKE = "take red blue black"
BELLSPROUT = "A01 A22 A23"
"""A Bellsprout, and the two pink bonuses that it needs to become Weepinbell (B01, B02)."""
TABLE = {"nobles": "", "market_1": "A02 A03 A04 A05", "market_rare": "R01", "market_legendary": "L01"}


def pokemon(options=None, **lines):
    return position(Pokemon(**options or {}), **TABLE | lines)


@pytest.mark.parametrize(
    ("deck", "each", "points", "cost", "purple"),
    [
        ("1", 7, 10, 27, 0),
        ("2", 6, 60, 43, 0),
        ("3", 3, 60, 29, 0),
        ("rare", 1, 0, 5, 5),
        ("legendary", 1, 10, 9, 5),
    ],
)
def test_the_table_matches_the_printed_totals(deck, each, points, cost, purple):
    cards = [card for card in Pokemon().card.values() if card.deck == deck]
    assert list(Counter(card.bonus for card in cards).values()) == [each] * 5
    assert (sum(card.points for card in cards), sum(card.purple for card in cards)) == (points, purple)
    assert {sum(card.cost[colour] for card in cards) for colour in cards[0].cost} == {cost}
    assert {card.bonus_count for card in cards} == {2 if purple else 1}


def test_a_family_keeps_its_colour_and_gains_points():
    cards = Pokemon().card.values()
    species = {card.name: card for card in cards}
    assert len(species) == 55
    for card in cards:
        assert bool(card.evolves_to) == (card.level < 3)
        if higher := species.get(card.evolves_to):
            assert (higher.level, higher.bonus) == (card.level + 1, card.bonus)
            assert card.evolve_colour != card.bonus
            assert higher.points - card.points == (1 if higher.points == 1 else 2)


@pytest.mark.parametrize(("players", "balls"), [(2, 4), (3, 5), (4, 7)])
def test_set_up(players, balls):
    view = Match(Pokemon(players), seed=1).state.view(0)
    assert dict(view.bank) == dict.fromkeys(["red", "blue", "black", "pink", "yellow"], balls) | {"purple": 5}
    assert view.deck_sizes == {1: 31, 2: 26, 3: 11, "rare": 4, "legendary": 4}
    assert (view.nobles, len(view.market), len({each.trainer for each in view.players})) == ((), 14, players)


@pytest.mark.parametrize("what", ["R01", "L01", "deck rare", "deck legendary"])
def test_rare_and_legendary_cards_cannot_be_reserved(what):
    assert "never be reserved" in refusal(pokemon(), f"reserve {what}")


def test_master_balls_come_from_reserving_and_are_wild():
    state = dealt(pokemon(p1_tokens="2 black"), "reserve deck 3", TAKE, "catch A02")
    assert (ids(player(state).cards), player(state).tokens.total()) == (["A02"], 0)
    assert "cannot take purple" in refusal(state, "take master ball")


def test_a_higher_form_can_be_caught_outright():
    assert "buy B01" in pokemon(p1_tokens="2 black, 3 pink, 2 yellow").moves()


def test_a_rare_card_spends_a_master_ball_that_nothing_replaces():
    covered = "A08 A09 A15 A16 A17"
    assert "takes a Master Ball" in refusal(pokemon(p1_cards=covered, p1_tokens="4 red"), "buy R01")
    state = pokemon(p1_cards=covered, p1_tokens="2 purple").play("buy R01")
    assert (player(state).tokens["purple"], player(state).bonuses["red"]) == (1, 2)
    assert {move.args[0][0] for move in state.moves()} == {"R"}


def test_further_master_balls_fill_gaps():
    assert "1 more black" in refusal(pokemon(p1_tokens="2 blue, 2 black, 1 purple"), "buy R01")
    state = pokemon(p1_tokens="2 blue, 3 black, 2 purple").play("buy R01")
    assert [move.args.count("purple") for move in state.moves()] == [1, 2, 2]
    assert "also takes a Master Ball" in refusal(state, "pay 2 blue 3 black")


def test_a_double_bonus_counts_two_for_discounts_and_for_evolution():
    assert "buy A03" in pokemon(p1_cards="R04", p1_tokens="2 red").moves()
    assert "evolve B01" in pokemon(p1_cards="A01 R04").play(TAKE).moves()


def test_evolving_is_free_and_retires_the_lower_card():
    state = pokemon(p1_cards="A06 A15 A16 A17", market_2="B01 B02 B05 B06").play(TAKE)
    assert state.moves() == ("evolve B05", "evolve B06", "skip")
    state = state.play("evolve B06")
    assert state.to_move == CHANCE
    me = player(dealt(state, "deal B20"))
    assert (me.points, me.bonuses["red"], me.tokens.total(), ids(me.evolved)) == (3, 1, 3, ["A06"])


@pytest.mark.parametrize(
    "lines",
    [
        {"p1_cards": "A01 A22", "p1_tokens": "4 pink, 3 purple"},
        {"p1_cards": "A22 A23", "p1_reserved": "A01"},
        {"p1_cards": BELLSPROUT, "market_2": "B03 B04 B05 B06", "p2_reserved": "B01"},
        {"p1_cards": f"{BELLSPROUT} A24 A25", "market_2": "B03 B04 B05 B06"},
    ],
    ids=["tokens do not count", "lower only reserved", "a rival's reserve", "no skipping a step"],
)
def test_when_nothing_can_evolve(lines):
    assert pokemon(**lines).play(TAKE).to_move == 1


def test_evolution_refusals_teach():
    state = pokemon(p1_cards=f"{BELLSPROUT} A06", market_2="B01 B02 B03 B05")
    assert "not an action" in refusal(state, "evolve B01")
    state = state.play(TAKE)
    assert "3 black. You have 0" in refusal(state, "evolve B05")
    assert "evolves into Machoke" in refusal(state, "evolve B03")
    assert "not in the market" in refusal(state, "evolve B20")


def test_once_a_turn_never_compulsory_and_again_later():
    state = pokemon(p1_cards=f"{BELLSPROUT} A24 A25").play(TAKE)
    assert "evolve B01" in dealt(state, "skip", TAKE, TAKE).moves()
    state = dealt(state, "evolve B01")
    assert state.to_move == 1
    assert ids(player(dealt(state, TAKE, TAKE, "evolve C01")).evolved) == ["A01", "B01"]


def test_a_card_just_caught_may_evolve_and_its_bonus_counts():
    assert "evolve B01" in dealt(pokemon(p1_cards="A22 A23", p1_tokens="1 blue, 2 black"), "buy A02").moves()
    state = pokemon(p1_cards="A01 A22", p1_tokens="2 red", market_1="A02 A03 A04 A26")
    assert "evolve B01" in dealt(state, "buy A26").moves()


def test_a_card_just_reserved_or_turned_up_is_a_target():
    state = pokemon(p1_cards=BELLSPROUT, market_2="B01 B04 B05 B06")
    state = play(state, "reserve B01", "deal B02")
    assert moves(state, "evolve") == ["evolve B02", "evolve B01"]
    me = player(state.play("evolve B01"))
    assert (me.reserved, me.tokens["purple"]) == ((), 1)


def test_tokens_go_back_before_evolving():
    state = pokemon(p1_cards=BELLSPROUT, p1_tokens="4 pink, 4 purple").play(TAKE)
    assert "evolve B01" in dealt(state, "return purple").moves()


def test_whether_you_are_asked_gives_away_no_secret():
    fits, does_not, other_deck = (
        pokemon(p1_cards=BELLSPROUT, market_2="B03 B04 B05 B06", p1_reserved=f"({card})").play(TAKE)
        for card in ("B01", "B20", "C09")
    )
    assert (fits.moves(), does_not.moves(), other_deck.to_move) == (("evolve B01", "skip"), ("skip",), 1)
    assert fits.view(1) == does_not.view(1)


def test_a_forced_pass_may_still_evolve():
    stuck = {"p1_tokens": "4 red, 4 blue, 2 black", "p2_tokens": "4 pink, 4 yellow, 2 black"}
    rows = {"market_1": "none", "deck_1": "none", "market_3": "C02 C03 C05 C06", "passes": 1}
    state = pokemon(
        **stuck, **rows, p1_cards=BELLSPROUT, p1_reserved="C09 C12 C13", market_2="B01 B03 B17 B29"
    )
    assert dealt(state, "pass", "evolve B01").outcome is None
    assert dealt(state, "pass", "skip").outcome.reason == "deadlock"


def test_eighteen_points_with_evolution_end_the_round():
    state = pokemon(turn=1, p2_cards=f"{BELLSPROUT} C06 C09 C15 B09").play(TAKE)
    assert state.play("skip").outcome is None
    assert dealt(state, "evolve B01").outcome.scores == (0, 18)


@pytest.mark.parametrize(
    ("lines", "winners", "words"),
    [
        ({"p1_evolved": "A10", "p2_cards": "C12 C15 C05 C08 A11"}, (0,), "more evolutions"),
        ({"p2_cards": "C12 C15 C05 C08 R02"}, (1,), "more Pokémon: 5 against 4"),
        ({"p2_cards": "C12 C15 C05 C08", "p2_reserved": "A11"}, (0, 1), "every tie-break"),
    ],
)
def test_tie_breaks(lines, winners, words):
    state = pokemon(turn=2, p1_cards="C06 C09 C11 C14", **lines)
    assert state.outcome.winners == winners
    assert words in Words.of(state.game).verdict(state.view(0))


def test_the_article_pays_for_evolution():
    paid = {"paid_evolution": True}
    assert pokemon(paid, p1_cards=BELLSPROUT).play("take red blue pink").to_move == 1
    state = pokemon(paid, p1_cards="A01", p1_tokens="1 red, 1 black, 2 yellow, 1 purple").play(TAKE)
    assert "You need" in refusal(state, "evolve B01")
    state = dealt(state, "evolve B02")
    me = player(dealt(state, "pay 2 red 2 black 2 yellow"))
    assert (ids(me.cards), ids(me.evolved), me.tokens.total()) == (["B02"], ["A01"], 2)


def test_the_article_evolves_without_limit():
    state = pokemon({"unlimited_evolution": True}, p1_cards=f"{BELLSPROUT} A24 A25")
    state = dealt(state, TAKE, "evolve B01", "evolve C01")
    assert (state.to_move, len(state.view(0).market), player(state).points) == (1, 14, 3)


def test_the_article_only_asks_to_hold_a_master_ball():
    keep = {"keep_master_ball": True}
    assert "buy R01" not in pokemon(keep, p1_tokens="2 blue, 3 black").moves()
    state = dealt(pokemon(keep, p1_tokens="2 blue, 3 black, 1 purple"), "buy R01", "pay 2 blue 3 black")
    assert player(state).tokens["purple"] == 1


def test_the_story_of_an_evolution():
    assert story(pokemon(p1_cards=BELLSPROUT), TAKE, "evolve B01").endswith(
        "evolved Bellsprout into Weepinbell."
    )


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ({"p1_reserved": "R02"}, "never be reserved"),
        ({"p1_evolved": "C09"}, "not a card that evolves"),
        ({"next": "retire A01, refill, end"}, "cannot come next"),
    ],
)
def test_an_impossible_position_names_its_cause(lines, words):
    with pytest.raises(InvalidPosition, match=words):
        pokemon(**lines)


@pytest.mark.parametrize("bot", ["greedy", "mcts"])
def test_bots_evolve_for_the_most_points(bot):
    state = pokemon(p1_cards=f"{BELLSPROUT} A06 A15 A16 A17", market_2="B01 B02 B03 B05").play(TAKE)
    assert choice_of(bot, state) == "evolve B05"


def test_greedy_buys_the_bonus_that_an_evolution_lacks():
    state = pokemon(p1_cards="A01 A22", p1_tokens="2 red, 3 blue", market_1="A04 A16 A26 A31")
    assert choice_of("greedy", state) == "buy A26"

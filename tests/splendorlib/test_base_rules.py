from collections import Counter
from itertools import product

import pytest

from gamelab import CHANCE, Match
from gamelab.core.presentation import Words
from splendorlib import Splendor
from splendorlib.common.payment import ways_to_pay
from tests.splendorlib.helpers import moves, play, position, refusal

FOUR_WHITE, FOUR_BLUE, FOUR_BLACK = "A05 A06 A07 B06", "A09 A10 A11 A12", "A33 A34 A35 A36"
TWO_NOBLES_WORTH = f"{FOUR_WHITE} {FOUR_BLUE} {FOUR_BLACK}"
FIFTEEN_IN_THREE, FIFTEEN_IN_FOUR = "C08 C12 C16", "C06 C10 C14 C05"
STUCK = {
    "p1_tokens": "4 white, 2 blue, 4 green",
    "p2_tokens": "2 blue, 4 red, 4 black",
    "p1_reserved": "C05 C06 C07",
    "p2_reserved": "C08 C09 C10",
    "market_1": "- - - -",
    "deck_1": "none",
    "market_2": "B03 B05 B06 B09",
}


def test_the_tables_match_the_printed_totals():
    cards = Splendor().card.values()
    for level, each, points, cost in ((1, 8, 5, 33), (2, 6, 55, 41), (3, 4, 80, 43)):
        deck = [card for card in cards if card.level == level]
        assert list(Counter(card.bonus for card in deck).values()) == [each] * 5
        assert sum(card.points for card in deck) == points
        assert {sum(card.cost[colour] for card in deck) for colour in deck[0].cost} == {cost}
    assert [noble.points for noble in Splendor().noble.values()] == [3] * 10


@pytest.mark.parametrize(("players", "gems", "nobles"), [(2, 4, 3), (3, 5, 4), (4, 7, 5)])
def test_set_up(players, gems, nobles):
    match = Match(Splendor(players), seed=1)
    view = match.state.view(0)
    assert "".join(move.args[0][0] for move in match.history) == "AAAABBBBCCCC" + "N" * nobles
    assert list(view.bank.values()) == [gems] * 5 + [5]
    assert view.deck_sizes == {1: 36, 2: 26, 3: 16}
    assert (len(view.market), len(view.nobles), view.to_move, view.turn) == (12, nobles, 0, 0)
    assert Counter(move.verb for move in view.moves()) == {"take": 15, "reserve": 15}


def test_taking_two_needs_a_pile_of_four():
    state = position(p2_tokens="1 red")
    assert (
        refusal(state, "take red red") == "You cannot take two red: the pile has 3, and taking two needs 4."
    )
    assert state.play("take blue blue").view(0).me.tokens["blue"] == 2


@pytest.mark.parametrize(
    ("held", "takes"),
    [("3 red, 3 black", ["take red black"]), ("4 red, 3 black", ["take black"]), ("4 red, 4 black", [])],
)
def test_a_short_bank_gives_one_of_each_colour_left(held, takes):
    state = position(p1_tokens="4 white, 4 blue", p2_tokens=f"4 green, {held}", game=Splendor(token_limit=12))
    assert moves(state, "take") == takes


def test_nobody_takes_fewer_by_choice():
    assert "fewer only when" in refusal(position(), "take red blue")


@pytest.mark.parametrize("held", [8, 9, 10])
def test_tokens_above_the_limit_go_back_one_at_a_time(held):
    state = position(p1_tokens=f"3 white, 3 blue, {held - 6} gold").play("take green red black")
    for left in range(held - 7, 0, -1):
        assert f"Give back {left} " in Words.of(state.game).prompt(state.view(0))
        assert {"return gold", "return black"} <= set(moves(state, "return"))
        state = state.play("return white")
    assert (state.to_move, state.view(0).me.tokens.total()) == (1, 10)


def test_the_deal_comes_before_the_return():
    state = position(p1_tokens="4 white, 4 blue, 2 red").play("reserve A01")
    assert state.to_move == CHANCE
    assert moves(state.play("deal A20"), "return") == [
        "return white",
        "return blue",
        "return red",
        "return gold",
    ]


def test_a_return_with_one_answer_is_not_asked():
    state = position(Splendor(token_limit=1), p1_tokens="1 gold")
    assert play(state, "reserve A01", "deal A20").to_move == 1


def test_paying_gold_is_a_choice():
    state = position(p1_tokens="2 red, 1 black, 1 gold").play("buy A01")
    assert moves(state, "pay")[0] == "pay red red black"
    assert set(moves(state, "pay")) == {"pay red red black", "pay red black gold", "pay red red gold"}
    assert "exactly 2 red and 1 black" in refusal(state, "pay red red black gold")
    after = play(state, "pay gold red black", "deal A20").view(0)
    assert (after.me.tokens["red"], after.bank["gold"], after.me.bonuses["white"]) == (1, 5, 1)


def test_auto_pay_spends_gems_first():
    state = position(Splendor(auto_pay=True), p1_tokens="2 red, 2 gold").play("buy A01")
    assert (state.to_move, state.view(0).me.tokens["red"], state.view(0).me.tokens["gold"]) == (CHANCE, 0, 1)


def test_ways_to_pay_agree_with_trying_everything():
    due = (2, 0, 3)
    for tokens in product(range(4), repeat=4):
        everything = product(*(range(count + 1) for count in tokens))
        exact = [
            way for way in everything if sum(way) == 5 and all(a <= b for a, b in zip(way, due, strict=False))
        ]
        assert sorted(ways_to_pay(due, tokens)) == exact


def test_bonuses_alone_can_pay():
    state = position(p1_cards="A25 A26 A33")
    assert moves(state, "buy") == ["buy A01"]
    after = play(state, "buy A01", "deal A20")
    assert (after.to_move, after.view(0).me.bonuses["red"]) == (1, 2)


def test_reserving_without_gold_in_the_bank():
    view = play(position(p2_tokens="5 gold"), "reserve B01", "deal B20").view(0)
    assert (view.me.tokens.total(), view.me.points, [card.id for card in view.me.reserved]) == (0, 0, ["B01"])


def test_a_reserved_card_leaves_only_by_being_bought():
    state = position(p1_reserved="A17 (B09) C05", p1_tokens="3 red")
    assert moves(state, "reserve") == []
    assert "3 reserved cards" in refusal(state, "reserve A01")
    after = state.play("buy A17")
    assert (after.to_move, len(after.view(0).me.reserved)) == (1, 2)


def test_an_empty_deck_leaves_gaps():
    state = position(deck_1="none")
    assert refusal(state, "reserve deck 1") == "Deck 1 is empty."
    after = state.play("reserve A01")
    assert (after.to_move, len(after.view(1).market)) == (1, 11)


def test_the_last_card_of_a_deck_is_still_dealt_explicitly():
    assert position(deck_1="A40").play("reserve A01").chances() == (("deal A40", 1.0),)


def test_only_a_blind_reserve_is_secret():
    state = play(position(), "reserve deck 2", "deal B17", "reserve A01", "deal A20")
    hidden = state.view(1).players[0].reserved[0]
    assert (hidden.id, hidden.level, hidden.cost) == (None, 2, None)
    assert state.view(0).me.reserved[0].id == "B17"
    assert state.view(0).players[1].reserved[0].id == "A01"
    assert state.view(1).deck_sizes == state.view(0).deck_sizes == {1: 35, 2: 25, 3: 16}
    assert state.view(1) == play(position(), "reserve deck 2", "deal B30", "reserve A01", "deal A20").view(1)


def test_a_blind_card_is_shown_when_bought():
    state = position(p1_reserved="(A17)", p1_tokens="3 red, 1 gold").play("buy A17")
    assert state.view(1).players[0].reserved[0].id == "A17"


def test_a_single_noble_arrives_by_itself_and_is_not_replaced():
    view = position(p1_cards=f"{FOUR_WHITE} {FOUR_BLUE}").play("take red red").view(0)
    assert ([noble.id for noble in view.nobles], view.me.points, view.to_move) == (["N02", "N03"], 6, 1)


def test_tokens_do_not_bring_a_noble():
    assert position(p1_tokens="4 white, 4 blue").play("take red red").view(0).me.nobles == ()


def test_two_nobles_pick_one_undo_pick_the_other():
    match = Match(position(p1_cards=TWO_NOBLES_WORTH), seed=1)
    match.play("take red red")
    assert moves(match.state, "noble") == ["noble N01", "noble N02"]
    match.play("noble N01")
    match.undo()
    match.play("noble N02")
    view = match.state.view(0)
    assert ([n.id for n in view.me.nobles], [n.id for n in view.nobles]) == (["N02"], ["N01", "N03"])
    later = play(match.state, "take blue blue", "take green green").view(0)
    assert [noble.id for noble in later.me.nobles] == ["N02", "N01"]


def test_passing_is_forced_or_forbidden():
    assert "only when" in refusal(position(), "pass")
    assert position(**STUCK).moves() == ("pass",)


def test_a_round_of_passes_is_a_deadlock():
    state = position(**STUCK, p2_cards="A16").play("pass")
    assert state.outcome is None
    outcome = state.play("pass").outcome
    assert (outcome.reason, outcome.winners, outcome.scores) == ("deadlock", (1,), (0, 1))


def test_a_noble_after_a_pass_puts_off_the_deadlock():
    stuck = STUCK | {"p1_tokens": "4 blue, 4 green, 2 red", "p2_tokens": "4 white, 2 red, 4 black"}
    stuck |= {"market_2": "B03 B05 B21 B30", "p1_reserved": "C05 C06 C07", "market_3": "C01 C02 C03 C04"}
    state = position(**stuck, p1_cards="A05 A06 A07 A08 A09 A10 A11 A12")
    state = play(state, "pass", "pass")
    assert (state.outcome, state.view(0).me.points) == (None, 4)
    assert state.play("pass").outcome.reason == "deadlock"


def test_the_round_is_finished():
    state = position(Splendor(3), p1_cards="C08 C12 C06", p1_tokens="4 green", market_1="A08 A02 A03 A04")
    state = play(state, "buy A08", "deal A20", "take red red")
    assert state.outcome is None
    outcome = state.play("take blue blue").outcome
    assert (outcome.winners, outcome.scores, outcome.reason) == ((0,), (15, 0, 0), "points")


def ending(game=None, **lines):
    return position(game, turn=1, **lines).play("take red red")


def test_fewer_cards_win_a_tie_whatever_the_nobles_and_reserves():
    state = ending(
        p1_cards="C06 C10 C14 A20", p1_nobles="N10", p2_cards=FIFTEEN_IN_THREE, p2_reserved="A30 A31 A32"
    )
    assert (state.outcome.scores, state.outcome.winners) == ((15, 15), (1,))
    assert "fewer cards bought: 3 against 4" in Words.of(state.game).verdict(state.view(0))


@pytest.mark.parametrize(("tiebreak", "winners"), [(True, (0,)), (False, (0, 1))])
def test_nobles_break_the_last_tie(tiebreak, winners):
    game = Splendor(noble_tiebreak=tiebreak)
    state = ending(game, p1_cards="C06 C10 C14", p1_nobles="N10", p2_cards=FIFTEEN_IN_THREE)
    assert state.outcome.winners == winners


def test_level_on_everything_shares_the_win():
    outcome = ending(p1_cards=FIFTEEN_IN_FOUR, p2_cards="C07 C11 C15 C09").outcome
    assert (outcome.winners, outcome.shares(2)) == ((0, 1), (0.5, 0.5))

"""Positions in which a careless reason would be false."""

from bifrostlib import Bifrost
from gamelab.coach import hint
from splendorlib import Pokemon, Splendor
from tests.coach import bifrost_claims, claims
from tests.splendorlib.family import with_modules
from tests.splendorlib.helpers import position

SEVEN_BLACK = "a level 3 white card worth 4 points (price: 7 black)"


def said(state, move):
    return " ".join(state.game.reasons(state.view(state.to_move), state.legal(move)))


def test_gold_counts_towards_a_price():
    state = position(p1_tokens="2 gold")
    assert f"It brings 2 of the 5 tokens that you lack for {SEVEN_BLACK}." in said(state, "take black black")


def test_a_master_ball_is_part_of_a_price():
    state = Pokemon(4).setup("market rare: R01\nplayer 1 tokens: 2 blue, 1 black")
    while state.to_move != 0:
        state = state.play(state.moves()[0])
    assert "It brings 2 of the 3 tokens that you lack for Lapras." in said(state, "take black black")


def test_a_price_of_more_tokens_than_a_hand_holds_is_never_met():
    table = {"p1_tokens": "2 white, 2 red, 4 black, 2 gold", "p1_cards": "A05"}  # C03 then takes 11
    card = "a level 3 white card worth 4 points (price: 3 white, 3 red and 6 black)"
    assert card not in said(position(Splendor(4), **table), "take white blue red")
    assert card in said(position(Splendor(4, token_limit=13), **table), "take white blue red")


def test_a_card_under_a_rivals_stronghold_is_not_promised():
    card = "a level 1 white card (price: 3 blue)"
    table = {"p1_tokens": "2 blue", "p2_cards": "A05"}
    assert card in said(with_modules("strongholds", **table), "take white blue red")
    assert card not in said(with_modules("strongholds", p2_strongholds="A02", **table), "take white blue red")


def test_a_hint_one_move_from_the_target_says_so():
    def best(**lines):
        return hint(position(Splendor(target=6), **lines).view(int(lines.get("turn", 0))))[0].reason

    assert best(p1_cards="C08", p1_tokens="4 red, 1 gold").startswith("It reaches the goal")
    assert best(p2_cards="C08", p2_tokens="4 red, 1 gold", turn=1).startswith("It wins the game this turn.")
    assert "with which you could reach the goal" in best(p1_cards="C08", p1_tokens="3 red, 1 gold")


def test_a_noble_counts_towards_the_goal():
    state = position(
        Splendor(target=3), p1_cards="A05 A06 A07 A09 A10 A11 A12", p1_tokens="1 red, 1 black, 1 gold"
    )
    assert said(state, "buy A01").startswith("It reaches the goal, so this round can be the last.")
    assert "It scores 3 points." in said(state, "buy A01")


def test_the_last_god_is_announced_only_when_it_is_in_sight():
    table = "active: 0\nhand 0: thor loki idunn sif fehu\nhand 1: isa uruz\nsteps: send 0; refill 0; end 0\n"
    seen, unseen = (Bifrost(2).setup(table + top) for top in ("top: odin", ""))
    assert said(unseen, "send fehu").startswith("You need only one more god to win.")
    sentence = "With it you hold the 5 different gods that win."
    assert said(seen, "send fehu") == sentence
    assert claims.check(bifrost_claims.CLAIMS, bifrost_claims.Played(seen, seen.legal("send fehu")), sentence)

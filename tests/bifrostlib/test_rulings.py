"""The turn, the end, and every ruling that docs/bifrost.md lists."""

from collections import Counter

import pytest

from bifrostlib import Bifrost, Card
from gamelab import CHANCE, IllegalMove, Match, simulate
from tests.bifrostlib.battles import battle, hand, is_to_send, known, moves, play, silenced

FULL = "thor thor odin odin loki loki"
"""After a send this is still a full hand, so no chance move follows."""
FOUR = "thor odin loki idunn"
SIX = "sif sif idunn idunn kenaz jera"

# Set-up and the turn


@pytest.mark.parametrize(
    ("players", "gods", "copies", "cards"),
    [
        (2, 5, 2, 45),
        (3, 5, 3, 50),
        (4, 5, 4, 55),
        (5, 5, 5, 60),
        *((n, n, 5, 35 + 5 * n) for n in range(6, 11)),
    ],
)
def test_the_god_table_and_the_deal(players, gods, copies, cards):
    game = Bifrost(players=players)
    assert [card.copies for card in game.deck.values() if card.type == "god"] == [copies] * gods
    others = Counter(game.deck[card].type for card in game.deck.pile if card not in game.deck.gods)
    assert others == {"rune": 24, "artefact": 7, "viking": 4}
    deals = (Match(game, seed).state for seed in range(9))
    view = next(state for state in deals if not state.outcome).view(0)
    assert (view.hand_sizes, view.valhalla_size) == ((5,) * players, cards - 5 * players)
    assert (view.to_move, view.received, view.recipient) == (0, None, 1)


def test_the_names_of_gods_six_to_ten():
    assert list(Bifrost(players=10).deck)[5:10] == ["freya", "tyr", "heimdall", "baldur", "frigg"]


def test_invoking_comes_before_the_next_warrior_receives():
    state = play(battle("thor odin odin fehu loki"), "pass; send fehu")
    assert (state.to_move, hand(state, 1), state.turn) == (CHANCE, "jera kenaz loki", 0)
    view = state.play("deal sif").view(1)
    assert (view.to_move, view.turn, view.received.id, view.hand_sizes) == (1, 1, "fehu", (5, 4, 3))


def test_there_is_no_upper_hand_limit():
    assert play(battle(f"{FULL} odin fehu"), "pass; send fehu").view(0).hand_sizes[0] == 7


def test_the_action_is_asked_even_of_a_hand_of_gods():
    assert moves(battle("thor odin")) == "pass"


@pytest.mark.parametrize("card", ["uruz", "thurisaz", "algiz", "mjolnir", "ehwaz", "naudiz"])
def test_a_card_may_be_played_when_it_can_do_nothing(card):
    state = battle(card, "sif", "loki").play(f"play {card}")
    assert (silenced(state), hand(state, 1), hand(state, 2)) == (card, "sif", "loki")


def test_an_empty_hand_sends_nothing():
    state = play(battle("isa", lines="valhalla: thor"), "play isa; target 2; deal thor")
    assert (state.to_move, state.view(1).received, hand(state, 0)) == (1, None, "thor")


def test_the_winner_starts_the_next_battle():
    outcome = play(battle("thor", f"{FOUR} sif"), "lay 1; lay 0").outcome
    again = Bifrost(players=3, isa="action").rematch(outcome)
    assert again == Bifrost(players=3, isa="action", first=1)
    assert Match(again, seed=1).state.to_move == 1


# Winning, and the race


def test_a_win_on_the_deal():
    state = Bifrost(players=2).start()
    for mine, theirs in zip(f"{FOUR} sif".split(), ["fehu", "isa", "jera", "gebo", "uruz"], strict=True):
        state = play(state, f"deal {theirs}; deal {mine}")
    outcome = state.play("lay 1").outcome
    assert (outcome.winners, outcome.loser, outcome.scores, outcome.reason) == ((1,), 0, (-1, 1), "deal")


@pytest.mark.parametrize(
    ("hands", "line", "winner"),
    [
        ((f"{FULL} sif", FOUR), "pass; send sif", 1),
        ((f"{FOUR} ansuz",), "play ansuz; deal sif", 0),
        ((f"{FOUR} fehu",), "pass; send fehu; deal sif", 0),
        (("ehwaz sif", "loki", f"{FOUR} fehu"), "play ehwaz; target 2; offer sif; give fehu", 2),
        ((f"{FOUR} wunjo ansuz fehu",), "play wunjo; play ansuz; deal sif", 0),
    ],
    ids=["on receiving", "after an effect", "after step 4", "out of turn", "between two actions"],
)
def test_a_winning_hand_always_goes_down(hands, line, winner):
    state = play(battle(*hands), line)
    assert state.chances() == ((f"lay {winner}", 1),)


def test_nobody_lays_down_until_the_effect_is_over():
    state = play(battle(f"{FOUR} fehu"), "play fehu; deal sif")
    assert state.moves()[0].verb == "deal"


def test_the_race_finds_the_winner_among_equals_and_then_the_loser():
    state = battle(f"{FOUR} sif", "fehu", f"{FOUR} sif isa", "jera")
    assert state.chances() == (("lay 0", 0.5), ("lay 2", 0.5))
    state = state.play("lay 2")
    assert state.chances() == tuple((f"lay {seat}", 1 / 3) for seat in (0, 1, 3))
    assert known(state, None, 2) == "idunn isa loki odin sif thor"
    outcome = play(state, "lay 3; lay 1").outcome
    assert (outcome.winners, outcome.loser, outcome.scores, outcome.reason) == (
        (2,),
        0,
        (-1, 0, 1, 0),
        "gods",
    )


def test_reflexes_weigh_the_race():
    state = battle(f"{FOUR} sif", reflexes=[5, 1, 3]).play("lay 0")
    assert state.chances() == (("lay 1", 0.25), ("lay 2", 0.75))
    losers = Counter(Match(state, seed).state.outcome.loser for seed in range(400))
    assert 270 < losers[1] < 330


def test_a_match_can_leave_the_race_to_its_caller():
    match = Match(battle(f"{FOUR} sif"), seed=1, manual=["race"])
    assert (match.history, moves(match.state)) == (("lay 0",), "lay 1; lay 2")


def test_a_battle_that_does_not_end_is_reported_as_capped():
    stuck = battle("thor fehu", "odin isa", players=2, remove="dagaz", lines="valhalla:")
    assert simulate(stuck, "random", games=3, max_turns=20).caps == 3


# Pillage


def test_a_pillage_takes_a_random_card():
    state = play(battle("mjolnir", "sif sif fehu odin"), "play mjolnir; target 1; pass")
    assert state.chances() == (("steal fehu", 0.25), ("steal odin", 0.25), ("steal sif", 0.5))


def test_a_warrior_with_one_card_cannot_be_pillaged():
    assert (
        moves(battle("mjolnir", "sif", "odin fehu", "loki isa").play("play mjolnir")) == "target 2; target 3"
    )


def test_the_target_is_asked_even_with_no_defence():
    state = play(battle("mjolnir", "sif odin"), "play mjolnir; target 1")
    assert (state.to_move, moves(state), state.turn) == (1, "pass", 0)


def test_a_defence_is_not_replaced_before_its_owners_step_4():
    state = play(battle(f"mjolnir {FULL}", "sif", "svalinn odin"), "play mjolnir; defend svalinn; send thor")
    assert (hand(state, 2), state.to_move) == ("odin", 1)


# An empty Valhalla


def test_valhalla_is_not_reshuffled_unless_the_house_says_so():
    line = "pass; send thor"
    assert play(battle("thor odin", lines="valhalla:"), line).to_move == 1
    state = play(battle("thor odin", lines="valhalla:", reshuffle=True), line)
    assert (state.to_move, silenced(state)) == (CHANCE, "")


@pytest.mark.parametrize("card", ["svalinn", "valkyrie", "laguz", "ingwaz", "berkana", "pertho"])
def test_only_a_runes_invoking_may_pillage_instead(card):
    state = battle(f"{card} thor", SIX, "odin", lines="valhalla:").play(f"play {card}")
    assert hand(state, 0) == "thor"
    assert is_to_send(state)


def test_a_rune_looks_again_for_each_card():
    state = battle("sowilo thor", "odin", SIX, FULL, lines="valhalla: loki")
    state = play(state, "play sowilo; deal loki")
    assert moves(state) == "target 2; pass"
    state = play(state, "target 2; pass; steal sif")
    assert moves(state) == "target 3; pass"
    assert hand(state.play("pass"), 0) == "loki sif thor"


def test_the_nearest_warrior_follows_the_order_of_play():
    state = battle("ansuz", SIX, FULL, lines="valhalla: | direction: right").play("play ansuz")
    assert moves(state) == "target 2; pass"


def test_svalinn_but_no_valkyrie_stops_a_runes_pillage():
    state = play(
        battle("ansuz", f"{SIX} svalinn valkyrie", "odin", lines="valhalla:"), "play ansuz; target 1"
    )
    assert moves(state) == "defend svalinn; pass"


def test_with_nobody_above_five_a_rune_gets_nothing():
    assert is_to_send(battle("fehu thor", "sif sif odin odin isa", lines="valhalla:").play("play fehu"))


# Revealing and silencing


@pytest.mark.parametrize(("card", "shown"), [("kenaz", "odin"), ("eihwaz", "odin"), ("laguz", "fehu")])
def test_a_card_revealed_and_not_taken_stays_on_top(card, shown):
    state = play(battle(f"{card} thor thor loki loki loki", "sif", "sif"), f"play {card}; deal {shown}")
    assert [top.id for top in state.view(None).top] == [shown]
    state = state.play("send thor")
    assert (state.to_move, known(state, None, 0), state.view(0).top) == (1, shown, ())


def test_a_known_top_card_is_revealed_without_chance():
    assert hand(battle("laguz thor", lines="top: odin").play("play laguz"), 0) == "odin thor"


def test_dagaz_hides_the_top_card_and_is_silenced_after_the_shuffle():
    state = battle("dagaz thor", "sif", "loki", lines="top: odin | silenced: fehu").play("play dagaz")
    assert (state.view(0).top, silenced(state)) == ((), "dagaz")


def test_ingwaz_stops_when_valhalla_runs_out():
    state = play(
        battle("ingwaz thor", lines="valhalla: fehu isa", reshuffle=True), "play ingwaz; deal isa; deal fehu"
    )
    assert silenced(state).endswith("isa fehu ingwaz")


@pytest.mark.parametrize("card", ["naudiz", "mannaz"])
def test_without_another_rune_nothing_is_invoked(card):
    state = battle(f"{card} thor mjolnir").play(f"play {card}")
    assert moves(state) == "pass"
    assert is_to_send(state.play("pass"))


# The received card


@pytest.mark.parametrize("card", ["uruz", "thurisaz", "algiz"])
def test_the_received_card_cannot_be_the_rune_being_played(card):
    assert is_to_send(battle(f"{card} thor", lines=f"received: {card} from 2").play(f"play {card}"))


def test_a_copy_in_the_hand_goes_before_the_received_card():
    state = battle("wunjo ehwaz thurisaz thor thor", lines="received: thor from 2")
    state = play(state, "play wunjo; play ehwaz; target 1; offer thor; give jera")
    assert state.view(0).received.id == "thor"
    assert state.play("play thurisaz").to_move == 2


def test_a_received_card_put_into_a_trade_is_no_longer_kept_apart():
    state = battle("wunjo othala thurisaz thor", lines="received: thor from 2")
    state = play(state, "play wunjo; play othala; target 1; offer thor; pass; pass; play thurisaz")
    assert is_to_send(state)


def test_the_replacement_counts_as_received_and_its_sender_does_not_refill():
    state = battle("wunjo thurisaz algiz fehu", "loki", "isa odin", lines="received: fehu from 2")
    state = play(state, "play wunjo; play thurisaz; give isa")
    assert state.view(0).received.id == "isa"
    state = play(state, "play algiz; give odin")
    assert (hand(state, 0), hand(state, 2)) == ("odin", "fehu isa")


def test_different_means_another_name():
    state = battle("thurisaz thor", "loki", "thor thor", lines="received: thor from 2").play("play thurisaz")
    assert moves(state) == "pass"
    assert state.play("pass").view(0).received.id == "thor"


def test_algiz_may_be_answered_with_the_same_god():
    assert (
        moves(battle("algiz thor", "loki", "thor", lines="received: thor from 2").play("play algiz"))
        == "give thor"
    )


def test_passing_on_works_once_a_turn():
    state = battle("twice thor", "loki", "sif odin", lines="received: thor from 2", add=Card("Twice", "ex2"))
    state = play(state, "play twice; give sif")
    assert (state.to_move, hand(state, 0), hand(state, 2)) == (CHANCE, "sif", "odin")


def test_uruz_with_nobody_to_receive_does_nothing():
    state = battle("uruz thor", "sif", players=2, lines="received: thor from 1 | frozen: 1").play("play uruz")
    assert (hand(state, 0), hand(state, 1)) == ("thor", "sif")


def test_a_sent_card_waits_and_the_latest_is_kept_apart():
    state = battle(f"{FULL} fehu", "sif", lines="waiting: isa from 2 to 1")
    view = play(state, "pass; send fehu").view(1)
    assert ([card.id for card in view.hand], view.received.id) == (["sif", "fehu", "isa"], "fehu")


def test_the_previous_warrior_is_whoever_really_sent_the_card():
    state = battle("jera hagalaz wunjo thurisaz thor", "sif", "odin", lines="received: thor from 2")
    assert play(state, "play wunjo; play hagalaz; play thurisaz").to_move == 2


# Extra actions


def test_extra_actions_are_optional_and_nest():
    state = play(battle("wunjo jera isa hagalaz dagaz thor", "sif", "odin"), "play wunjo")
    assert is_to_send(state.play("pass"))
    state = play(state, "play jera; play hagalaz; play isa; target 1")
    assert is_to_send(state)


def test_a_turn_has_at_most_twenty_cards():
    state = battle("again again thor", lines="plays: 19 | valhalla:", add=Card("Again", "g", copies=2))
    assert is_to_send(state.play("play again"))


# Isa


def test_a_frozen_warrior_misses_one_turn():
    state = play(battle(f"isa {FULL}", "sif", SIX), "play isa")
    assert moves(state) == "target 1; target 2"
    state = play(state, "target 1; send thor; pass; send thor; pass; send thor")
    assert (state.to_move, state.turn, state.view(1).frozen) == (1, 3, ())


def test_freezing_twice_adds_nothing():
    state = play(battle(f"isa {FULL}", lines="frozen: 1"), "play isa; target 1; send thor")
    assert (state.to_move, state.view(0).frozen) == (2, ())


def test_the_variant_of_isa_takes_only_the_action():
    state = play(battle(f"isa {FULL}", "sif fehu", isa="action"), "play isa; target 1; send thor")
    assert is_to_send(state, seat=1)
    assert (hand(state, 1), state.view(1).frozen) == ("fehu sif thor", ())


def test_with_nobody_to_receive_there_is_no_send():
    state = battle(f"isa {FULL}", "sif", players=2).play("play isa")
    assert (state.to_move, state.turn, state.view(0).hand_sizes, state.view(0).frozen) == (0, 1, (6, 1), ())


def test_a_frozen_warrior_still_defends_passes_and_wins():
    state = battle("wunjo mjolnir raido sif", f"{FOUR} svalinn fehu", "isa", lines="frozen: 1")
    state = play(state, "play wunjo; play mjolnir; defend svalinn; play raido; give fehu; give isa; give sif")
    assert moves(state) == "lay 1"


# Trades


def test_raidos_choices_stay_secret_until_all_have_chosen():
    state = battle("raido thor", "sif loki", "idunn fehu").play("play raido")
    one, other = state.play("give sif"), state.play("give loki")
    assert all(one.view(seat) == other.view(seat) for seat in (0, 2, None))
    assert one.play("give fehu").view(2) == other.play("give fehu").view(2)
    assert moves(one) == "give fehu; give idunn"


def test_an_empty_hand_passes_nothing():
    state = play(battle("raido thor", "", "fehu"), "play raido; give fehu; give thor")
    assert [hand(state, seat) for seat in range(3)] == ["fehu", "thor", ""]


def test_after_the_types_are_told_gebo_asks_once_more_or_drops():
    state = play(
        battle("gebo fehu", "isa mjolnir"), "play gebo; target 1; offer fehu; ask god; tell rune artefact"
    )
    assert moves(state) == "ask rune; ask artefact; pass"
    assert state.view(None).position.told == (1, ("rune", "artefact"))
    assert hand(state.play("pass"), 0) == "fehu"
    assert hand(play(state, "ask artefact; give mjolnir"), 0) == "mjolnir"


def test_after_the_types_are_told_tiwaz_offers_once_more_or_drops():
    state = play(battle("tiwaz thor fehu viking", "isa"), "play tiwaz; target 1; offer thor; tell rune")
    assert moves(state) == "offer fehu; pass"
    assert hand(play(state, "offer fehu; give isa"), 0) == "isa thor viking"


def test_a_trade_needs_a_partner_with_a_card():
    state = battle("ehwaz thor", "", "sif").play("play ehwaz")
    assert moves(state.play("offer thor")) == "give sif"


def test_a_forced_trade_cannot_be_refused():
    with pytest.raises(IllegalMove, match="cannot be refused"):
        play(battle("ehwaz thor"), "play ehwaz; target 1; offer thor; pass")


def test_othala_allows_three_offers():
    state = battle("othala thor").play("play othala")
    for partner in (1, 2, 1):
        state = play(state, f"target {partner}; want any; propose; decline")
    assert is_to_send(state)


def test_either_side_of_an_offer_may_be_empty_but_not_both():
    state = play(battle("othala thor"), "play othala; target 1")
    assert "propose" not in state.moves()
    assert hand(play(state, "offer thor; propose; accept"), 1) == "jera kenaz loki thor"
    assert hand(play(state, "want any rune; propose; accept; give jera"), 0) == "jera thor"


def test_a_partner_who_lacks_what_is_wanted_can_only_decline():
    state = play(battle("othala", "loki fehu"), "play othala; target 1; want any god")
    assert moves(play(state, "want loki; propose")) == "decline"


def test_a_broad_wish_never_takes_the_card_of_a_narrow_one():
    state = play(
        battle("othala", "loki sif fehu"), "play othala; target 1; want any; want any god; want loki"
    )
    assert not any(move.verb == "want" for move in state.moves())
    state = play(state, "propose; accept")
    assert moves(state) == "give loki"
    assert hand(play(state, "give loki; give sif; give fehu"), 0) == "fehu loki sif"

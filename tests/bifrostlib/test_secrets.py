"""What each seat knows, remembers and forgets."""

from collections import Counter
from random import Random

import pytest

from bifrostlib import Bifrost, Card
from gamelab import CHANCE, Match
from tests.bifrostlib.battles import battle, known, play

FULL = "thor thor odin odin loki loki"


def test_a_view_in_plain_words():
    view = battle("thor fehu", "sif", "odin", lines="received: fehu from 2 | top: isa | silenced: jera").view(
        0
    )
    assert [(card.name, card.type) for card in view.hand] == [("Thor", "god"), ("Fehu", "rune")]
    assert (view.received.id, view.hand_sizes, view.valhalla_size) == ("fehu", (2, 1, 1), 45)
    assert ([*map(str, view.silenced)], [*map(str, view.top)], len(view.unseen)) == (["jera"], ["isa"], 46)
    assert view.sample(Random(0)).view(None).hand == ()


def test_a_send_is_seen_by_its_two_ends_alone():
    match = Match(battle(f"{FULL} fehu"), seed=1)
    match.play("pass")
    match.play("send fehu")
    assert [match.log(seat)[-1] for seat in (0, 1, 2, None)] == ["send fehu", "send fehu", "send ?", "send ?"]
    assert [known(match.state, seat, 1) for seat in (0, 2, None)] == ["fehu", "", ""]


def test_nobody_sees_whether_an_ordinary_send_is_the_received_card():
    state = battle(f"{FULL} fehu", lines="received: fehu from 2").play("pass")
    assert state.play("send fehu").view(2) == state.play("send thor").view(2)


def test_a_sender_follows_the_card_that_is_passed_on():
    state = battle(f"uruz {FULL} fehu", "sif", "isa", "jera", lines="received: fehu from 3")
    state = play(state, "play uruz; give jera")
    assert [known(state, seat, 1) for seat in (0, 2, 3)] == ["fehu", "", "fehu"]


def test_all_see_that_the_card_kept_apart_is_offered():
    state = play(battle("ehwaz thor fehu", lines="received: fehu from 2"), "play ehwaz; target 1")
    seen = [state.game.seen_as(state.position, move, 1) for move in state.moves()]
    assert seen == ["offer received", "offer ?"]


def test_an_unseen_card_leaving_a_hand_makes_the_observer_forget_it():
    state = battle("mjolnir", "sif odin fehu", lines="known: sif in 1 seen by all")
    state = play(state, "play mjolnir; target 1; pass; steal fehu")
    assert [known(state, seat, 1) for seat in (0, 2, None)] == ["sif", "", ""]
    assert [known(state, seat, 0) for seat in (1, 2)] == ["fehu", ""]


def test_a_card_played_in_the_open_takes_only_itself_from_memory():
    state = battle("hagalaz thor", "sif", "odin", lines="known: thor in 0 seen by 1; hagalaz in 0 seen by 1")
    assert known(state.play("play hagalaz"), 1, 0) == "thor"


def test_a_look_is_for_the_looker_alone():
    state = play(battle("huginn thor", "sif sif fehu", add=Card("Huginn", "look")), "play huginn; target 1")
    assert [known(state, seat, 1) for seat in (0, 2, None)] == ["fehu sif sif", "", ""]


@pytest.mark.parametrize(
    ("hands", "line", "seat", "holds"),
    [
        (("gebo fehu", "isa viking jera"), "play gebo; target 1; offer fehu; ask god; tell rune viking", 2,
         lambda state: {card.type for card in state.view(1).hand} == {"rune", "viking"}),
        (("tiwaz viking",), "play tiwaz; target 1; offer viking", 1,
         lambda state: state.position.offered[0].card in ("viking", "valkyrie")),
        (("othala", "isa viking"), "play othala; target 1; want isa; want any viking; propose; accept", 0,
         lambda state: state.position.hands[1] in (("isa", "viking"), ("isa", "valkyrie"))),
    ],
    ids=["types told", "type stated", "offer accepted"],
)  # fmt: skip
def test_a_sample_honours_what_a_trade_has_told(hands, line, seat, holds):
    view = play(battle(*hands), line).view(seat)
    samples = {view.sample(Random(seed)) for seed in range(30)}
    assert len(samples) > 1
    assert all(map(holds, samples))


def test_a_sample_deals_nobody_a_hand_that_would_have_won():
    view = battle("thor", "sif sif odin odin loki loki idunn", "fehu", lines="valhalla: thor thor").view(0)
    for seed in range(30):
        assert len(set(view.sample(Random(seed)).position.hands[1]) - {"fehu"}) < 5


@pytest.mark.parametrize("players", [2, 3, 5])
def test_moves_that_look_alike_lead_to_views_that_are_alike(players):
    """Unless what follows is itself public, as a win is."""
    game, rng, compared = Bifrost(players=players), Random(players), Counter()
    for seed in range(3):
        match = Match(game, seed)
        while not match.state.outcome and match.state.turn < 30:
            match.play(rng.choice(match.state.moves()))
        for state in match.states[5 * players :]:
            seat, outcomes = rng.choice([None, *range(players)]), {}
            for move in state.moves()[:8]:
                after = state.play(move)
                if after.to_move != CHANCE or after.moves()[0].verb != "lay":
                    seen = game.seen_as(state.position, move, seat)
                    compared[move.verb] += seen in outcomes
                    assert outcomes.setdefault(seen, after.view(seat)) == after.view(seat), state.to_text()
    assert compared["deal"] and compared["send"]

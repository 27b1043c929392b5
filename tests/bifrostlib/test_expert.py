"""The expert uses what its seat has seen, nothing else, and does not stall."""

from random import Random

import pytest

from bifrostlib import Bifrost, Card
from bifrostlib.bots.counting import Count
from bifrostlib.rules.battle import Battle
from gamelab import Match, bots, simulate
from tests.bifrostlib.battles import battle, choices, play

FOUR = "thor odin loki idunn"
INVENTED = [
    Card("Huginn", "look and invoke", copies=2),
    Card("Fork", "aFm", copies=2),
    Card("Seeker", "bAvBw", copies=2),
    Card("Purge", "cBax2", copies=2),
    Card("Blank", "n", copies=2),
]
GAMES = [
    Bifrost(players=2),
    Bifrost(players=2, reshuffle=True),
    Bifrost(players=3, isa="action", hand_size=3, target=4),
    Bifrost(players=4, add=INVENTED),
    Bifrost(players=7),
]


@pytest.mark.parametrize("god", ["thor", "odin"])
def test_it_sends_the_spare_god_that_it_has_seen_the_recipient_hold(god):
    hands = "thor thor odin odin loki", "thor odin sif kenaz jera"
    state = battle(*hands, players=4, lines=f"known: {god} in 1 seen by 0").play("pass")
    assert choices(state, "expert") == {f"send {god}"}
    assert choices(state, "hoarder") == {"send thor", "send odin"}


def test_what_only_others_have_seen_does_not_sway_it():
    hands = "thor thor odin odin loki", "thor odin sif kenaz jera"
    state = battle(*hands, players=4, lines="known: thor in 1 seen by 2 3").play("pass")
    assert choices(state, "expert") == {"send thor", "send odin"}


def test_it_counts_copies_to_withhold_the_scarcer_god():
    state = battle("thor thor thor odin odin", "kenaz jera isa fehu").play("pass")
    assert choices(state, "expert") == {"send odin"}


def test_it_holds_a_card_back_rather_than_send_the_god_that_would_beat_it():
    state = battle("thor thor odin loki idunn kenaz", "odin loki idunn sif jera", players=2)
    assert choices(state, "hoarder") == {"play kenaz"}
    assert choices(state, "expert") == {"pass"}
    assert choices(state.play("pass"), "expert") == {"send kenaz"}


@pytest.mark.parametrize(("top", "expected"), [("sif", "play laguz"), ("isa", "play ansuz")])
def test_it_reads_the_card_that_lies_face_up(top, expected):
    state = battle(
        "thor odin loki laguz ansuz ehwaz raido", "kenaz jera", "hagalaz dagaz", lines=f"top: {top}"
    )
    assert choices(state, "expert") == {expected}


@pytest.mark.parametrize(("guarded", "expected"), [(1, "target 2"), (2, "target 1")])
def test_it_pillages_where_it_has_seen_no_defence(guarded, expected):
    known = f"known: sif in 1 seen by 0; sif in 2 seen by 0; svalinn in {guarded} seen by 0"
    state = battle("mjolnir thor", "sif svalinn isa", "sif svalinn jera", lines=known)
    assert choices(state.play("play mjolnir"), "expert") == {expected}


@pytest.mark.parametrize("leader", [1, 2])
def test_it_freezes_whoever_it_knows_to_be_ahead(leader):
    known = "known: " + "; ".join(f"{god} in {leader} seen by 0" for god in FOUR.split())
    state = battle("isa sif", f"{FOUR} kenaz", f"{FOUR} jera", lines=known)
    assert choices(state.play("play isa"), "expert") == {f"target {leader}"}


@pytest.mark.parametrize(
    ("hand", "line", "expected"),
    [
        (f"{FOUR} isa", "", "pass"),
        (f"{FOUR} gebo", "", "pass"),
        (f"{FOUR} isa", "pass", "send isa"),
        ("tiwaz thor thor isa", "play tiwaz; target 1", "offer thor"),
        ("tiwaz thor odin isa", "play tiwaz; target 1", "offer isa"),
    ],
)
def test_it_keeps_its_only_copies(hand, line, expected):
    state = battle(hand)
    assert choices(play(state, line) if line else state, "expert") == {expected}


def test_it_judges_an_invented_card_by_its_effect():
    assert choices(battle("thor thor fehu new", add=Card("New", "invoke 5")), "expert") == {"play new"}


def decisions(game, seed):
    """The states of a battle that is played at random, so that every kind of decision comes up."""
    match, rng = Match(game, seed), Random(seed)
    while not match.state.outcome and match.state.turn < 25:
        yield match.state
        match.play(rng.choice(match.state.moves()))


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_no_choice_changes_when_only_a_secret_does(game):
    rng, redealt = Random(0), 0
    for state in decisions(game, seed=1):
        seat = state.to_move
        twin = state.view(seat).sample(rng)
        redealt += twin.position.hands != state.position.hands
        for name in ("expert", "hoarder", "pillager", "greedy", "beginner"):
            bot = bots.get(name, game)
            assert bot(state.view(seat), Random(1)) == bot(twin.view(seat), Random(1))
    assert redealt


def test_the_count_expects_every_copy_somewhere():
    checked = 0
    for state in decisions(Bifrost(), seed=2):
        if state.position.steps[0][0] == "act":
            seen = Battle.of(state.view(state.to_move))
            count = Count(seen, state.to_move)
            for god in state.game.deck.gods:
                in_sight = (*seen.hands[state.to_move], *seen.top, *seen.silenced).count(god)
                elsewhere = sum(count.copies(other, god) for other in count.hands)
                assert in_sight + elsewhere + count.drawn[god] * len(seen.valhalla) == pytest.approx(4)
                checked += 1
    assert checked


def test_experts_who_block_each_other_still_finish():
    hands = "thor thor odin loki idunn kenaz", "sif sif odin loki idunn"
    state = battle(*hands, players=2)
    assert choices(state, "expert") == {"pass"}
    assert simulate(state, "expert", games=2).caps == 0


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_experts_finish_under_house_rules(game):
    assert simulate(game, "expert", games=20).caps == 0

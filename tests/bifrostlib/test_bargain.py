"""Othala's bargain on a board: every wish has a name and room, and the offer can be taken apart again."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import gamelab
from bifrostlib import Bifrost
from bifrostlib.rules.bargain import wish_in
from gamelab.core.presentation import Words
from tools.pictures import LAPTOP, PHONE, Shown

HANDS = """
hand 0: thor thor odin fehu mjolnir othala
hand 1: sif sif isa loki
received: odin from 1
known: sif in 1 seen by 0
silenced: ansuz
"""


def haggling(players=3):
    others = "".join(f"hand {seat}: idunn\n" for seat in range(2, min(players, 5)))
    others += "".join(f"hand {seat}: freya\n" for seat in range(5, players))
    return Bifrost(players).setup(HANDS + others).play("play othala").play("target 1")


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def shown(state, seat=0, width=PHONE):
    return Shown(state.view(seat).picture(), width)


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("players", [2, 4, 10])
def test_every_wish_is_named_and_can_be_hit(players, language):
    gamelab.language(language)
    state = haggling(players)
    wishes = [wish_in(move) for move in state.moves() if move.verb == "want"]
    assert len(wishes) == len(state.game.deck) + 5
    for width, least in ((PHONE, 24), (LAPTOP, 30)):
        picture = shown(state, width=width)
        boxes = [picture.parts[f"wish {wish}"] for wish in wishes]
        assert all(box.width >= 2 * least and box.height >= least for box in boxes)
        assert not any(one.overlaps(other) for one, other in combinations(picture.parts.values(), 2))
        names = {wish: picture.words_on(f"wish {wish}") for wish in wishes}
        assert len(set(names.values())) == len(wishes)
        assert all(names[card.id] == card.title for card in state.game.deck.values())


def test_nothing_on_the_mat_or_in_the_hand_moves_while_an_offer_is_made():
    state = haggling()
    first = shown(state).parts
    for move in ["offer thor", "show thor", "offer odin", "offer fehu", *["want any"] * 4]:
        parts = shown(state := state.play(move)).parts
        assert all(parts[name] == first[name] for name in parts.keys() & first.keys())
    assert {name for name in first if name not in parts} == {"card thor", "card odin", "card fehu"}
    assert "more calls than they hold" in Words.of(state.game).explain_clicks(state.view(0), ["wish sif"])


def test_the_mat_says_what_the_viewer_knows_of_each_wish():
    labels = shown(haggling()).labels
    assert "You know that Player 2 holds one." in labels["wish sif"]
    assert "You hold one already." in labels["wish thor"]
    assert "holds none" in labels["wish ansuz"] and "holds none" in labels["wish fehu"]
    assert "know" not in labels["wish loki"] + labels["wish isa"] + labels["wish jera"]


def terms(state):
    _step, _seat, _partner, *wishes = state.position.steps[0]
    cards = [f"{'show' if -1 in p.witnesses else 'offer'} {p.card}" for p in state.position.offered]
    return Counter([*cards, *(f"want {wish.replace('-', ' ')}" for wish in wishes)])


@pytest.mark.parametrize("seed", range(25))
def test_taking_any_one_thing_out_leaves_a_legal_offer_of_all_the_rest(seed):
    rng, start, run = Random(seed), haggling(), []
    for _move in range(rng.randint(2, 9)):
        moves = [move for move in after(start, *run).moves() if move.args]
        verb = rng.choice(sorted({move.verb for move in moves}))
        run.append(rng.choice([move for move in moves if move.verb == verb]))
    state = after(start, *run)
    withdrawals, picture = Words.of(state.game).withdrawals(state.view(0)), shown(state)
    assert Counter(withdrawals.values()) == Counter(move for move in run if move.verb != "show")
    assert {part for part, label in picture.labels.items() if "take it out." in label} == {*withdrawals}
    for part, move in withdrawals.items():
        latest = max(place for place, made in enumerate(run) if made == move)
        shorter = after(start, *run[:latest], *run[latest + 1 :])
        assert terms(shorter) == terms(state) - Counter([str(move)])
        returned = Counter(shorter.position.hands[0]) - Counter(state.position.hands[0])
        assert [*returned.elements()] == [*move.args] * (move.verb == "offer")
        assert min(picture.parts[part][2:]) >= 24


def test_a_card_that_everyone_has_seen_stays_in_the_offer():
    view = after(haggling(), "show thor", "offer thor").view(0)
    assert Words.of(view.game).withdrawals(view) == {"offered 1": "offer thor"}
    assert "Everyone has seen" in Words.of(view.game).explain_clicks(view, ["offered 0"])


def test_others_read_the_offer_but_not_its_hidden_card_and_can_take_nothing_out():
    state = after(haggling(), "show thor", "offer fehu", "want sif")
    for moment, seat in [(state, 1), (state, None), (state.play("propose"), 0), (state.play("propose"), 1)]:
        picture = shown(moment, seat)
        assert not Words.of(moment.game).withdrawals(moment.view(seat))
        assert picture.words_on("offered 0") == "Thor face up" and picture.words_on("wanted 0") == "Sif"
        assert ("fehu" in moment.view(seat).picture().lower()) == (seat == 0)

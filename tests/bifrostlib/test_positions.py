"""Positions as text."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bifrostlib import Bifrost
from gamelab import CHANCE, InvalidPosition, Match
from tests.bifrostlib.battles import battle, hand, play

GAME = Bifrost(players=3)


def test_hands_that_are_left_out_are_dealt():
    state = Match(GAME.setup("Mão 1: Thor, Mjölnir  # typed by a teacher\nactive: 1"), seed=1).state
    assert (hand(state, 1), state.view(1).hand_sizes, state.to_move) == ("mjolnir thor", (5, 2, 5), 1)


def test_with_valhalla_given_the_rest_is_silenced():
    view = battle("thor", "sif", "odin", lines="valhalla: fehu").view(0)
    assert (view.valhalla_size, len(view.silenced)) == (1, 46)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("hand 3: thor", "Line 1: A position has no line"),
        ("hand 0: thor\nhand 1: thorr", 'Line 2: .*Did you mean "thor"'),
        ("hand 0: fehu\nsilenced: fehu", 'Line 2: That is one "fehu" too many'),
        ("received: thor from 1", "must also be listed"),
        ("received: thor", "Expected something like"),
        ("waiting: thor from 1 to 1", "themselves"),
        ("known: thor in 1 seen by 0", "is not there"),
        ("frozen: 1 1", "listed twice"),
        ("active: 0\nsteps: act 1; end 0", "does not fit"),
        ("active: 0\nsteps: act; end 0", 'written "act seat"'),
        ("active: 0\nsteps: act 0", "out of order"),
        ("active: 0\nsteps: defend 1; end 0", "out of order"),
        ("active: 0\nsteps: aim 0 0; end 0", 'line "playing"'),
        ("playing: fehu", '"resolve"'),
        ("offered: thor from 0 to 1", "no trade is under way"),
        ("laid: 0 1\nsteps: none", "winning hand"),
        ("steps: claim 0", "winning hand"),
    ],
)
def test_what_cannot_be_is_refused(text, says):
    with pytest.raises(InvalidPosition, match=says):
        GAME.setup(text)


TEXTS = [
    play(battle(mine, "isa viking odin", lines="received: thor from 2 | top: loki"), line).to_text()
    for mine, line in [
        ("gebo thor", "play gebo; target 1; offer thor; ask artefact; tell god rune viking"),
        ("othala thor", "play othala; target 1; show thor; want any god; propose; accept"),
        ("pertho thor", "play pertho"),
        ("thurisaz thor", "play thurisaz"),
        ("mjolnir thor", "play mjolnir; target 1"),
        ("raido thor", "play raido; give isa"),
        ("ansuz thor odin idunn sif", "play ansuz; lay 0"),
    ]
]
PIECES = sorted({word for text in TEXTS for word in text.replace(";", " ;").split()})


@settings(deadline=None, derandomize=True, database=None, max_examples=400)
@given(st.sampled_from(TEXTS), st.randoms(use_true_random=False))
def test_a_damaged_position_is_refused_or_can_be_played_on(text, rng):
    lines = [line.replace(";", " ;").split() for line in text.splitlines()]
    line = rng.choice([*lines, lines[-1], lines[-1]])
    place = rng.randrange(len(line))
    line[place : place + rng.choice([0, 1, 1, 9])] = rng.choice(
        [[], [rng.choice(PIECES)], [rng.choice("012")]]
    )
    try:
        state = GAME.setup("\n".join(map(" ".join, lines)))
    except InvalidPosition:
        return
    chooser = Random(0)
    for _move in range(12):
        if state.outcome:
            break
        view = state.view(None if state.to_move == CHANCE else state.to_move)
        assert view.sample(chooser).view(view.seat) == view
        state = state.play(chooser.choice(state.moves()))

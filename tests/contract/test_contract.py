"""What every game promises. See `case.py` for how a game joins."""

import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamelab
from gamelab import CHANCE, IllegalMove, Match, bots
from gamelab.words import _
from tests.contract.case import MODULES, cases_of, matches, play, states
from widgets import Board

CASES = [case for module in MODULES for case in cases_of(module)]
GOLDEN = Path(__file__).parent / "golden"
NASTY = "<b>&\"'"


def for_cases(keep=lambda case: True):
    return pytest.mark.parametrize("case", [*filter(keep, CASES)], ids=lambda case: case.name)


every_case, thorough_cases = for_cases(), for_cases(lambda case: case.thorough)


def seats(case):
    return [None, *range(case.game.players)]


def mentioned(secrets, text):
    return {secret for secret in secrets if re.search(rf"(?<![\w#]){re.escape(secret)}(?!\w)", text)}


def without_geometry(picture):
    return re.sub(r' (d|points)=\\?"[^"]*"', "", picture)


@for_cases(lambda case: case.components)
def test_components_are_conserved(case):
    at_start = case.components(case.game.start())
    for match in matches(case):
        for state in match.states:
            assert case.components(state) == at_start


@every_case
def test_there_are_moves_until_there_is_an_outcome(case):
    for match in matches(case):
        turns = [state.turn for state in match.states]
        assert turns == sorted(turns)
        for state in match.states:
            texts = [str(move) for move in state.moves()]
            assert len(set(texts)) == len(texts)
            assert bool(texts) == (state.outcome is None) == (state.to_move is not None)
        if outcome := match.state.outcome:
            assert len(outcome.scores) == case.game.players
            assert sum(outcome.shares(case.game.players)) == pytest.approx(1)
            with pytest.raises(IllegalMove, match="over"):
                match.play(match.history[-1])


@every_case
def test_odds_sum_to_one(case):
    for state in states(case, 300):
        chances = state.chances()
        assert [move for move, _odds in chances] == list(state.moves() if state.to_move == CHANCE else [])
        assert all(odds > 0 for _move, odds in chances)
        assert sum(odds for _move, odds in chances) == pytest.approx(1 if state.to_move == CHANCE else 0)


@every_case
def test_notation_round_trips(case):
    rng = Random(0)
    for state in states(case, 40):
        for move in rng.sample(state.moves(), min(4, len(state.moves()))):
            assert state.play(str(move)) == state.play(move)
            assert state.legal(f"  {str(move).upper().replace(' ', '  ')} ") == move


@every_case
def test_positions_round_trip(case):
    for state in states(case, 200):
        again = case.game.setup(state.to_text())
        assert again == state, state.to_text()
        assert hash(again) == hash(state)


@every_case
def test_states_and_views_are_values(case):
    for state in states(case, 5):
        for value in (state, state.view(0), state.view(None)):
            copy = pickle.loads(pickle.dumps(value))
            assert (copy, hash(copy), repr(copy), copy.moves()) == (
                value,
                hash(value),
                repr(value),
                value.moves(),
            )
            assert " at 0x" not in repr(value)
            with pytest.raises(AttributeError):
                value.turn = 0


@every_case
def test_records_and_transcripts_round_trip(case):
    match = matches(case)[0]
    for text in (match.to_json(), match.to_text()):
        again = Match.from_text(text, type(case.game))
        assert (again.game, again.history, again.state) == (match.game, match.history, match.state)


@every_case
def test_samples_fit_the_view(case):
    rng = Random(0)
    for state in states(case, 60):
        for seat in seats(case):
            view = state.view(seat)
            sample = view.sample(rng)
            assert sample.view(seat) == view
            assert (
                view.moves() == sample.view(seat).moves() == (state.moves() if seat == state.to_move else ())
            )
            assert (sample.to_move, sample.turn, sample.outcome) == (state.to_move, state.turn, state.outcome)
            assert not case.components or case.components(sample) == case.components(state)


@for_cases(lambda case: case.secrets and case.thorough)
def test_samples_really_vary(case):
    rng = Random(0)
    hiding = [
        (state, seat) for state in states(case, 60) for seat in seats(case) if case.secrets(state, seat)
    ]
    varied = [len({state.view(seat).sample(rng) for _sample in range(8)}) > 1 for state, seat in hiding]
    assert varied
    assert sum(varied) > len(varied) / 3  # the rest can be worked out by elimination


@for_cases(lambda case: case.secrets)
def test_no_secret_is_in_a_view_a_log_or_the_browser(case):
    match = Match.from_text(matches(case)[0].to_json(), case.game)
    length = len(match.history)
    for place in range(length, 0, -max(1, length // (6 if case.thorough else 2))):
        match.goto(place)
        for seat in seats(case)[:3]:
            view, board = match.state.view(seat), Board(match, viewer=seat)
            shown = [
                repr(view),
                view._repr_svg_(),
                *match.log(seat),
                json.dumps(board.scene, ensure_ascii=False),
            ]
            board.close()
            assert not mentioned(case.secrets(match.state, seat), without_geometry("\n".join(shown)))


@every_case
def test_a_refusal_depends_on_no_secret(case):
    rng = Random(0)
    tries = sorted({str(move) for state in states(case, 100) for move in state.moves()})
    for state in states(case, 25):
        if state.to_move in (None, CHANCE):
            continue
        twin, legal = state.view(state.to_move).sample(rng), set(map(str, state.moves()))
        secrets = case.secrets(state, state.to_move) if case.secrets else ()
        probing = [text for text in tries if mentioned(secrets, text)][:6]
        for text in {*rng.sample(tries, min(6, len(tries))), *probing} - legal:
            with pytest.raises(IllegalMove) as refusal:
                state.play(text)
            with pytest.raises(IllegalMove) as twins_refusal:
                twin.play(text)
            assert str(refusal.value) == str(twins_refusal.value)


@pytest.mark.parametrize("language", ["en", "pt"])
@every_case
def test_every_move_can_be_clicked_and_every_click_is_answered(case, language):
    gamelab.language(language)
    game, rng = case.game, Random(0)
    for state in states(case, 16):
        view = state.view(None if state.to_move == CHANCE else state.to_move)
        picture = ElementTree.fromstring(view._repr_svg_())
        assert not [element for element in picture.iter() if "id" in element.attrib]
        parts = {e.get("data-part"): e.get("aria-label") for e in picture.iter() if e.get("data-part")}
        assert all(parts.values())
        for move in view.moves():
            assert game.label(view, move)
            assert set(game.clicks(view, move)) <= set(parts), move
        if view.moves() and parts:
            assert game.prompt(view)
            for clicks in [*([part] for part in parts), *(rng.choices([*parts], k=n) for n in (2, 3) * 10)]:
                assert game.explain_clicks(view, clicks) != ""


@for_cases(lambda case: case.thorough and case.components)
def test_the_reason_for_an_ending_is_translated(case):
    gamelab.language("pt")
    reason = play(case, 3, "greedy", max_turns=500).state.outcome.reason
    assert _(reason) != reason


@thorough_cases
def test_names_stay_text(case):
    match = Match.from_text(matches(case)[-1].to_json(), case.game)
    match.names = [NASTY] * case.game.players
    board = Board(match)
    for picture in (match._repr_svg_(), board.scene["picture"]):
        assert not [
            element for element in ElementTree.fromstring(picture).iter() if element.tag.endswith("}b")
        ]
    assert any(NASTY in words for _turn, words in board.scene["story"])


@thorough_cases
def test_every_bot_plays_legal_moves(case):
    deciding = [state for state in states(case, 12) if state.to_move not in (None, CHANCE)]
    for name in bots.names(case.game):
        bot = bots.get(name, case.game, **({"iterations": 8} if name in ("mcts", "expert") else {}))
        for state in deciding:
            assert bot(state.view(state.to_move), Random(0)) in state.moves()


@thorough_cases
@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32), choices=st.lists(st.integers(-1, 60), max_size=40))
def test_any_play_with_undo_survives_a_transcript(case, seed, choices):
    match = Match(case.game, seed)
    opening = match.state
    for choice in choices:
        if choice < 8 and match.state != opening:
            match.undo()
        elif moves := match.state.moves():
            match.play(moves[choice % len(moves)])
    assert Match.from_text(match.to_text(), case.game).to_json() == match.to_json()


@thorough_cases
def test_the_golden_transcript(case):
    """A change of rules shows up as a diff. If it is meant, rerun with UPDATE_GOLDEN=1 and read the diff."""
    match, path = play(case, seed=11), GOLDEN / f"{case.name}.txt"
    match.comment(f"{match.state.outcome}\n{match.state.to_text()}")
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(match.to_text(), encoding="utf-8")
    assert match.to_text() == path.read_text(encoding="utf-8")


SCRIPT = """
import sys
from tests.contract.case import cases_of, play
for case in filter(lambda case: case.thorough, cases_of(sys.argv[1])):
    for match in (play(case, 5), play(case, 5, "greedy", 30), play(case, 5, "mcts", 4, iterations=8)):
        print(match.to_json(), ascii(match.state.to_text()), ascii(match._repr_svg_()))
"""


@pytest.mark.parametrize("module", MODULES)
def test_results_do_not_depend_on_the_hash_seed(module):
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", SCRIPT, module],
            env=os.environ | {"PYTHONHASHSEED": seed},
            cwd=Path(__file__).parents[2],
        )
        for seed in ("1", "2")
    )
    assert b"moves" in first
    assert first == second

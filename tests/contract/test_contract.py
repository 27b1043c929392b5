"""Our games, through the checks of `gamelab.check_game`. See `case.py` for how a game joins."""

import os
from pathlib import Path

import pytest

import gamelab
from gamelab.checking.checker import CHECKS
from gamelab.checking.serialisation import reruns
from gamelab.i18n import _
from tests.contract.case import MODULES, cases_of

CASES = [case for module in MODULES for case in cases_of(module)]
THOROUGH = [case for case in CASES if case.thorough]
QUICK = ("splendor-2", "duel", "bifrost-2", "nim")
GOLDEN = Path(__file__).parent / "golden"


def name(value):
    return value.name


def keep(check, *cases):
    if failure := check.failure(*cases):
        raise AssertionError(failure) from failure.error


@pytest.mark.parametrize(
    ("check", "case"),
    [
        pytest.param(check, case, marks=() if case.name in QUICK else pytest.mark.slow)
        for check in CHECKS
        for case in CASES
        if check != reruns and check.applies(case)
    ],
    ids=name,
)
def test_a_promise_is_kept(check, case):
    keep(check, case)


@pytest.mark.slow
@pytest.mark.parametrize("module", MODULES)
def test_results_do_not_depend_on_the_hash_seed(module):
    keep(reruns, *filter(reruns.applies, cases_of(module)))


@pytest.mark.parametrize("case", [case for case in THOROUGH if case.components], ids=name)
def test_the_reason_for_an_ending_is_translated(case):
    gamelab.language("pt")
    reason = (case.lines[-1].states[-1].outcome or case.play(3, "greedy", 500).states[-1].outcome).reason
    assert _(reason) != reason


@pytest.mark.parametrize("case", THOROUGH, ids=name)
def test_the_golden_transcript(case):
    """A change of rules shows up as a diff. If it is meant, rerun with UPDATE_GOLDEN=1 and read the diff."""
    match, path = case.play(seed=11).match(), GOLDEN / f"{case.name}.txt"
    match.comment(f"{match.state.outcome}\n{match.state.to_text()}")
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(match.to_text(), encoding="utf-8")
    assert match.to_text() == path.read_text(encoding="utf-8")

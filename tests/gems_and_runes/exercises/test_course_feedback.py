"""Wrong and nearly right answers to the exercises of notebooks 1 and 3 to 15."""

import pytest

from gems_and_runes.exercises import check


@pytest.mark.parametrize(
    ("name", "answer", "grade", "words"),
    [
        ("6.1", 20, "wrong", "The rush needs a shorter game."),
        ("6.1", 15, "nearly", "The engine needs a longer game."),
    ],
)
def test_feedback(name, answer, grade, words):
    verdict = check(name, answer)
    assert (verdict.grade, verdict.passed) == (grade, False), verdict
    assert words in verdict.words

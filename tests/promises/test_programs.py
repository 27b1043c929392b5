"""The first promise: a program written against a release keeps working."""

import inspect
import re

import pytest

from tools import api


def test_nothing_public_is_removed_or_changed_incompatibly():
    assert api.breaks(api.read_pinned(), api.surface()) == []


def test_whatever_is_public_is_pinned_and_in_the_manual():
    assert api.surface() == api.read_pinned(), "run: python -m tools.api"
    assert api.page() == api.PAGE.read_text(encoding="utf-8"), "run: python -m tools.api"


def test_the_course_and_the_manual_import_only_what_is_public():
    """Readers keep their edited notebooks, and copy the manual's examples."""
    texts = [path.read_text(encoding="utf-8") for path in api.ROOT.glob("docs/*.md")]
    texts += [path.read_text(encoding="utf-8") for path in api.ROOT.glob("solutions/*.py")]
    texts.append(api.course_text("code"))
    imports = re.findall(r"from ([\w.]+) import (\([^)]*\)|[\w, ]+)", "\n".join(texts))
    used = {f"{module}.{name}" for module, names in imports for name in re.findall(r"\w+", names)}
    assert "widgets.Board" in used
    assert {name for name in used if name.startswith(api.OURS)} - {*api.read_pinned(), *api.MODULES} == set()


def test_whatever_is_public_explains_itself():
    values = [(name, value) for _module, name, value in api.exported() if name not in api.CONSTANTS]
    generated = lambda name, value: inspect.isclass(value) and value.__doc__.startswith(f"{name}(")  # noqa: E731
    assert [name for name, value in values if not value.__doc__ or generated(name, value)] == []


@pytest.mark.parametrize(
    ("now", "is_a_break"),
    [
        ("(game, seed=1, *, names=...)", False),
        ("(game, seed=1, pace=2, *, names=..., hints=True)", False),
        ("(game=None, seed=1, names=..., **others)", False),
        ("(game, seed=2, *, names=...)", True),
        ("(game, seed, *, names=...)", True),
        ("(game, *, seed=1, names=...)", True),
        ("(game, /, seed=1, *, names=...)", True),
        ("(game, pace=2, seed=1, *, names=...)", True),
        ("(rules, seed=1, *, names=...)", True),
        ("(game, seed=1, *, names=..., pace)", True),
        ("(game, seed=1)", True),
        ("", True),
        (None, True),
    ],
)
def test_a_break_is_told_from_an_addition(now, is_a_break):
    pinned = {"play": "(game, seed=1, *, names=...)"}
    assert bool(api.breaks(pinned, {} if now is None else {"play": now})) == is_a_break

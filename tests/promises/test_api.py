"""What is public is in `__all__`, and is described."""

import inspect
import re

import griffe
import pytest

from tools import api
from tools.programs import read_programs


def test_the_manual_lists_what_is_public():
    assert api.page() == api.PAGE.read_text(encoding="utf-8"), "run: python -m tools.api"


def test_the_course_and_the_manual_import_only_what_is_public():
    """Readers keep their edited notebooks, and copy the manual's examples."""
    programs = read_programs(api.ROOT)
    del programs["architecture.md"]  # it is for those who change the project
    texts = [cell for cells in programs.values() for cell in cells]
    texts += [path.read_text(encoding="utf-8") for path in api.ROOT.glob("solutions/*.py")]
    imports = re.findall(r"from ([\w.]+) import (\([^)]*\)|[\w, ]+)", "\n".join(texts))
    used = {f"{module}.{name}" for module, names in imports for name in re.findall(r"\w+", names)}
    public = {f"{module}.{name}" for module, name, _value in api.exported()} | {*api.MODULES}
    assert "widgets.Board" in used
    assert {name for name in used if name.startswith(api.PACKAGES)} - public == set()


def test_whatever_is_public_explains_itself():
    values = [(name, value) for _module, name, value in api.exported() if name not in api.CONSTANTS]
    generated = lambda name, value: inspect.isclass(value) and value.__doc__.startswith(f"{name}(")  # noqa: E731
    assert [name for name, value in values if not value.__doc__ or generated(name, value)] == []


def test_only_changes_to_exported_names_are_breakages():
    old = "__all__ = ['play', 'undo']\ndef play(game, seed=1): ...\ndef undo(): ...\ndef helper(): ..."
    new = "__all__ = ['play']\ndef play(game, pace=2): ..."
    with griffe.temporary_visited_module(old) as before, griffe.temporary_visited_module(new) as after:
        assert api.breakages(before, after) == [
            "module.play(seed): Parameter was removed",
            "module.undo: Public object was removed",
        ]


@pytest.mark.slow
def test_a_release_in_a_folder_is_compared_though_it_lacks_newer_modules(tmp_path, monkeypatch):
    monkeypatch.setattr(api, "PACKAGES", ("gamelab",))
    (tmp_path / "gamelab").mkdir()
    (tmp_path / "gamelab" / "__init__.py").write_text("__all__ = ['gone']\ndef gone(): ...")
    assert api.compare_with(str(tmp_path)) == ["gamelab.gone: Public object was removed"]

"""Imports go one way, and the rules libraries stay light."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "gamelab": set(),
    "splendorlib": {"gamelab"},
    "bifrostlib": {"gamelab"},
    "widgets": {"gamelab"},
    "gems_and_runes": {"gamelab", "splendorlib", "bifrostlib", "widgets"},
}
NOT_SHIPPED = {"tests", "tools", "benchmarks", "solutions"}
HEAVY = (
    "numba numpy polars altair scipy networkx joblib IPython ipywidgets anywidget pypdf vl_convert openpyxl"
)


def imports(path):
    """Those inside functions, and those for type checking, too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_go_one_way(package):
    forbidden = {*MAY_IMPORT, *NOT_SHIPPED} - {package, *MAY_IMPORT[package]}
    found = [(path, name) for path in (ROOT / package).rglob("*.py") for name in imports(path)]
    assert found
    assert [(path, name) for path, name in found if name.partition(".")[0] in forbidden] == []


def test_playing_and_drawing_a_game_loads_no_heavy_library():
    script = """
import sys
from bifrostlib import Bifrost
from gamelab import Match
from splendorlib import Duel, Marvel, Pokemon, Splendor
for game in (Splendor(modules=["orient"]), Marvel(), Pokemon(), Duel(counterfeiters=True), Bifrost()):
    match = Match(game, seed=1)
    match.play(match.state.moves()[0])
    Match.from_text(match.to_json())._repr_svg_()
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split()
    assert "splendorlib" in loaded
    assert set(HEAVY.split()) & set(loaded) == set()


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_offers_its_types(package):
    assert (ROOT / package / "py.typed").exists()

"""The rules libraries stay light. The direction of imports is in pyproject.toml, for import-linter."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = ("gamelab", "splendorlib", "bifrostlib", "widgets", "gems_and_runes")
HEAVY = (
    "numba numpy polars altair scipy networkx joblib IPython ipywidgets anywidget pypdf vl_convert openpyxl"
)


@pytest.mark.slow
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


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_offers_its_types(package):
    assert (ROOT / package / "py.typed").exists()

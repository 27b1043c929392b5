"""Install the project as a stranger would, outside the checkout, and do the main job there in a browser.

`python -m tools.try_install [--python PYTHON] [--git]`. By default it builds a folder of wheels, and
installs from that folder alone, as for a room with no network. `--git` installs the last commit instead.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tools.lab import PATIENCE, open_lab

ROOT = Path(__file__).resolve().parent.parent
PINS = ("-c", ROOT / "constraints.txt")
PACKAGES = ("gamelab", "splendorlib", "bifrostlib", "widgets", "gems_and_runes")
MAIN_JOB = (
    """import gamelab, sys
from gamelab import charts, draw_tree, game_tree, simulate
from splendorlib import Splendor
from widgets import Board
assert gamelab.__file__.startswith(sys.prefix)
gamelab.language("pt")
board = Board(Splendor(), bots={1: "expert"}, seed=7, pace=0)
board""",
    "draw_tree(game_tree(board.match.state, depth=1))",
    'charts.win_rates(simulate(Splendor(), "greedy", games=1000, seed=1))',
)


def run(*command: object, cwd: Path) -> None:
    print("==>", *command, flush=True)
    subprocess.run([str(word) for word in command], cwd=cwd, check=True)


def install(python: str, from_git: bool, folder: Path) -> Path:
    """Returns the installed command."""
    run(python, "-m", "venv", "environment", cwd=folder)
    programs = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")
    pip = (programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    if from_git:
        run(*pip, "install", *PINS, f"git+{ROOT.as_uri()}", cwd=folder)
    else:
        run(*pip, "wheel", *PINS, "--wheel-dir", "wheels", ROOT, cwd=folder)
        check_contents(next(folder.glob("wheels/gems_and_runes-*.whl")))
        run(
            *pip, "install", "--no-compile", "--no-index", "--find-links=wheels", "gems-and-runes", cwd=folder
        )
    return programs / "gems-and-runes"


def check_contents(wheel: Path) -> None:
    """Cards, translations, weights and widget files all ship."""
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    files = (path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.is_file())
    wanted = {path.relative_to(ROOT).as_posix() for path in files if "__pycache__" not in path.parts}
    if missing := wanted - shipped:
        sys.exit(f"The wheel lacks {sorted(missing)}.")


def main_job(command: Path, folder: Path) -> None:
    with open_lab(folder, [str(command), str(folder / "files")]) as lab:
        start_page = lab.browser.new_page()
        start_page.goto(f"{lab.address}?token={lab.token}")
        expect(start_page.locator(".jp-Notebook h1").first).to_contain_text("Gems", timeout=PATIENCE)
        with lab.notebook(*MAIN_JOB) as notebook:
            board = notebook.board()
            board.play("take red red", ["bank red", "bank red"])
            expect(board.last).to_contain_text("Jogador 2", timeout=PATIENCE)
            for cell in (1, 2):
                notebook.run(cell).locator("img[src^='data:image/svg']").wait_for()
            if notebook.errors or notebook.outside_requests:
                sys.exit(f"The page went wrong: {notebook.errors + notebook.outside_requests}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--git", action="store_true")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ.pop("PYTHONPATH", None)
        os.environ["GEMS_AND_RUNES_HOME"] = str(scratch / "home")
        installed = install(given.python, given.git, scratch)
        run(installed, "check", cwd=scratch)
        run(installed, "export", "pages", cwd=scratch)
        main_job(installed, scratch)
    print("The installed project works.")

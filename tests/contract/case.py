"""How a game joins the contract suite: a file in `cases/` that lists `CASES`."""

from importlib import import_module
from pathlib import Path

from gamelab.checking.trial import Trial
from widgets import Board


class Case(Trial):
    """A `Trial` with a name, which is looked at through the real board. A thorough one has a golden file."""

    def __init__(self, name, *args, **settings):
        super().__init__(*args, **settings)
        self.name = name

    def scene(self, match, seat):
        board = Board(match, viewer=seat)
        board.close()
        return board.scene


def cases_of(module):
    return import_module(f"tests.contract.cases.{module}").CASES


MODULES = sorted(path.stem for path in (Path(__file__).parent / "cases").glob("*.py"))

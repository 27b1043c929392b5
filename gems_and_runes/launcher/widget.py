"""`Launcher`: the menu, with the board that it started underneath."""

from typing import Any

import ipywidgets

from gems_and_runes.launcher import shelf
from gems_and_runes.launcher.menu import Menu
from widgets import Board


class Launcher(ipywidgets.VBox):  # type: ignore[misc]
    """Choose a game, its modules and its players, then play it, learn it or solve its puzzles.

    >>> launcher = Launcher()
    >>> launcher.menu.use("game", "Duel")
    >>> launcher.menu.use("play")
    >>> launcher.board
    <Board of Duel(players=2) at turn 0>
    """

    def __init__(self) -> None:
        self.menu = Menu(self._show)
        super().__init__([self.menu])

    @property
    def board(self) -> Board | None:
        """The board that was started last, for later cells."""
        return self.menu.board

    def _show(self, board: Board | None) -> None:
        self.children = [self.menu, board] if board else [self.menu]

    def __repr__(self) -> str:
        return "<Launcher>"

    def _repr_svg_(self) -> str:
        return shelf.picture()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        still = {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}
        return super()._repr_mimebundle_(**kwargs) | still

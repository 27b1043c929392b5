"""`CardEditor`: it sends a draft to the browser, and carries out what is clicked there."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import ipywidgets
import traitlets

import gamelab
from gamelab import Game, GameError, bots, decks, svg
from gamelab.bots import Bot
from gamelab.core.options import whole_number
from gamelab.decks.reading import MAX_BYTES
from gamelab.words import _, ngettext
from widgets.board import STATIC, Board
from widgets.editor import scene
from widgets.editor.draft import Draft

if TYPE_CHECKING:
    from gamelab.experiments import Comparison
    from widgets.panel.runner import Runner

HERE = Path(__file__).parent
SIZES = (200, 1000, 10_000)


class Bench(anywidget.AnyWidget):
    """Pictures and icons are heavy, so they travel apart from the scene, and only when they change."""

    _esm = (HERE / "editor.js").read_text(encoding="utf-8")
    _sheet = traitlets.Unicode(
        "".join(sheet.read_text(encoding="utf-8") for sheet in (STATIC / "board.css", HERE / "editor.css"))
    ).tag(sync=True)
    settings = traitlets.Dict().tag(sync=True)
    scene = traitlets.Dict().tag(sync=True)
    faces = traitlets.Dict().tag(sync=True)
    form = traitlets.List[Any]().tag(sync=True)
    measurement = traitlets.Dict().tag(sync=True)


class CardEditor(ipywidgets.VBox):  # type: ignore[misc]
    """Change a game's cards, and see what that does. `editor.game` is the game with the edited deck.

    Measure compares the two decks over `games` games with `bot` in every seat, and leaves `editor.result`.
    Play seats you against that bot, on `editor.board`.
    """

    board: Board | None = None
    _runner: Runner | None = None

    def __init__(self, game: Game[Any], bot: str | Bot = "greedy", games: int = 200, seed: int = 1) -> None:
        self._draft, self._bot = Draft(game), bot
        self._games, self._seed = whole_number("games", games, 1), whole_number("seed", seed, 0)
        if not callable(bot):
            bots.get(bot, game)  # an unknown name is refused now, not at the first click
        self._measured, self._answered = game, ""
        sizes = [
            [size, ngettext("{count} game", "{count} games", size).format(count=size)]
            for size in sorted({*SIZES, games})
        ]
        settings = {"labels": scene.labels(), "sizes": sizes, "games": games, "largest": MAX_BYTES}
        self._bench = Bench(settings=settings)
        super().__init__([self._bench])
        self._bench.on_msg(self._answer)
        self._draw()

    @property
    def game(self) -> Game[Any]:
        return self._draft.now.game

    @property
    def result(self) -> Comparison | None:
        """The last measurement: the original deck before, and the edited one after."""
        return self._runner.result if self._runner else None

    def measure(self, wait: bool = False) -> None:
        """Press Measure. With `wait`, return only when the games are played."""
        from widgets.panel.runner import Runner  # only now are Polars and Altair needed

        self._runner = self._runner or Runner(self._show_run)
        if not self._runner.running:
            self._measured = self.game
            both = self._draft.original, self.game
            self._runner.start(
                partial(gamelab.compare, *both, self._bot, self._games, self._seed), self._games
            )
        if wait:
            self._runner.wait()

    def _show_run(self) -> None:
        if runner := self._runner:
            shown = runner.result and not (runner.running or runner.failed)
            self._bench.measurement = {
                "running": runner.running,
                "failed": runner.failed,
                "status": runner.status,
                "progress": runner.progress,
                "chart": runner.chart_address if shown else "",
                "told": repr(runner.result) if shown else "",
            }

    def _play(self) -> None:
        """The game in progress goes on, unless the deck has changed since."""
        old = self.board
        if old is None or old.match.game != self.game:
            self.board = Board(self.game, dict.fromkeys(range(1, self.game.players), self._bot))
        self.children = [self._bench, self.board]
        if old and old is not self.board:
            old.close()

    def _draw(self) -> None:
        bench, draft = self._bench, self._draft
        faces = scene.faces(draft)
        with bench.hold_sync():
            if any(
                bench.faces.get(place) != face
                for place, face in faces.items()
                if place != str(draft.now.chosen)
            ):
                bench.faces = faces
            bench.form = scene.form(draft)
            bench.scene = scene.build_scene(draft) | {
                "playing": len(self.children) > 1,
                "stale": self._measured != self.game,
                "answered": self._answered,
            }

    # The browser's requests

    def _answer(self, _widget: object, request: dict[str, Any], buffers: list[memoryview]) -> None:
        self._answered = request.get("id", "")
        try:
            try:
                self._carry_out(request, buffers)
            finally:
                self._draw()
        except Exception as error:  # a student's game: nothing else would show them what went wrong
            note = str(error) if isinstance(error, GameError) else f"{type(error).__name__}: {error}"
            self._bench.send({"id": self._answered, "note": note})

    def _carry_out(self, request: dict[str, Any], buffers: list[memoryview]) -> None:
        draft = self._draft
        match request["type"]:
            case "choose":
                draft.choose(request["place"])
            case "edit":
                draft.edit(request["column"], request["text"])
            case "compose":
                draft.compose(request["column"], request.get("add"), request.get("drop"))
            case "add" | "remove" | "restore" | "undo" | "reset" as step:
                getattr(draft, step)()
            case "upload":
                draft.load(bytes(buffers[0]))
            case "download":
                name = f"{self.game.name.lower()}-cards.{request['form']}"
                self._bench.send(
                    {"id": self._answered, "file": name}, [decks.to_bytes(self.game, request["form"])]
                )
            case "measure":
                self._games = request["games"]
                self.measure()
            case "stop" if self._runner:
                self._runner.stop()
            case "play":
                self._play()
            case "back":
                self.children = [self._bench]

    # In a notebook's output

    def close(self) -> None:
        if self._runner:
            self._runner.stop()
        for part in (getattr(self, "_bench", None), self.board):
            if part:
                part.close()
        super().close()

    def __repr__(self) -> str:
        return f"<CardEditor of {self.game!r}>"

    def _repr_svg_(self) -> str:
        """The first cards of the open shelf, for wherever widgets do not run."""
        note = _("The card editor. Run this cell to use it.")
        cards = [
            svg.at(16 + 108 * index, 46, _resized(face, 100, 150))
            for index, face in enumerate([*scene.faces(self._draft).values()][:7])
        ]
        return svg.picture(780, 208, note, svg.text(note, 18, 24, 16, text_anchor="start", width=740), *cards)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        still = {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}
        return super()._repr_mimebundle_(**kwargs) | still


def _resized(picture: str, width: int, height: int) -> str:
    return re.sub(r'width="[^"]*" height="[^"]*"', f'width="{width}" height="{height}"', picture, count=1)

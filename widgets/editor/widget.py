"""`CardEditor`: it sends a draft to the browser, and carries out what is clicked there."""

from __future__ import annotations

import re
import threading
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from gamelab import Game, bots, decks, language, svg
from gamelab.bots import Bot
from gamelab.core.options import whole_number
from gamelab.decks.answers import ColumnMeanings, ValueMeanings
from gamelab.decks.faults import listed
from gamelab.decks.opening import MAX_BYTES
from gamelab.i18n import _, decimal, ngettext
from gamelab.portfolio import store
from gamelab.printing import print_and_play
from widgets.assets import STATIC
from widgets.board import Board
from widgets.bridge import Reply, Request, Widget, download
from widgets.editor import saved_drafts, scene
from widgets.editor.draft import Draft

if TYPE_CHECKING:
    from gamelab.experiments import Comparison
    from widgets.editor.measuring import Measurement
    from widgets.panel.runner import Run, Runner

SIZES = (200, 1000, 10_000)


class CardEditor(Widget):
    """Change a game's pieces, and see what that does. `editor.game` is the game with the edited deck.

    Measure reports on the piece that is picked and on those that are changed, over `games` games from `seed`
    with `bot` in every seat. It also compares the two decks, and leaves that as `editor.result`. Play seats
    you against that bot, on `editor.board`. Every change is kept as a draft, which a later editor offers to
    carry on with; each one starts from the deck of `game`.
    """

    view_name = "editor"
    sheets = (*Widget.sheets, STATIC / "board.css", Path(__file__).with_name("editor.css"))
    board: Board | None = None
    _runner: Runner[Measurement] | None = None

    def __init__(
        self, game: Game[Any], bot: str | Bot | None = None, games: int = 200, seed: int = 1
    ) -> None:
        self._draft, self._rival = Draft(game), bot or "greedy"
        self._bot = bot or self._draft.layout.bot or bots.for_studies(game)
        self._games, self._seed = whole_number("games", games, 1), whole_number("seed", seed, 0)
        bots.get(self._bot, game)  # an unknown name is refused now, not at the first click
        self._sizes, self._spoken, self._listing = sorted({*SIZES, games}), "", False
        self._checked: tuple[Game[Any], decks.DeckCheck] | None = None
        self._reported: tuple[Run[Measurement], str, dict[str, Any]] | None = None
        self._lock = threading.Lock()
        super().__init__()
        self.show(faces={}, measurement={})
        self._draw()

    @property
    def game(self) -> Game[Any]:
        """The game with the edited deck."""
        return self._draft.now.game

    @property
    def card(self) -> Any:
        """The card that is picked."""
        return self._draft.card

    @property
    def result(self) -> Comparison | None:
        """The last measurement: the original deck before, and the edited one after."""
        return self._runner.last.result if self._runner and self._runner.last else None

    def measure(self, wait: bool = False) -> None:
        """Press Measure. With `wait`, return only when the games are played."""
        from widgets.editor.measuring import Measurement  # only now are Polars and Altair needed
        from widgets.panel.runner import Runner

        draft, self._runner = self._draft, self._runner or Runner(self._show_run)
        names = [*dict.fromkeys([draft.name_of(draft.card), *draft.edited()])]
        self._runner.start(Measurement(draft.original, self.game, names, self._bot, self._games, self._seed))
        if wait:
            self._runner.wait()

    def _show_run(self) -> None:
        if not (runner := self._runner):
            return
        with self._lock:  # the runner's thread comes here too
            shown: dict[str, Any] = {}
            if (last := runner.last) and not (runner.running or runner.failure):
                shown = self._report(last) | {"stale": last.plan.edited != self.game}
            state = {"running": runner.running, "status": runner.status, "progress": runner.progress}
            self.show(measurement=shown | state | {"failed": bool(runner.failure)})

    def _report(self, run: Run[Measurement]) -> dict[str, Any]:
        """It is shown again at every click, so it is worked out once for each run and language."""
        from widgets.editor.report import report

        if not (self._reported and self._reported[:2] == (run, language())):
            shown = report(run.plan)
            shown["notes"].append(". ".join(run.result.after.caption()))
            chart = run.chart_address() if run.plan.edited != run.plan.original else ""
            self._reported = run, language(), shown | {"chart": chart, "told": repr(run.result)}
        return self._reported[2]

    def _printout(self, everything: bool, paper: str) -> bytes:
        with TemporaryDirectory() as folder:
            only_beyond = None if everything else self._draft.original
            path = Path(folder, "cards.pdf")
            return print_and_play(self.game, path, changed_from=only_beyond, paper=paper).path.read_bytes()

    def _play(self) -> None:
        """The game in progress goes on, unless the deck has changed since."""
        old = self.board
        if old is None or old.match.game != self.game:
            self.board = Board(self.game, dict.fromkeys(range(1, self.game.players), self._rival))
        self.show_below(self.board)
        if old and old is not self.board:
            old.close()

    def _draw(self) -> None:
        """Pictures and icons are heavy, so each is a part of its own, sent only when it changes."""
        draft = self._draft
        if self._spoken != language():
            self._spoken, self._checked = language(), None
            draft.translate()
        if not (self._checked and self._checked[0] is self.game):
            self._checked = self.game, decks.check(self.game)
        faces, sent = scene.faces(draft), self.shown["faces"]
        others = faces.keys() - {str(draft.now.chosen)}  # the scene has the picked card's
        self.show(
            settings=self._settings(),
            faces=sent if all(sent.get(place) == faces[place] for place in others) else faces,
            form=scene.form(draft),
            drafts=saved_drafts.listing(draft, self._listing),
            scene=scene.build_scene(draft, self._checked[1]) | {"playing": self.below is not None},
        )
        self._show_run()

    def _settings(self) -> dict[str, Any]:
        sizes = [
            [size, ngettext("{count} game", "{count} games", size).format(count=decimal(size))]
            for size in self._sizes
        ]
        return {"labels": scene.labels(), "sizes": sizes, "games": self._games, "largest": MAX_BYTES}

    # The browser's requests

    def answer(self, request: Request) -> Reply | None:
        try:
            reply = self._carry_out(request)
            self._draft.save()
            return reply
        finally:
            self._draw()

    def _carry_out(self, request: Request) -> Reply | None:
        draft, stem = self._draft, self.game.name.lower()
        match request["type"]:
            case "refresh":  # the person has come back, perhaps from making room on the disk
                store.flush()
            case "choose":
                draft.choose(request["place"])
            case "edit":
                draft.edit(request["column"], request["text"])
            case "compose":
                draft.compose(request["column"], request.get("add"), request.get("drop"))
            case "add" | "remove" | "restore" | "undo" | "reset" as step:
                getattr(draft, step)()
            case "upload":
                data = b64decode(request["data"])
                return self._upload(data, request.get("columns", {}), request.get("values", {}))
            case "download":
                return download(f"{stem}-cards.{request['form']}", draft.as_file(request["form"]))
            case "print":
                return download(f"{stem}-cards.pdf", self._printout(request["everything"], request["paper"]))
            case "list":
                self._listing = request["open"]
            case "open":
                draft.open(saved_drafts.find(request["key"]))
                self._listing = False
            case "export":
                return download(*saved_drafts.as_file(request["key"]))
            case "delete":
                saved_drafts.delete(request["key"])
            case "measure":
                self._games = request["games"]
                self.measure()
            case "stop" if self._runner:
                self._runner.stop()
            case "play":
                self._play()
            case "back":
                self.show_below(None)
        return None

    def _upload(self, data: bytes, chosen: ColumnMeanings, values: ValueMeanings) -> Reply | None:
        """Whenever a column or a word is in doubt or not used, the person may say what each one means."""
        try:
            reading = self._draft.load(data, chosen, values)
        except decks.InvalidDeck as error:
            note, columns, words, is_read = error.report(), error.columns, error.words, False
            asks = bool(chosen or words) or any(fault.meant for fault in error.faults)
        else:
            if not reading.remarks:
                return None
            note = "\n".join([_("The cards are loaded."), *listed(reading.remarks)])
            columns, words, is_read = reading.columns, reading.vocabulary.in_doubt(), True
            asks = any(remark.letter for remark in reading.remarks)
        question = scene.question(self._draft, columns, words) if asks else None
        return {"note": note, "read": is_read, "question": question}

    # In a notebook's output

    def close(self) -> None:
        if self._runner:
            self._runner.stop()
        if self.board:
            self.board.close()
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


def _resized(picture: str, width: int, height: int) -> str:
    return re.sub(r'width="[^"]*" height="[^"]*"', f'width="{width}" height="{height}"', picture, count=1)

"""`AnalysisBoard` and `FollowBoard`: they carry out what is clicked, and keep the match saved."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from gamelab import CHANCE, Game, InvalidOption, Match, State, bots, coach, language, show_ids
from gamelab.coach.advice import warming_up
from gamelab.core.game import starting_state
from gamelab.core.options import flag
from gamelab.core.presentation import Words
from gamelab.files import decode
from gamelab.i18n import _, naming
from gamelab.matches.cursor import Cursor
from gamelab.matches.record import ANALYSIS, REPORTED
from gamelab.portfolio import games
from widgets.analysis import outlook, scene
from widgets.analysis.asking import Asking, parts_to_fill
from widgets.analysis.move_list import MoveList
from widgets.analysis.thinking import Thinking
from widgets.assets import STATIC
from widgets.bridge import Reply, Request, Widget, download
from widgets.my_games import downloads
from widgets.seating import check_names
from widgets.sitting import earlier_games, saving_trouble

LONGEST = 3000
"""Moves, with chance's and those of the variations."""
ONE_TURN = 200
KEPT_THOUGHTS = 2
"""Positions, since a long search holds much memory."""


class AnalysisBoard(Widget):
    """A board on which to try any move, with the coach's best lines and a move list to annotate.

    It takes a game (dealt from `seed`), a state or a match. A match that was played is copied: the copy is
    `board.match`. Every change is saved in My games, and the same game or position opens it again.
    """

    follows: ClassVar[bool] = False
    """Whether a real game is itself edited, and not copied."""
    view_name = "analysis"
    sheets = (
        *Widget.sheets,
        STATIC / "board.css",
        STATIC / "signs.css",
        Path(__file__).with_name("analysis.css"),
    )

    def __init__(
        self, game: Game[Any] | State | Match, seed: int | None = None, *, coach: bool = True
    ) -> None:
        if isinstance(game, Match) and seed is not None:
            raise InvalidOption(_("A match has its seed already. Give either a match, or a game and a seed."))
        self._coaches, self._serial, self._answering, self._warning = flag("coach", coach), 0, False, ""
        self._seed = seed
        self._open(game if isinstance(game, Match) else _dealt(game, seed))
        super().__init__()
        self._draw()

    @property
    def match(self) -> Match:
        """The main line, its variations and its comments. A move made on it in a cell shows on the board."""
        return self._cursor.match

    @property
    def state(self) -> State:
        """The state on the board, which may lie in a variation."""
        return self._cursor.node.state

    def play(self, move: Any) -> None:
        """Make a move from `state`, as if it had been clicked."""
        self._use("play", str(move))
        self._draw()

    def think(self) -> coach.Hints:
        """Return the best moves in `state`, once the coach has finished. On a page it thinks by itself."""
        self._coaches = True
        while (thinking := self._thinking()).is_busy:
            with naming(self.match.names):
                thinking.step()
        self._draw()
        return thinking.hints

    def _open(self, match: Match) -> None:
        _check_size(match, LONGEST + ONE_TURN)
        if match.kind == REPORTED and not self.follows:
            _take_help(match)
        if match.kind != ANALYSIS and not (match.kind == REPORTED and self.follows):
            match = games.analysis_of(match)
        if hasattr(self, "_cursor"):
            self.match.watchers.remove(self._changed)
        self._cursor, self._list = Cursor(match, match.kind == REPORTED, self._seed), MoveList()
        self._asking, self._thoughts = Asking(self._cursor), dict[object, Thinking]()
        match.watchers.append(self._changed)

    def _changed(self) -> None:
        if not self._answering:  # it was changed from a cell, or from another board
            self._answering = True
            try:
                self._cursor.follow_the_match()
            finally:
                self._answering = False
            self._save()
            self._draw()

    def _save(self) -> None:
        self._warning = saving_trouble(self.match)

    # The browser's requests

    def answer(self, request: Request) -> Reply:
        match request["type"]:
            case "move" | "clicks" | "peek" if request.get("serial") != self._serial:
                return {}
            case "clicks":
                view = scene.view_at(self._cursor.node)
                with naming(self.match.names):
                    return {
                        "note": (view.moves() and Words.of(view.game).explain_clicks(view, request["parts"]))
                        or ""
                    }
            case "peek":
                return self._peek(*request["at"].split())
            case "think":
                return self._think_on(request)
        try:
            match request["type"]:
                case "move":
                    self._use("play", request["move"])
                case "upload":
                    self._open(
                        games.recognise(games.read(decode(b64decode(request["data"])), self.match.game))
                    )
                    if self.follows and self.match.kind != REPORTED:
                        self._cursor.notice = _(
                            'This opens as an analysis. The transcript of a real game has "reported: yes".'
                        )
                case "use" if request["name"] == "download":
                    return download(*downloads.record(self.match))
                case "use":
                    control, _space, word = request["name"].partition(" ")
                    if control == "review":
                        self.reply(request, {"wait": _("The coach is going through the game…")})
                    self._use(control, word, request.get("value"))
        finally:
            self._draw()
        return {}

    def _think_on(self, request: Request) -> Reply:
        if self._coaches:
            if words := warming_up(self.match.game):
                self.reply(request, {"wait": words})
            try:
                with naming(self.match.names):
                    self._thinking().step()
            finally:
                self.show(outlook=self._outlook())
        return {}

    def _peek(self, line: str, place: str) -> Reply:
        thinking = self._thinking()
        hint = outlook.hint_at(thinking, line)
        if not (hint and (plies := thinking.line(hint)[int(place) :])):
            return {}
        ply, seat, game = plies[0], thinking.view.seat, self.match.game
        with naming(self.match.names):
            before, after = ply.before.view(seat), ply.after.view(seat)
            marks = Words.of(game).marks(before, game.seen_as(ply.before.position, ply.move, seat), after)
            return {"picture": after.picture(), "marks": [*marks], "guessed": ply.guessed}

    def _use(self, control: str, word: str, value: Any = None) -> None:
        before, self._answering = self.match.to_json(), True
        try:
            with naming(self.match.names):
                self._edit(control, word, value)
        finally:
            self._answering = False
            has_work = self._cursor.can_undo or games.is_saved(self.match)
            if has_work and self.match.to_json() != before:
                self._save()

    def _edit(self, control: str, word: str, value: Any) -> None:
        cursor = self._cursor
        plain = {"back": cursor.back, "forward": cursor.forward, "last": cursor.to_end, "undo": cursor.undo}
        plain |= {"deal": cursor.deal, "delete": cursor.delete, "promote": cursor.promote}
        match control:
            case _ if control in plain:
                plain[control]()
            case "play":
                _check_size(self.match, LONGEST)
                cursor.play(word)
            case "first":
                cursor.go(cursor.root)
            case "go" if node := self._list.node(self.match, word):
                cursor.go(node)
            case "comment" if node := self._list.node(self.match, word):
                cursor.comment(node, str(value))
            case "correct":
                wrong = cursor.chosen
                while (
                    wrong.parent
                    and wrong.parent.parent
                    and all(map(parts_to_fill, (wrong.parent, wrong.parent.parent)))
                ):
                    wrong = wrong.parent  # a refill is corrected as a whole
                cursor.correct(wrong)
            case "name":
                for node in scene.face_down(cursor.node)[int(word) :][:1]:
                    cursor.correct(node)
            case "group" | "brush" | "paint":
                self._asking.hear(control, word)
            case "called":
                names = dict(enumerate(self.match.names)) | {int(word): " ".join(str(value).split())}
                check_names([*names.values()])
                self.match.names = names
            case _:
                self._use_tool(control, word, value)

    def _use_tool(self, control: str, word: str, value: Any) -> None:
        state, game = self.state, self.match.game
        match control:
            case "coach":
                self._coaches = bool(value)
            case "asks":
                self._cursor.asks = bool(value)
            case "ids":
                show_ids(bool(value))
            case "longer":
                self._thinking().think_longer()
            case "stop":
                self._thinking().stop()
            case "resume":
                for entry in earlier_games(self.match)[:1]:
                    self._open(games.resume(entry, game))
            case "review":
                self.turn_to("Review", self.match, int(word))
            case "edit":
                _take_help(self.match)
                self.turn_to("PositionEditor", state)
            case "explore":
                _take_help(self.match)
                self.turn_to("TreeExplorer", state)
            case "play-on":
                _take_help(self.match)
                rivals = set(range(game.players)) - {state.to_move}
                self.turn_to("Board", state, dict.fromkeys(sorted(rivals), bots.for_studies(game)))

    # What is shown

    def _thinking(self) -> Thinking:
        _take_help(self.match)
        view = scene.view_at(self._cursor.node)
        key = view, self.match.names, language()
        thinking = self._thoughts.pop(key, None) or Thinking(view)
        self._thoughts = dict([*self._thoughts.items(), (key, thinking)][-KEPT_THOUGHTS:])
        return thinking

    def _outlook(self) -> dict[str, Any]:
        if not self._coaches or self.state.to_move == CHANCE:
            return {"bar": "", "lines": "", "busy": False, "on": self._coaches}
        thinking = self._thinking()
        with naming(self.match.names):
            bar, lines = outlook.bar(thinking.chances), outlook.lines(thinking)
        return {"bar": bar, "lines": lines, "busy": thinking.is_busy, "on": True}

    def _draw(self) -> None:
        cursor, match = self._cursor, self.match
        self._asking.follow()
        is_new = match.kind == REPORTED and len(match.nodes) == 1
        with naming(match.names):
            table = scene.table(cursor, self._warning)
            if table | {"serial": self._serial} != self.shown.get("scene"):
                self._serial += 1
            self.show(
                scene=table | {"serial": self._serial},
                asking=self._asking.scene(may_deal=match.kind != REPORTED),
                outlook=self._outlook(),
                moves=self._list.html(match),
                controls={
                    "chosen": self._list.number(cursor.chosen),
                    "comment": cursor.chosen.comment,
                    "beside": scene.beside_the_table(cursor),
                    "navigation": scene.navigation(cursor),
                    "tools": scene.tools(cursor, self._coaches, is_new and bool(earlier_games(match))),
                },
            )

    def close(self) -> None:
        if self._changed in self.match.watchers:
            self.match.watchers.remove(self._changed)
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.match.game!r} at turn {self.state.turn}>"

    def _repr_svg_(self) -> str:
        with naming(self.match.names):
            return self.state.view(None).picture()


class FollowBoard(AnalysisBoard):
    """A board that follows a game on a real table: people report each move, and each card that turns up.

    It takes a game, the state that the table has reached, or a match that was followed before. The game is
    saved in My games, and handed in once it is finished. Switching the coach on before then counts as a hint.
    """

    follows = True

    def __init__(
        self, game: Game[Any] | State | Match, *, names: Sequence[str] | Mapping[int, str] = ()
    ) -> None:
        if isinstance(game, Match) and game.kind != REPORTED:
            raise InvalidOption(_("That match was not played on a real table. Open it on an AnalysisBoard."))
        match = game if isinstance(game, Match) else Match(game, reported=True)
        if names:
            match.names = names
        super().__init__(match, coach=False)


def _take_help(match: Match) -> None:
    """At a real table, the coach is help like any hint."""
    if not (match.result or "hint" in match.aids):
        match.aids.add("hint")
        if games.is_saved(match):
            saving_trouble(match)


def _check_size(match: Match, most: int) -> None:
    if len(match.nodes[0].every()) > most:
        raise InvalidOption(_("An analysis board holds at most {limit} moves.").format(limit=LONGEST))


def _dealt(game: Game[Any] | State, seed: int | None) -> Match:
    """A game is dealt. A position is left as it is: the board asks for whatever it lacks."""
    state = starting_state(game)
    return (
        Match(state, seed) if state == state.game.start() else games.analysis_of(Match(state, reported=True))
    )

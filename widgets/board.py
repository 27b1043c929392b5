"""The board widget: it sends scenes to the browser, and carries out what is clicked there."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from gamelab import Game, GameError, InvalidOption, Match, State
from gamelab.bots import label
from gamelab.classroom import keep
from gamelab.core.game import starting_state
from gamelab.core.installed import installed_entries
from gamelab.core.options import flag
from gamelab.files import decode
from gamelab.replay import to_html
from gamelab.words import _, name_of, naming
from widgets import race
from widgets.autosave import Autosave
from widgets.review.coaching import Coaching
from widgets.scene import build_scene
from widgets.table import Seating, Table, Viewer, by_seat, left_to_people

STATIC = Path(__file__).parent / "static"
ABOUT_THE_PICTURE = ("move", "clicks", "bot", "handOver", "hint")
PLAYING = ("move", "bot", "react")


def _read_static(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


class Board(anywidget.AnyWidget):
    """A game to play by clicking. It takes a game, a state or a match; seats without a bot are people.

    `viewer` is "mover" (the person to move), a seat, or "spectator". `pace` is the pause before a
    bot moves, in seconds. `board.match` is live: later cells see what was clicked, and the reverse.
    Where a game has a race, people run it on a key each; `timed=False` leaves it to chance.
    `hints=False` takes away the coach's buttons: Hint, and Review once the game is over.
    """

    _esm = _read_static("race.js", "coach.js", "board.js")
    # Not anywidget's `_css`, which would style the whole page: this goes inside the board's shadow root.
    _sheet = traitlets.Unicode(_read_static("board.css", "coach.css")).tag(sync=True)
    scene = traitlets.Dict(read_only=True).tag(sync=True)
    # Apart from the scene, so that a review's chart is not sent again with every move.
    _report = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: Game[Any] | State | Match,
        bots: Seating | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | Mapping[int, str] | None = None,
        viewer: Viewer = "mover",
        pace: float = 1.2,
        timed: bool = True,
        hints: bool = True,
    ) -> None:
        if not (isinstance(pace, int | float) and 0 <= pace <= 60):
            raise InvalidOption(
                _("pace is a number of seconds from 0 to 60, not {value!r}.").format(value=pace)
            )
        if isinstance(game, Match) and seed is not None:
            raise InvalidOption(_("A match has its seed already. Give either a match, or a game and a seed."))
        self._seating, self._viewer, self._pace = by_seat(bots), viewer, pace
        self._timed, self._coaching = flag("timed", timed), Coaching(flag("hints", hints))
        self._earlier: list[Match] = []
        match = game if isinstance(game, Match) else self._deal(starting_state(game), seed)
        self._table = Table(match, self._seating, viewer, timed)
        if names is not None:
            match.names = names
        seated = sorted((seat, label(bot)) for seat, bot in self._seating.items())
        self._autosave = Autosave(match.game, match.states[0].to_text(), seed, seated)
        self._serial = 0
        self._in_use = self._answering = self._moved = False
        super().__init__()
        match.watchers.append(self._changed)
        self.on_msg(self._answer)
        self._draw()

    @property
    def match(self) -> Match:
        return self._table.match

    @property
    def series(self) -> tuple[Match, ...]:
        """Every game that was finished on this board, the latest last."""
        latest = self._coaching.original(self._table).match
        return (*self._earlier, *[latest] * bool(latest.state.outcome))

    def _deal(self, start: State, seed: int | None, manual: frozenset[str] = frozenset()) -> Match:
        """A deal may itself start a race, which must then wait for the people."""
        match = Match(start, seed, manual=manual | left_to_people(start.game, self._seating, self._timed))
        match.manual = manual
        return match

    def _next_game(self) -> None:
        """After a finished game, the game itself says what follows: its winner may start, for instance."""
        match = self._coaching.original(self._table).match
        start = match.states[0]
        if outcome := match.state.outcome:
            self._earlier.append(match)
            start = match.game.rematch(outcome).start() if start == match.game.start() else start
        following = self._deal(start, None, match.manual)
        following.names = match.names
        self._open(following)

    def _draw(self) -> None:
        self._serial += 1
        resumable = not self._moved and self._autosave.earlier() is not None
        scene = build_scene(self._table, self._pace, self._earlier) | self._coaching.scene(self._table)
        self._report = self._coaching.report()
        self.set_trait("scene", scene | {"serial": self._serial, "canResume": resumable})

    def _changed(self) -> None:
        """The match was changed from a cell, or from another board."""
        if not self._answering:
            self._table.just_played = False
            self._draw()
            self._save()

    def _save(self) -> str | None:
        """Returns a warning if the game could not be kept."""
        try:
            if self._in_use and self._moved:
                self._autosave.save(self.match)
        except OSError as error:
            return _("This game cannot be kept on disk ({cause}). Download it to keep it.").format(
                cause=error.strerror
            )
        return None

    # The browser's requests

    def _answer(self, _widget: object, request: dict[str, Any], buffers: list[memoryview]) -> None:
        reply: dict[str, Any] = {"request": {key: request[key] for key in request if key != "move"}}
        self._in_use = self._answering = True
        try:
            # A click on a picture that has since changed must not be taken for a click on the new one.
            if request.get("serial") == self._serial or request.get("type") not in ABOUT_THE_PICTURE:
                with naming(self._table.names()):
                    reply |= self._carry_out(request, buffers)
        except (GameError, OSError) as error:
            reply["note"] = str(error)
        except Exception as error:  # a student's game: nothing else would show them what went wrong
            reply["note"] = f"{type(error).__name__}: {error}"
        finally:
            self._answering = False
            self.send(reply)

    def _carry_out(self, request: dict[str, Any], buffers: list[memoryview]) -> dict[str, Any]:
        table, match, note = self._table, self.match, None
        match request["type"]:
            case "clicks":
                view = match.state.view(table.viewer())
                if not table.viewer_to_move():
                    return {"note": " ".join(self.scene["status"])}
                return {"note": match.game.explain_clicks(view, request["parts"])}
            case "download":
                return {"file": f"{_file_stem(match)}.json", "text": match.to_json()}
            case "page":
                return {"file": f"{_file_stem(match)}.html", "text": to_html(match, table.viewer())}
            case "coach" | "hint":
                self._sit(self._coaching.carry_out(request, table, self._ask_for_patience(request)))
            case "move" if table.viewer_to_move():
                table.play(request["move"])
                table.playing = self._moved = True
            case "bot":
                note = self._play_bot()
            case "react":
                race.react(table, request["race"], request["seat"], request["seconds"])
            case "strength":
                seating = dict.fromkeys(table.bots, request["bot"])
                table.seat_bots(seating)
                self._seating |= seating
            case "handOver":
                table.hand_over()
            case "play":
                table.playing = not table.playing
            case "undo" | "redo" as way:
                place = table.undo_place() if way == "undo" else table.redo_place()
                if way == "undo" and place is not None and not match.line[-1].outcome:
                    match.aids.add("undo")  # otherwise the match marks it, once another move is tried
                match.goto(len(match.history) if place is None else place)
                table.playing = bool(table.people)
            case "goto":
                stops = table.stops()
                match.goto(stops[min(request["stop"], len(stops) - 1)])
                table.playing = bool(table.people) and table.redo_place() is None
            case "new":
                self._next_game()
            case "upload":
                self._open(self._read(bytes(buffers[0])), moved=True)
            case "resume" if path := self._autosave.earlier():
                self._open(self._read(path.read_bytes()), path, moved=True)
        self._draw()
        if request["type"] in PLAYING:
            note = self._keep() or note
        return {"note": self._save() or note}

    def _ask_for_patience(self, request: dict[str, Any]) -> Callable[[str], None]:
        return lambda words: self.send({"request": request, "wait": words})

    def _keep(self) -> str | None:
        """A finished game in which a person moved is kept for the hand-in. Returns a warning if it is not."""
        match, people = self.match, self._table.people
        finished = match.state.outcome and any(state.to_move in people for state in match.states)
        if finished and not keep(match, self._table.seating):
            return _("This game cannot be kept on disk for your hand-in. Download it to keep it.")
        return None

    def _play_bot(self) -> str | None:
        seat = self.match.state.to_move
        try:
            self._table.play_bot()
        except Exception as error:  # a student's bot may fail in any way
            self._table.playing = False
            cause = str(error) if isinstance(error, GameError) else f"{type(error).__name__}: {error}"
            return _("{who} could not move. {cause}").format(who=name_of(seat or 0), cause=cause)
        # A bot's opening move alone is no game to come back to, and must not hide the offer to resume one.
        self._moved = self._moved or not self._table.people
        return None

    def _read(self, data: bytes) -> Match:
        game = self.match.game
        installed = game.name in installed_entries().names
        return Match.from_text(decode(data), None if installed else game, manual=self.match.manual)

    def _open(self, match: Match, saved_at: Path | None = None, moved: bool = False) -> None:
        seating = {seat: bot for seat, bot in self._seating.items() if seat < match.game.players}
        self._sit(Table(match, seating, self._viewer, self._timed), saved_at, moved)
        self._coaching.forget()

    def _sit(self, table: Table, saved_at: Path | None = None, moved: bool = True) -> None:
        if table is not self._table:
            self.match.watchers.remove(self._changed)
            table.match.watchers.append(self._changed)
            self._table, self._moved = table, moved
            self._autosave.begin(saved_at)

    # In a notebook's output

    def close(self) -> None:
        if hasattr(self, "_table") and self._changed in self.match.watchers:
            self.match.watchers.remove(self._changed)
        super().close()

    def __repr__(self) -> str:
        return f"<Board of {self.match.game!r} at turn {self.match.state.turn}>"

    def _repr_svg_(self) -> str:
        return str(self.scene["picture"])

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The live widget, with a still picture for wherever widgets do not run."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}, metadata


def _file_stem(match: Match) -> str:
    return f"{match.game.name.lower()}-{match.seed or 'game'}"

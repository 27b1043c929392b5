"""`LabPanel`: the controls, and the run that they start."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from html import escape
from importlib.metadata import EntryPoint
from typing import Any

import ipywidgets

from gamelab import Game, InvalidOption, svg
from gamelab import bots as built_in
from gamelab.bots import Bot
from gamelab.core.installed import installed_entries
from gamelab.core.options import choice, whole_number
from gamelab.core.spelling import quoted
from gamelab.experiments import Comparison, figures
from gamelab.words import _, name_of
from widgets.panel.controls import RuleControls, box, text
from widgets.panel.runner import Runner, told
from widgets.panel.snippet import Snippet
from widgets.panel.study import Study

SIZES = (20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000)


class LabPanel(ipywidgets.VBox):  # type: ignore[misc]
    """Pick a game, change its rules, pick bots, and compare before with after.

    It offers every installed game, and starts with `game`, which may be your own. `bots` are functions
    of yours to offer beside the built-in ones. Later cells can read `panel.result` and `panel.python`.
    """

    def __init__(
        self,
        game: Game[Any] | str | None = None,
        bots: Iterable[Bot] | Bot = (),
        games: int = 200,
        seed: int = 1,
    ) -> None:
        self._own_bots = [bots] if callable(bots) else list(bots)
        self._runner = Runner(self._show_run)
        self._games = _games_on_offer(game)
        if not all(map(callable, self._own_bots)):
            raise InvalidOption(
                _("Give the panel only bots of your own. It offers the built-in ones anyway.")
            )
        sizes = sorted({*SIZES, whole_number("games", games, 1)})

        self.game = ipywidgets.Dropdown(options=list(self._games), description=_("Game"))
        self.games = ipywidgets.SelectionSlider(
            options=[(figures.number(size), size) for size in sizes],
            value=games,
            description=_("Games of each"),
        )
        self.seed = ipywidgets.IntText(whole_number("seed", seed, 0, 2**53), description=_("Seed"))
        self.seats: list[Any] = []
        self._rule_grid, self._seat_grid = box("grid"), box("grid").add_class("lab-seats")
        self._reset = _button(_("Undo the changes"), lambda: self._rules.reset())
        self._adopt = _button(_("Start from these rules"), lambda: self._open(self._study().after))
        self._run = _button(_("Run"), self.run, button_style="primary")
        self._stop = _button(_("Stop"), self.stop, disabled=True)
        self._progress = ipywidgets.FloatProgress(max=1)
        self._summary, self._status, self._chart = text("note"), text("note"), text("chart")
        labels = {"copy": _("Copy"), "copied": _("Copied"), "selected": _("Selected: press Ctrl+C")}
        self._snippet = Snippet(labels=labels)
        super().__init__(
            [
                *(text("heading", _("1. Pick a game")), box("grid", self.game)),
                *(text("heading", _("2. Change a rule")), self._rule_grid),
                box("row", self._summary, self._reset, self._adopt),
                *(text("heading", _("3. Pick the bots")), self._seat_grid),
                *(text("heading", _("4. Let them play")), box("grid", self.games, self.seed)),
                *(box("row", self._run, self._stop, self._progress), self._status, self._chart),
                *(text("heading", _("The same in Python")), self._snippet),
            ]
        )
        self.add_class("gems-and-runes-panel")
        self._open(self._games[self.game.value]())
        self.game.observe(lambda _change: self._pick(), "value")
        for control in (self.games, self.seed):
            control.observe(lambda _change: self._refresh(), "value")

    @property
    def rules(self) -> dict[str, Any]:
        """Each house rule's control, by the option's name: `panel.rules["target"].value = 12`."""
        return self._rules.by_name

    @property
    def result(self) -> Comparison | None:
        return self._runner.result

    @property
    def python(self) -> str:
        return str(self._snippet.code)

    # Setting up

    def _pick(self) -> None:
        try:
            self._open(self._games[self.game.value]())
        except Exception as error:  # an installed game that does not load
            self._refuse(error)

    def _open(self, game: Game[Any]) -> None:
        self._before, self._rules, self.seats = game, RuleControls(game, self._refresh), []
        self._rule_grid.children = [*self.rules.values()] or [
            text("note", _("This game has no house rules."))
        ]
        self._refresh()

    def _seat(self, players: int) -> None:
        """A choice of bot for each seat. Seats that go and come back keep theirs."""
        offered: list[str | Bot] = [*built_in.names(self._before), *self._own_bots]
        options = [(built_in.label(bot), bot) for bot in offered]
        for seat in range(len(self.seats), players):
            self.seats.append(ipywidgets.Dropdown(options=options, value="greedy", description=name_of(seat)))
            self.seats[-1].observe(lambda _change: self._refresh(), "value")
        self._seat_grid.children = self.seats[:players]

    def _study(self) -> Study:
        study = Study(self._before, self._rules.changes(), [], self.games.value, self.seed.value)
        self._seat(max(study.before.players, study.after.players))
        return replace(study, seated=[seat.value for seat in self._seat_grid.children])

    def _refresh(self) -> None:
        self._reset.disabled = self._adopt.disabled = not self._rules.changes()
        try:
            study = self._study()
        except Exception as error:  # rules that do not go together
            self._refuse(error)
            return
        after = (
            _("After: {run}").format(run=repr(study.after)) if study.changes else _("Nothing is changed yet.")
        )
        _say(self._summary, _("Before: {run}").format(run=repr(study.before)) + f"\n{after}")
        self._snippet.code = study.python()
        self._run.disabled = not self._stop.disabled

    def _refuse(self, error: Exception) -> None:
        _say(self._summary, told(error), is_fault=True)
        self._run.disabled = self._adopt.disabled = True

    # Running

    def run(self, wait: bool = False) -> None:
        """Press Run. With `wait`, return only when the games are played."""
        if not self._runner.running:
            self._studied = self._study()
            self._runner.start(self._studied.run, self._studied.games)
        if wait:
            self._runner.wait()

    def stop(self) -> None:
        """Press Stop. The games that are finished are kept."""
        self._runner.stop()

    def _show_run(self) -> None:
        runner = self._runner
        self._run.disabled, self._stop.disabled, self._progress.value = (
            True,
            not runner.running,
            runner.progress,
        )
        _say(self._status, runner.status, runner.failed)
        if runner.running:
            return
        shown = self.python
        self._refresh()
        if runner.result and not runner.failed:
            self._chart.value = f'<img src="{runner.chart_address}" alt="{escape(repr(runner.result))}">'
            if shown == self._studied.python():  # then the code should repeat the very games that are shown
                self._snippet.code = replace(self._studied, games=len(runner.result.after)).python()

    # In a notebook's output

    def close(self) -> None:
        self.stop()
        super().close()

    def __repr__(self) -> str:
        return f"<LabPanel of {self._before!r}>"

    def _repr_svg_(self) -> str:
        return self._runner.chart or svg.plaque(
            _("The lab panel. Run this cell to use it.") + f"\n{self._before!r}"
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return super()._repr_mimebundle_(**kwargs) | {
            "text/plain": repr(self),
            "image/svg+xml": self._repr_svg_(),
        }


def _games_on_offer(given: object) -> dict[str, Callable[[], Game[Any]]]:
    """The game that was given comes first, in place of an installed one of its name."""
    installed: dict[str, Callable[[], Game[Any]]] = {
        entry.name: partial(_load, entry) for entry in sorted(installed_entries(), key=lambda each: each.name)
    }
    if given is None:
        return installed
    if isinstance(given, str):
        return {choice(_("game"), given, installed): installed[given]} | installed
    if not isinstance(given, Game):
        raise InvalidOption(
            _("Give the panel a game, such as Nim(), not {value}.").format(value=quoted(repr(given)))
        )
    return {given.name: lambda: given} | {
        name: make for name, make in installed.items() if name != given.name
    }


def _load(entry: EntryPoint) -> Game[Any]:
    game: Game[Any] = entry.load()()
    return game


def _button(label: str, action: Callable[[], object], **look: object) -> Any:
    button = ipywidgets.Button(description=label, **look)
    button.on_click(lambda _button: action())
    return button


def _say(note: Any, words: str, is_fault: bool = False) -> None:
    (note.add_class if is_fault else note.remove_class)("lab-fault")
    note.value = escape(words)

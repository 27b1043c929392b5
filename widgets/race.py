"""A race of reactions, for a game whose `timed_source` stands for one. The browser holds the clock."""

from itertools import count, takewhile
from typing import Any

from gamelab.core.chance import SplitMix, derive
from gamelab.i18n import _, decimal, name_of
from gamelab.matches.racing import in_a_race, reaction
from gamelab.matches.tree import Node
from widgets.seating import SeatedMatch

KEYS = "qpgnsleuthwfo"
"""Far apart on the keyboard, and none is a shortcut of JupyterLab's."""
QUICKEST_BOT = 0.6
MEAN_EXTRA = 1.2
"""In seconds: a bot needs the first to notice anything, and on average the second on top."""
_numbers = count(1)


def racers(seated: SeatedMatch) -> dict[int, Any]:
    """Who has yet to react, each with the chance move that says they did. Empty when no race is on."""
    state = seated.match.state
    if not (seated.timed and in_a_race(state)):
        return {}
    reactions = {seat: reaction(state, seat) for seat in range(state.game.players)}
    return {seat: move for seat, move in reactions.items() if move in state.moves()}


def keys(seated: SeatedMatch) -> list[dict[str, Any]]:
    """Everyone's key. They are shown all game long, so that their appearing gives nothing away."""
    letters = [*KEYS, *[""] * len(seated.people)]  # with no key left, there is still the button
    return [
        {"seat": seat, "key": key, "name": name_of(seat)}
        for seat, key in zip(seated.people if seated.timed else (), letters, strict=False)
    ]


class Race:
    """The race on one board. Only one person who was watching starts with no warning."""

    def __init__(self) -> None:
        self._number = 0
        """Names the race to the browser. No two have the same."""
        self._start: Node | None = None
        self._sudden = self._begun = False
        self._times: dict[int, float] = {}

    def follow(self, seated: SeatedMatch, is_shared: bool) -> None:
        racing = [*takewhile(lambda node: in_a_race(node.state), seated.match.node.back())]
        start = racing[-1] if racing and racers(seated) else None
        if start is not self._start:
            self._number, self._start, self._times = next(_numbers), start, {}
            self._sudden = self._begun = seated.just_played and not is_shared

    def describe(self, seated: SeatedMatch) -> dict[str, Any] | None:
        """Bots get exponential delays, which keeps the game's own odds among them."""
        if not self._start:
            return None
        waiting, odds = racers(seated), dict(seated.match.state.chances())
        rng = SplitMix(derive(seated.match.seed or 0, "race", self._start.depth))
        delays = {
            seat: QUICKEST_BOT + rng.expovariate(odds[move] * len(odds) / MEAN_EXTRA)
            for seat, move in waiting.items()
            if seat in seated.bots
        }
        return {
            "name": self._number,
            "sudden": self._sudden,
            "seats": list(waiting),
            "bots": [{"seat": seat, "delay": round(1000 * delay)} for seat, delay in delays.items()],
        }

    def begin(self, race: int) -> None:
        """Everyone is back at the screen."""
        self._begun |= race == self._number

    def react(self, seated: SeatedMatch, race: int, seat: int, seconds: float) -> None:
        """Take the next reaction. One that is early, late, repeated or meant for another race is ignored."""
        waiting, times = racers(seated), self._times
        if not (self._begun and seat in waiting and race == self._number):
            return
        times[seat] = float(seconds)
        seated.play(waiting[seat])
        if not racers(seated):
            each = (
                _("{who} {seconds} s").format(who=name_of(s), seconds=decimal(t, 2)) for s, t in times.items()
            )
            seated.match.comment(_("Reaction times: {times}.").format(times=", ".join(each)))
